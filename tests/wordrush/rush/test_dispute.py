import pytest

from rush_support import sand, say, table
from wordcheck import Reason
from wordrush.live.wording import verdict
from wordrush.rush.attempt import Status
from wordrush.rush.dispute import open_disputes, settle, with_word
from wordrush.rush.settings import BotLevel


def vote(round_, votes, which=0, word=None):
    round_.pause(round_.clock())
    round_.clock.now += 100
    dispute = open_disputes(round_)[which]
    ruling = settle(round_, with_word(round_, dispute, word) if word else dispute, votes)
    round_.resume(round_.clock())
    return ruling


def test_an_overturned_refusal_counts_from_when_it_was_given():
    round_, clock = table()
    say(round_, "czzqx", after=3)
    clock.now += 5
    ruling = vote(round_, 2)
    assert (round_.turn, sand(round_), round_.covered) == (1, 15, 1)
    assert ruling.attempt.status is Status.AWARDED
    assert ruling.worth_remembering


def test_an_overturned_acceptance_gives_the_turn_back_with_its_sand_and_card():
    round_, clock = table()
    say(round_, "cat", after=3)
    say(round_, "dog", after=4)
    clock.now += 2
    vote(round_, 2)
    assert (round_.turn, sand(round_), round_.covered) == (1, 11, 1)
    assert [word.word for word in round_.words] == ["cat"]
    assert open_disputes(round_) == []
    assert str(verdict(say(round_, "Dogs"), round_.deal)) == "The table has ruled out “dog”."


@pytest.mark.parametrize(
    ("people", "votes", "overturned"),
    [(2, 1, False), (2, 2, True), (3, 1, False), (3, 2, True), (4, 2, False), (1, 1, True)],
)
def test_it_takes_more_than_half_of_the_people(people, votes, overturned):
    round_, _ = table(*["Ann", "Bo", "Cy", "Di"][:people], BotLevel.EASY)
    say(round_, "czzqx")
    assert vote(round_, votes).attempt.counts is overturned


def test_a_failed_dispute_costs_no_sand_but_is_that_players_last():
    round_, _ = table()
    say(round_, "czzqx", after=3)
    vote(round_, 0)
    assert (round_.turn, sand(round_)) == (0, 15)
    say(round_, "dzzqx")
    assert open_disputes(round_) == []
    say(round_, "cat")
    assert [dispute.challenger for dispute in open_disputes(round_)] == [1]


def test_the_loser_may_still_dispute_their_last_refusal():
    round_, clock = table()
    say(round_, "bzzqx", after=1)
    say(round_, "czzqx", after=2)
    clock.now = 99
    round_.advance(99)
    assert [dispute.attempt.text for dispute in open_disputes(round_)] == ["czzqx"]
    vote(round_, 2)
    assert (round_.ending, round_.turn, sand(round_)) == (None, 1, 15)


def test_a_word_voted_in_is_a_repeat_afterwards():
    round_, _ = table()
    say(round_, "lzzqo")
    vote(round_, 2)
    assert say(round_, "LZZQOS").reason is Reason.REPEAT
    assert open_disputes(round_) == []


@pytest.mark.parametrize("word", ["zebra", "zzzqx", "?!", "c" * 500])
def test_no_vote_can_put_the_glass_on_a_card_that_is_not_there(word):
    round_, _ = table()
    say(round_, word)
    assert open_disputes(round_) == []


def test_an_overturned_repeat_is_no_ruling_on_the_pack():
    round_, _ = table()
    for word in ("hippo", "cat", "hippopotamus"):
        say(round_, word)
    assert not vote(round_, 2).worth_remembering
    assert len(round_.words) == 3


@pytest.mark.parametrize(
    ("word", "votes", "stands"),
    [
        ("cat", 0, True),
        ("cat", 2, False),
        ("czzqx", 0, False),
        ("czzqx", 2, True),
        ("dog", 0, False),
    ],
)
def test_a_spoken_word_is_typed_for_the_referee_whom_the_table_can_overturn(word, votes, stands):
    round_, clock = table()
    clock.now = 3
    round_.say_aloud(0, "c", 3)
    vote(round_, votes, word=word)
    assert (round_.turn, bool(round_.words), sand(round_)) == (int(stands), stands, 15)
    assert round_.failed_disputes == ({1} if stands else set())


@pytest.mark.parametrize(("word", "again"), [("elephant", "elephent"), ("hippopotamus", "hippo")])
def test_a_word_struck_out_stays_out_in_another_spelling(word, again):
    round_, _ = table()
    say(round_, word)
    vote(round_, 2)
    assert str(verdict(say(round_, again), round_.deal)) == f"The table has ruled out “{word}”."


def test_striking_out_a_typo_leaves_the_word_itself_open():
    round_, _ = table()
    say(round_, "elephent")
    vote(round_, 2)
    assert say(round_, "elephant").counts
