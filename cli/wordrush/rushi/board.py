"""The library's board: a position, and the moves that led to it."""

from wordcheck.errors import InputError
from wordrush.rushi.cards import FILE_NAMES, FILES, STANDARD, Colour, Face, Kind, Settings
from wordrush.rushi.errors import IllegalMoveError
from wordrush.rushi.moves import Move
from wordrush.rushi.notation import card_text, read_position, write_position
from wordrush.rushi.rules import Outcome, Position
from wordrush.rushi.wording import why_illegal


class Board:
    """A game from the start, or from `position` in notation."""

    def __init__(self, position: str | None = None, settings: Settings = STANDARD) -> None:
        start = Position.start(settings) if position is None else read_position(position, settings)
        self._positions = [start]
        self._moves: list[Move] = []

    @property
    def settings(self) -> Settings:
        return self._positions[-1].settings

    @property
    def turn(self) -> Colour:
        """Who moves."""
        return self._positions[-1].mover.colour

    @property
    def turns_played(self) -> int:
        return self._positions[-1].turns

    @property
    def legal_moves(self) -> list[Move]:
        return list(self._positions[-1].successors())

    @property
    def move_stack(self) -> tuple[Move, ...]:
        return tuple(self._moves)

    def card_at(self, square: int) -> tuple[Colour, Face] | None:
        return self._positions[-1].card_at(square)

    def hand(self, colour: Colour) -> Kind:
        return self._positions[-1].camp(colour).hand

    def locked(self, colour: Colour) -> int:
        return self._positions[-1].camp(colour).locked

    def outcome(self) -> Outcome | None:
        return self._positions[-1].outcome()

    def position(self) -> str:
        return write_position(self._positions[-1])

    def push(self, move: Move | str) -> Move:
        """Play a move, or raise an error that says why not."""
        if isinstance(move, str):
            move = Move.parse(move)
        after = self._positions[-1].successors().get(move)
        if after is None:
            raise IllegalMoveError(why_illegal(self._positions[-1], move))
        self._positions.append(after)
        self._moves.append(move)
        return move

    def pop(self) -> Move:
        """Take back the last move."""
        if not self._moves:
            raise IndexError("There is no move to take back.")
        self._positions.pop()
        return self._moves.pop()

    def copy(self) -> "Board":
        twin = Board(settings=self.settings)
        twin._positions, twin._moves = self._positions[:], self._moves[:]
        return twin

    __copy__ = copy

    def __str__(self) -> str:
        width = 1 if self.settings.directions == 4 else 4
        rows = [(" ", list(FILE_NAMES))]
        for rank in range(self.settings.ranks):
            cards = (self.card_at(rank * FILES + file) for file in range(FILES))
            rows.append((str(rank + 1), [card_text(*card) if card else "." for card in cards]))
        return "\n".join(
            " ".join([label, *(cell.center(width) for cell in cells)]).rstrip()
            for label, cells in reversed(rows)
        )

    def __repr__(self) -> str:
        settings = "" if self.settings == STANDARD else f", {self.settings}"
        return f"Board({self.position()!r}{settings})"


def position_of(board: Board, moves_ago: int = 0) -> Position:
    """The position inside a board. It is for this project's own use, and is not public."""
    return board._positions[-1 - moves_ago]


def perft(board: Board, depth: int) -> int:
    """The number of move sequences of exactly `depth` moves."""
    if not isinstance(depth, int) or depth < 0:
        raise InputError(f"The depth must be a whole number, 0 or more, not {depth!r}.")
    return position_of(board).perft(depth)
