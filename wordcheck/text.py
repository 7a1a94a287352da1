"""Showing users' text as text."""

import unicodedata


def printable(text: str) -> str:
    """`text` with control and unseen characters written as escapes, safe for a terminal."""
    if text.isprintable():
        return text
    return "".join(_shown(character) for character in text)


def _shown(character: str) -> str:
    if character.isprintable():
        return character
    if unicodedata.category(character) == "Zs":
        return " "
    return character.encode("unicode_escape").decode("ascii")


def either(words: list[str], joiner: str = "or") -> str:
    """A list as it is spoken: "C, D or E"."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"
