"""How an answer was understood."""

from enum import Enum, auto
from typing import NamedTuple

from wordcheck.packs.category import Numbers


class Ground(Enum):
    """Why the referee thinks that an answer which it can't accept may belong."""

    ARGUABLE = auto()
    COMPOUND = auto()
    KNOWN_KIND = auto()
    FULL_NAME = auto()
    TOWN = auto()
    NOUN_TREE = auto()
    MODEL = auto()
    TITLE = auto()
    CLIPPED = auto()
    NEAR_MISS = auto()
    FOREIGN = auto()
    NO_PACK = auto()


_OF_AN_ENTRY = (None, Ground.ARGUABLE, Ground.CLIPPED, Ground.NEAR_MISS, Ground.FOREIGN)


class Reading(NamedTuple):
    key: str
    """The rightly spelled key that was matched, which gives the letter."""
    numbers: Numbers
    """The entry that it is read as, then others that it could as well be.

    For an unlisted answer it is the entry that the answer uses up, if there is one.
    """
    typo: bool = False
    describers: tuple[str, ...] = ()
    doubt: Ground | None = None
    like: str = ""
    """The word that the doubt rests on, for the sentence."""

    @property
    def is_an_entry(self) -> bool:
        """Whether the answer is read as its first entry, and does not merely use it up."""
        return self.doubt in _OF_AN_ENTRY
