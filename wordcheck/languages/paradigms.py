"""A language's every word form, kept small as roots and the sets of endings that they take."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from wordcheck.languages.lexicon_files import sorted_table

LONGEST_ENDING = 12
NO_ENDING = "-"
NOUN, NAME, VERB, ADJECTIVE, ADVERB, UNCHANGING = "npvaro"


class Parse(NamedTuple):
    """One way to read a word."""

    lemma: str
    word_class: str


class _Paradigm(NamedTuple):
    word_class: str
    lemma_ending: str
    endings: frozenset[str]


@lru_cache(maxsize=8192)
def parses(folder: str, word: str) -> tuple[Parse, ...]:
    """Every lemma that `word` is a form of, by the tables in lexicons/`folder`."""
    return tuple(dict.fromkeys(_parses(folder, word)))


def _parses(folder: str, word: str) -> Iterator[Parse]:
    roots = sorted_table(f"{folder}/roots.tsv")
    for cut in range(len(word), max(len(word) - LONGEST_ENDING, 0) - 1, -1):
        root, ending = word[:cut], word[cut:]
        for number in (roots.get(root or NO_ENDING) or b"").split():
            paradigm = _paradigm(folder, number)
            if ending in paradigm.endings:
                yield Parse(root + paradigm.lemma_ending, paradigm.word_class)


@lru_cache(maxsize=4096)
def _paradigm(folder: str, number: bytes) -> _Paradigm:
    row = sorted_table(f"{folder}/paradigms.tsv").get(number.decode()) or b""
    word_class, *endings = row.decode().replace(NO_ENDING, "").split(" ")
    return _Paradigm(word_class, endings[0], frozenset(endings))
