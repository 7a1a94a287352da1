"""Finding the code page of text that is not Unicode, by which one turns its bytes into real words.

Detectors that count bytes fail on a list of three words, but a dictionary does not: the same bytes
are "kočka" in Windows-1250 and "koèka" in Windows-1252, and only the first is a word.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from enum import IntEnum
from functools import partial
from itertools import islice, pairwise
from typing import NamedTuple

USUAL = "cp1252"
_WESTERN = "en fr de es pt it sv da fi"
_CENTRAL = "cs pl hu sk sh sl ro"
_CYRILLIC = "uk ru bg"
# Each with the languages that are written in it. Of two that fit equally, the earlier is taken.
_CODE_PAGES = {
    USUAL: _WESTERN,
    "cp1251": _CYRILLIC,
    "cp1250": _CENTRAL,
    "mac-roman": _WESTERN,
    "iso8859-2": _CENTRAL,
    "cp1254": "tr",
    "cp1257": "lt lv",
    "cp1253": "el",
    "cp850": _WESTERN,
    "cp866": _CYRILLIC,
    "koi8-u": _CYRILLIC,
    "mac-cyrillic": _CYRILLIC,
}
_OTHER_ALPHABETS = (_CYRILLIC, "el")
_MOST_SAMPLES = 200
_LONGEST_SAMPLE = 40
_MOST_SEARCHED = 200_000
_RUN_OF_LETTERS = re.compile(rb"[A-Za-z\x80-\xff]+")
_PUNCTUATION = re.compile(r"[\xa0‘“”„«»–—…•·°®™©€£§№×]|^[¡¿]|’$|^’")


class _Fit(IntEnum):
    """What a sample looks like in some code page. The values are added up to score that page."""

    GARBLED = -2
    UNKNOWN_WORD = 0
    PUNCTUATION = 1
    """Alone, or around real words."""
    REAL_WORD = 2


class CodePageGuess(NamedTuple):
    encoding: str
    samples: tuple[bytes, ...]
    """The words that it was judged by."""
    certain: bool = False
    """Whether every sample is a real word or punctuation."""
    likely: tuple[str, ...] = ()
    """Set only if no code page gave words: the ones that came closest."""

    @property
    def worth_telling(self) -> bool:
        return self.encoding != USUAL or not self.certain

    def example(self) -> str:
        """The longest sample as it was read, by which the user can see if the guess is right."""
        return max(self.samples, key=len).decode(self.encoding, errors="replace")


def guess_code_page(lines: Iterable[bytes], earlier: CodePageGuess | None = None) -> CodePageGuess:
    """`earlier` is the guess for the lines before these, whose evidence still counts."""
    known = earlier.samples if earlier else ()
    if earlier and len(known) >= _MOST_SAMPLES:
        return earlier
    runs = (run[0] for line in lines for run in _RUN_OF_LETTERS.finditer(line))
    new = islice((run[:_LONGEST_SAMPLE] for run in runs if not run.isascii()), _MOST_SEARCHED)
    samples = tuple(dict.fromkeys((*known, *new)))[:_MOST_SAMPLES]
    return earlier if earlier and samples == known else _best_guess(samples)


def _best_guess(samples: tuple[bytes, ...]) -> CodePageGuess:
    def fits_in(encoding: str, is_real: Callable[[str], bool]) -> list[_Fit]:
        return [_fit(each.decode(encoding, errors="replace"), is_real) for each in samples]

    # Dictionaries are slow to load, so each page is first scored as if all its words were real.
    # A page is then looked up only if that score could beat the best so far.
    at_most = {encoding: sum(fits_in(encoding, lambda _: True)) for encoding in _CODE_PAGES}
    fits: dict[str, list[_Fit]] = {}
    for encoding in sorted(_CODE_PAGES, key=lambda each: (each != USUAL, -at_most[each])):
        if not fits or at_most[encoding] >= max(map(sum, fits.values())):
            fits[encoding] = fits_in(encoding, partial(_is_real, languages=_CODE_PAGES[encoding]))
            if min(fits[encoding]) > _Fit.UNKNOWN_WORD:
                return CodePageGuess(encoding, samples, certain=True)
    ranked = sorted(filter(fits.__contains__, _CODE_PAGES), key=lambda each: -sum(fits[each]))
    best = fits[ranked[0]]
    # Almost any bytes look like Cyrillic or Greek letters, so those need real words as proof.
    needs_proof = _CODE_PAGES[ranked[0]] in _OTHER_ALPHABETS
    if sum(best) < 0 or (needs_proof and best.count(_Fit.REAL_WORD) < len(best) / 5):
        return CodePageGuess(USUAL, samples, likely=tuple(ranked[:3]))
    return CodePageGuess(ranked[0], samples)


def _fit(text: str, is_real: Callable[[str], bool]) -> _Fit:
    words = list(filter(None, _PUNCTUATION.split(text)))
    accented = [word for word in words if not word.isascii()]
    # Apart from dashes and spaces, punctuation does not stand inside a word.
    if any(map(_is_garbled, accented)) or re.search(r"\w[‘“”„«»•°®™©€£§№]\w", text):
        return _Fit.GARBLED
    if not all(map(is_real, accented or words)):
        return _Fit.UNKNOWN_WORD
    return _Fit.REAL_WORD if accented else _Fit.PUNCTUATION


def _is_garbled(word: str) -> bool:
    """Such as "ê³ò" (a symbol), "cafй" (two alphabets), "cafŽ" (a late capital) or "ëåâ"."""
    letters = word.replace("’", "")
    alphabets = {unicodedata.name(letter, "?").split()[0] for letter in letters}
    late_capital = any(
        first.islower() and second.isupper() and not (first + second).isascii()
        for first, second in pairwise(letters)
    )
    all_accents = alphabets == {"LATIN"} and re.search(r"^[^A-Za-z]{3}$|[^A-Za-z]{4}", letters)
    return not letters.isalpha() or len(alphabets) > 1 or late_capital or bool(all_accents)


def _is_real(word: str, languages: str) -> bool:
    import wordfreq

    # wordfreq lists "shepherd" and "eau", but not "shepherd’s" or "l’eau".
    bare = re.sub(r"(?<=\w{3})’s$|^[dl]’(?=\w{3})", "", word.replace("İ", "i").casefold())
    # One or two letters make a word in some language by chance.
    return len(bare) > 2 and any(
        bare.replace("’", "'") in wordfreq.get_frequency_dict(language, "small")
        for language in languages.split()
    )
