"""Telling which answers a teacher would mark as misspelt."""

import unicodedata

from wordcheck import Reason, Spelling, Verdict
from wordrush.rush.judge import Judge


def misspelt_entry(text: str, verdict: Verdict, judge: Judge) -> str | None:
    """The entry that `text` misspells, whether or not it was forgiven.

    A plural, an article, capitals and another listed spelling are no mistakes. An accent is one.
    """
    entry = verdict.entry
    if entry and text.lower() == entry.lower():
        return None
    if entry is None and verdict.reason is Reason.NOT_IN_CATEGORY:
        kindest = judge(text, "", (), Spelling.LENIENT).verdict
        entry = kindest.entry if kindest.accepted else None
    if entry is None or verdict.reason is Reason.ADJECTIVE:
        return None
    if judge(text, "", (), Spelling.EXACT).verdict.entry != entry:
        return entry
    listed = judge.category().entry(entry)
    return entry if listed and _has_wrong_accents(text, listed.spellings) else None


def _has_wrong_accents(text: str, spellings: tuple[str, ...]) -> bool:
    right = {word for spelling in spellings for word in _words(spelling)}
    # An accent on a word that is listed with none may be right: café, or Äpfel for Apfel.
    bare = set(map(_without_accents, right)) - right
    return any(word not in right and _without_accents(word) in bare for word in _words(text))


def _words(text: str) -> list[str]:
    composed = unicodedata.normalize("NFC", text.lower())
    return "".join(each if each.isalnum() else " " for each in composed).split()


def _without_accents(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))
