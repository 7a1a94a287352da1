"""One answer in a round, and what the referee and the table made of it."""

from dataclasses import dataclass
from enum import StrEnum

from wordcheck import Reason
from wordcheck.judging import Judgement
from wordrush.rush.hourglass import Hourglass


class Status(StrEnum):
    ACCEPTED = "accepted"  # By the referee, or on trust if it was spoken.
    REFUSED = "refused"  # By the referee, or because no free card has its letter.
    CONFIRMED = "confirmed"  # Accepted, and a vote agreed.
    REJECTED = "rejected"  # Refused, and a vote agreed, or it repeats a word that was voted in.
    AWARDED = "awarded"  # Refused, but a vote let it count.
    STRUCK_OUT = "struck-out"  # A vote took it off the board, now or earlier in the round.


@dataclass(frozen=True, eq=False)
class Attempt:
    """It keeps the glass and the covered card as they stood, so that a vote can go back there."""

    seat: int
    text: str  # As typed. Empty for a word that was said aloud.
    glass: Hourglass
    covered: int | None  # The card under the hourglass when it was given.
    status: Status = Status.REFUSED
    card: int | None = None  # The card that it took, if it counts.
    letter: str | None = None
    judgement: Judgement | None = None  # The referee's. A spoken word has none until disputed.
    same_as: "Attempt | None" = None  # The earlier answer whose vote also settles this one.

    @property
    def counts(self) -> bool:
        return self.status in (Status.ACCEPTED, Status.CONFIRMED, Status.AWARDED)

    @property
    def is_final(self) -> bool:
        """Whether a vote has settled it, so that it can't be disputed."""
        return self.status not in (Status.ACCEPTED, Status.REFUSED)

    @property
    def entry(self) -> str | None:
        return self.judgement.verdict.entry if self.judgement else None

    @property
    def reason(self) -> Reason | None:
        """Why the referee refused it. A word that a vote let count keeps its reason."""
        if self.judgement is None or self.status is Status.STRUCK_OUT:
            return None
        return Reason.REPEAT if self.same_as else self.judgement.verdict.reason

    @property
    def seconds(self) -> float:
        return self.glass.used

    @property
    def word(self) -> str:
        """How it is listed: the pack's spelling, or else what the player gave."""
        if self.entry and self.status in (Status.ACCEPTED, Status.CONFIRMED):
            return self.entry
        return self.text or f"{self.letter}…"
