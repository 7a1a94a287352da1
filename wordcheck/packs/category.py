"""A category as the referee uses it: a pack with its includes and the user's differences."""

from collections import Counter
from functools import cached_property
from typing import Any, NamedTuple

from wordcheck.languages import language_for

TABLE_JUDGED = "table-judged"
"""The tag of a pack that grows by playing. The table judges whatever it doesn't list yet."""

Numbers = tuple[int, ...]
"""Positions in `Index.spellings`, the likeliest entry first. They are never stored for a user."""


class Index(NamedTuple):
    """Plain values only, so that it can be cached and loaded in a moment."""

    slug: str
    title: str
    scope: str
    language: str
    proper: bool
    """Whether nearly all entries are proper names."""
    kind: str
    """What those names are of, if the pack says: people, places, titles or brands."""
    open_ended: bool
    """Whether it holds things of many kinds, as Things in a kitchen does."""
    table_judges: bool
    """Whether what it doesn't list is judged as on a card with no pack."""
    towns: list[str]
    """The parts of the world whose towns may belong."""
    spellings: list[str]
    """Each entry's spellings, joined by `=`. The arguable entries come last."""
    size: int
    """How many entries are not arguable."""
    well_known: bytes
    exact: dict[str, Numbers]
    loose: dict[str, Numbers]
    """Singulars of plural entries, entries without their implied last word, and the like."""
    refused: frozenset[str]
    own_names: frozenset[str]
    """The keys of the category's own title, in either number."""
    meant: dict[str, str]
    """Misspellings that a table has ruled on, each with the key that it stands for."""
    brands: frozenset[int]
    implied: dict[str, list[frozenset[int]]]
    """Each implied word, with sets of the entries that it may follow."""
    setting: frozenset[str]
    """Words that may stand before any entry, and are skipped."""
    by_initial: dict[str, list[str]]
    """The keys that a typo may mean, grouped by their first character, the shortest first."""
    by_onset: dict[str, tuple[list[str], list[str]]]
    """Those keys' sounds, and the keys again, grouped by their first sound."""


class Entry(NamedTuple):
    text: str
    spellings: tuple[str, ...]
    well_known: bool
    letter: str


class Category:
    def __init__(self, index: Index) -> None:
        self.index = index
        self.slug = index.slug
        self.title = index.title
        self.scope = index.scope
        self.language = language_for(index.language)
        self.has_no_pack = not index.slug
        self.well_known_count = index.well_known.count(1)

    def __len__(self) -> int:
        return self.index.size

    def text(self, number: int) -> str:
        return self.index.spellings[number].partition("=")[0]

    def is_arguable(self, number: int) -> bool:
        return number >= self.index.size

    def arguable_entries(self) -> list[Entry]:
        return [self._entry(number) for number in range(len(self), len(self.index.spellings))]

    def entries(self) -> list[Entry]:
        return list(self._entries.values())

    def entry(self, text: str) -> Entry | None:
        return self._entries.get(text)

    def initials(self) -> Counter[str]:
        """How many entries start with each letter."""
        texts = map(self.text, range(len(self)))
        return Counter(filter(None, map(self.language.first_letter, texts)))

    def showable(self) -> dict[str, tuple[Entry, ...]]:
        """What bots, hints and recaps may use, by letter, the most familiar first."""
        return self._showable

    def _entry(self, number: int) -> Entry:
        spellings = tuple(self.index.spellings[number].split("="))
        letter = self.language.first_letter(spellings[0]) or ""
        return Entry(spellings[0], spellings, bool(self.index.well_known[number]), letter)

    @cached_property
    def _entries(self) -> dict[str, Entry]:
        return {entry.text: entry for entry in map(self._entry, range(len(self)))}

    @cached_property
    def _showable(self) -> dict[str, tuple[Entry, ...]]:
        entries = [self._entry(number) for number, mark in enumerate(self.index.well_known) if mark]
        entries = [entry for entry in entries if not self.language.is_crude(entry.text)]
        if familiarity := self.language.familiarity_measure():
            entries.sort(key=lambda entry: (-familiarity(entry.text), entry.text))
        letters = sorted({entry.letter for entry in entries})
        return {
            letter: tuple(entry for entry in entries if entry.letter == letter)
            for letter in letters
        }


def card_with_no_pack(wording: str, language: str) -> Category:
    """A category that lists nothing, so that the table judges every answer."""
    nothing: frozenset[Any] = frozenset()
    return Category(
        Index(
            slug="",
            title=wording,
            scope="",
            language=language,
            proper=False,
            kind="",
            open_ended=True,
            table_judges=True,
            towns=[],
            spellings=[],
            size=0,
            well_known=b"",
            exact={},
            loose={},
            refused=nothing,
            own_names=nothing,
            meant={},
            brands=nothing,
            implied={},
            setting=nothing,
            by_initial={},
            by_onset={},
        )
    )
