import json

import httpx
import pytest

from party_support import Phone, StillRoom
from rush_support import made_up_words, write_pack
from wordrush.web import routes
from wordrush.web.app import create_app


def as_owner(server):
    return {"Authorization": f"Bearer {server.owner}"}


def test_a_room_needs_no_settings(server):
    reply = server.client.post("/v1/rooms")
    assert (reply.status_code, set(reply.json())) == (201, {"code", "key"})
    found = server.client.get(f"/v1/rooms/{reply.json()['code'].lower()}").json()
    assert (found["phase"], found["links"]) == ("lobby", [])


@pytest.mark.parametrize(
    ("body", "status", "why"),
    [
        ("{", 400, "not valid JSON"),
        ("[]", 422, "one JSON object"),
        ('{"glass": NaN}', 422, "glass"),
        ('{"glass": true}', 422, "`glass`"),
        ('{"seed": 1.5}', 422, "`seed`"),
        ('{"scoring": "best"}', 422, "'quick'"),
        ('{"mode": "chess"}', 422, "'turns'"),
        ('{"categories": "animals"}', 422, "`categories`"),
        ('{"categories": ["../x"]}', 404, "no category"),
        ('{"mode": "daily", "glass": 60}', 422, "same for everyone"),
        ('{"untimed": true}', 422, "for practice"),
        (json.dumps({"categories": ["animals"] * 5000}), 422, "at most"),
    ],
    ids=lambda each: str(each)[:30],
)
def test_bad_settings(server, body, status, why):
    reply = server.client.post("/v1/rooms", content=body)
    assert (reply.status_code, why in reply.json()["error"]) == (status, True), reply.text


@pytest.mark.parametrize("path", ["/v1/stats", "/v1/categories/animals/answers"])
def test_the_owners_key_alone_opens_history_and_answers(server, path):
    assert server.client.get(path, headers=as_owner(server)).status_code == 200
    for headers in ({}, {"Authorization": f"Bearer {server.key}"}):
        assert server.client.get(path, headers=headers).status_code == 403


def test_the_owners_key_opens_own_packs_but_hosts_no_room(server):
    write_pack(server.home / "packs", "secrets", made_up_words())
    settings = {"categories": ["secrets"]}
    assert server.client.post("/v1/rooms", json=settings).status_code == 404
    code = server.client.post("/v1/rooms", json=settings, headers=as_owner(server)).json()["code"]
    phone = Phone(server.port, code)
    phone.send("join", name="Ann", key=server.owner)
    assert phone.read("error")["code"] == "bad-key"


@pytest.mark.parametrize(("host", "status"), [("game.example", 400), ("words.example.org", 200)])
def test_host_is_checked(server, host, status):
    assert server.client.get("/v1/health", headers={"Host": host}).status_code == status


def test_an_unknown_room_or_link(server):
    assert server.client.get("/v1/rooms/AAAA/qr.svg").status_code == 404
    for link in ("1", "-1", "x"):
        reply = server.client.get(f"/v1/rooms/{server.code}/qr.svg", params={"link": link})
        assert (reply.status_code, "`link`" in reply.json()["error"]) == (422, True)


async def test_links_and_qr_codes_hold_the_code_and_no_key(home, monkeypatch):
    room, drawn, make_qr = await StillRoom.opened(home, for_owner=True), [], routes.segno.make_qr
    monkeypatch.setattr(routes.segno, "make_qr", lambda text: drawn.append(text) or make_qr(text))
    bases, code = ["http://192.168.1.20:80/", "http://10.0.0.7:80/"], room.state.code
    transport = httpx.ASGITransport(create_app(room.party, lambda: bases))
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
        links = (await client.get(f"/v1/rooms/{code}")).json()["links"]
        picture = await client.get(f"/v1/rooms/{code}/qr.svg?link=1")
    assert links == [f"{base}#room={code}" for base in bases]
    assert (drawn, picture.headers["Content-Type"]) == (links[1:], "image/svg+xml")
