"""The daily: one deal a day in each language, of which only the first try counts."""

from datetime import date

from wordcheck.messages import Message
from wordcheck.translation import speaker
from wordrush.live import wording
from wordrush.live.archive import Archive
from wordrush.live.library import Library
from wordrush.rush.cards import LetterCards
from wordrush.rush.deal import deal_from
from wordrush.rush.par import par_for
from wordrush.rush.practice import SoloRound, daily_random, streak
from wordrush.rush.settings import Settings
from wordrush.store.history import NOT_FINISHED

PACE_MARKS = "▁▂▃▄▅▆▇█"
SECONDS_A_MARK = 1.5


class Daily:
    """Making one uses up the player's first try of the day."""

    def __init__(
        self, library: Library, archive: Archive, player: str, day: date, language: str
    ) -> None:
        self._archive, self._player, self._day = archive, player, day
        self._language = language
        # The shipped packs alone deal and judge, so that it is the same for everyone.
        shipped, random, settings = (
            library.shipped,
            daily_random(day, language),
            Settings(language=language),
        )
        vocabulary = shipped.vocabulary(random.choice(shipped.categories(settings)))
        self.deal = deal_from(vocabulary, LetterCards.standard(language), random)
        self.judge = shipped.judge(vocabulary.slug, settings.spelling)
        self.par = par_for(self.deal, self.judge, random)
        self.is_first_try, results = archive.begin_daily(player, day, language)
        self._streak = streak(list(results), day)
        self._result: Message | str = results[day]
        if self._result == NOT_FINISHED:
            self._result = Message("not finished")

    def save(self, round_: SoloRound) -> None:
        result = daily_result(round_)
        stored = speaker(self._language)(result)
        self._archive.finish_daily(self._player, self._day, stored, self._language)
        if round_.ending:
            self._result = result

    def share(self) -> list[Message | str]:
        """The lines that a player can pass on. They give no answer away."""
        heading = Message(
            "Word Rush daily {day} · {title} · streak {streak}",
            day=self._day.isoformat(),
            title=self.deal.vocabulary.title,
            streak=self._streak,
        )
        return [heading, Message("{result} · par {par}", result=self._result, par=self.par)]


def daily_result(round_: SoloRound) -> Message:
    """The score, and a bar for each word's thinking time."""
    score = wording.count_of_words(round_.score)
    if round_.awarded:
        score = Message("{score} ({awarded} self-awarded)", score=score, awarded=round_.awarded)
    heights = (int(word.seconds / SECONDS_A_MARK) for word in round_.words)
    bars = "".join(PACE_MARKS[min(height, len(PACE_MARKS) - 1)] for height in heights)
    return Message("{score} {bars}", score=score, bars=bars) if bars else score
