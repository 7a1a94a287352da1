"""The referee as a round uses it: for one category, with each player's own spelling."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import Indel

from wordcheck import Spelling
from wordcheck.judging import Judgement, judge
from wordcheck.languages import Answer
from wordcheck.packs.category import Category

# An entry is offered as what a player meant if it shares this much of their letters or sounds.
LEAST_LIKENESS = 0.55
# Real words were probably meant as typed, and a loose offer would only give answers away.
LEAST_LIKENESS_OF_A_WORD = 0.85


@dataclass(frozen=True)
class Judge:
    # The pack is looked up each time, so that a ruling just remembered counts at once.
    category: Callable[[], Category]
    spelling: Spelling = Spelling.FORGIVING  # For a player who has none of their own.

    def __call__(
        self, text: str, letters: str, said: Sequence[str], spelling: Spelling | None = None
    ) -> Judgement:
        """The verdict on an answer, given the free letters and the words said."""
        return judge(text, self.category(), letters, said, spelling or self.spelling)

    def near_entries(self, text: str) -> list[str]:
        """The entries that `text` could be a misspelling of, the likeliest first."""
        from wordcheck.matching.lenient import likely_entries

        category = self.category()
        language = category.language
        answer = Answer(text, language)

        def likeness(entry: str) -> float:
            keys = [answer.key, Answer(entry, language).key]
            return max(Indel.normalized_similarity(*pair) for pair in (keys, language.sounds(keys)))

        is_word = all(map(language.is_everyday, answer.words))
        least = LEAST_LIKENESS_OF_A_WORD if is_word else LEAST_LIKENESS
        likely = likely_entries(answer, category)
        return [e for e in likely if likeness(e) >= least and not language.is_crude(e)]
