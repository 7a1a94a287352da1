"""Letter keys on a Cyrillic layout. A key counts for its Latin letter, as printed on the cap."""

from collections.abc import Sequence

# The Ukrainian and Russian layouts, and then where the Russian and Belarusian ones differ.
_CYRILLIC = "йцукенгшщзфівапролдячсмить" + "ыў"
_LATIN = "qwertyuiopasdfghjklzxcvbnm" + "so"
_TO_LATIN = str.maketrans(_CYRILLIC + _CYRILLIC.upper(), _LATIN + _LATIN.upper())
_TO_CYRILLIC = dict(zip(_LATIN[:26] + "[];',.\\", _CYRILLIC[:26] + "хїжєбюґ", strict=True))


def latin_keys(typed: str) -> str:
    """What the same keys type on a Latin layout: "y" for "н", and "ctrl+g" for "ctrl+п"."""
    return typed.translate(_TO_LATIN)


def card_letter(typed: str, board: Sequence[str]) -> str:
    """The letter that a key stands for in the board's alphabet, whichever layout is on."""
    letters = "".join(board).lower()
    if letters.isascii():
        return latin_keys(typed)
    is_cyrillic = any(letter in _CYRILLIC for letter in letters)
    return _TO_CYRILLIC.get(typed.lower(), typed) if is_cyrillic else typed
