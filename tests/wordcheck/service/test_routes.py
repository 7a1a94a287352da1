"""The routes inside another application, where a key tells the owner from the guests."""

import pytest
from fastapi import APIRouter, FastAPI, Request, Response
from starlette.testclient import TestClient

from wordcheck.service import JsonRoute, Packs, v1_routes

OWNER = {"Key": "secret"}


@pytest.fixture
def client(home):
    files = {
        "packs/house-words.toml": 'title = "House words"\nentries = "* wibble"',
        "differences/months.toml": 'accept = "Brumaire"',
    }
    for name, text in files.items():
        (home / name).parent.mkdir(parents=True)
        (home / name).write_text(f"format = 1\n{text}")
    app = FastAPI()
    app.include_router(v1_routes(Packs(home), lambda asked: asked.headers.get("Key") == "secret"))
    with TestClient(app) as client:
        yield client


def test_the_users_packs_and_rulings_are_for_the_owner(client):
    own = {"answer": "wibble", "category": "House words"}
    ruled = {"answer": "Brumaire", "category": "months"}
    batch = client.post("/v1/batch", json={"rows": [own, ruled]}, headers=OWNER).json()
    assert [verdict["accepted"] for verdict in batch["verdicts"]] == [True, True]
    assert not client.post("/v1/check", json=ruled).json()["accepted"]
    assert client.post("/v1/check", json=own).status_code == 404
    assert client.post("/v1/batch", json={"rows": [own]}).status_code == 404
    assert client.get("/v1/categories/house-words").status_code == 404
    assert "house-words" in client.get("/v1/categories/house-wrods", headers=OWNER).text
    assert "house-words" not in client.get("/v1/categories/house-wrods").text
    assert "house-words" in client.get("/v1/categories", headers=OWNER).text
    assert "house-words" not in client.get("/v1/categories").text


def test_the_lists_of_answers_are_for_the_owner(client):
    path = "/v1/categories/months/answers"
    assert client.get(path, headers=OWNER).json()["answers"]["F"] == ["February"]
    refused = client.get(path)
    assert refused.status_code == 403
    assert "owner's key" in refused.json()["error"]


def test_errors_and_limits_need_nothing_from_the_application(client):
    replies = [
        client.post("/v1/check", content=b"{"),
        client.post("/v1/check", content=b" " * 1_000_001),
        client.get("/v1/categories/months/answers?limit=0", headers=OWNER),
    ]
    assert [(reply.status_code, *reply.json()) for reply in replies] == [
        (400, "error"),
        (413, "error"),
        (422, "error"),
    ]


def test_another_applications_route_may_choose_its_status():
    routes = APIRouter(route_class=JsonRoute)

    @routes.post("/rooms")
    async def rooms(request: Request, fields: object):
        return Response(fields["code"], 201)

    app = FastAPI()
    app.include_router(routes)
    reply = TestClient(app).post("/rooms", json={"code": "KFXT"})
    assert (reply.status_code, reply.text) == (201, "KFXT")
