"""The one normaliser, for packs and answers alike: text to words, and words to keys."""

import re
import unicodedata

from wordcheck import lexicon
from wordcheck.folding import fold, without_accents
from wordcheck.numbers import spoken

# "A" is no article in a cappella, à la carte, A level or A. A. Milne.
_ARTICLE = re.compile(
    r"\W*(?:the[\s_-]+|(?:an|a(?!\s+(?:capp?ella|la|priori|levels?|\w)\b))\s+)(?=\W*\w)"
)
_AND = re.compile(r"&|(?<=[a-z\s])\+(?=\s*[a-z])|(?<=\w)[\s-]*'n'?[\s-]+(?=\w)|(?<=\w)'n'(?=\w)")
_NUMBER = re.compile(r"([0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)((?:st|nd|rd|th)\b)?")
# These signs are spoken, and are all that tells C++ and C# from C.
_SIGN = re.compile(r"(?<=\b[a-z])(?:\+\+|[#♯])(?!\w)")
# Most answers are like this, and need none of the work below.
_PLAIN_PHRASE = re.compile(r"(?!(?:the|an?) )[a-z]+(?: [a-z]+)*", re.ASCII | re.IGNORECASE)
_ASCII_WORD = re.compile(r"[a-z0-9]+")
# After these, "and" may be said or not: one hundred and one.
_ROUND_NUMBERS = ("hundred", "thousand")
_UMLAUTS_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})

# Accented letters that have their own place in an alphabet, and so their own letter card.
_OWN_LETTERS = {
    "cs": "čřšž",
    "da": "æøå",
    "es": "ñ",
    "fi": "åäö",
    "hr": "čćđšž",
    "hu": "öü",
    "is": "þæö",
    "nb": "æøå",
    "no": "æøå",
    "pl": "ćłśźż",
    "ro": "ăâîșț",
    "sv": "åäö",
    "tr": "çöşü",
}


def is_english(language: str) -> bool:
    return language == "en" or language.startswith("en-")


def split_words(text: str, language: str = "en", *, keep_article: bool = False) -> list[str]:
    """The folded words of `text`, with numbers spelt out and a leading article skipped."""
    if _PLAIN_PHRASE.fullmatch(text):
        return text.lower().split()
    english = is_english(language)
    text = fold(text, english=english)
    if english:
        if not keep_article and (article := _ARTICLE.match(text)):
            text = text[article.end() :]
        text = _SIGN.sub(lambda sign: " plus plus " if sign[0] == "++" else " sharp ", text)
        text = _NUMBER.sub(_say_number, _AND.sub(" and ", text))
    text = text.replace("'", "")
    if text.isascii():
        return _ASCII_WORD.findall(text)
    # Vowel signs in scripts such as Devanagari are marks, which `\w` would drop.
    spaced = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in text)
    return [word for word in spaced.split() if any(map(str.isalnum, word))]


def _say_number(number: re.Match[str]) -> str:
    return f" {' '.join(spoken(number[1].replace(',', ''), ordinal=bool(number[2])))} "


def keys_of(words: list[str], english: bool) -> list[str]:
    """What `words` are filed under: as spelled, and in standard spelling if that differs.

    A key has no spaces, so star fish is starfish. Both are needed because a regional spelling is
    seen only in a whole word: "grey hound" must find greyhound as well as "gray hound".
    """
    key = "".join(words)
    if not english:
        return [key]
    spellings = lexicon.standard_spellings()
    standard = [spellings.get(word, word) for word in words]
    if "n" in standard[1:-1]:
        standard[standard.index("n", 1)] = "and"
    if "and" in standard[2:] and standard[at := standard.index("and", 2) - 1] in _ROUND_NUMBERS:
        del standard[at + 1]
    return [key] if standard == words else [key, "".join(standard)]


def unaccented_keys(key: str, language: str) -> list[str]:
    """A key as it is typed in capitals or on a plain keyboard: ΓΑΤΑ for γάτα, Oel for Öl."""
    base = language.partition("-")[0]
    own = _OWN_LETTERS.get(base, "")
    forms = ["".join(each if each in own else without_accents(each) for each in key)]
    if base == "de":
        forms.append(key.translate(_UMLAUTS_SPELT_OUT))
    return [form for form in forms if form != key]


def singular_phrases(words: list[str]) -> list[list[str]]:
    """What `words` could be the plural of; the plural need not be last (mothers in law)."""
    return [
        [*words[:at], singular, *words[at + 1 :]]
        for at in reversed(range(len(words)))
        for singular in lexicon.singulars(words[at])
    ]


def word_key(text: str, language: str = "en") -> str:
    """Equal for two texts that differ only in case, spacing, punctuation or regional spelling."""
    return keys_of(split_words(text, language), is_english(language))[-1]


def word_forms(text: str, language: str) -> set[str]:
    """Two texts that share one of these are the same word, even if no pack knows it."""
    words = split_words(text, language)
    english = is_english(language)
    phrases = [words, *singular_phrases(words)] if english else [words]
    return {keys_of(phrase, english)[-1] for phrase in phrases}


def letter_of(key: str, language: str) -> str:
    """The capital that a key counts under."""
    letter = key[0]
    if not letter.isascii() and letter not in _OWN_LETTERS.get(language.partition("-")[0], ""):
        letter = without_accents(letter)
    return letter.upper()[0]


def first_letter(text: str, language: str = "en") -> str | None:
    words = split_words(text, language)
    return letter_of(words[0], language) if words else None


def board_letters(letters: str, language: str = "en") -> tuple[str, ...]:
    """The different capitals in `letters`, whatever stands between them."""
    if letters.isascii() and letters.isalpha():
        return tuple(dict.fromkeys(letters.upper()))
    folded = fold(letters, english=is_english(language))
    return tuple(dict.fromkeys(letter_of(each, language) for each in folded if each.isalpha()))
