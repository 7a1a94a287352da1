"""Building a move out of chosen squares: where to lay, which pointer, and which aim."""

from dataclasses import dataclass, field

from wordcheck.text import either
from wordrush.rushi.cards import FILES, Colour, Face, square_name
from wordrush.rushi.errors import IllegalMoveError
from wordrush.rushi.moves import PASS, Move
from wordrush.rushi.rules import Position
from wordrush.rushi.wording import why_illegal, why_not_there


@dataclass
class Picker:
    """The square and the pointer may be chosen in either order. `aim` is set while aiming."""

    position: Position
    square: int | None = None
    pickup: int | None = None
    aim: Face | None = None
    legal: list[Move] = field(init=False)

    def __post_init__(self) -> None:
        self.legal = list(self.position.successors())

    def candidates(self) -> list[Move]:
        return [
            move
            for move in self.legal
            if self.square in (None, move.square) and self.pickup in (None, move.pickup)
        ]

    @property
    def choosing_pointer(self) -> bool:
        return self.square is not None and self.pickup is None

    def lit(self) -> list[int]:
        """The squares that would take the move further."""
        moves = self.candidates()
        squares = {move.pickup if self.choosing_pointer else move.square for move in moves}
        return sorted(square for square in squares if square is not None)

    def prompt(self) -> str:
        if self.legal == [PASS]:
            return "You can neither place nor swap. Press Enter to pass."
        if self.aim:
            return "Aim it with the arrow keys or Tab, then press Enter."
        if self.square is not None:
            pointers = either([square_name(square) for square in self.lit()])
            return f"Which card will you pick up: {pointers}?"
        if self.pickup is not None:
            ways = []
            if not all(move.is_swap for move in self.candidates()):
                ways.append("a lit square ◇ to place on it")
            if self.pickup in self.lit():
                ways.append(f"{square_name(self.pickup)} again to swap")
            return f"Choose {', or '.join(ways)}."
        swap = "" if self.position.mover.swapped else ", or a card of yours to swap"
        return f"Choose a lit square ◇ for your {self.position.mover.hand.noun}{swap}."

    def cancel(self) -> None:
        self.square = self.pickup = self.aim = None

    def choose(self, square: int) -> Move | None:
        """Returns the move once it is whole. Raises IllegalMoveError for a square that won't do."""
        if self.legal == [PASS]:
            return PASS
        if self.aim and self.square is not None:
            return self._aim_towards(self.square, square)
        own = self.position.mover.occupied >> square & 1
        if own and self.square is not None:
            self._require(square, self.square)
        elif self.pickup is not None and (square == self.pickup or not own):
            self._require(self.pickup, square)
        elif not any(square == (move.pickup if own else move.square) for move in self.legal):
            raise IllegalMoveError(why_not_there(self.position, square))
        if own and square != self.pickup:
            self.pickup = square
        else:
            self.square = square
        return self._advance()

    def _require(self, pickup: int, square: int) -> None:
        if not any((move.pickup, move.square) == (pickup, square) for move in self.legal):
            raise IllegalMoveError(why_illegal(self.position, Move(pickup, square)))

    def _advance(self) -> Move | None:
        moves = self.candidates()
        if self.square is None or len({move.pickup for move in moves}) > 1:
            return None
        if len(moves) == 1:
            return moves[0]
        self.pickup = moves[0].pickup
        self.aim = Face.N if self.position.mover.colour is Colour.BLUE else Face.S
        return None

    def turn_aim(self, steps: int) -> None:
        """Turn the aim. A positive step is clockwise."""
        aims = [aim for aim in _CLOCKWISE if aim in self.position.settings.aims]
        self.aim = aims[(aims.index(self.aim or Face.N) + steps) % len(aims)]

    def _aim_towards(self, origin: int, square: int) -> Move:
        north, east = square // FILES - origin // FILES, square % FILES - origin % FILES
        name = "N" * (north > 0) + "S" * (north < 0) + "E" * (east > 0) + "W" * (east < 0)
        move = Move(self.pickup, origin, Face(name) if name else self.aim)
        if move not in self.legal:
            raise IllegalMoveError("A single is aimed along a rank or a file: N, E, S or W.")
        return move


_CLOCKWISE = (Face.N, Face.NE, Face.E, Face.SE, Face.S, Face.SW, Face.W, Face.NW)
