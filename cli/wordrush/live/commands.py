"""What a player can ask of a live game. Each command names its seat, and when it was given."""

from dataclasses import dataclass
from typing import ClassVar

from wordcheck.errors import UserError
from wordcheck.messages import Message
from wordrush.live.view import Phase

TABLE = None
"""The seat of a shared screen or a host. It can run the game, but can't play a turn or vote."""


class CommandError(UserError):
    """A command was out of turn or out of place, and did nothing."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


@dataclass(frozen=True)
class Command:
    seat: int | None
    at: float  # By the game's clock. It may lie in the past, to allow for lag.

    name: ClassVar[str]  # As a view's `can` lists it.
    phases: ClassVar[tuple[Phase, ...]]  # It is refused in any other phase.


@dataclass(frozen=True)
class TurnCommand(Command):
    """Only the person whose turn it is can send one."""

    phases = (Phase.ROUND,)


@dataclass(frozen=True)
class Answer(TurnCommand):
    text: str
    name = "answer"


@dataclass(frozen=True)
class TapCard(TurnCommand):
    """In spoken play, the first letter of the word that was just said."""

    letter: str
    name = "tap"


@dataclass(frozen=True)
class Concede(TurnCommand):
    name = "concede"


@dataclass(frozen=True)
class EndHandover(TurnCommand):
    """The next person has the keyboard, so the sand need not wait any longer."""

    name = "end-handover"


@dataclass(frozen=True)
class AskForHint(TurnCommand):
    name = "hint"


@dataclass(frozen=True)
class Pause(Command):
    name, phases = "pause", (Phase.ROUND,)


@dataclass(frozen=True)
class Resume(Command):
    name, phases = "resume", (Phase.PAUSED,)


@dataclass(frozen=True)
class Dispute(Command):
    """Put an answer to the vote. A view's `disputes` lists those that its seat may choose."""

    answer: int  # Its `number` in the view.
    name, phases = "dispute", (Phase.ROUND, Phase.PAUSED, Phase.RESULT)


@dataclass(frozen=True)
class GiveWord(Command):
    """Type a disputed word that was spoken, so that the referee can judge it."""

    text: str
    name, phases = "give-word", (Phase.VOTE,)


@dataclass(frozen=True)
class Mean(Command):
    """The challenger's "I meant…": the vote starts again, on their answer as a spelling of `text`.

    A vote's `meanings` are the likely entries. With no text, the answer is taken as typed again.
    """

    text: str
    name, phases = "mean", (Phase.VOTE,)


@dataclass(frozen=True)
class Vote(Command):
    overturn: bool  # True is a yes to the question. False leaves the word as the referee had it.
    name, phases = "vote", (Phase.VOTE,)


@dataclass(frozen=True)
class Withdraw(Command):
    name, phases = "withdraw", (Phase.VOTE,)


@dataclass(frozen=True)
class Remember(Command):
    """Answer the offer to keep the latest ruling for later games."""

    keep: bool
    name, phases = "remember", (Phase.PAUSED, Phase.RESULT)


@dataclass(frozen=True)
class AddWord(Command):
    """After a round of practice, let a refused word count in later rounds."""

    text: str
    name, phases = "add-word", (Phase.RESULT,)


@dataclass(frozen=True)
class KeepWords(Command):
    """After a round that the table judged, keep the words that stood in a pack for its card."""

    name, phases = "keep-words", (Phase.RESULT,)


@dataclass(frozen=True)
class EndRound(Command):
    """When everyone plays at once, the host stops the round before the sand has run out."""

    name, phases = "end-round", (Phase.ROUND, Phase.PAUSED)


@dataclass(frozen=True)
class Allow(Command):
    """The host rules on an unsure word. The ruling can be changed until `ScoreRound`."""

    question: int | None  # Its place in the view's `questions`. With None, all of them.
    allow: bool = True
    name, phases = "allow", (Phase.VOTE,)


@dataclass(frozen=True)
class ScoreRound(Command):
    """The unsure words that the host has not allowed score nothing."""

    name, phases = "score", (Phase.VOTE,)


@dataclass(frozen=True)
class ChooseStarter(Command):
    """Say who is oldest, of the players who tie for the start."""

    starter: int
    name, phases = "choose-starter", (Phase.READY,)


@dataclass(frozen=True)
class Next(Command):
    """Start the next round or, after the last one, end the game."""

    name, phases = "next", (Phase.READY, Phase.RESULT)


@dataclass(frozen=True)
class Rematch(Command):
    name, phases = "rematch", (Phase.OVER,)
