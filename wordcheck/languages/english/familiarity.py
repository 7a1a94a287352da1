"""How common each English word is, by wordfreq.

Its author asks that its data not be passed on as a table, so none is shipped. The library is slow
to load, so it is read once into the user's cache.
"""

import os
import zlib
from functools import cache
from importlib.util import find_spec

from wordcheck.languages.lexicon_files import SortedTable, built_table

# Below this, wordfreq's list is mostly typos and stray names, so their figures mean little.
_LEAST_ZIPF = 1.8


def zipf(word: str) -> float:
    """How common one folded word is: 3 is once in a million words, 6 once in a thousand."""
    return float(_table().get(word) or 0)


def is_listed(word: str) -> bool:
    return _table().get(word) is not None


@cache
def _table() -> SortedTable:
    spec = find_spec("wordfreq")
    # The file's name changes when the library is upgraded, which is found without importing it.
    installed = os.stat(spec.origin).st_mtime_ns if spec and spec.origin else 0  # noqa: PTH116
    return built_table(f"en-{zlib.crc32(str(installed).encode()):x}.familiarity", _rows)


def _rows() -> bytes:
    import wordfreq

    rows = []
    # The list has a band for each hundredth of a step down from 9 on the Zipf scale.
    for band, words in enumerate(wordfreq.get_frequency_list("en")):
        value = round(9 - band / 100, 2)
        ending = f"\t{value:.1f}\n" if value >= _LEAST_ZIPF else "\t\n"
        rows += [word + ending for word in words if word.isascii() and word.isalpha()]
    # The library would otherwise hold the whole list in memory for good.
    wordfreq.get_frequency_list.cache_clear()
    return "".join(sorted(rows)).encode()
