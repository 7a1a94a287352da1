"""What every round has, at a table or alone: a board, the words said, the sand and disputes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from wordcheck import Reason, Referee, Spelling, Verdict
from wordrush.rush.deal import Deal
from wordrush.rush.hourglass import Clock, Hourglass

# An answer, the free letters, and the words said.
Judge = Callable[[str, str, Sequence[str]], Verdict]


def judge_by(referee: Referee, slug: str, spelling: Spelling) -> Judge:
    def judge(answer: str, letters: str, said: Sequence[str]) -> Verdict:
        return referee.check(answer, slug, letters=letters, said=said, spelling=spelling)

    return judge


class Ending(Enum):
    SAND = auto()
    CONCEDED = auto()


@dataclass(frozen=True, eq=False)
class Attempt:
    """One answer, and enough of how things stood to go back there after a dispute."""

    seat: int
    text: str  # As typed. Empty for a word that was said aloud.
    message: str
    glass: Hourglass
    covered: int | None  # The card under the hourglass when it was given.
    card: int | None = None  # The card that it took. None if it doesn't count.
    reason: Reason | None = None
    entry: str | None = None
    letter: str | None = None
    voted: bool = False  # The table has had its say, so it can't be disputed again.
    awarded: bool = False  # It counts although the referee refused it.

    @property
    def counts(self) -> bool:
        return self.card is not None

    @property
    def struck_out(self) -> bool:
        return self.voted and not self.counts and self.reason is None

    @property
    def seconds(self) -> float:
        return self.glass.used

    @property
    def word(self) -> str:
        """How it is listed: the pack's spelling, or else what the player gave."""
        if self.counts and self.entry and not self.awarded:
            return self.entry
        return self.text or f"{self.letter}…"


class Round(ABC):
    """The sand starts with `resume`. Times `at` are those at which a key was pressed."""

    def __init__(self, deal: Deal, judge: Judge, clock: Clock, glass: Hourglass, turn: int) -> None:
        self.deal, self.judge, self.clock = deal, judge, clock
        self.glass = glass
        self.turn = turn
        self.covered: int | None = None
        self.attempts: list[Attempt] = []
        self.turn_began = 0  # Where in `attempts` this turn's begin.
        self.ending: Ending | None = None
        self.failed_disputes: set[int] = set()

    @property
    @abstractmethod
    def people(self) -> Sequence[int]:
        """The seats that can dispute and vote."""

    @abstractmethod
    def name(self, seat: int) -> str: ...

    @abstractmethod
    def _pass_on(self) -> float:
        """Ready the stopped glass for the next turn. Returns the seconds until it should run."""

    @property
    def words(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.counts]

    @property
    def free_letters(self) -> str:
        return "".join(x for card, x in enumerate(self.deal.letters) if card != self.covered)

    @property
    def paused(self) -> bool:
        return self.glass.since is None and self.ending is None

    @property
    def handing_over(self) -> float:
        """Seconds until the sand runs for the person who is being handed the keyboard."""
        return 0.0 if self.glass.since is None else max(self.glass.since - self.clock(), 0.0)

    @property
    def next_event_at(self) -> float:
        """When `advance` will next have something to do."""
        return self.glass.runs_out_at

    def advance(self, now: float) -> None:
        """Do what has come due without a key being pressed."""
        self.in_time(now)

    def open_words(self, letters: Sequence[str]) -> dict[str, list[str]]:
        """Well-known answers under `letters` that are neither said nor struck out."""
        gone = {a.entry for a in self.attempts if a.entry and (a.counts or a.voted)}
        return self.deal.open_words(letters, gone)

    def resume(self) -> None:
        if self.ending is None:
            now = self.clock()
            self.glass = self.glass.on_its_side(now).running(now)

    def pause(self, at: float) -> None:
        if self.in_time(at):
            self.glass = self.glass.on_its_side(at)

    def in_time(self, at: float) -> bool:
        """Whether the round was still on at `at`. If the sand had run out, it ends."""
        if self.ending is None and at >= self.glass.runs_out_at:
            self.glass = replace(self.glass.on_its_side(self.glass.runs_out_at), top=0.0)
            self.ending = Ending.SAND
        return self.ending is None

    def concede(self, at: float) -> None:
        self.pause(at)
        self.ending = self.ending or Ending.CONCEDED

    def answer(self, text: str, at: float) -> Attempt | None:
        """Judge a typed answer with the sand stopped. None if it came too late."""
        self.pause(at)
        if self.ending:
            return None
        blank = Attempt(self.turn, text, "", self.glass, self.covered)
        return self._record(self.judged(blank, self.free_letters))

    def say_aloud(self, key: str, at: float) -> Attempt | None:
        """Take the letter of a spoken word on trust. None if it came too late."""
        self.pause(at)
        if self.ending:
            return None
        letter = self.deal.vocabulary.language.first_letter(key) if key[:1].isalpha() else None
        card = self.card_for(letter, self.covered)
        if card is not None:
            message = f"A word with {letter}."
        elif letter in self.deal.letters:
            message = f"{letter} is under the hourglass."
        else:
            message = f"{letter or key} is not on the board."
        attempt = Attempt(self.turn, "", message, self.glass, self.covered, card, letter=letter)
        return self._record(attempt)

    def judged(self, attempt: Attempt, letters: str) -> Attempt:
        """`attempt` with the referee's verdict on its text, and what the table has voted."""
        said = [word.text for word in self.words if word.text]
        verdict = self.judge(attempt.text, letters, said)
        card = self.card_for(verdict.letter, attempt.covered) if verdict.accepted else None
        attempt = replace(
            attempt,
            message=verdict.message,
            card=card,
            reason=verdict.reason,
            entry=verdict.entry,
            letter=verdict.letter,
        )
        # The referee keeps no round, so it knows nothing of votes.
        for earlier in self.attempts:
            if earlier.voted and earlier.text:
                # A typo or a short form of a word that was voted on is still that word.
                readings = filter(None, (attempt.text, attempt.entry))
                if not any(self.same_word(earlier.text, reading) for reading in readings):
                    continue
                if earlier.counts:
                    message = f"“{earlier.word}” has been said this round."
                    return replace(
                        attempt, message=message, card=None, reason=Reason.REPEAT, voted=True
                    )
                if earlier.struck_out:
                    message = f"The table has ruled out “{earlier.text}”."
                    return replace(attempt, message=message, card=None, reason=None, voted=True)
        return attempt

    def same_word(self, one: str, other: str) -> bool:
        """Whether two texts, which the pack may not know, differ only in form or number."""
        language = self.deal.vocabulary.language
        return not language.word_forms(one).isdisjoint(language.word_forms(other))

    def card_for(self, letter: str | None, covered: int | None) -> int | None:
        cards = enumerate(self.deal.letters)
        return next((card for card, x in cards if x == letter and card != covered), None)

    def go_back_to(self, attempt: Attempt) -> None:
        """Carry on from a word whose verdict was overturned, with the sand as it then stood."""
        self.glass, self.turn, self.covered = attempt.glass, attempt.seat, attempt.covered
        self.ending = None
        self.turn_began = len(self.attempts)
        self._take_card(attempt)

    def _record(self, attempt: Attempt) -> Attempt:
        self.attempts.append(attempt)
        wait = self._take_card(attempt)
        self.glass = self.glass.running(self.clock() + wait)
        return attempt

    def _take_card(self, attempt: Attempt) -> float:
        if not attempt.counts:
            return 0.0
        self.covered = attempt.card
        self.turn_began = len(self.attempts)
        return self._pass_on()
