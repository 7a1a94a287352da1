import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from party_support import Guest, Phone, StillRoom
from wordrush.web import limits
from wordrush.web.connection import BACKLOG


@pytest.mark.parametrize(
    "frame",
    ["", "[]", "{}", '{"type": 1}', b"{}", "[" * 9000, '{"type": "join", "id": []}', "9" * 9000],
    ids=lambda frame: repr(frame[:30]),
)
def test_a_bad_frame_gets_an_error_and_the_socket_lives(server, frame):
    phone = Phone(server.port, server.code)
    phone.socket.send(frame)
    assert phone.read("error")["code"] == "bad-message"
    phone.send("ping")
    assert phone.read("pong")


def test_a_message_past_the_limit_closes_the_socket(server):
    phone = Phone(server.port, server.code)
    phone.send("join", name="x" * limits.MESSAGE_BYTES)
    with pytest.raises(ConnectionClosed, match="1009"):
        phone.read("joined")


def test_there_is_no_such_room(server):
    phone = Phone(server.port, "AAAA")
    assert phone.read("error")["code"] == "no-room"
    with pytest.raises(ConnectionClosed):
        phone.read("view")


@pytest.mark.parametrize(
    "origin", ["http://game.example", "http://127.0.0.1:1", "null", "http://["]
)
def test_another_sites_page_opens_no_socket_and_no_room(server, origin):
    with pytest.raises(InvalidStatus, match="403"):
        Phone(server.port, server.code, origin=origin)
    assert server.client.post("/v1/rooms", headers={"Origin": origin}).status_code == 403


def test_its_own_page_and_an_allowed_name_do(server):
    for origin in (server.url, "https://words.example.org"):
        assert Phone(server.port, server.code.lower(), origin=origin).join(table=True).token


async def test_a_flood_is_refused_and_then_cut_off(home):
    room = await StillRoom.opened(home)
    guest = Guest(room)
    for _ in range(limits.MESSAGE_BURST):
        guest.post("ping")
    assert await guest.refused("join", name="Ann") == "too-fast"
    await room.wait(1)
    await guest.do("join", name="Ann")
    for _ in range(2 * limits.MESSAGE_BURST):
        guest.post("ping")
        guest.read()
    assert guest.connection.is_closed


async def test_a_slow_reader_skips_views_but_no_reply(home):
    guest = Guest(await StillRoom.opened(home))
    guest.connection.send({"type": "ack"})
    for number in range(1000):
        guest.connection.send_view(json.dumps({"type": "view", "number": number}))
    assert len(guest.read()) <= BACKLOG
    assert (guest.heard[0]["type"], guest.view["number"]) == ("ack", 999)
