"""Reading an answer as an entry: exactly, as a plural, as a typo, or behind describing words."""

import re
from typing import NamedTuple

from wordcheck import lexicon
from wordcheck.category import Category, Numbers
from wordcheck.normalise import keys_of, singular_phrases, split_words

_LIST_MARK = re.compile(r"[,;/|\n]")
_MOST_DESCRIBERS = 8


class Reading(NamedTuple):
    key: str
    """The rightly spelled key that was matched, which gives the letter."""
    numbers: Numbers
    """The entry that it is read as, then others that it could as well be."""
    typo: bool = False
    describers: tuple[str, ...] = ()


def identify(answer: str, words: list[str], category: Category, forgive: bool) -> Reading | None:
    """`words` are the answer's own, normalised."""
    key = "".join(words)
    if key in category.index.exact and key not in category.index.refused:
        return Reading(key, category.index.exact[key])
    if is_refused(words, category):
        return None
    reading = _listed(words, category)
    if reading is None and len(answer) > len(key):
        # What looked like an article may be part of the name: "a frame".
        whole = split_words(answer, category.language, keep_article=True)
        reading = _listed(whole, category) if whole != words else None
    if reading:
        return reading

    misspelt, plain = _misspelt(words, category) if forgive else (None, False)
    if len(words) == 1 or plain:
        return misspelt
    # A preamble is skipped like an article, so "a pair of socks" counts, but under S.
    if (rest := _after_preamble(words, category)) and not is_refused(rest, category):
        reading = _listed(rest, category)
        if reading := reading or misspelt or (_misspelt(rest, category)[0] if forgive else None):
            return reading
    if not category.english:
        return misspelt
    described = _described(words, category, forgive)
    # A typo of a whole entry comes first, but "red car" is no typo of anything.
    return described if described and not (misspelt and described.typo) else misspelt


def _after_preamble(words: list[str], category: Category) -> list[str]:
    """What follows a portion ("pair of") or the category's setting ("car", for things in one)."""
    if len(words) > 2 and words[1] == "of":
        forms = (words[0], *lexicon.singulars(words[0]))
        return [] if lexicon.word_list("portions.txt").isdisjoint(forms) else words[2:]
    return words[1:] if words[0] in category.index.setting else []


def is_several(answer: str, category: Category) -> bool:
    """Whether `answer` lists different members, as "cat, fish" does and "Bath, England" doesn't."""
    parts = _LIST_MARK.split(answer)
    if len(parts) == 1:
        return False
    phrases = [words for part in parts if (words := split_words(part, category.language))]
    readings = [_listed(words, category) for words in phrases]
    if not all(readings) or len({reading.numbers[0] for reading in readings if reading}) < 2:
        return False
    whole = _listed(split_words(answer, category.language), category)
    return not (whole and _LIST_MARK.search(category.index.spellings[whole.numbers[0]]))


def is_refused(words: list[str], category: Category) -> bool:
    """Whether the pack or the user rules this out by name, in the singular or the plural."""
    index = category.index
    keys = keys_of(words, category.english)
    if not index.refused.isdisjoint(keys):
        return True
    if not category.english or any(key in index.exact for key in keys):
        return False
    return any("".join(phrase) in index.refused for phrase in singular_phrases(words))


def _listed(words: list[str], category: Category) -> Reading | None:
    """An entry in one of its spellings, in either number, with or without an implied word."""
    if reading := _entry(words, category):
        return reading
    if stem := _before_implied(words, category):
        reading = _entry(stem[0], category)
        if reading and reading.numbers[0] in stem[1]:
            return reading
    return None


def _entry(words: list[str], category: Category) -> Reading | None:
    index = category.index
    keys = keys_of(words, category.english)
    for table in (index.exact, index.loose):
        for key in keys:
            if key in table:
                return Reading(keys[0], table[key])
        if category.english:
            for phrase in singular_phrases(words):
                for key in keys_of(phrase, english=True):
                    if key in table and not _is_another_name(keys[0], category):
                        return Reading(keys[0], table[key])
    return None


def _is_another_name(plural: str, category: Category) -> bool:
    """Among proper names a final s may make another name: Frances is not two of France."""
    if not category.index.proper:
        return False
    word = lexicon.look_up(plural)
    return bool(word and word.name)


def _before_implied(
    words: list[str], category: Category
) -> tuple[list[str], frozenset[int]] | None:
    """The words before an implied ending, and the entries that may take that ending."""
    implied = category.index.implied
    for at in range(max(1, len(words) - 2), len(words)):
        ending = "".join(words[at:])
        for form in (ending, *(lexicon.singulars(ending) if category.english else ())):
            if form in implied:
                return words[:at], implied[form]
    return None


def _misspelt(words: list[str], category: Category) -> tuple[Reading | None, bool]:
    """The typo's reading, and whether it is so plain that no other reading need be tried.

    "Grisly bear" was meant as grizzly bear; "red frog" is a trick, not the little-known reed frog.
    """
    # Imported here because rapidfuzz is slow to load, and most answers are spelled right.
    from wordcheck.typos import SLIGHT, guess

    guesses = guess(words, category)
    if not guesses and (stem := _before_implied(words, category)):
        guesses = [each for each in guess(stem[0], category) if each.numbers[0] in stem[1]]
    if not guesses:
        return None, False
    numbers = tuple([number for each in guesses for number in each.numbers])
    plain = guesses[0].cost <= SLIGHT and category.index.well_known[numbers[0]] == 1
    return Reading(guesses[0].key, numbers, typo=True), plain


def _described(words: list[str], category: Category, forgive: bool) -> Reading | None:
    run = 0
    while run < min(len(words) - 1, _MOST_DESCRIBERS) and _describes(words[run], run):
        run += 1
    for at in range(1, run + 1):
        if reading := _listed(words[at:], category):
            return reading._replace(describers=tuple(words[:at]))
    if run and forgive and (reading := _misspelt(words[run:], category)[0]):
        return reading._replace(describers=tuple(words[:run]))
    return None


def _describes(word: str, at: int) -> bool:
    found = lexicon.look_up(word)
    return bool(found and found.describes) or (at > 0 and word in ("and", "of"))
