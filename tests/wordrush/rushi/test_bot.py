from random import Random

import pytest

from rushi_match import make_player, match
from rushi_support import BLUE_WINS, GREEN_IS_LOST, MUST_PASS, START, ticking
from wordcheck.errors import InputError
from wordrush.rushi import Board, Bot, IllegalMoveError, Level, Settings


def master():
    return Bot(seconds=0.1, clock=ticking())


@pytest.mark.parametrize("level", Level)
def test_every_level_takes_a_win(level):
    for seed in range(5):
        choice = Bot(level, clock=ticking(), rng=Random(seed)).choose(Board(BLUE_WINS))
        assert (str(choice.move), choice.lost) == ("b4c5", False)


def test_a_lost_game_is_seen_and_still_gets_a_legal_move():
    board = Board(GREEN_IS_LOST)
    choice = master().choose(board)
    assert choice.lost
    assert choice.move in board.legal_moves


def test_it_leaves_home_in_time():
    board = Board("L1LL1L/1s2s1/2x3/2p2P/lX2l1 Ax b - 98")
    board.push(master().choose(board).move)
    assert board.card_at(1) is None


def test_it_blocks_the_only_way_to_the_last_goal():
    board = Board("LL1LLL/1p4/2N3/6/ll1lll Aa g - 121")
    assert str(master().choose(board).move).startswith("b4c4")


def test_it_passes_when_it_must():
    assert str(master().choose(Board(MUST_PASS)).move) == "pass"


def test_it_stops_within_its_time_and_goes_deeper_with_more():
    depths = []
    for seconds in (0.005, 0.3):
        clock = ticking()
        depths.append(Bot(seconds=seconds, clock=clock).choose(Board()).depth)
        assert clock() <= seconds
    assert depths[0] < depths[1]


def test_it_can_be_stopped():
    board = Board()
    assert Bot(clock=lambda: 0).choose(board, stop=lambda: True).move in board.legal_moves
    assert board.position() == START


@pytest.mark.parametrize("seconds", [0, -1, float("nan"), float("inf"), 1e9])
def test_impossible_times_are_refused(seconds):
    with pytest.raises(InputError, match="Seconds must"):
        Bot(seconds=seconds)


def test_a_finished_game_has_no_move():
    board = Board(BLUE_WINS)
    board.push("b4c5")
    with pytest.raises(IllegalMoveError, match="game is over"):
        master().choose(board)


@pytest.mark.parametrize("directions", [4, 8])
@pytest.mark.parametrize("ranks", [5, 6, 7])
def test_every_network_beats_a_newcomer(directions, ranks):
    bot = Bot(Level.EXPERT, clock=lambda: 0)
    newcomer = make_player("newcomer", 0, Random(1))
    result = match(lambda b: bot.choose(b).move, newcomer, 10, Settings(directions, ranks), seed=1)
    assert float(result.partition("%")[0]) >= 70
