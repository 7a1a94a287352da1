"""Which pack a name means: its slug, title or other name, or a card's wording of one of those."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from math import log

from wordcheck.languages import ENGLISH, Answer, Language, language_for
from wordcheck.languages.language import KINDS_OF
from wordcheck.packs.cache import IndexCache, Table
from wordcheck.packs.headings import Heading

Terms = frozenset[str]
_ONE_OFFS = ("people", "places", "titles")


class Names:
    """`slugs` may include those of broken packs, which have no heading."""

    def __init__(
        self,
        slugs: Sequence[str],
        headings: Iterable[Heading],
        first_slugs: frozenset[str],
        cache: IndexCache | None = None,
    ) -> None:
        self.headings = {each.slug: each for each in sorted(headings, key=lambda it: it.shipped)}
        self._slugs, self._first_slugs = slugs, first_slugs
        self._cache = cache
        self._words: dict[Language, set[str]] = {}

    def own(self, name: str) -> str | None:
        """The user's pack that `name` finds if the packs of later releases are left out.

        Asking this first means that a new shipped pack never takes a name from a user's own.
        """
        slug = _look_up(name, self._before_later_packs)
        return slug if slug in self.headings and not self.headings[slug].shipped else None

    def exact(self, name: str) -> str | None:
        """The pack with this slug, title or other name, in any case, spacing or number."""
        return self.own(name) or _look_up(name, self.by_key)

    def reworded(self, wording: str) -> str | None:
        """The pack with a name that asks for just what `wording` does."""
        for language, table in self.by_terms.items():
            readings = language.card_terms(wording)
            for terms in filter(table.__contains__, readings):
                heading = self.headings[table[terms]]
                # A type of cheese is a cheese, but a type of film is not a film.
                if KINDS_OF not in readings[0] - terms or heading.kind not in _ONE_OFFS:
                    return heading.slug
        return None

    def spelt_like(self, name: str) -> list[str]:
        """The packs with a name that `name` may be a typo of, the nearest first."""
        from rapidfuzz import fuzz, process

        key = "".join(_name_keys(name)[:1])
        near = process.extract(key, list(self.by_key), scorer=fuzz.ratio, score_cutoff=75, limit=5)
        return [self.by_key[found] for found, _, _ in near]

    def words(self, language: Language) -> set[str]:
        """Every word that a wording in `language` could be a typo of."""
        if language not in self._words:
            headings = [
                it for it in self.headings.values() if language_for(it.language) is language
            ]
            names = (name for name, _ in _titles_then_names(headings))
            words = {word for name in names for word in language.split(name)}
            self._words[language] = words.union(language.card_words(), *self.by_terms[language])
        return self._words[language]

    def weights(self, language: Language) -> dict[str, float]:
        """How much each term tells of which pack is meant. "Thing" tells little."""
        table = self.by_terms[language]
        pairs = {(term, slug) for terms, slug in table.items() for term in terms}
        counts = Counter(term for term, _ in pairs)
        return {term: log(1 + len(table) / count) ** 2 for term, count in counts.items()}

    @cached_property
    def by_key(self) -> dict[str, str]:
        return self._kept("names.keys", lambda: _by_key(self._slugs, list(self.headings.values())))

    @cached_property
    def by_terms(self) -> dict[Language, dict[Terms, str]]:
        """For each language of cards, the terms of every title and other name."""
        tables = self._kept("names.terms", self._terms_by_code)
        return {language_for(code): table for code, table in tables.items()}

    def _terms_by_code(self) -> dict[str, dict[Terms, str]]:
        tables: dict[str, dict[Terms, str]] = {}
        for name, slug in _titles_then_names(list(self.headings.values())):
            language = language_for(self.headings[slug].language)
            for terms in language.card_terms(name)[:1]:
                tables.setdefault(language.code, {}).setdefault(terms, slug)
        return tables

    def _kept(self, name: str, build: Callable[[], Table]) -> Table:
        if self._cache is None:
            return build()
        return self._cache.table(name, (self._slugs, self.headings), build)

    @cached_property
    def _before_later_packs(self) -> dict[str, str]:
        headings = self.headings.values()
        if all(each.shipped for each in headings):
            return {}
        earlier = [each for each in headings if not each.shipped or each.slug in self._first_slugs]
        return _by_key(sorted(each.slug for each in earlier), earlier)


def _titles_then_names(headings: list[Heading]) -> list[tuple[str, str]]:
    titles = [(each.title, each.slug) for each in headings]
    return titles + [(name, each.slug) for each in headings for name in each.names]


def _by_key(slugs: Sequence[str], headings: list[Heading]) -> dict[str, str]:
    named = [(slug, slug) for slug in slugs] + _titles_then_names(headings)
    keyed = [(_name_keys(name), slug) for name, slug in reversed(named)]
    # Where two packs could claim a name, the earlier and the more exact one has it.
    loose = {key: slug for keys, slug in keyed for key in keys}
    return loose | {key: slug for keys, slug in keyed for key in keys[:1]}


def _look_up(name: str, table: dict[str, str]) -> str | None:
    return next((table[key] for key in _name_keys(name) if key in table), None) if table else None


def _name_keys(name: str) -> list[str]:
    # Slugs are English, and its rules do no harm to a name in another language.
    phrase = Answer(name.replace("_", " "), ENGLISH)
    return phrase.keys + phrase.singular_keys if phrase.words else []
