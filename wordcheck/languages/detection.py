"""Telling which language a list of words is in."""

import unicodedata
from collections import Counter

from wordcheck.languages import ANY_LANGUAGE, ENGLISH, language_for
from wordcheck.languages.folding import without_accents

_SAMPLE = 300
_FOREIGN_SHARE = 0.35
_FEWEST_FOREIGN = 4
_ALSO_ENGLISH = ("a", "as", "i")  # Articles elsewhere.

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
    by_articles = _by_articles(sample, others) if latin else []
    is_english = latin and foreign < max(_FEWEST_FOREIGN, _FOREIGN_SHARE * len(words))
    if not others or (is_english and not by_articles):
        return first
    import wordfreq

    def known(language: str) -> int:
        return sum(map(wordfreq.get_frequency_dict(language, "small").__contains__, words))

    if by_articles:
        return max(by_articles, key=known)
    counts = {language: known(language) for language in (first, *others)}
    best = max(counts, key=counts.__getitem__)
    plain = counts[best] >= max(3, len(words) / 2, 1.5 * counts[first])
    return best if plain or not latin else first


def _by_articles(texts: list[str], languages: list[str]) -> list[str]:
    """Those whose articles begin most of the lines. A capital shows a name: Los Angeles."""
    phrases = [
        text[:100]
        for text in texts
        if text[:1].islower() and len(ANY_LANGUAGE.split(text[:100])) > 1
        if text.split()[0] not in _ALSO_ENGLISH
    ]
    least = max(2, len(texts) / 2)
    if len(phrases) < least:
        return []
    counts = {
        code: sum(bool(language_for(code).split_article(text)[0]) for text in phrases)
        for code in languages
    }
    return [code for code, count in counts.items() if count >= max(least, *counts.values())]
