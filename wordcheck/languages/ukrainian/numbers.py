"""Numbers as they are spoken, since "101 далматинець" is a С word."""

from functools import cache

from wordcheck.languages.lexicon_files import lines_of

_LONGEST = 4


def spoken(digits: str) -> str:
    names = _names()
    if len(digits) > _LONGEST or digits.startswith("0"):
        return " ".join(names[int(digit)] for digit in digits)
    words, rest = [], int(digits)
    while rest:
        part = max(value for value in names if value <= rest)
        words.append(names[part])
        rest -= part
    return " ".join(words)


@cache
def _names() -> dict[int, str]:
    return {int(value): " ".join(words) for value, *words in lines_of("uk/numbers.txt")}
