"""Counting repeats within each group of a batch's rows, such as each pupil's answers."""

from collections import defaultdict, deque

from wordcheck.languages import ANY_LANGUAGE
from wordcheck.rows import MAX_SAID, Row
from wordcheck.verdict import Verdict


class Groups:
    """With no `column`, rows have nothing to do with each other."""

    def __init__(self, column: str | None) -> None:
        self._column, self._name = column, ""
        self._said: dict[tuple[str, str], deque[str]] = defaultdict(lambda: deque(maxlen=MAX_SAID))

    def named(self, row: Row) -> Row:
        """On paper a name is written once, so an empty cell takes the name above it."""
        if self._column is None:
            return row
        carried = dict(row.carried)
        self._name = carried[self._column] = carried[self._column] or self._name
        return row._replace(carried=tuple(carried.items()))

    def said(self, category: str) -> tuple[str, ...]:
        """The words that stand so far for the last row's name."""
        return tuple(self._said.get(self._key(category), ()))

    def keep(self, category: str, verdict: Verdict) -> None:
        if self._column is not None and (verdict.accepted or verdict.unsure):
            self._said[self._key(category)].append(verdict.answer)

    def _key(self, category: str) -> tuple[str, str]:
        return ANY_LANGUAGE.word_key(self._name) or self._name, category
