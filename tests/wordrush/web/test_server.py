"""Real servers, and clients that send only the messages of the shortest protocol."""

import asyncio
import time

from party_speed import slow_line
from party_support import ANIMALS, Phone, animal_for, partying


def table(server, **settings):
    reply = server.client.post("/v1/rooms", json=ANIMALS | {"glass": 600} | settings)
    assert reply.status_code == 201
    code, key = reply.json()["code"], reply.json()["key"]
    ann = Phone(server.port, code).join(name="Ann", key=key)
    return code, ann, Phone(server.port, code).join(name="Bob")


def test_a_whole_game(server):
    _, ann, bob = table(server, scoring="quick", mode="turns")
    assert bob.view["phase"] == "lobby"
    ann.send("start")
    word = animal_for(ann.until(phase="round", turn="Ann"))
    ann.send("answer", text=word)
    assert bob.until(turn="Bob")["said"] == [word]
    for _ in range(2):
        bob.send("concede")
        assert ann.until(phase="result")["winner"] is None
        ann.send("next")
        bob.until(phase="result")
        bob.until(phase="round", turn="Bob")
        ann.until(phase="round")
    bob.send("concede")
    assert ann.until(phase="over")["winner"] == bob.until(phase="over")["winner"] == "Ann"


def test_the_sand_runs_out_with_no_message(server):
    _, ann, bob = table(server, glass=1)
    ann.send("start")
    assert bob.until(phase="result")["live"]["round"]["ending"] == "sand"


async def test_delay_is_measured_for_a_client_that_knows_nothing_of_it(server):
    reply = server.client.post("/v1/rooms", json=ANIMALS | {"glass": 600}).json()

    def play(slow_port):
        bo = Phone(slow_port, reply["code"]).join(name="Bo")
        annie = Phone(server.port, reply["code"]).join(name="Annie", key=reply["key"])
        annie.send("start")
        word = animal_for(annie.until(phase="round"))
        began = time.monotonic()
        annie.send("answer", text=word)
        bo.until(turn="Bo")
        time.sleep(0.1)
        bo.send("answer", text=animal_for(bo.view))
        annie.until(turn="Bo")
        charged = annie.until(turn="Annie")["live"]["round"]["answers"][1]["seconds"]
        return time.monotonic() - began - charged

    async with slow_line(server.port, round_trip=0.3) as port:
        # A busy machine can only add to the time that was not charged.
        assert await asyncio.to_thread(play, port) > 0.29


def test_a_killed_server_comes_back_at_the_last_whole_round(home):
    with partying(home) as first:
        code, ann, bob = table(first)
        ann.send("start")
        ann.send("concede")
        bob.until(phase="result")
        ann.send("next")
        bob.until(phase="round")
        first.process.kill()
    with partying(home, port=first.port) as second:
        assert second.table_link == first.table_link
        ann, bob = (Phone(second.port, code).join(token=each.token) for each in (ann, bob))
        assert (bob.view["phase"], bob.view["you"]) == ("result", "Bob")
        assert [player["losses"] for player in bob.view["live"]["players"]] == [1, 0]
        assert "restarted" in bob.view["notice"]
        ann.send("next")
        assert bob.until(phase="round")["live"]["game"]["number"] == 2
    assert "Traceback" not in second.log.read_text()
