"""What the recogniser made of a few seconds of sound."""

from enum import StrEnum
from typing import NamedTuple

LANGUAGE = "en"
"""The only one that is listened to."""
RATE = 16_000
"""Samples a second. Sound travels as 16-bit little-endian samples of one channel."""
LONGEST = 30
"""The most seconds in a recording."""


class Certainty(StrEnum):
    SURE = "sure"  # It is one of the pack's entries, under a letter that was asked for.
    CLEAR = "clear"  # It was plainly said, but it is no such entry.
    GUESS = "guess"
    NOTHING = "nothing"  # Nobody spoke.


class Hearing(NamedTuple):
    certainty: Certainty
    text: str = ""


NOTHING = Hearing(Certainty.NOTHING)
