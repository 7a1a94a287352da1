"""Naming the fields that a request gave in vain. With "letter" ignored, any letter would pass."""

from collections.abc import Collection, Iterable
from itertools import islice

from rapidfuzz import fuzz, process

MAX_WARNINGS = 5
_SHOWN_CHARACTERS = 40


def warnings_about(given: Iterable[str], known: Collection[str]) -> dict[str, list[str]]:
    """What to add to the reply: its `warnings`, or nothing if every field is known."""
    unknown = islice((name for name in given if name not in known), MAX_WARNINGS)
    warnings = [_warning(name[:_SHOWN_CHARACTERS], known) for name in unknown]
    return {"warnings": warnings} if warnings else {}


def _warning(name: str, known: Collection[str]) -> str:
    nearest = process.extractOne(name.lower(), known, scorer=fuzz.ratio, score_cutoff=70)
    hint = f' Did you mean "{nearest[0]}"?' if nearest else ""
    return f'The field "{name}" is unknown, and was ignored.{hint}'
