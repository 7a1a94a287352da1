"""A first lesson: five moves for Blue, each with a reason."""

from typing import NamedTuple

from wordrush.rushi.board import Board
from wordrush.rushi.errors import IllegalMoveError
from wordrush.rushi.moves import Move


class Exercise(NamedTuple):
    title: str
    position: str
    task: str
    answer: str
    praise: str

    def attempt(self, move: Move | str) -> Board:
        """The board after the right move. Any other raises an error that says what is amiss."""
        board = Board(self.position)
        if str(board.push(move)) != self.answer:
            raise IllegalMoveError("That is a legal move, but not the one asked for. Try again.")
        return board


EXERCISES = (
    Exercise(
        "Place",
        "sxppxs/6/6/6/NXPPNN Xa b - 0",
        "You are Blue, and race for the far row. Lay the card in your hand on an empty square "
        "that one of your cards points at. Place it on f2.",
        "f1f2",
        "The card that pointed there, from f1, is now in your hand. That is how cards travel.",
    ),
    Exercise(
        "Choose a pointer",
        "s1pp1s/1x2x1/6/5X/NXPPN1 Aa b - 4",
        "Two of your cards point at c2, so you choose which to pick up. Place on c2, pick up "
        "b1, and aim the single arrow that you lay north.",
        "b1c2N",
        "A single points one way only, and you aim it whenever you lay it.",
    ),
    Exercise(
        "Swap",
        "s1p3/3x2/2p1x1/2N2s/NXP1PN Xa b - 10",
        "Green blocks your single on c2. Instead of placing, you may exchange your hand with a "
        "card of yours on the board. Swap your corner arrow onto c2.",
        "@c2",
        "Now c2 points past the block. You can't swap twice in a row.",
    ),
    Exercise(
        "Lock",
        "s5/2P1x1/1N1p1X/p1sN1x/N3P1 Xa b - 20",
        "A card laid on Green's home row is locked there for good. Lock your card on c5.",
        "c4c5",
        "A locked card points nowhere, so lock the cards that you can best spare.",
    ),
    Exercise(
        "Win",
        "LLL1LL/4X1/6/1p4/l1llll Pa b - 60",
        "The first to lock six cards wins. Lock your last one.",
        "e4d5",
        "You have won! One more rule: leave your own home row by turn 100, or you lose.",
    ),
)
