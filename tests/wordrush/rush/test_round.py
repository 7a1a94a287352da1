import pytest
from hypothesis import given
from hypothesis import strategies as st

from rush_support import sand, say, table
from wordcheck import Reason
from wordrush.live.wording import verdict
from wordrush.rush.attempt import Status
from wordrush.rush.hourglass import Hourglass
from wordrush.rush.round import Ending, OutOfTurnError
from wordrush.rush.settings import BotLevel, Player


def test_the_worked_example_of_the_flip():
    round_, _ = table()
    assert sand(round_) == 18
    say(round_, "cat", after=3)
    assert (round_.turn, sand(round_)) == (1, 15)
    say(round_, "dog", after=10)
    assert (round_.turn, sand(round_)) == (0, 25)


def test_a_free_deal_leaves_the_second_player_only_the_first_answers_time():
    round_, _ = table(deal_cost=0)
    say(round_, "cat", after=2)
    assert sand(round_) == 2


def test_the_covered_card_is_free_again_once_the_glass_moves_on():
    round_, _ = table()
    say(round_, "cat")
    assert len(round_.free_letters) == 8
    assert say(round_, "cow").reason is Reason.WRONG_LETTER
    say(round_, "dog")
    assert say(round_, "cow").counts


def test_a_letter_that_lies_twice_stays_playable():
    round_, _ = table()
    assert [say(round_, word).card for word in ("lion", "lizard", "llama")] == [7, 8, 7]


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("Cats", Reason.REPEAT),
        ("hippopotamus", Reason.REPEAT),
        ("two cats", Reason.ADJECTIVE),
        ("cat, dog", Reason.NOT_IN_CATEGORY),
        ("zebra", Reason.WRONG_LETTER),
    ],
)
def test_a_refusal_costs_only_its_time(word, reason):
    round_, _ = table()
    for said in ("cat", "hippo", "dog"):
        say(round_, said)
    assert say(round_, word, after=2).reason is reason
    assert (round_.turn, sand(round_)) == (1, 10)


def test_an_answer_with_a_hundredth_of_a_second_left_counts_however_late_it_is_judged():
    round_, clock = table()
    clock.now = 25
    assert round_.answer(0, "cat", at=17.99).counts
    round_.judged_at(25)
    assert sand(round_) == pytest.approx(29.99)


def test_an_answer_after_the_sand_is_too_late():
    round_, _ = table()
    assert say(round_, "cat", after=18) is None
    assert (round_.ending, round_.turn, round_.attempts) == (Ending.SAND, 0, [])


def test_nobody_answers_out_of_turn_or_in_a_pause():
    round_, _ = table()
    with pytest.raises(OutOfTurnError):
        round_.answer(1, "cat", 0)
    round_.pause(1)
    with pytest.raises(OutOfTurnError):
        round_.say_aloud(0, "c", 2)
    assert (round_.paused, round_.attempts) == (True, [])


def test_a_pause_costs_no_sand_and_no_thinking_time():
    round_, clock = table()
    clock.now = 1
    round_.pause(1)
    clock.now = 500
    round_.advance(500)
    round_.resume(500)
    assert say(round_, "cat", after=2).seconds == 3
    assert sand(round_) == 15


def test_conceding_loses_the_round():
    round_, _ = table()
    round_.concede(1)
    assert (round_.ending, round_.turn) == (Ending.CONCEDED, 0)


def test_a_handicap_slows_only_that_players_sand():
    round_, _ = table(Player("Mia", handicap=2), "Bo")
    assert round_.glass.runs_out_at == 36
    say(round_, "cat", after=6)
    assert round_.glass.runs_out_at == 6 + 15


def test_the_least_sand_after_a_flip():
    round_, _ = table(deal_cost=0, least_sand=5)
    say(round_, "cat", after=1)
    assert sand(round_) == 5


def test_the_sand_waits_for_a_handover_between_people_only():
    round_, clock = table("Ann", "Bo", BotLevel.EASY, handover=2)
    say(round_, "cat", after=3)
    assert round_.handing_over(clock()) == 2
    clock.now += 2
    assert (round_.handing_over(clock()), sand(round_)) == (0, 15)
    say(round_, "dog")
    assert not round_.handing_over(clock())


def test_a_spoken_word_is_its_letter():
    round_, _ = table()
    assert round_.say_aloud(0, "c", 0).status is Status.ACCEPTED
    refused = [str(verdict(round_.say_aloud(1, key, 0), round_.deal)) for key in "Cz5"]
    assert refused == [
        "C is under the hourglass.",
        "Z is not on the board.",
        "5 is not on the board.",  # Although five starts with F.
    ]
    assert round_.say_aloud(1, "é", 0).letter == "E"


@given(st.lists(st.floats(0, 40), max_size=20))
def test_no_flip_makes_or_loses_sand(turns):
    glass, now = Hourglass(30, 18), 0.0
    for seconds in turns:
        stopped = glass.running(now).on_its_side(now + seconds)
        glass, now = stopped.flipped(), now + seconds
        assert 0 <= glass.top <= 30
        assert glass.top + stopped.top == pytest.approx(30)
