"""What wordfreq says of a list: its language, and which of its words are well known."""

import unicodedata
from collections import Counter
from collections.abc import Callable
from math import log10

from wordcheck import lexicon
from wordcheck.folding import without_accents
from wordcheck.normalise import is_english, split_words
from wordcheck.packs.format import Line
from wordcheck.phrases import familiarity

SHORT_LIST = 300
FAMILIAR = 3.0
"""On the Zipf scale: once in a million words."""
_FEWEST_MARKED = 60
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
    words = [word for text in sample for word in split_words(text[:100], "und") if word.isalpha()]
    alphabets = Counter(unicodedata.name(word[0], "?").split()[0] for word in words)
    alphabet = max(alphabets, key=alphabets.__getitem__, default="LATIN")
    first, *others = _BY_ALPHABET.get(alphabet, "und").split()
    latin = alphabet == "LATIN"
    foreign = sum(not lexicon.look_up(without_accents(word)) for word in words)
    if not others or (latin and foreign < max(_FEWEST_FOREIGN, _FOREIGN_SHARE * len(words))):
        return first
    import wordfreq

    def known(language: str) -> int:
        return sum(map(wordfreq.get_frequency_dict(language, "small").__contains__, words))

    counts = {language: known(language) for language in (first, *others)}
    best = max(counts, key=counts.__getitem__)
    plain = counts[best] >= max(3, len(words) / 2, 1.5 * counts[first])
    return best if plain or not latin else first


def familiarity_in(language: str) -> Callable[[str], float] | None:
    """A phrase's place on the Zipf scale; None for a language that wordfreq doesn't know."""
    if is_english(language):
        return familiarity
    import wordfreq

    code = language.partition("-")[0]
    if code not in wordfreq.available_languages():
        return None
    # The table itself, since wordfreq's own splitting needs further packages for some languages.
    shares: dict[str, float] = wordfreq.get_frequency_dict(code)

    def measure(text: str) -> float:
        words = split_words(text, language)
        rarest = min((shares.get(word, 1e-9) for word in words), default=1e-9)
        return log10(rarest) + 9 - (len(words) - 1)

    return measure


def with_marks(lines: list[Line], scores: list[float]) -> list[Line]:
    """Marks the familiar lines, or if those are too few for a game, the most familiar."""
    wanted = min(_FEWEST_MARKED, (len(lines) + 1) // 2)
    best = set(sorted(range(len(lines)), key=lambda at: -scores[at])[:wanted])
    return [
        line._replace(well_known=at in best or scores[at] >= FAMILIAR)
        for at, line in enumerate(lines)
    ]
