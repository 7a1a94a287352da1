import pytest

from rush_support import answer, let_time_pass, live_game, send, started
from wordrush.live import CommandError, commands
from wordrush.rush import BotLevel


def test_a_bot_plays_on_for_a_person_until_they_return(home):
    live = started(live_game(home, "Annie", "Bo"))
    live.seat_bot(0, BotLevel.HARD)
    let_time_pass(live)
    assert [(word.seat, word.counts) for word in live.round.attempts] == [(0, True)]
    send(live, commands.Concede, 1)
    assert live.view()["players"][0]["label"] == "Annie (hard)"
    live.seat_bot(0, None)
    started(live)
    answer(live)
    assert "answer" in live.view(0)["can"]


def test_seats_stay_as_they_are_during_a_vote(home):
    live = started(live_game(home, "Annie", "Bo"))
    answer(live)
    send(live, commands.Dispute, 1, 0)
    with pytest.raises(CommandError, match="voting"):
        live.seat_bot(0, BotLevel.EASY)


def test_only_people_who_share_a_device_hand_it_over(home):
    live = live_game(home, "Annie", "Bo", "Cy", handover=2)
    live.devices = {0: "phone", 1: "tablet", 2: "tablet"}
    answer(started(live))
    assert live.view()["round"]["glass"]["handover"] == 0
    answer(live)
    assert live.view()["round"]["glass"]["handover"] == 2
