"""English at large, read from lexicons/ when it is first needed."""

from bisect import bisect_right
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

ROOT = Path(import_module("wordcheck.lexicons").__path__[0])
FOLDER = ROOT / "en"
_BLOCK_BYTES = 4096


class Word(NamedTuple):
    everyday: bool
    """In an ordinary spelling dictionary, in lower case."""
    name: bool
    """In such a dictionary only with a capital."""
    describes: bool
    classes: str
    """Noun, verb, adjective, adverb or other (n, v, a, r, o), the usual one first."""


class _SortedTable:
    """A big sorted file of `word<TAB>value` lines, searched in place: parsing it is too slow."""

    def __init__(self, name: str) -> None:
        self._data = data = b"\n" + (FOLDER / name).read_bytes()
        self._starts = [data.find(b"\n", at) for at in range(0, len(data) - 99, _BLOCK_BYTES)]
        self._firsts = [data[at : data.find(b"\t", at) + 1] for at in self._starts]
        self._starts.append(len(data))

    def get(self, word: str) -> bytes | None:
        if not word.isascii():
            return None
        needle = f"\n{word}\t".encode()
        block = bisect_right(self._firsts, needle)
        at = self._data.find(needle, self._starts[block - 1], self._starts[block])
        if at < 0:
            return None
        at += len(needle)
        return self._data[at : self._data.find(b"\n", at)]


_table = cache(_SortedTable)


@cache
def _pairs(name: str) -> dict[str, str]:
    cells = (FOLDER / name).read_text(encoding="utf-8").replace("\n", "\t").split("\t")
    return dict(zip(cells[::2], cells[1::2], strict=False))


@cache
def word_list(name: str) -> frozenset[str]:
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


def look_up(word: str) -> Word | None:
    """What the dictionaries say of one folded word; None if it is in none of them."""
    found = _table("words.tsv").get(word)
    if found is None:
        return None
    code = found.decode()
    return Word(code[0] == "e", code[0] == "p", code[1] == "d", code[2:])


def is_everyday(word: str) -> bool:
    found = look_up(word)
    return bool(found and found.everyday)


def everyday_words() -> list[str]:
    lines = (FOLDER / "words.tsv").read_text(encoding="utf-8").splitlines()
    return [line.partition("\t")[0] for line in lines if "\te" in line]


def zipf(word: str) -> float:
    """How common one folded word is: 3 is once in a million words, 6 once in a thousand."""
    return float(_table("familiarity.tsv").get(word) or 0)


def standard_spellings() -> dict[str, str]:
    """Regional spellings and abbreviations, each with the form that stands for them all."""
    return _pairs("spellings.tsv")


def singulars(word: str) -> list[str]:
    """What `word` could be the plural of. Only a pack can tell which is a real word."""
    forms = _pairs("plurals.tsv").get(word, "").split()
    if word.endswith("men"):
        forms.append(word[:-3] + "man")
    elif word.endswith("s") and not word.endswith("ss") and len(word) > 2:
        forms.append(word[:-1])
        if word.endswith("ies"):
            forms.append(word[:-3] + "y")
        elif word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
            forms.append(word[:-2])
    elif word.endswith(("mice", "lice", "geese", "teeth", "feet", "children")):
        forms += _compound_singulars(word)
    if word.endswith("ves"):
        forms += _compound_singulars(word)
    return forms


def _compound_singulars(word: str) -> list[str]:
    """A compound takes its last part's plural: fieldmice, bookshelves."""
    irregular = _pairs("plurals.tsv")
    return [
        word[:at] + singular
        for at in range(2, len(word) - 3)
        for singular in irregular.get(word[at:], "").split()
    ]
