"""What a category has to offer: the words that bots, hints, recaps and fair deals draw on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from wordcheck import Referee, Spelling
from wordcheck.languages import Language
from wordcheck.packs.category import Category, card_with_no_pack
from wordcheck.packs.format import DEFAULT_LANGUAGE
from wordcheck.packs.meanings import meanings_of
from wordrush.rush import mistakes
from wordrush.rush.judge import Judge

# A category card is named by its pack's slug or, if it has none, by this and then its wording.
# After that comes a tab and the code of its language, unless that is the default.
NO_PACK = "card:"


@dataclass(frozen=True)
class Vocabulary:
    slug: str  # Empty for a card with no pack.
    title: str
    scope: str
    language: Language
    initials: Mapping[str, int]  # How many entries, well known or not, start with each letter.
    known: Mapping[str, Sequence[str]]  # Well-known answers by letter, the most familiar first.
    obscurity: Mapping[str, float]  # 0 for the best known of those answers, nearly 1 for the least.
    table_judges: bool = False  # Any word that isn't listed stands, unless it is voted out.
    meanings: Mapping[str, str] = field(default_factory=dict)  # By entry. Most packs have none.

    @property
    def card(self) -> str:
        return self.slug or no_pack_card(self.title, self.language.code)

    @property
    def stored_as(self) -> str:
        """The category's name in a player's history."""
        return self.slug or self.title


def no_pack_card(wording: str, language: str) -> str:
    return NO_PACK + wording + ("" if language == DEFAULT_LANGUAGE else f"\t{language}")


def wording_and_language(card: str) -> tuple[str, str]:
    wording, _, language = card.removeprefix(NO_PACK).partition("\t")
    return wording, language or DEFAULT_LANGUAGE


def category_of(referee: Referee, card: str) -> Category:
    if card.startswith(NO_PACK):
        return card_with_no_pack(*wording_and_language(card))
    return referee.shelf.by_slug(card)


def judge_by(referee: Referee, card: str, spelling: Spelling) -> Judge:
    return Judge(partial(category_of, referee, card), spelling)


def load_vocabulary(referee: Referee, card: str) -> Vocabulary:
    """Load a category, and all that a verdict on it needs, before any sand runs."""
    category = category_of(referee, card)
    language = category.language
    language.warm()
    judge = judge_by(referee, card, Spelling.LENIENT)
    judge("zzzzzzzz", "", ())
    initials = category.initials()
    if not initials and not category.index.table_judges:
        raise mistakes.empty_pack(category.slug)
    known = {letter: [e.text for e in shown] for letter, shown in category.showable().items()}
    if not known:
        # A pack that marks nothing as well known, such as a pasted list, offers all its entries.
        for entry in category.entries():
            if entry.letter and not language.is_crude(entry.text):
                known.setdefault(entry.letter, []).append(entry.text)
    ranked = sorted(
        (w for words in known.values() for w in words), key=language.familiarity, reverse=True
    )
    return Vocabulary(
        category.slug,
        category.title,
        category.scope,
        language,
        initials,
        known,
        {word: rank / len(ranked) for rank, word in enumerate(ranked)},
        category.index.table_judges,
        meanings_of(referee.shelf, category.slug) if category.slug else {},
    )
