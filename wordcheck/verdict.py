"""What the referee says of an answer."""

from dataclasses import dataclass
from enum import StrEnum


class Reason(StrEnum):
    """Why an answer is refused: the first of these that applies. More may come."""

    EMPTY = "empty"
    TOO_LONG = "too-long"
    ADJECTIVE = "adjective"
    NOT_IN_CATEGORY = "not-in-category"
    WRONG_LETTER = "wrong-letter"
    REPEAT = "repeat"


class Spelling(StrEnum):
    """How much misspelling is forgiven. Case, plurals and regional spellings never matter."""

    FORGIVING = "forgiving"
    EXACT = "exact"
    LENIENT = "lenient"
    """For children and learners: a word is read by its sound."""


@dataclass(frozen=True, slots=True)
class Verdict:
    answer: str
    """As it was given."""
    category: str
    """The pack's slug."""
    accepted: bool
    reason: Reason | None
    entry: str | None
    """The pack's entry that the answer was read as."""
    letter: str | None
    """The capital letter that it counts under."""
    message: str
    """One sentence for the player. Control characters in it are escaped."""
    unsure: bool = False
    """It is not accepted, but may well belong: a table would let it stand unless disputed."""

    def as_dict(self) -> dict[str, str | bool | None]:
        """The fields as plain values, ready for JSON."""
        return {
            "answer": self.answer,
            "category": self.category,
            "accepted": self.accepted,
            "reason": self.reason and self.reason.value,
            "entry": self.entry,
            "letter": self.letter,
            "message": self.message,
            "unsure": self.unsure,
        }
