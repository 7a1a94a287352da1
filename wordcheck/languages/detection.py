"""Telling which language a list of words is in."""

import unicodedata
from collections import Counter

from wordcheck.languages import ANY_LANGUAGE, ENGLISH
from wordcheck.languages.folding import without_accents

_SAMPLE = 300
_FOREIGN_SHARE = 0.35
_FEWEST_FOREIGN = 4

_BY_ALPHABET = {
    "ARABIC": "ar fa ur",
    "ARMENIAN": "hy",
    "BENGALI": "bn",
    "CJK": "zh ja",
    "CYRILLIC": "uk ru bg mk",
    "DEVANAGARI": "hi",
    "GEORGIAN": "ka",
    "GREEK": "el",
    "HANGUL": "ko",
    "HEBREW": "he",
    "HIRAGANA": "ja",
    "KATAKANA": "ja",
    "LATIN": "en de fr es it pt nl pl sv da nb fi cs tr ro hu",
    "TAMIL": "ta",
    "THAI": "th",
}


def detect_language(texts: list[str]) -> str:
    """By alphabet, and within one by whose common words these are. In doubt, Latin is English."""
    sample = texts[:: len(texts) // _SAMPLE + 1]
    words = [word for text in sample for word in ANY_LANGUAGE.split(text[:100]) if word.isalpha()]
    alphabets = Counter(unicodedata.name(word[0], "?").split()[0] for word in words)
    alphabet = max(alphabets, key=alphabets.__getitem__, default="LATIN")
    first, *others = _BY_ALPHABET.get(alphabet, "und").split()
    latin = alphabet == "LATIN"
    foreign = sum(not ENGLISH.look_up(without_accents(word)) for word in words)
    if not others or (latin and foreign < max(_FEWEST_FOREIGN, _FOREIGN_SHARE * len(words))):
        return first
    import wordfreq

    def known(language: str) -> int:
        return sum(map(wordfreq.get_frequency_dict(language, "small").__contains__, words))

    counts = {language: known(language) for language in (first, *others)}
    best = max(counts, key=counts.__getitem__)
    plain = counts[best] >= max(3, len(words) / 2, 1.5 * counts[first])
    return best if plain or not latin else first
