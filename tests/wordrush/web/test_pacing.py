"""What goes wrong at parties: phones that drop, lag, and votes that nobody finishes."""

import pytest

from party_support import Guest, StillRoom, animal_for, playing
from wordrush.web import limits

FIRST_SAND = 18  # Of 30 s, after the deal's cost.


def sand(guest):
    return guest.view["live"]["round"]["glass"]["sand"]


def answers(guest):
    return guest.view["live"]["round"]["answers"]


def losses(guest):
    return [player["losses"] for player in guest.view["live"]["players"]]


async def test_the_game_waits_with_the_board_hidden_and_goes_on_when_the_phone_is_back(home):
    room, annie, bo, _ = await playing(home)
    board = bo.view["free"]
    await room.wait(3)
    await annie.drop()
    assert (bo.view["phase"], bo.view["free"]) == ("paused", None)
    assert bo.view["live"]["round"]["letters"] is None
    assert bo.view["waiting_for"] == {"name": "Annie", "seconds_left": limits.FOR_A_PLAYER}
    assert await bo.refused("resume") == "not-host"
    await room.wait(15)
    annie = await room.join(token=annie.token)
    assert (annie.view["you"], annie.view["phase"], annie.view["free"]) == ("Annie", "round", board)
    assert sand(annie) == FIRST_SAND - 3


async def test_a_phone_that_falls_silent_loses_no_sand_for_the_time_until_it_is_missed(home):
    room, annie, bo, _ = await playing(home)
    await room.wait(2)
    word, annie.answers_pings = animal_for(annie.view), False
    await room.wait(limits.SILENCE + 1)
    assert (bo.view["phase"], sand(bo)) == ("paused", FIRST_SAND - 2)
    await annie.do("answer", text=word)
    assert bo.view["turn"] == "Bo"


async def test_the_game_waits_when_the_turn_comes_to_someone_who_is_gone(home):
    room, annie, bo, cy = await playing(home)
    await bo.drop()
    await room.wait(2)
    assert cy.view["phase"] == "round"
    await annie.answer()
    assert (cy.view["phase"], cy.view["waiting_for"]["name"], sand(cy)) == ("paused", "Bo", 14)


async def test_it_waits_once_a_round_and_then_the_sand_runs(home):
    room, annie, bo, _ = await playing(home)
    await annie.answer()
    await bo.drop()
    await room.wait(limits.FOR_A_PLAYER)
    assert annie.view["phase"] == "round"
    assert annie.view["waiting_for"] == {"name": "Bo", "seconds_left": 0}
    await (await room.join(token=bo.token)).drop()
    assert annie.view["phase"] == "round"
    await room.wait(13)
    assert losses(annie) == [0, 1, 0]
    assert (await annie.do("next"))["phase"] == "paused"


async def test_with_everyone_gone_the_game_waits_for_as_long_as_it_takes(home):
    room, annie, bo = await playing(home, "Annie", "Bo")
    await bo.drop()
    await annie.drop()
    await room.wait(100)
    assert sand(await room.join(token=annie.token)) == FIRST_SAND


async def test_the_host_skips_only_a_player_who_is_gone(home):
    _, annie, bo, cy = await playing(home)
    await annie.answer()
    assert await annie.refused("skip") == "refused"
    await bo.drop()
    assert await cy.refused("skip") == "not-host"
    assert {"skip", "seat-bot"} <= set(annie.view["can"]) - set(cy.view["can"])
    assert (await annie.do("skip"))["phase"] == "result"
    assert losses(annie) == [0, 1, 0]


async def test_a_bot_keeps_a_seat_until_its_player_is_back(home):
    room, annie, bo, cy = await playing(home, glass=120)
    await annie.answer()
    assert await annie.refused("seat-bot", name="Bo") == "refused"
    await bo.drop()
    await annie.do("seat-bot", name="Bo", level="hard")
    assert cy.view["members"][1]["stand_in"]
    await room.wait(20)
    assert [answer["seat"] for answer in answers(cy) if answer["counts"]] == [0, 1]
    bo = await room.join(token=bo.token)
    await cy.answer()
    await annie.answer()
    assert "answer" in bo.view["can"]


@pytest.mark.parametrize(("round_trip", "charged"), [(0, 4), (0.3, 4), (3, 7 - limits.DELAY)])
async def test_lag_costs_no_sand_up_to_the_cap(home, round_trip, charged):
    room, annie, _, _ = await playing(home)
    annie.connection.round_trips[:] = [round_trip]
    await room.wait(4 + round_trip)
    await annie.answer()
    assert answers(annie)[0]["seconds"] == pytest.approx(charged)


async def test_an_answer_on_its_way_beats_the_sand_and_another_players_pause(home):
    room, annie, bo, _ = await playing(home)
    annie.connection.round_trips[:] = [0.4]
    await room.wait(FIRST_SAND + 0.3)
    await bo.do("pause")
    await bo.do("resume")
    assert (await annie.answer())["turn"] == "Bo"


async def test_wrong_answers_with_a_false_delay_cannot_hold_the_sand(home):
    room, annie, _, _ = await playing(home)
    annie.connection.round_trips[:] = [10]
    for _ in range(20):
        await room.wait(0.5)
        await annie.do("answer", text="zzqx")
    assert sand(annie) == pytest.approx(FIRST_SAND - 10 + limits.DELAY_A_TURN)


async def test_one_slow_pong_buys_nothing(home):
    guest = Guest(await StillRoom.opened(home))
    guest.connection.round_trips[:] = [0.02, 0.02, 4]
    assert guest.connection.delay == 0.02


async def test_an_answer_counts_from_its_arrival_though_the_room_is_busy(home):
    room, annie, bo, _ = await playing(home)
    await room.wait(FIRST_SAND - 1)
    bo.post("vote", overturn=True)
    annie.post("answer", text=animal_for(annie.view))
    room.clock.now += 2
    await room.step()
    assert (bo.view["phase"], bo.view["turn"]) == ("round", "Bo")


@pytest.mark.parametrize("counts", [True, False])
async def test_a_resent_answer_is_judged_once(home, counts):
    room, annie, bo, _ = await playing(home)
    message = {"id": "a1", "text": animal_for(annie.view) if counts else "zzqx"}
    annie.post("answer", **message)
    await annie.drop()
    annie = await room.join(token=annie.token)
    assert await annie.ask("answer", **message) == {"type": "ack", "id": "a1"}
    assert [answer["counts"] for answer in answers(bo)] == [counts]


async def test_an_answer_that_never_arrived_is_judged_after_the_reconnect(home):
    room, annie, bo, _ = await playing(home)
    word = animal_for(annie.view)
    await annie.drop()
    annie = await room.join(token=annie.token)
    await annie.do("answer", text=word, round=1, after=0)
    assert bo.view["said"] == [word]
    assert [each["type"] for each in annie.read()[-2:]] == ["view", "ack"]


async def test_a_late_answer_is_not_judged_on_a_later_turn(home):
    _, annie, bo = await playing(home, "Annie", "Bo")
    await annie.answer()
    await bo.answer()
    assert await annie.refused("answer", text="cat", round=1, after=0) == "stale"
    await annie.do("concede")
    await annie.do("next")
    assert await annie.refused("answer", text="cat", round=1, after=2) == "stale"
    assert answers(bo) == []


async def test_everyone_votes_at_once_and_unseen(home):
    _, annie, bo, cy = await playing(home)
    await annie.answer()
    await bo.do("dispute", answer=0)
    await cy.do("vote", overturn=True)
    assert [each.view["live"]["vote"]["own_vote"] for each in (annie, bo, cy)] == [None, None, True]
    await annie.do("vote", overturn=False)
    await bo.do("vote", overturn=True)
    assert (await cy.do("resume"))["said"] == []


@pytest.mark.parametrize(("voters", "words"), [(1, 1), (2, 0)])
async def test_a_vote_ends_in_time_and_play_goes_on(home, voters, words):
    room, annie, bo, cy = await playing(home)
    await annie.answer()
    assert (await bo.do("dispute", answer=0))["vote_seconds_left"] == limits.TO_VOTE
    for voter in (bo, cy)[:voters]:
        await voter.do("vote", overturn=True)
    await room.wait(limits.TO_VOTE - 1)
    assert bo.view["phase"] == "vote"
    await room.wait(1 + limits.TO_READ_A_RULING)
    assert (bo.view["phase"], len(bo.view["said"])) == ("round", words)


async def test_a_spoken_word_that_is_never_typed_stands(home):
    room, annie, bo, _ = await playing(home, spoken=True)
    await annie.do("tap", letter=annie.view["free"][0])
    await bo.do("dispute", answer=0)
    await room.wait(limits.TO_VOTE + limits.TO_READ_A_RULING)
    assert (bo.view["phase"], bo.view["turn"]) == ("round", "Bo")


async def test_typing_a_spoken_word_starts_the_votes_time_again(home):
    room, annie, bo, _ = await playing(home, spoken=True)
    await annie.do("tap", letter=annie.view["free"][0])
    await bo.do("dispute", answer=0)
    await room.wait(limits.TO_VOTE - 1)
    assert (await annie.do("give-word", text="cat"))["vote_seconds_left"] == limits.TO_VOTE


async def test_next_resumes_for_a_host_who_knows_no_other_message(home):
    _, annie, bo, _ = await playing(home)
    await bo.do("pause")
    assert (await annie.do("next"))["phase"] == "round"
