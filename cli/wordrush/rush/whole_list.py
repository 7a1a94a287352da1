"""Practice on a whole list: there are no letters, and every entry counts."""

from collections.abc import Sequence
from dataclasses import replace

from wordcheck.packs.category import Category
from wordrush.rush.attempt import Attempt
from wordrush.rush.deal import Deal
from wordrush.rush.practice import SoloRound
from wordrush.rush.round import Ending
from wordrush.rush.vocabulary import Vocabulary

# A pack up to this size is a list to learn. Of a larger one, only well-known answers are shown.
LONGEST_LIST = 200


def deal_list(vocabulary: Vocabulary, category: Category) -> Deal:
    entries = [entry for entry in category.entries() if entry.letter]
    if len(entries) > LONGEST_LIST:
        return Deal(vocabulary, ())
    known: dict[str, list[str]] = {}
    for entry in entries:
        if not category.language.is_crude(entry.text):
            known.setdefault(entry.letter, []).append(entry.text)
    obscurity = {entry.text: vocabulary.obscurity.get(entry.text, 1.0) for entry in entries}
    return Deal(replace(vocabulary, known=known, obscurity=obscurity), ())


class ListRound(SoloRound):
    """It ends by itself once a list to learn has all been named."""

    @property
    def is_list_to_learn(self) -> bool:
        vocabulary = self.deal.vocabulary
        return not vocabulary.table_judges and sum(vocabulary.initials.values()) <= LONGEST_LIST

    @property
    def missed_per_letter(self) -> int:
        return LONGEST_LIST if self.is_list_to_learn else super().missed_per_letter

    @property
    def progress(self) -> tuple[int, int] | None:
        """How many are done, and of how many. None if nobody is expected to name them all."""
        if not self.is_list_to_learn:
            return None
        total = sum(map(len, self.deal.vocabulary.known.values()))
        return total - sum(map(len, self.open_words(()).values())), total

    def open_words(self, letters: Sequence[str]) -> dict[str, list[str]]:
        return super().open_words(list(self.deal.vocabulary.known))

    def card_for(self, letter: str | None, covered: int | None) -> int | None:
        return 0  # Any word has a place.

    def go_back_to(self, attempt: Attempt) -> None:
        super().go_back_to(attempt)
        self._end_if_done()

    def _record(self, attempt: Attempt, at: float) -> Attempt:
        super()._record(attempt, at)
        if self._end_if_done():
            self.glass = self.glass.on_its_side(at)
        return attempt

    def _pass_on(self) -> float:
        self.covered = None
        return super()._pass_on()

    def _end_if_done(self) -> bool:
        if (progress := self.progress) and progress[0] == progress[1]:
            self.ending = Ending.FINISHED
        return self.ending is not None
