"""Folding characters: case, accents, look-alikes and what can't be seen."""

import re
import unicodedata

# Latin letters whose accent is no combining mark, so that decomposing leaves them as they are.
_FUSED = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "ħ": "h"}
)
_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼʻ`´′", "'") | dict.fromkeys("™®©"))
# Unicode counts these as letters, though they show nothing.
_FILLERS = "\u115f\u1160\u3164\uffa0"
_FIRST_CYRILLIC = "\u0400"
_ASCII_WORD = re.compile(r"[a-z0-9]+")
_DOUBLE = re.compile(r"(.)(?=\1)")


def fold(text: str) -> str:
    """`text` in lower case, with one kind of apostrophe and no unseen characters."""
    if text.isascii() and text.isprintable():
        return text.lower().replace("`", "'")
    text = unicodedata.normalize("NFKC", text.translate(_APOSTROPHES))
    text = unicodedata.normalize("NFC", "".join(filter(_is_seen, text)).casefold())
    # A stress mark that composed with nothing is no part of the spelling.
    return "".join(character for character in text if not "\u0300" <= character <= "\u036f")


def words_in(folded: str) -> list[str]:
    """The runs of letters and digits. An apostrophe is dropped, and splits nothing."""
    folded = folded.replace("'", "")
    if folded.isascii():
        return _ASCII_WORD.findall(folded)
    # Vowel signs in scripts such as Devanagari are marks, which `\w` would drop.
    spaced = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in folded)
    return [word for word in spaced.split() if any(map(str.isalnum, word))]


def without_doubles(text: str) -> str:
    return _DOUBLE.sub("", text)


def without_accents(text: str) -> str:
    """Only Latin and Greek letters lose their marks: й is a letter of its own, not an и."""
    if text.isascii():
        return text
    return "".join(
        unicodedata.normalize("NFD", character)[0]
        if character < _FIRST_CYRILLIC or "\u1e00" <= character <= "\u1fff"
        else character
        for character in text
    ).translate(_FUSED)


def _is_seen(character: str) -> bool:
    if character.isspace():
        return True
    variation_selector = "\ufe00" <= character <= "\ufe0f"
    return not (
        variation_selector or character in _FILLERS or unicodedata.category(character)[0] == "C"
    )
