"""A move and its notation: `b1c2`, `@c1`, `b1c2N`, `@c1E` or `pass`."""

import re
from dataclasses import dataclass

from wordrush.rushi.cards import Face, parse_square, square_name
from wordrush.rushi.errors import NotationError, quoted

_MOVE = re.compile(r"(?:@|([a-f][1-9]))([a-f][1-9])([ns][ew]?|[ew])?")


@dataclass(frozen=True, slots=True)
class Move:
    """Lays the card in hand on `square` and picks up the one on `pickup`.

    In a swap they are the same square, and in a pass both are None.
    """

    pickup: int | None = None
    square: int | None = None
    aim: Face | None = None

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read a move, legal or not, in either case."""
        lowered = text.strip().lower()
        if lowered == "pass":
            return PASS
        match = _MOVE.fullmatch(lowered)
        if not match or match[1] == match[2]:
            raise NotationError(
                f"{quoted(text)} is not a move. Write b1c2 to place on c2 and pick up b1, "
                "@c1 to swap with c1, or pass. Add a single's aim, as in b1c2N."
            )
        pointer, square, aim = match.groups()
        return cls(
            parse_square(pointer or square),
            parse_square(square),
            Face(aim.upper()) if aim else None,
        )

    @property
    def is_swap(self) -> bool:
        return self.square is not None and self.square == self.pickup

    def __str__(self) -> str:
        if self.square is None or self.pickup is None:
            return "pass"
        start = "@" if self.is_swap else square_name(self.pickup)
        return f"{start}{square_name(self.square)}{self.aim or ''}"

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"


PASS = Move()
