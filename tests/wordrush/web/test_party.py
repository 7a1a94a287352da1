"""Rooms over time: restarts, a damaged store, idleness and the limit on their number."""

import asyncio
import json
import sqlite3
import sys
from contextlib import closing

import pytest

from party_support import StillRoom, playing
from rush_simulate import SimulatedClock
from wordcheck.errors import InputError
from wordrush.web import codes, limits
from wordrush.web.clock import ServerClock
from wordrush.web.options import Options
from wordrush.web.party import Party
from wordrush.web.protocol import RoomError


def stored(home, query, *values):
    with closing(sqlite3.connect(home / "rooms.db")) as db, db:
        return db.execute(query, values).fetchall()


async def test_a_lobby_comes_back_whole(home):
    room = await StillRoom.opened(home, scoring="quick")
    (annie,) = await room.table("Annie")
    await annie.do("add-bot", level="hard")
    await annie.do("handicap", name="Annie", handicap=1.5)
    before = await annie.do("lock")
    again = StillRoom(home, room.state.code)
    assert (await again.join(token=annie.token)).view == before
    assert (again.state.key, again.party.owner_key) == (room.state.key, room.party.owner_key)


async def test_a_round_that_a_vote_reopened_is_not_counted_after_a_restart(home):
    room, annie, bo = await playing(home, "Annie", "Bo")
    await annie.do("answer", text=f"{annie.view['free'][0]}zzqx")
    await annie.do("concede")
    await annie.do("dispute", answer=0)
    for voter in (annie, bo):
        await voter.do("vote", overturn=True)
    view = (await StillRoom(home, room.state.code).join(token=bo.token)).view
    assert [player["losses"] for player in view["live"]["players"]] == [0, 0]


async def test_after_a_restart_someone_hosts_if_the_host_stays_away(home):
    room, _, bo = await playing(home, "Annie", "Bo")
    again = StillRoom(home, room.state.code)
    bo = await again.join(token=bo.token)
    await again.wait(limits.FOR_THE_HOST)
    assert (await bo.do("next"))["waiting_for"]["name"] == "Annie"


@pytest.mark.parametrize(
    ("state", "why"),
    [("{", "damaged"), ("[]", "damaged"), ('{"format": 1}', "damaged"), ('{"format": 2}', "newer")],
)
async def test_a_room_that_cannot_be_read_is_left_and_the_others_come_back(
    home, caplog, state, why
):
    code = (await StillRoom.opened(home)).state.code
    stored(home, "insert into rooms select 'KKKK', saved_at, ? from rooms", state)
    assert StillRoom(home, code).state.code == code
    assert why in caplog.text
    assert stored(home, "select state from rooms where code = 'KKKK'") == [(state,)]


async def test_a_damaged_store_stops_no_game_and_is_left_as_it_is(home, caplog):
    home.mkdir()
    (home / "rooms.db").write_text("not a database")
    _, annie, _, _ = await playing(home)
    assert (await annie.do("concede"))["phase"] == "result"
    assert caplog.text.count("won't outlast a restart") == 1
    assert (home / "rooms.db").read_text() == "not a database"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes.")
async def test_the_store_has_a_format_and_only_its_user_may_read_it(home):
    await StillRoom.opened(home)
    assert json.loads(stored(home, "select state from rooms")[0][0])["format"] == 1
    assert (home / "rooms.db").stat().st_mode & 0o777 == 0o600


async def test_idle_rooms_expire_and_are_erased(home):
    room = await StillRoom.opened(home)
    annie = await room.join("Annie")
    unused = await room.party.open(Options(), for_owner=False)
    async with room.party.running():
        room.clock.now += limits.UNUSED_ROOM
        room.party.sweep()
        with pytest.raises(RoomError, match="no room"):
            room.party.find(unused.code)
        assert not annie.connection.is_closed
        room.clock.now += limits.IDLE_ROOM
        room.party.sweep()
    assert (annie.read()[-1]["code"], annie.connection.is_closed) == ("no-room", True)
    assert stored(home, "select * from rooms") == []


async def test_a_room_that_expired_while_the_server_was_off_is_erased(home):
    code = (await StillRoom.opened(home)).state.code
    stored(home, "update rooms set saved_at = saved_at - ?", limits.IDLE_ROOM + 1)
    with pytest.raises(RoomError):
        StillRoom(home, code)
    assert b"animals" not in (home / "rooms.db").read_bytes()


async def test_guests_cannot_use_up_the_owners_rooms(home, monkeypatch):
    monkeypatch.setattr(limits, "ROOMS", 2)
    party = Party(home, SimulatedClock())
    asked = (party.open(Options(), for_owner=False) for _ in range(3))
    opened = await asyncio.gather(*asked, return_exceptions=True)
    assert [each.code for each in opened if isinstance(each, RoomError)] == ["full"]
    assert (await party.open(Options(), for_owner=True)).has_owner


async def test_a_server_makes_and_restores_only_its_own_codes(home):
    party, other = (Party(home, SimulatedClock(), codes.first_letters(x)) for x in ("b-d", "F-Z"))
    made = [(await party.open(Options(), for_owner=False)).code for _ in range(10)]
    assert {code[0] for code in made} <= set("BCD")
    other.restore()
    with pytest.raises(RoomError):
        other.find(made[0])


@pytest.mark.parametrize("span", ["", "A", "M-B", "1-5", "B-"])
def test_what_is_no_span_of_codes(span):
    with pytest.raises(InputError, match="like B-M"):
        codes.first_letters(span)


def test_the_clock_leaves_out_a_stall():
    source = SimulatedClock()
    clock = ServerClock(source)
    source.now += 0.5
    assert clock() == 0.5
    source.now += 3600
    assert clock() == 1.5
