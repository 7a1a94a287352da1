"""Russian words, which look like typos of Ukrainian ones but are for the table to rule on."""

from functools import cache

from wordcheck.languages.frequencies import zipf
from wordcheck.languages.lexicon_files import word_list

_LEAST_ZIPF = 2.0
# A short typo may spell a rare Russian word by chance, but a long one hardly does.
_LONG_WORD = 7
_LONGEST = 3
_SINGULAR_ENDINGS = ("", "а", "я", "ь", "о")


def is_russian(word: str) -> bool:
    """Each language's texts hold some of the other's words, but fewer than that one's own do."""
    russian = zipf("ru", word.replace("ё", "е"))
    return (russian >= _LEAST_ZIPF or len(word) >= _LONG_WORD) and russian > zipf("uk", word)


def in_ukrainian(words: list[str]) -> list[list[str]]:
    """The Ukrainian for Russian words that don't resemble it: кінь for лошадь."""
    if len(words) > _LONGEST:
        return []
    if whole := _translations("-".join(words)):
        return [each.split("-") for each in whole]
    each = [next(iter(_translations(word)), word) for word in words]
    return [each] if each != words else []


def _translations(word: str) -> list[str]:
    word = word.replace("ё", "е")
    singulars = [word[:-1] + end for end in _SINGULAR_ENDINGS] if word[-1] == "ы" else []
    return next(filter(None, map(_table().get, [word, *singulars])), [])


@cache
def _table() -> dict[str, list[str]]:
    pairs = (pair.split("=") for pair in word_list("uk/russian.txt"))
    return {russian: ukrainian for russian, *ukrainian in pairs}
