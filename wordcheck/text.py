"""Showing users' text as text."""

import re
import unicodedata

# Between characters beyond ASCII, a joiner shapes an emoji or a Persian word.
_SHAPING = r"(?<=[^\x00-\x7f])([\u200c\u200d])(?=[^\x00-\x7f])"


def printable(text: str) -> str:
    """`text` with control and unseen characters written as escapes, safe for a terminal."""
    if text.isprintable():
        return text
    parts = re.split(_SHAPING, text)
    return "".join(part if at % 2 else "".join(map(_shown, part)) for at, part in enumerate(parts))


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


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"
