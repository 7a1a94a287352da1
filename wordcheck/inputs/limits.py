"""The limits on a list, which are those of the pack that it becomes."""

import re
from typing import BinaryIO

from wordcheck.errors import InputError
from wordcheck.packs.format import MAX_BYTES, MAX_ENTRIES


def read_limited(stream: BinaryIO, name: str) -> bytes:
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise InputError(f"{name} is over the limit of 20 MB. Split it into smaller lists.")
    return data


def refuse_too_many(count: int, name: str) -> None:
    if count > MAX_ENTRIES:
        raise InputError(f"{name} is over the limit of {MAX_ENTRIES:,} entries. Split it up.")


def refuse_too_long(text: str, name: str) -> None:
    """A quick count, to be made before any slow work. It allows for a title and a header."""
    lines = len(re.findall(r"(\S).*", text))
    refuse_too_many(lines - 2, name)
    if (separators := most_separators(text)) > 100 * lines:
        refuse_too_many(separators, name)


def most_separators(text: str) -> int:
    return max(map(text.count, ",;\t|"))
