from random import Random

import pytest

from rush_support import players
from wordcheck import InputError
from wordrush.rush.game import Game, may_start, name_length
from wordrush.rush.settings import BotLevel, Player, Scoring, Settings, with_bots


def game(seats, losers, **settings):
    return Game(players(*"ABCDEF"[:seats]), Settings(**settings), 0, tuple(map(int, losers)))


@pytest.mark.parametrize(
    ("name", "length"), [("Mary-Jo", 6), ("Zoë", 3), ("Zoe\u0308", 3), ("R2 D2", 2)]
)
def test_only_letters_count(name, length):
    assert name_length(Player(name).name) == length


@pytest.mark.parametrize(
    ("names", "tied"),
    [
        (["Ann", "Mary-Jo"], [1]),
        (["Ann", "Bo", "Zoë"], [0, 2]),
        ([BotLevel.EASY, "Ann"], [1]),
        (["Bo", BotLevel.EASY], [1]),
    ],
)
def test_the_longest_name_starts_and_a_person_is_older_than_a_bot(names, tied):
    assert may_start(players(*names)) == tied


def test_the_loser_starts_unless_they_are_out():
    assert game(3, "2").starter == 2
    assert game(3, "222").starter == 0
    assert game(4, "111000").starter == 2


@pytest.mark.parametrize(
    ("scoring", "losers", "winner"),
    [
        (Scoring.LAST_STANDING, "0001", None),
        (Scoring.LAST_STANDING, "00022111", 2),
        (Scoring.QUICK, "001", None),
        (Scoring.QUICK, "1000", 2),
        (Scoring.QUICK, "000", None),
        (Scoring.QUICK, "0002", 1),
    ],
)
def test_who_wins(scoring, losers, winner):
    assert game(3, losers, scoring=scoring).winner == winner


def test_in_a_quick_tie_all_who_are_in_play_on():
    tied = game(4, "1000", scoring=Scoring.QUICK)
    assert (tied.winner, tied.still_in) == (None, [1, 2, 3])
    assert tied.after_loss(1).winner is None
    assert tied.after_loss(3).winner == 2


def test_standings_put_the_last_to_go_out_higher():
    assert game(3, "111000").standings == [2, 0, 1]


@pytest.mark.parametrize("seed", range(5))
def test_new_seats_change_whom_a_player_follows(seed):
    again = game(3, "000111", new_seats=True).rematch(Random(seed))
    assert ([player.name for player in again.players], again.losers) == (["A", "C", "B"], ())
    assert game(3, "").rematch(Random(seed)).players == game(3, "").players


def test_bots_take_names_that_nobody_has():
    assert [p.name for p in with_bots([Player("pip")], [BotLevel.EASY])] == ["pip", "Zed"]


@pytest.mark.parametrize("field", ["glass", "deal_cost", "least_sand", "handover"])
@pytest.mark.parametrize("value", [float("nan"), float("inf"), -1, 1e9])
def test_senseless_numbers_are_refused(field, value):
    with pytest.raises(InputError, match="must be from"):
        Settings(**{field: value})
