"""What a game and a practice make of what is heard."""

import pytest

from rush_support import (
    let_time_pass,
    live_game,
    live_practice,
    on_board,
    own_words,
    sand,
    send,
    started,
    vote,
)
from wordrush.listening import NOTHING, Certainty, Hearing
from wordrush.live import TABLE, Phase, commands
from wordrush.live.ear import PATIENCE
from wordrush.rush import BotLevel, Mode

SURE, CLEAR, GUESS = Certainty.SURE, Certainty.CLEAR, Certainty.GUESS


@pytest.fixture
def game(home):
    return on_board(live_game(home, "Annie", "Bo", spoken=True))


def say(live, letter, certainty, text):
    send(live, commands.TapCard, live.round.turn, letter, after=2)
    glass = live.round.glass
    live.ear.hear(live.ear.taps.pop(), Hearing(certainty, text))
    assert live.round.glass is glass
    answer = live.view()["round"]["answers"][-1]
    assert answer["counts"]
    return answer


def test_a_sure_word_joins_the_list_and_a_guess_is_only_shown(game):
    assert say(game, "C", SURE, "cat")["message"] == "Heard “cat”."
    assert "sounded like “dog”" in say(game, "D", GUESS, "dog")["message"]
    assert say(game, "B", *NOTHING)["message"] == "A word with B."
    assert not say(game, "D", SURE, "dog")["flagged"]
    assert game.view()["round"]["said"] == ["cat", "D…", "B…", "dog"]


@pytest.mark.parametrize(
    ("letter", "certainty", "text", "flagged"),
    [
        ("C", SURE, "cats", True),
        ("C", CLEAR, "carpet", True),
        ("C", CLEAR, "duck", True),
        ("C", GUESS, "carpet", False),
        ("C", CLEAR, "hurry up", False),
        ("C", CLEAR, "dog", False),
    ],
)
def test_only_a_repeat_or_a_plain_misfit_is_flagged(game, letter, certainty, text, flagged):
    say(game, "C", SURE, "cat")
    say(game, "D", SURE, "dog")
    assert say(game, letter, certainty, text)["flagged"] == flagged
    assert game.view()["disputes"][0]["free"] == flagged
    assert game.view()["round"]["said"] == ["cat", "dog", "C…"]


@pytest.mark.parametrize(("really", "stands"), [("cat", False), ("cow", True)])
def test_a_flag_is_settled_by_the_word_that_was_really_said(game, really, stands):
    say(game, "C", SURE, "cat")
    say(game, "D", SURE, "dog")
    send(game, commands.Dispute, 1, say(game, "C", SURE, "cat")["number"])
    send(game, commands.GiveWord, TABLE, really)
    answer = vote(game, False, False)["round"]["answers"][-1]
    assert (answer["counts"], answer["flagged"]) == (stands, False)
    assert not game.round.failed_disputes


def test_a_hearing_in_the_middle_of_a_vote_makes_no_word_a_repeat_of_itself(game):
    send(game, commands.TapCard, 0, "C")
    send(game, commands.Dispute, 1, 0)
    game.ear.hear(game.ear.take_tap(0), Hearing(SURE, "cat"))
    send(game, commands.GiveWord, TABLE, "cat")
    assert vote(game, False, False)["round"]["said"] == ["cat"]


def test_a_hearing_for_an_earlier_round_is_dropped(game):
    send(game, commands.TapCard, 0, "C")
    let_time_pass(game)
    revision = started(game).revision
    assert game.ear.take_tap(0) is None
    game.ear.hear(game.ear.taps.pop(), Hearing(SURE, "cat"))
    assert game.revision == revision


def test_a_crude_mishearing_is_not_shown(game):
    assert say(game, "F", GUESS, "fuck")["heard"] == ""


def test_a_bot_gives_up_a_word_that_is_heard_after_it_thought_of_it(home):
    pack = own_words(home, ["cat"])
    live = on_board(live_game(home, "Annie", BotLevel.HARD, spoken=True, **pack), "CCD")
    send(live, commands.TapCard, 0, "C")
    assert live.round._plan().word == "cat"
    live.ear.hear(live.ear.taps.pop(), Hearing(SURE, "cat"))
    let_time_pass(live)
    assert (len(live.round.attempts), live.phase) == (1, Phase.RESULT)


@pytest.fixture
def practice(home):
    live = on_board(live_practice(home))
    live.round.clock = live.clock
    return live


def speak(live, hearing, seconds=1.0, delay=0.5):
    question = live.ear.start_speaking(live.clock())
    live.clock.now += seconds + delay
    live.advance(live.clock())
    live.ear.hear(question, hearing, seconds)


def test_a_spoken_answer_costs_only_the_time_that_it_took_to_say(practice):
    practice.clock.now += 20
    speak(practice, Hearing(SURE, "cat"))
    assert practice.view()["round"]["said"] == ["cat"]
    assert sand(practice.round) == pytest.approx(30 - 21 + 7.5)


@pytest.mark.parametrize(
    "hearing", [NOTHING, Hearing(GUESS, "dog"), Hearing(CLEAR, "desk"), Hearing(SURE, "cat")]
)
def test_a_failed_hearing_costs_no_sand_even_the_last_of_it(practice, hearing):
    speak(practice, Hearing(SURE, "cat"))
    practice.clock.now += sand(practice.round) - 0.25
    speak(practice, hearing)
    view = practice.view()
    assert (view["phase"], len(view["round"]["answers"])) == (Phase.ROUND, 1)
    assert sand(practice.round) == pytest.approx(0.25)
    assert hearing.text in view["remark"] and "no sand" in view["remark"]


def test_a_word_said_after_the_sand_ran_out_is_too_late(practice):
    practice.clock.now += 29.5
    speak(practice, Hearing(SURE, "cat"))
    assert (practice.phase, practice.round.score) == (Phase.RESULT, 0)


def test_a_hearing_that_never_comes_does_not_hold_the_round_for_ever(practice):
    practice.clock.now += 29
    pressed = practice.ear.start_speaking(practice.clock()).at
    let_time_pass(practice)
    assert (practice.phase, practice.clock()) == (Phase.RESULT, pressed + PATIENCE)


def test_a_pause_ends_the_speech(practice):
    question = practice.ear.start_speaking(practice.clock())
    send(practice, commands.Pause, after=1)
    practice.ear.hear(question, NOTHING)
    assert practice.phase is Phase.PAUSED


def test_the_daily_is_typed(home):
    live = started(live_practice(home, mode=Mode.DAILY))
    assert live.ear.start_speaking(live.clock()) is None
    assert "typed" in live.view()["remark"]
