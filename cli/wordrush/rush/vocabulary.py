"""What a category has to offer: the words that bots, hints, recaps and fair deals draw on."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from wordcheck import Referee
from wordcheck.languages import Language
from wordrush.rush import mistakes


@dataclass(frozen=True)
class Vocabulary:
    slug: str
    title: str
    scope: str
    language: Language
    initials: Mapping[str, int]  # How many entries, well known or not, start with each letter.
    known: Mapping[str, Sequence[str]]  # Well-known answers by letter, the most familiar first.
    obscurity: Mapping[str, float]  # 0 for the best known of those answers, nearly 1 for the least.


def load_vocabulary(referee: Referee, name: str) -> Vocabulary:
    """Load a category, and all that a verdict on it needs, before any sand runs."""
    category = referee.shelf.category(name)
    referee.warm(name)
    entries = [entry for entry in category.entries() if entry.letter]
    if not entries:
        raise mistakes.empty_pack(category.slug)
    known = {letter: [e.text for e in shown] for letter, shown in category.showable().items()}
    if not known:
        # A pack that marks nothing as well known, such as a pasted list, offers all its entries.
        for entry in entries:
            if not category.language.is_crude(entry.text):
                known.setdefault(entry.letter, []).append(entry.text)
    ranked = sorted(
        (w for words in known.values() for w in words),
        key=category.language.familiarity,
        reverse=True,
    )
    return Vocabulary(
        category.slug,
        category.title,
        category.scope,
        category.language,
        Counter(entry.letter for entry in entries),
        known,
        {word: rank / len(ranked) for rank, word in enumerate(ranked)},
    )
