"""The referee, as a caller sees it."""

import os
from collections.abc import Iterable
from pathlib import Path

from wordcheck.errors import InputError
from wordcheck.judging import judge
from wordcheck.packs.category import Category, card_with_no_pack
from wordcheck.packs.format import DEFAULT_LANGUAGE
from wordcheck.packs.shelf import Shelf
from wordcheck.translation import checked_code
from wordcheck.verdict import Spelling, Verdict

_SPELLINGS = tuple(Spelling)


class Referee:
    """Judges answers. It keeps no round: each call brings the free letters and the words said.

    It knows the shipped packs, and with `home` a user's packs and differences too. A category
    is read when first used. With `cache`, built indexes are kept in that folder for later runs.
    """

    def __init__(
        self,
        home: str | os.PathLike[str] | None = None,
        *,
        cache: str | os.PathLike[str] | None = None,
    ) -> None:
        self.shelf = Shelf(
            None if home is None else Path(home), None if cache is None else Path(cache)
        )
        self._asked: set[str] = set()

    def warm(self, category: str) -> None:
        """Load now all that a verdict in `category` needs, so that the first one is quick too."""
        self.shelf.category(category).language.warm()
        self.check("zzzzzzzz", category)

    def check(
        self,
        answer: str,
        category: str = "",
        letters: str | Iterable[str] | None = None,
        said: Iterable[str] | None = None,
        *,
        spelling: Spelling | str = Spelling.FORGIVING,
        card: str | None = None,
        language: str | None = None,
    ) -> Verdict:
        """Judge `answer`. With no `letters` any will do; `said` holds earlier answers as typed.

        A `card` is any wording, given in place of a category. If no pack fits it, then all but
        gibberish is unsure. `language`, such as "uk", is that of the verdict's sentence and of
        such a card. Raises UnknownCategoryError, or PackError if a pack is broken.
        """
        if spelling not in _SPELLINGS:
            raise InputError(f'Spelling is "forgiving", "exact" or "lenient", not "{spelling}".')
        language = language and checked_code(language)
        if card is None:
            slug = self.shelf.find(category)
        elif category:
            raise InputError("Give a category or a card, not both.")
        elif (drawn := self.shelf.card(card)).taken:
            slug = drawn.taken.slug
        else:
            no_pack = card_with_no_pack(drawn.wording, language or DEFAULT_LANGUAGE)
            return judge(answer, no_pack, letters, said, spelling).worded(language)
        found = (None if said else self._shortcut(slug, answer)) or self.shelf.by_slug(slug)
        return judge(answer, found, letters, said, spelling).worded(language)

    def _shortcut(self, slug: str, answer: str) -> Category | None:
        """Only a category's first answer takes it. For many answers, the index is quicker."""
        if slug in self._asked or self.shelf.is_loaded(slug):
            return None
        from wordcheck.packs.shortcut import one_line_category

        self._asked.add(slug)
        return one_line_category(self.shelf, slug, answer)
