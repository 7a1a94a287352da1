"""The referee, as a caller sees it."""

import os
from collections.abc import Iterable
from pathlib import Path

from wordcheck.errors import InputError
from wordcheck.judging import judge
from wordcheck.packs.shelf import Shelf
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

    def warm(self, category: str) -> None:
        """Load now all that a verdict in `category` needs, so that the first one is quick too."""
        self.shelf.category(category).language.warm()
        self.check("zzzzzzzz", category)

    def check(
        self,
        answer: str,
        category: str,
        letters: str | Iterable[str] | None = None,
        said: Iterable[str] | None = None,
        *,
        spelling: Spelling | str = Spelling.FORGIVING,
    ) -> Verdict:
        """Judge `answer`. With no `letters` any will do; `said` holds earlier answers as typed.

        Raises UnknownCategoryError, or PackError if the category's pack is broken.
        """
        if spelling not in _SPELLINGS:
            raise InputError(f'Spelling is "forgiving", "exact" or "lenient", not "{spelling}".')
        return judge(answer, self.shelf.category(category), letters, said, spelling).verdict
