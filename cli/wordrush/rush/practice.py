"""Practice: one player against a glass that each word tops up."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import StrEnum
from random import Random

from wordcheck.packs.format import DEFAULT_LANGUAGE
from wordrush import __version__
from wordrush.rush import hints, mistakes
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
    MEANINGS = "meanings"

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
    whole_list: bool = False

    def __post_init__(self) -> None:
        ways = (self.letters or self.mode is Mode.WEAK, self.whole_list, self.mode is Mode.MEANINGS)
        if sum(map(bool, ways)) > 1:
            raise mistakes.several_ways_to_practise()

    @property
    def has_letters(self) -> bool:
        return not self.whole_list and self.mode is not Mode.MEANINGS

    @property
    def standard(self) -> bool:
        """Whether its scores can be compared with each other, and so make a best."""
        usual = self.settings.glass == STANDARD_GLASS and not self.letters and not self.untimed
        return usual and self.has_letters and self.mode in (Mode.PRACTICE, Mode.DAILY)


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
        self._hints: list[hints.Hint] = []  # Those still to give of that word.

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

    def hint(self) -> hints.Hint | None:
        """An open word's meaning if it has one, then its first letters, then the word itself."""
        words = [word for word in hints.hintable(self) if word not in self.revealed]
        if self._hinted not in words:
            if not words:
                return None
            self._hinted = word = words[0]
            steps = (hints.by_meaning(self, word), hints.first_letters(word))
            self._hints = [*filter(None, steps), hints.whole_word(word)]
        hint = self._hints.pop(0)
        if hint.revealed:
            self.revealed.append(hint.shown)
        return hint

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
