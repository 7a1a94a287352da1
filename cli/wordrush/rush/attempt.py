"""One answer in a round, and what the referee and the table made of it."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from wordcheck import Reason
from wordcheck.judging import Judgement
from wordcheck.messages import Message
from wordrush.rush.hourglass import Hourglass


class Status(StrEnum):
    ACCEPTED = "accepted"  # By the referee, or on trust if it was spoken.
    UNSURE = "unsure"  # The referee is unsure, so it stands unless someone disputes it.
    REFUSED = "refused"  # By the referee, or because no free card has its letter.
    CONFIRMED = "confirmed"  # Accepted or unsure, and a vote let it stand.
    REJECTED = "rejected"  # Refused, and a vote agreed, or it repeats a word that was voted in.
    AWARDED = "awarded"  # Refused, but a vote let it count.
    STRUCK_OUT = "struck-out"  # A vote took it off the board, now or earlier in the round.


class Doubt(Enum):
    """What the round made of a word that the referee was unsure of."""

    STANDS = auto()
    ON_HONOUR = auto()  # A lone person is asked whether it belongs.
    REFUSED_BY_SETTING = auto()
    REFUSED_AFTER_STRIKE = auto()
    REFUSED_IN_DAILY = auto()


@dataclass(eq=False)
class Heard:
    """What was heard of a spoken word. It is filled in a moment after the tap, or never."""

    text: str = ""  # Only a guess, unless one of the others is set.
    judgement: Judgement | None = None  # Set if it joins the list.
    flag: Message | None = None  # Why it seems not to count. It counts until a vote says not.

    @property
    def word(self) -> str:
        return (self.judgement.spelling or self.text) if self.judgement else ""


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
    doubt: Doubt | None = None
    meant: str | None = None  # The entry that a dispute takes it for. `judgement` is then on that.
    heard: Heard = field(default_factory=Heard)

    @property
    def counts(self) -> bool:
        return self.status in (Status.ACCEPTED, Status.UNSURE, Status.CONFIRMED, Status.AWARDED)

    @property
    def is_final(self) -> bool:
        """Whether a vote has settled it, so that it can't be disputed."""
        return self.status not in (Status.ACCEPTED, Status.UNSURE, Status.REFUSED)

    @property
    def entry(self) -> str | None:
        return self.judgement.verdict.entry if self.judgement else None

    @property
    def uses_up(self) -> str | None:
        """The entry that nobody can say once this counts: chemist, after "lab chemist"."""
        judgement = self.judgement or self.heard.judgement
        return (judgement and judgement.uses_up) or self.entry

    @property
    def spelling(self) -> str:
        """As it is rightly spelled, so that a child's "letis" is lettuce to every player."""
        return (self.judgement and self.judgement.spelling) or self.text or self.heard.word

    @property
    def is_flagged(self) -> bool:
        return bool(self.heard.flag) and not self.is_final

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
        if self.entry and self.counts and (self.meant or self.status is not Status.AWARDED):
            return self.entry
        return self.text or self.heard.word or f"{self.letter}…"
