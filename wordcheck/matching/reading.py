"""How an answer was understood."""

from typing import NamedTuple

from wordcheck.packs.category import Numbers


class Reading(NamedTuple):
    key: str
    """The rightly spelled key that was matched, which gives the letter."""
    numbers: Numbers
    """The entry that it is read as, then others that it could as well be."""
    typo: bool = False
    describers: tuple[str, ...] = ()
