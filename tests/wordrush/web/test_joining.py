import json

import pytest

from party_support import Guest, StillRoom, playing
from wordrush.web import limits


def names(guest, **wanted):
    return [each["name"] for each in guest.view["members"] if wanted.items() <= each.items()]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"name": " ZOË "}, "name-taken"),
        ({"name": "Zoe\u0308"}, "name-taken"),
        ({"name": "  "}, "bad-name"),
        ({"name": "x" * 25}, "bad-name"),
        ({"name": "a\x1b[2J"}, "bad-name"),
        ({"name": "BigShit99"}, "bad-name"),
        ({"name": "\ud800"}, "bad-message"),
        ({"name": 7}, "bad-message"),
        ({}, "bad-message"),
        ({"name": "Bo", "key": "é"}, "bad-key"),
    ],
)
async def test_a_refused_join_can_be_tried_again(home, fields, code):
    room = await StillRoom.opened(home)
    zoe, guest = await room.join("Zoë"), Guest(room)
    assert await guest.refused("join", **fields) == code
    assert await guest.refused("start") == "not-joined"
    await guest.do("join", name="<b>Bo</b>")
    assert names(zoe) == ["Zoë", "<b>Bo</b>"]


async def test_a_wrong_token_is_turned_away(home):
    guest = Guest(await StillRoom.opened(home))
    assert await guest.refused("join", token="guess") == "bad-token"
    assert guest.connection.is_closed


async def test_a_join_whose_reply_was_lost_does_not_leave_the_name_taken(home):
    room = await StillRoom.opened(home)
    first = await room.join("Ann", id="0123456789abcdef")
    await first.drop()
    assert (await room.join("Ann", id="0123456789abcdef")).token == first.token
    await room.join("Bo", id="1")
    assert await Guest(room).refused("join", name="Bo", id="1") == "name-taken"


async def test_a_seat_opened_twice_goes_to_the_later_page(home):
    room, annie, bo, _ = await playing(home)
    again = await room.join(token=annie.token)
    assert annie.read()[-1]["code"] == "replaced"
    await annie.drop()
    await again.answer()
    assert bo.view["turn"] == "Bo"


async def test_the_first_guest_is_not_the_host(home):
    room = await StillRoom.opened(home)
    guest = await room.join("Bo")
    await room.wait(60)
    for kind in ("start", "next", "add-bot", "lock", "settings"):
        assert await guest.refused(kind) == "not-host"
    assert guest.view["can"] == ["leave"]


async def test_someone_hosts_while_the_host_is_gone(home):
    room = await StillRoom.opened(home)
    annie, bo, cy = await room.table("Annie", "Bo", "Cy")
    await annie.drop()
    await room.wait(limits.FOR_THE_HOST - 1)
    assert not bo.view["is_host"]
    await room.wait(1)
    assert (cy.view["host"], cy.view["notice"]) == ("Bo", "Bo is the host now.")
    assert await bo.refused("remove", name="Annie") == "refused"
    assert await bo.refused("make-host", name="Bo") == "not-host"
    await bo.do("add-bot")
    await room.join(token=annie.token)
    assert (bo.view["host"], bo.view["is_host"]) == ("Annie", False)


async def test_a_host_who_leaves_is_replaced_at_once_and_by_a_bot_in_the_game(home):
    room, annie, bo, _ = await playing(home)
    await annie.do("leave")
    assert annie.connection.is_closed
    assert bo.view["is_host"]
    assert bo.view["live"]["players"][0]["bot"] == "medium"
    assert "answer" in (await room.join("annie")).view["can"]


async def test_a_table_page_hosts_without_a_seat_and_can_share_that(home):
    room = await StillRoom.opened(home)
    table = await room.join(table=True, key=room.state.key)
    annie, _ = await room.join("Annie"), await room.join("Bo")
    await table.do("make-host", name="Annie")
    await annie.do("start")
    assert (table.view["you"], table.view["turn"]) == (None, "Annie")
    assert await table.refused("concede") == "refused"
    assert (await table.do("pause"))["phase"] == "paused"


async def test_a_latecomer_watches_and_sits_at_the_next_game(home):
    room, annie, _ = await playing(home, "Annie", "Bo")
    late = await room.join("Di")
    assert (names(late, seated=False), late.view["free"]) == (["Di"], annie.view["free"])
    assert late.view["can"] == ["leave"]
    assert await late.refused("pause") == "refused"
    for _ in range(3):
        await annie.do("concede")
        await annie.do("next")
    await annie.do("rematch")
    assert (names(late, seated=True), late.view["live"]["seat"]) == (["Annie", "Bo", "Di"], 2)


async def test_with_more_people_than_seats_those_who_watched_play_next(home):
    _, annie, *_ = await playing(home, "Annie", *"BCDEFGH")
    assert names(annie, seated=False) == ["G", "H"]
    assert names_of_watchers(await annie.do("lobby")) == ["E", "F"]


def names_of_watchers(view):
    return [each["name"] for each in view["members"] if not each["seated"]]


async def test_someone_long_gone_gets_no_seat(home):
    room = await StillRoom.opened(home)
    annie, bo, _ = await room.table("Annie", "Bo", "Cy")
    await bo.drop()
    await room.wait(limits.SEAT_KEPT)
    assert names_of_watchers(await annie.do("start")) == ["Bo"]


async def test_the_host_removes_a_player_and_locks_the_room(home):
    room, annie, bo, cy = await playing(home)
    await annie.do("remove", name="bo")
    assert (bo.read()[-1]["code"], bo.connection.is_closed) == ("removed", True)
    await annie.do("lock", locked=True)
    assert await Guest(room).refused("join", token=bo.token) == "bad-token"
    assert await Guest(room).refused("join", name="Bo") == "locked"
    assert await Guest(room).refused("join", table=True) == "locked"
    assert (await room.join(token=cy.token)).view["locked"]


async def test_a_room_holds_forty_people_and_guests_cannot_keep_its_table_page_out(home):
    room = await StillRoom.opened(home)
    for number in range(limits.PEOPLE):
        await room.join(f"Pupil {number}")
    for _ in range(limits.SCREENS):
        await room.join(table=True)
    assert await Guest(room).refused("join", name="Late") == "full"
    assert await Guest(room).refused("join", table=True) == "full"
    assert (await room.join(table=True, key=room.state.key)).view["is_host"]


async def test_only_people_on_one_device_get_a_pause_to_pass_it(home):
    room = await StillRoom.opened(home)
    annie, bo = await room.table("Annie", "Bo")
    cy = await room.join("Cy", beside=bo.token)
    await annie.do("start")
    await annie.answer()
    assert (await bo.answer())["free"] is None
    await room.wait(2)
    assert "answer" in cy.view["can"]


async def test_no_view_holds_a_key_a_token_or_the_seed(home):
    room, *guests = await playing(home, for_owner=True, seed=987654)
    secrets = [room.state.key, room.party.owner_key, "987654", *(each.token for each in guests)]
    for guest in guests:
        views = json.dumps([each for each in guest.read() if each["type"] == "view"])
        assert not [secret for secret in secrets if secret in views]
