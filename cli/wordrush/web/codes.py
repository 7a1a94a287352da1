"""Rooms' codes. A server can keep to some first letters, so that a proxy can route by them."""

import re
from collections.abc import Container
from secrets import choice

from wordcheck.errors import InputError

LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # With no vowels, a code spells no word.
LENGTH = 4
_READS_BADLY = re.compile("FCK|FKN|FGT|KKK|NGG|NGR|[CK]NT|SHT|DCK|TWT|WNK|WTF|XXX|SLT|PSS|JZZ")


def first_letters(span: str) -> str:
    """The letters in a span such as B-M."""
    found = re.fullmatch(r"([A-Z])(?:-([A-Z]))?", span.strip().upper())
    letters = found and "".join(x for x in LETTERS if found[1] <= x <= (found[2] or found[1]))
    if not letters:
        raise InputError(f'Give --codes as a span of consonants, like B-M, not "{span}".')
    return letters


def new_code(first: str, taken: Container[str]) -> str:
    while True:
        code = choice(first) + "".join(choice(LETTERS) for _ in range(LENGTH - 1))
        if code not in taken and not _READS_BADLY.search(code):
            return code
