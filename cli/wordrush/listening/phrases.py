"""Finding the answer in a transcript, among hesitations and the model's own echoes."""

import re
from collections.abc import Callable
from typing import NamedTuple

# A full stop after an initial or a title, as in "St. Bernard", ends no phrase.
_PHRASE = re.compile(r"(?=\w)(?:\b(?:[A-Z]|St|Dr|Mrs?|Mt)\.(?=.)|[^.,!?;:…])+")
_HESITATION = re.compile(
    r"(?:(?:u+[mh]+|e+r+m*|a+h+|o+h+|hm+|ok|okay|i know|it's|how about|what about|i'll say)"
    r"(?:\s+|$))+",
    re.IGNORECASE,
)


class Phrase(NamedTuple):
    lead: str  # What was said before it.
    text: str


def answer_in(transcript: str, counts: Callable[[str], bool]) -> Phrase | None:
    """The last phrase that `counts`, or else the first. None if it holds only hesitation."""
    found: dict[str, Phrase] = {}
    for match in _PHRASE.finditer(transcript):
        start = match.start()
        if not counts(match[0]) and (hesitation := _HESITATION.match(match[0])):
            start += hesitation.end()
        if text := transcript[start : match.end()].strip(" -\"'"):
            text = text if counts(text) else _once(text)
            found.setdefault(text.casefold(), Phrase(transcript[:start], text))
    phrases = list(found.values())
    return next(
        (each for each in reversed(phrases) if counts(each.text)), next(iter(phrases), None)
    )


def _once(text: str) -> str:
    """Without its echo, which may be cut short: "polar bear polar be" is "polar bear"."""
    words = text.split()
    for length in range(1, len(words)):
        once, rest = " ".join(words[:length]).casefold(), " ".join(words[length:]).casefold()
        if rest.startswith(once) or (len(rest) > 2 and once.startswith(rest)):
            return " ".join(words[:length])
    return text
