import pytest
from hypothesis import given
from hypothesis import strategies as st

from rushi_support import NEAR_DEADLINE, START
from wordrush.rushi import Board, Move, NotationError


@pytest.mark.parametrize(
    ("position", "fault"),
    [
        ("", "five short fields"),
        (START.replace(" ", "  "), "five short fields"),
        (START + "0" * 5000, "five short fields"),
        ("sxppxs/6/6/6/6/NXPPXN Aa b - 0", "Field 1.*set ranks to 6"),
        ("sxppxs/33/6/6/NXPPXN Aa b - 0", "Field 1.*'33' on rank 4"),
        ("sxppxs/5/6/6/NXPPXN Aa b - 0", "Field 1.*rank 4, '5', has 5 squares"),
        ("sxppxs/6/6/6/NXPPXA Aa b - 0", "Field 1.*'A' on rank 1"),
        ("sxppxs/6/6/6/NXPPX[NE] Aa b - 0", "Field 1.*directions set to 8"),
        ("sxppxs/6/6/6/NXPPX1 Aa b - 0", "Field 1.*Blue must have 6 cards"),
        ("sxppxs/6/6/6/NXPPXL Aa b - 0", "Field 1.*f1 is locked"),
        ("sxppxN/5s/6/6/NXPPX1 Aa b - 0", "Field 1.*f5 is on its goal row"),
        ("sxppxs/6/6/6/NXPPPN Aa b - 0", "Field 1.*3 side arrows"),
        ("sxppxs/6/6/6/NXPPXN Aa b - 102", "Field 1.*at home after the deadline"),
        ("LLLLLL/6/6/6/llllll Aa b - 60", "Field 1.*both players"),
        ("sxppxs/6/6/6/NXPPXN Ax b - 0", "Field 2.*Green has 3 corner arrows"),
        ("sxppxs/6/6/6/NXPPXN aA b - 0", "Field 2"),
        ("sxppxs/6/6/6/NXPPXN Aa w - 0", "Field 3"),
        ("sxppxs/6/6/6/NXPPXN Aa g - 0", "Field 3.*must be b"),
        ("sxppxs/6/6/6/NXPPXN Aa b gB 0", "Field 4"),
        *[(START[:-1] + turns, "Field 5") for turns in ("202", "-2", "02", "٢", "nan")],
    ],
)
def test_a_bad_position_names_its_fault(position, fault):
    with pytest.raises(NotationError, match=fault):
        Board(position)


@given(st.integers(0, len(NEAR_DEADLINE) - 1), st.text("LlPpXxNnAa[]/ -0126Bg\n\x1b", max_size=2))
def test_a_changed_position_is_refused_or_written_back_the_same(index, text):
    position = NEAR_DEADLINE[:index] + text + NEAR_DEADLINE[index + 1 :]
    try:
        assert Board(position).position() == position.strip()
    except NotationError as error:
        assert str(error).isprintable()


@pytest.mark.parametrize("text", ["b1c2", "@c1", "b1c2N", "@e1E", "a1b2SW", "pass"])
def test_moves_round_trip_and_may_be_typed_in_either_case(text):
    assert str(Move.parse(text)) == str(Move.parse(text.swapcase())) == text


@pytest.mark.parametrize("text", ["", "b1", "b1b1", "g1g2", "b1c2X", "@", "b1c2EN", "b0c1"])
def test_a_bad_move_is_refused(text):
    with pytest.raises(NotationError, match="is not a move"):
        Move.parse(text)
