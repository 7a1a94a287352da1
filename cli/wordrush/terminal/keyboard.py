"""Letter keys on a Cyrillic layout. A key counts for its Latin letter, as printed on the cap."""

# The Ukrainian and Russian layouts, and then where the Russian and Belarusian ones differ.
_CYRILLIC = "йцукенгшщзфівапролдячсмить" + "ыў"
_LATIN = "qwertyuiopasdfghjklzxcvbnm" + "so"
_TO_LATIN = str.maketrans(_CYRILLIC + _CYRILLIC.upper(), _LATIN + _LATIN.upper())


def latin_keys(typed: str) -> str:
    """What the same keys type on a Latin layout: "y" for "н", and "ctrl+g" for "ctrl+п"."""
    return typed.translate(_TO_LATIN)
