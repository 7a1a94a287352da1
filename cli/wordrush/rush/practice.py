"""Practice: one player against a glass that each word tops up."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import StrEnum
from random import Random

from wordcheck.packs.format import DEFAULT_LANGUAGE
from wordrush import __version__
from wordrush.rush import mistakes
from wordrush.rush.attempt import Attempt, Doubt, Status
from wordrush.rush.cards import BOARD_SIZE
from wordrush.rush.deal import Deal, Shortage
from wordrush.rush.hourglass import Hourglass
from wordrush.rush.judge import Judge
from wordrush.rush.round import Round
from wordrush.rush.settings import STANDARD_GLASS, Settings, UnsureWords
from wordrush.rush.vocabulary import Vocabulary

# The first word puts back a quarter of the glass, and each later word 7% less than the last.
FIRST_REFILL, REFILL_FADE = 0.25, 0.93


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


@dataclass(frozen=True)
class Hint:
    shown: str  # The word's first letters and a dot for each other one, or the whole word.
    letters: int
    revealed: bool


class SoloRound(Round):
    def __init__(
        self, drill: Drill, deal: Deal, judge: Judge, bring_back: Sequence[str] = ()
    ) -> None:
        full = drill.settings.glass
        glass = Hourglass(full, full, rate=0.0 if drill.untimed else 1.0)
        super().__init__(deal, judge, glass, turn=0)
        if drill.mode.is_daily:
            self.refuses_unsure = Doubt.REFUSED_IN_DAILY
        elif drill.settings.unsure is UnsureWords.REFUSE:
            self.refuses_unsure = Doubt.REFUSED_BY_SETTING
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
    def awarded(self) -> int:
        """How many words count only on the player's honour."""
        return sum(word.status is Status.AWARDED or bool(word.doubt) for word in self.words)

    @property
    def counts_for_best(self) -> bool:
        has_pack = bool(self.deal.vocabulary.slug)
        return self.drill.standard and has_pack and not self.awarded

    def refill(self, words_before: int) -> float:
        return self.glass.capacity * FIRST_REFILL * REFILL_FADE**words_before

    def hint(self) -> Hint | None:
        """The first letters of an open word; asked again, the word itself. None if none is left."""
        under_letters = self.open_words(self.free_letters).values()
        words = [word for words in under_letters for word in words if word not in self.revealed]
        if self._hinted is not None and self._hinted in words:
            self.revealed.append(self._hinted)
            return Hint(self._hinted, sum(map(str.isalnum, self._hinted)), revealed=True)
        if not words:
            return None
        self._hinted = word = min(words, key=self.deal.vocabulary.obscurity.__getitem__)
        shown = word[: 2 if len(word) > 3 else 1]
        rest = "".join(
            "·" if character.isalnum() else character for character in word[len(shown) :]
        )
        return Hint(shown + rest, sum(map(str.isalnum, word)), revealed=False)

    def _pass_on(self) -> float:
        self.glass = self.glass.topped_up(self.refill(len(self.words) - 1))
        return 0.0


def deal_letters(vocabulary: Vocabulary, letters: str) -> Deal:
    """A board of the player's choosing."""
    composed = unicodedata.normalize("NFC", letters)
    board = tuple(letter for each in composed for letter in vocabulary.language.board_letters(each))
    if not 1 <= len(board) <= BOARD_SIZE:
        raise mistakes.wrong_letters(BOARD_SIZE)
    # A single letter is laid twice, because a lone card would stay under the hourglass.
    deal = Deal(vocabulary, board * 2 if len(board) == 1 else board)
    if not vocabulary.table_judges and not any(letter in vocabulary.known for letter in board):
        return replace(deal, shortage=Shortage.NO_ANSWERS)
    return deal


def daily_random(day: date, language: str = DEFAULT_LANGUAGE) -> Random:
    seed = f"daily {__version__} {day.isoformat()}"
    return Random(seed if language == DEFAULT_LANGUAGE else f"{seed} {language}")


def streak(days: Sequence[date], today: date) -> int:
    """Days in a row with a daily. Today's may be still to come."""
    played = set(days)
    last = today if today in played else today - timedelta(1)
    length = 0
    while last - timedelta(length) in played:
        length += 1
    return length
