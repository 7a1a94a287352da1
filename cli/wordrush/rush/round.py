"""What every round has, at a table or alone: a board, the words said, the sand and disputes."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from wordcheck import Spelling
from wordrush.rush.attempt import Attempt, Doubt, Status
from wordrush.rush.deal import Deal
from wordrush.rush.hourglass import Hourglass
from wordrush.rush.judge import Judge


class Ending(StrEnum):
    SAND = "sand"
    CONCEDED = "conceded"
    FINISHED = "finished"  # In practice on a list, no word is left.


class OutOfTurnError(Exception):
    """A seat played out of turn, or while the sand was stopped. Callers check that first."""


class Round(ABC):
    """The sand starts with `resume`. A round reads no clock: each call says when it happened."""

    def __init__(self, deal: Deal, judge: Judge, glass: Hourglass, turn: int) -> None:
        self.deal, self.judge = deal, judge
        self.glass = glass
        self.turn = turn
        self.covered: int | None = None
        self.attempts: list[Attempt] = []
        self.turn_began = 0  # The place in `attempts` of this turn's first answer.
        self.ending: Ending | None = None
        self.failed_disputes: set[int] = set()
        self.struck: set[int] = set()  # The seats that have had an unsure word struck out.
        self.refuses_unsure: Doubt | None = None  # Set if no unsure word may stand.
        self._handover = 0.0  # Seconds that the sand waits after the latest answer.

    @property
    @abstractmethod
    def people(self) -> Sequence[int]:
        """The seats that can dispute and vote."""

    @abstractmethod
    def name(self, seat: int) -> str: ...

    def spelling_of(self, seat: int) -> Spelling | None:
        """None if it is the judge's own."""
        return None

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
    def missed_per_letter(self) -> int:
        """How many open words a recap shows."""
        return 3

    @property
    def paused(self) -> bool:
        return self.glass.since is None and self.ending is None

    @property
    def next_event_at(self) -> float:
        """When `advance` will next have something to do."""
        return self.glass.runs_out_at

    def handing_over(self, now: float) -> float:
        """Seconds until the sand runs for the person who is being handed the keyboard."""
        return 0.0 if self.glass.since is None else max(self.glass.since - now, 0.0)

    def advance(self, now: float) -> None:
        """Do what has come due without a key being pressed."""
        self.in_time(now)

    def open_words(self, letters: Sequence[str]) -> dict[str, list[str]]:
        """Well-known answers under `letters` that are neither said nor struck out."""
        gone = {a.entry for a in self.attempts if a.entry and (a.counts or a.is_final)}
        gone |= {word.uses_up for word in self.words if word.uses_up}
        return self.deal.open_words(letters, gone)

    def resume(self, now: float) -> None:
        if self.ending is None:
            self.glass = self.glass.on_its_side(now).running(now)

    def judged_at(self, now: float) -> None:
        """Run the sand from the verdict on the latest answer, so that judging costs nobody any."""
        if self.glass.since is not None:
            self.glass = self.glass.running(now + self._handover)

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
        """The player whose turn it is loses the round."""
        self.pause(at)
        self.ending = self.ending or Ending.CONCEDED

    def answer(self, seat: int, text: str, at: float) -> Attempt | None:
        """Judge a typed answer. None if it came too late."""
        if not self._stop_for(seat, at):
            return None
        unjudged = Attempt(seat, text, self.glass, self.covered)
        return self._record(self.judged(unjudged, self.free_letters), at)

    def say_aloud(self, seat: int, key: str, at: float) -> Attempt | None:
        """Take the letter of a spoken word on trust. None if it came too late."""
        if not self._stop_for(seat, at):
            return None
        letter = self.deal.vocabulary.language.first_letter(key) if key[:1].isalpha() else None
        card = self.card_for(letter, self.covered)
        spoken = Attempt(seat, "", self.glass, self.covered, card=card, letter=letter or key)
        if card is not None and self.deal.vocabulary.table_judges:
            spoken = replace(spoken, status=Status.UNSURE, doubt=Doubt.STANDS)
        elif card is not None:
            spoken = replace(spoken, status=Status.ACCEPTED)
        return self._record(spoken, at)

    def judged(self, attempt: Attempt, letters: str) -> Attempt:
        """`attempt` with the referee's verdict on its text, and what the table has voted."""
        # A heard word that is typed for a dispute is no repeat of itself.
        others = (word for word in self.words if word.text or word.heard is not attempt.heard)
        said = [word.spelling for word in others if word.spelling]
        judgement = self.judge(attempt.text, letters, said, self.spelling_of(attempt.seat))
        verdict = judgement.verdict
        doubt = self._doubt_for(attempt.seat) if verdict.unsure else None
        stands = verdict.accepted or doubt is Doubt.STANDS
        card = self.card_for(verdict.letter, attempt.covered) if stands else None
        attempt = replace(
            attempt,
            status=Status.REFUSED if card is None else Status.UNSURE if doubt else Status.ACCEPTED,
            card=card,
            letter=verdict.letter,
            judgement=judgement,
            same_as=None,
            doubt=doubt,
        )
        # The referee knows nothing of this round's votes, so they are applied here.
        # A typo or a short form of a word that was voted on is still that word.
        readings = [reading for reading in (attempt.text, attempt.entry) if reading]
        for earlier in self.attempts:
            settled = earlier.is_final and earlier.status is not Status.REJECTED
            if settled and any(self.same_word(earlier.text, reading) for reading in readings):
                status = Status.REJECTED if earlier.counts else Status.STRUCK_OUT
                return replace(attempt, status=status, card=None, same_as=earlier, doubt=None)
        return attempt

    def _doubt_for(self, seat: int) -> Doubt:
        if self.deal.vocabulary.table_judges:
            return Doubt.STANDS
        if self.refuses_unsure:
            return self.refuses_unsure
        if seat in self.struck:
            return Doubt.REFUSED_AFTER_STRIKE
        return Doubt.ON_HONOUR if list(self.people) == [seat] else Doubt.STANDS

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

    def _stop_for(self, seat: int, at: float) -> bool:
        """Stop the sand for an answer. False if the round was over by then."""
        if seat != self.turn or self.paused:
            raise OutOfTurnError
        self.pause(at)
        return self.ending is None

    def _record(self, attempt: Attempt, at: float) -> Attempt:
        self.attempts.append(attempt)
        self._handover = self._take_card(attempt)
        if attempt.doubt is not Doubt.ON_HONOUR:  # The sand waits for the player's yes or no.
            self.glass = self.glass.running(at + self._handover)
        return attempt

    def _take_card(self, attempt: Attempt) -> float:
        if not attempt.counts:
            return 0.0
        self.covered = attempt.card
        self.turn_began = len(self.attempts)
        return self._pass_on()
