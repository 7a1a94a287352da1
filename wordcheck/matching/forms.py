"""Finding a rightly spelled phrase in a pack, in any form that the pack allows."""

from typing import NamedTuple

from wordcheck.languages import Phrase
from wordcheck.matching.reading import Reading
from wordcheck.packs.category import Category


class Stem(NamedTuple):
    """The words before an implied ending, and the entries that may take that ending."""

    phrase: Phrase
    entries: list[frozenset[int]]

    def may_be(self, number: int) -> bool:
        return any(number in each for each in self.entries)


def listed(phrase: Phrase, category: Category) -> Reading | None:
    """An entry in one of its spellings, in either number, with or without an implied word."""
    if reading := _entry(phrase, category):
        return reading
    if stem := before_implied(phrase, category):
        reading = _entry(stem.phrase, category)
        if reading and stem.may_be(reading.numbers[0]):
            return reading
    return None


def is_refused(phrase: Phrase, category: Category) -> bool:
    """Whether the pack or the user rules this out by name, in the singular or the plural."""
    index = category.index
    if not index.refused.isdisjoint(phrase.keys):
        return True
    if any(key in index.exact for key in phrase.keys):
        return False
    return not index.refused.isdisjoint(phrase.singular_keys)


def before_implied(phrase: Phrase, category: Category) -> Stem | None:
    implied, words = category.index.implied, phrase.words
    for at in range(max(1, len(words) - 2), len(words)):
        ending = "".join(words[at:])
        for form in (ending, *category.language.singulars(ending)):
            if form in implied:
                return Stem(phrase.part(end=at), implied[form])
    return None


def _entry(phrase: Phrase, category: Category) -> Reading | None:
    for table in (category.index.exact, category.index.loose):
        for key in phrase.keys:
            if key in table:
                return Reading(phrase.key, table[key])
        for key in phrase.singular_keys:
            if key in table and not _is_another_name(phrase.key, category):
                return Reading(phrase.key, table[key])
    return None


def _is_another_name(plural: str, category: Category) -> bool:
    """Among proper names, a final s may make another name: Frances is not two of France."""
    if not category.index.proper:
        return False
    word = category.language.look_up(plural)
    return bool(word and word.name)
