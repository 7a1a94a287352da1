"""From English text to words, and from words to keys, for packs and answers alike."""

import re

from wordcheck.languages.english import lexicon
from wordcheck.languages.english.numbers import spoken
from wordcheck.languages.folding import fold, without_accents, words_in

_ARTICLE = re.compile(r"\W*(?:(the)[\s_-]+|(an?)\s+)(?=\W*\w)")
_NOT_IN_A_WORD = re.compile(r"\W")
_AND = re.compile(r"&|(?<=[a-z\s])\+(?=\s*[a-z])|(?<=\w)[\s-]*'n'?[\s-]+(?=\w)|(?<=\w)'n'(?=\w)")
_NUMBER = re.compile(r"([0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)((?:st|nd|rd|th)\b)?")
# These signs are spoken, and are all that tells C++ and C# from C.
_SIGN = re.compile(r"(?<=\b[a-z])(?:\+\+|[#♯])(?!\w)")
# Most answers are plain words with no article, and need none of the other patterns.
_PLAIN_PHRASE = re.compile(r"(?!(?:the|an?) )[a-z]+(?: [a-z]+)*", re.ASCII | re.IGNORECASE)
# After these, "and" may be said or not: one hundred and one.
_ROUND_NUMBERS = ("hundred", "thousand")


def fold_english(text: str) -> str:
    return without_accents(fold(text))


def split_article(text: str) -> tuple[list[str], list[str]]:
    """A leading article, and the words after it, with numbers and signs spelt out."""
    if _PLAIN_PHRASE.fullmatch(text):
        return [], text.lower().split()
    article, text = _take_article(fold_english(text))
    text = _SIGN.sub(lambda sign: " plus plus " if sign[0] == "++" else " sharp ", text)
    return article, words_in(_NUMBER.sub(_say_number, _AND.sub(" and ", text)))


def _take_article(text: str) -> tuple[list[str], str]:
    found = _ARTICLE.match(text)
    if not found:
        return [], text
    article, rest = found[1] or found[2], text[found.end() :]
    following = _NOT_IN_A_WORD.split(rest, maxsplit=1)[0]
    # Before a lone letter, "a" is an initial: A A Milne.
    if article == "a" and (
        len(following) == 1 or following in lexicon.special_cases("after-no-article")
    ):
        return [], text
    return [article], rest


def _say_number(number: re.Match[str]) -> str:
    return f" {' '.join(spoken(number[1].replace(',', ''), ordinal=bool(number[2])))} "


def keys_of(words: list[str]) -> list[str]:
    """The key as spelled, then in standard spelling if that differs.

    A key has no spaces, so star fish is starfish. Both are needed because a regional spelling is
    seen only in a whole word: "grey hound" must find greyhound as well as "gray hound".
    """
    key = "".join(words)
    spellings = lexicon.standard_spellings()
    standard = [spellings.get(word, word) for word in words]
    if "n" in standard[1:-1]:
        standard[standard.index("n", 1)] = "and"
    if "and" in standard[2:] and standard[at := standard.index("and", 2) - 1] in _ROUND_NUMBERS:
        del standard[at + 1]
    return [key] if standard == words else [key, "".join(standard)]
