import doctest
from collections import Counter

import pytest

from rushi_support import (
    BLUE_WINS,
    EVERY_SETTING,
    MUST_PASS,
    NEAR_DEADLINE,
    START,
    TWO_POINTERS,
    random_game,
)
from wordcheck.errors import InputError
from wordrush import rushi
from wordrush.rushi import (
    Board,
    Colour,
    Ending,
    Face,
    IllegalMoveError,
    Move,
    Outcome,
    Settings,
    perft,
)
from wordrush.rushi.cards import KIND, OWNED


@pytest.mark.parametrize(
    ("position", "counts"),
    [
        (START, [56, 3136, 59472, 1127786, 23283832]),
        (TWO_POINTERS, [25, 1238, 10924, 140083, 1403210]),
        (MUST_PASS, [1, 25, 37, 172, 2464]),
        (NEAR_DEADLINE, [7, 131, 2095, 3496, 51741]),
        ("LL1LLL/1X4/6/2s1p1/l1ll1l Pa g - 197", [21, 84, 299, 0, 0]),
    ],
)
def test_perft(position, counts):
    assert [perft(Board(position), depth) for depth in range(6)] == [1, *counts]


def test_perft_past_the_last_turn_is_zero_at_once():
    assert perft(Board(), 10**9) == 0


@pytest.mark.parametrize("settings", EVERY_SETTING, ids=str)
@pytest.mark.parametrize("seed", range(4))
def test_games_keep_their_cards_round_trip_end_and_undo(settings, seed):
    seen = [Board(settings=settings).position()]
    stock = {colour: Counter(OWNED) for colour in Colour}
    for board in random_game(settings, seed):
        seen.append(board.position())
        again = Board(seen[-1], settings)
        assert (again.position(), again.outcome()) == (seen[-1], board.outcome())
        assert again.legal_moves == board.legal_moves
        assert Move.parse(str(board.move_stack[-1])) == board.move_stack[-1]
        assert board.turns_played <= settings.last_turn

        mover = board.turn.other
        if board.card_at(board.move_stack[-1].square or 0) == (mover, Face.LOCKED):
            before = Board(seen[-2], settings)
            stock[mover][before.hand(mover)] -= board.locked(mover) - before.locked(mover)
        cards = filter(None, map(board.card_at, range(6 * settings.ranks)))
        faces = [face for colour, face in cards if colour is mover]
        unlocked = [KIND[face] for face in faces if face is not Face.LOCKED]
        assert len(faces) == 6
        assert Counter([*unlocked, board.hand(mover)]) == stock[mover]
    assert board.legal_moves == []
    while board.move_stack:
        assert board.position() == seen.pop()
        board.pop()
    assert [board.position()] == seen


@pytest.mark.parametrize(
    ("position", "move", "ending", "winner"),
    [
        (BLUE_WINS, "b4c5", Ending.SIX_LOCKED, Colour.BLUE),
        ("LL1LLL/6/6/2p3/llPlll Xa g - 99", "c2c3N", Ending.DEADLINE, Colour.GREEN),
        ("LLpLLL/6/6/6/llPlll Xa g - 99", "@c5S", Ending.DEADLINE, None),
        ("LL1LLL/6/P5/2s1p1/l1ll1l Xa g - 199", "@c2S", Ending.LAST_TURN, Colour.BLUE),
        ("LL1LLL/6/P5/2s1p1/l1ll1l Xa g - 199", "e2e1", Ending.LAST_TURN, None),
        ("LL1LLL/6/P5/2s3/ll1lll Xa g - 199", "c2c1", Ending.SIX_LOCKED, Colour.GREEN),
    ],
)
def test_endings(position, move, ending, winner):
    board = Board(position)
    board.push(move)
    assert board.outcome() == Outcome(ending, winner)


def test_home_is_open_until_the_deadline_and_closed_after():
    def can_go_home(turns, **settings):
        board = Board(f"LL1LLL/p5/6/2P3/ll1lll Xa b - {turns}", Settings(**settings))
        return Move.parse("c2c1") in board.legal_moves

    assert can_go_home(98)
    assert not can_go_home(100)
    assert can_go_home(198, deadline=200)
    assert not can_go_home(200, deadline=200)


def test_a_pass_counts_and_lifts_the_ban():
    board = Board(MUST_PASS)
    board.push("pass")
    assert board.position().endswith(" g - 61")


def test_eight_directions_double_the_aims():
    board = Board(settings=Settings(directions=8, ranks=6))
    assert len(board.legal_moves) == 112
    board.push("b1c2NE")
    board.push("@a6SW")
    assert board.position() == "[sw]xppxs/6/6/6/2[NE]3/N1PPXN Xa b g 2"


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        (START, "pass", "only when you can neither"),
        (START, "b1c7N", "a1 to f5"),
        (START, "b2b3N", "no card on b2"),
        (START, "a5a4N", "a5 is Green's"),
        (START, "c1d1N", "Blue has a card on d1"),
        (START, "b1b2N", "points at c2 and a2, not at b2"),
        (START, "b1c2", "add its aim: N, E, S or W"),
        (START, "b1c2NE", "add its aim: N, E, S or W"),
        (TWO_POINTERS, "@a5N", "a5 is locked"),
        (TWO_POINTERS, "d4d5N", "being locked has no aim"),
        (MUST_PASS, "@c3", "twice in a row"),
        (BLUE_WINS, "b4a3N", "only a single is aimed"),
        ("LL1LLL/p5/6/2P3/ll1lll Xa b - 100", "c2c1", "closed after turn 100"),
        ("LL1LLL/p5/6/2P3/ll1lll Xa b - 200", "c2c3", "game is over"),
    ],
)
def test_an_illegal_move_is_explained_and_changes_nothing(position, move, reason):
    board = Board(position)
    with pytest.raises(IllegalMoveError, match=reason):
        board.push(move)
    assert board.position() == position


@pytest.mark.parametrize("wrong", [{"ranks": 4}, {"directions": 6}, {"deadline": 100.0}])
def test_other_settings_are_refused(wrong):
    with pytest.raises(InputError, match=next(iter(wrong))):
        Settings(**wrong)


def test_a_copy_goes_its_own_way():
    board = Board()
    board.copy().push("b1c2N")
    assert board.position() == START
    with pytest.raises(IndexError):
        board.pop()


def test_the_examples_in_the_docs(pytestconfig):
    page = str(pytestconfig.rootpath / "docs" / "rushi-library.md")
    for result in (doctest.testmod(rushi), doctest.testfile(page, module_relative=False)):
        assert result.attempted
        assert not result.failed
