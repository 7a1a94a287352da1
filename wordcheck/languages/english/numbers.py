"""Numbers as they are spoken, since "7 Up" is an S word."""

_SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_ROMAN_UNITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]
_ORDINALS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
}


def spoken(digits: str, *, ordinal: bool = False) -> list[str]:
    if len(digits) > 6 or digits.startswith("0"):
        words = [_SMALL[int(digit)] for digit in digits]
    elif 1100 <= (number := int(digits)) <= 1999:
        # Said as a year: nineteen eighty-four.
        words = _cardinal(number // 100) + (_cardinal(number % 100) or ["hundred"])
    else:
        words = _cardinal(number)
    if ordinal:
        words[-1] = _ORDINALS.get(words[-1]) or words[-1].replace("ty", "tie") + "th"
    return words


def roman_value(text: str) -> int | None:
    """The number of a monarch or a sequel, up to XXXIX."""
    tens = len(text) - len(text.lstrip("X"))
    if text and tens < 4 and text[tens:] in _ROMAN_UNITS:
        return 10 * tens + _ROMAN_UNITS.index(text[tens:])
    return None


def _cardinal(number: int) -> list[str]:
    for size, name in ((1000, "thousand"), (100, "hundred")):
        if number >= size:
            return [*_cardinal(number // size), name, *_cardinal(number % size)]
    if number >= 20:
        return [_TENS[number // 10 - 2], *_cardinal(number % 10)]
    return [_SMALL[number]] if number else []
