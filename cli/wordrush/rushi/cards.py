"""What Rushi is played with: two colours, three kinds of card, squares and the settings."""

from dataclasses import dataclass
from enum import StrEnum

from wordcheck.errors import InputError
from wordcheck.text import either

FILE_NAMES = "abcdef"
FILES = len(FILE_NAMES)
# The last turn comes this many turns after the deadline.
OVERTIME = 100


class Colour(StrEnum):
    BLUE = "Blue"
    GREEN = "Green"

    @property
    def other(self) -> "Colour":
        return Colour.GREEN if self is Colour.BLUE else Colour.BLUE


class Kind(StrEnum):
    """A card as it is held, by its letter in a position."""

    SINGLE = "A"
    SIDE = "P"
    CORNER = "X"

    @property
    def noun(self) -> str:
        return f"{self.name.lower()} arrow"


class Face(StrEnum):
    """A card as it lies on the board: a single by its aim, a side, a corner, or locked."""

    N = "N"
    E = "E"
    S = "S"
    W = "W"
    NE = "NE"
    SE = "SE"
    SW = "SW"
    NW = "NW"
    SIDE = "P"
    CORNER = "X"
    LOCKED = "L"


OWNED = {Kind.SINGLE: 3, Kind.SIDE: 2, Kind.CORNER: 2}
STRAIGHT = (Face.N, Face.E, Face.S, Face.W)
DIAGONAL = (Face.NE, Face.SE, Face.SW, Face.NW)
AIMS = STRAIGHT + DIAGONAL
# Each step is a number of files to the east and of ranks to the north.
HEADING = {aim: (("E" in aim) - ("W" in aim), ("N" in aim) - ("S" in aim)) for aim in AIMS}
ARROWS: dict[Face, tuple[Face, ...]] = {
    **{aim: (aim,) for aim in AIMS},
    Face.SIDE: STRAIGHT,
    Face.CORNER: DIAGONAL,
    Face.LOCKED: (),
}
KIND = {**dict.fromkeys(AIMS, Kind.SINGLE), Face.SIDE: Kind.SIDE, Face.CORNER: Kind.CORNER}
CHOICES = {"directions": (4, 8), "ranks": (5, 6, 7), "deadline": (100, 200)}


@dataclass(frozen=True, slots=True)
class Settings:
    """How many ways a single may be aimed, how long the board is, and when homes close."""

    directions: int = 4
    ranks: int = 5
    deadline: int = 100

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            value = getattr(self, name)
            if not isinstance(value, int) or value not in choices:
                allowed = either([str(choice) for choice in choices])
                raise InputError(f"The {name} setting must be {allowed}, not {value!r}.")

    @property
    def last_turn(self) -> int:
        return self.deadline + OVERTIME

    @property
    def aims(self) -> tuple[Face, ...]:
        return AIMS[: self.directions]

    def home_rank(self, colour: Colour) -> int:
        """A colour's home rank, counted from 0. It is the other colour's goal."""
        return 0 if colour is Colour.BLUE else self.ranks - 1

    def faces(self, kind: Kind) -> tuple[Face, ...]:
        """The ways that a card can be laid, on any rank but its goal."""
        return self.aims if kind is Kind.SINGLE else (Face(kind),)

    def neighbour(self, square: int, aim: Face) -> int | None:
        east, north = HEADING[aim]
        rank, file = divmod(square, FILES)
        if 0 <= file + east < FILES and 0 <= rank + north < self.ranks:
            return square + north * FILES + east
        return None

    def pointed_at(self, square: int, face: Face) -> list[int]:
        near = (self.neighbour(square, aim) for aim in ARROWS[face])
        return [target for target in near if target is not None]


STANDARD = Settings()


def square_name(square: int) -> str:
    """Squares are numbered along the ranks: a1 is 0, b1 is 1 and a2 is 6."""
    rank, file = divmod(square, FILES)
    return f"{FILE_NAMES[file]}{rank + 1}"


def parse_square(name: str) -> int:
    if len(name) != 2 or name[0] not in FILE_NAMES or name[1] not in "123456789":
        raise InputError(f"{name!r} is not a square. Write a file and a rank, as in c2.")
    return (int(name[1]) - 1) * FILES + FILE_NAMES.index(name[0])


def rank_mask(rank: int) -> int:
    """A rank as a set of squares, one bit for each."""
    return ((1 << FILES) - 1) << rank * FILES
