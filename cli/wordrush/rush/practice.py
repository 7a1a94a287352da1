"""Practice: one player against a glass that each word tops up."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import StrEnum
from random import Random

from wordcheck.errors import InputError
from wordrush import __version__
from wordrush.rush.cards import BOARD_SIZE
from wordrush.rush.deal import Deal
from wordrush.rush.hourglass import Clock, Hourglass
from wordrush.rush.round import Attempt, Judge, Round
from wordrush.rush.settings import STANDARD_GLASS, Settings
from wordrush.rush.vocabulary import Vocabulary

# The first word puts back this share of the glass, and each later one this share of the last.
FIRST_REFILL, REFILL_FADE = 0.25, 0.93
PACE_MARKS = "▁▂▃▄▅▆▇█"


class Mode(StrEnum):
    PRACTICE = "practice"
    DAILY = "daily"
    DAILY_AGAIN = "daily-again"
    WEAK = "weak"

    @property
    def is_daily(self) -> bool:
        return self in (Mode.DAILY, Mode.DAILY_AGAIN)


@dataclass(frozen=True)
class Drill:
    """What a player asked to practise."""

    player: str
    mode: Mode = Mode.PRACTICE
    settings: Settings = Settings()  # noqa: RUF009 (it is frozen)
    letters: str = ""
    untimed: bool = False

    @property
    def standard(self) -> bool:
        """Whether its scores can be compared with each other, and so make a best."""
        usual = self.settings.glass == STANDARD_GLASS and not self.letters and not self.untimed
        return usual and self.mode in (Mode.PRACTICE, Mode.DAILY)


class SoloRound(Round):
    def __init__(
        self, drill: Drill, deal: Deal, judge: Judge, clock: Clock, bring_back: Sequence[str] = ()
    ) -> None:
        full = drill.settings.glass
        glass = Hourglass(full, full, rate=0.0 if drill.untimed else 1.0)
        super().__init__(deal, judge, clock, glass, turn=0)
        self.drill = drill
        self.bring_back = bring_back
        self.revealed: list[str] = []
        self._hinted: str | None = None

    @property
    def people(self) -> Sequence[int]:
        return (0,)

    def name(self, seat: int) -> str:
        return self.drill.player

    @property
    def scoring_words(self) -> list[Attempt]:
        return [word for word in self.words if word.entry not in self.revealed]

    @property
    def score(self) -> int:
        return len(self.scoring_words)

    @property
    def counts_for_best(self) -> bool:
        return self.drill.standard and not any(word.awarded for word in self.words)

    def refill(self, words_before: int) -> float:
        return self.glass.capacity * FIRST_REFILL * REFILL_FADE**words_before

    def hint(self) -> str:
        """The first letters of an open word; asked again, the word itself."""
        if not self.drill.untimed:
            return "Hints are for untimed practice: wordrush practice --untimed."
        under_letters = self.open_words(self.free_letters).values()
        words = [word for words in under_letters for word in words if word not in self.revealed]
        if self._hinted is not None and self._hinted in words:
            self.revealed.append(self._hinted)
            return f"Hint: it is “{self._hinted}”, which now doesn't score."
        if not words:
            return "No hint: no well-known answer is left under these letters."
        self._hinted = word = min(words, key=self.deal.vocabulary.obscurity.__getitem__)
        shown = word[: 2 if len(word) > 3 else 1]
        rest = "".join(
            "·" if character.isalnum() else character for character in word[len(shown) :]
        )
        return f"Hint: {shown}{rest} ({sum(map(str.isalnum, word))} letters)."

    def _pass_on(self) -> float:
        self.glass = self.glass.topped_up(self.refill(len(self.words) - 1))
        return 0.0


def deal_letters(vocabulary: Vocabulary, letters: str) -> Deal:
    """A board of the player's choosing."""
    composed = unicodedata.normalize("NFC", letters)
    board = tuple(letter for each in composed for letter in vocabulary.language.board_letters(each))
    if not 1 <= len(board) <= BOARD_SIZE:
        raise InputError(f"Give 1 to {BOARD_SIZE} letters, such as --letters BCD.")
    # A lone card would stay under the hourglass for good.
    deal = Deal(vocabulary, board * 2 if len(board) == 1 else board)
    if not any(letter in vocabulary.known for letter in board):
        return replace(deal, warning="This pack has no well-known answer under these letters.")
    return deal


def daily_random(day: date) -> Random:
    return Random(f"daily {__version__} {day.isoformat()}")


def daily_result(round_: SoloRound) -> str:
    """The score and a bar for each word's thinking time, which give no answer away."""
    marks = (PACE_MARKS[min(int(word.seconds / 1.5), len(PACE_MARKS) - 1)] for word in round_.words)
    awarded = sum(word.awarded for word in round_.words)
    honour = f" ({awarded} self-awarded)" if awarded else ""
    return f"{round_.score} word{'' if round_.score == 1 else 's'}{honour} {''.join(marks)}".strip()


def streak(days: Sequence[date], today: date) -> int:
    """Days in a row with a daily. Today's may be still to come."""
    played = set(days)
    last = today if today in played else today - timedelta(1)
    length = 0
    while last - timedelta(length) in played:
        length += 1
    return length
