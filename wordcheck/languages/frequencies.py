"""How common each word of a language is, by wordfreq.

Its author asks that its data not be passed on as a table, so none is shipped. The library is slow
to load, so it is read once into the user's cache.
"""

from collections.abc import Iterator
from functools import cache

from wordcheck.languages.lexicon_files import SortedTable, built_table, installed_stamp

# Below this, wordfreq's lists are mostly typos and stray names.
_LEAST_ZIPF = 1.5
# A rare surname may be listed no higher than this, and English asks whether one is written at all.
_LEAST_BY_LANGUAGE = {"en": 1.0}


def zipf(code: str, word: str) -> float:
    """How common one folded word is: 3 is once in a million words, 6 once in a thousand."""
    return float(_table(code).get(word) or 0)


def counted_words(code: str, least: float) -> Iterator[tuple[str, float]]:
    """The words that are at least this common, without apostrophes, the commonest first."""
    import wordfreq

    if code in wordfreq.available_languages():
        # The list has a band for each hundredth of a step down from 9 on the Zipf scale.
        bands = wordfreq.get_frequency_list(code)[: round((9 - least) * 100) + 1]
        # The library would otherwise hold the whole list in memory for good.
        wordfreq.get_frequency_list.cache_clear()
        for band, words in enumerate(bands):
            yield from ((word.replace("'", "").replace("ʼ", ""), 9 - band / 100) for word in words)


@cache
def _table(code: str) -> SortedTable:
    return built_table(f"{code}-{installed_stamp('wordfreq')}.familiarity", lambda: _rows(code))


def _rows(code: str) -> bytes:
    rows: dict[str, str] = {}
    for word, value in counted_words(code, _LEAST_BY_LANGUAGE.get(code, _LEAST_ZIPF)):
        if word.isalpha() and word not in rows:
            rows[word] = f"{word}\t{value:.1f}\n"
    return "".join(sorted(rows.values())).encode()
