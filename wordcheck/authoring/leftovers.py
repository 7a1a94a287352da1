"""The safety net under every importer: finding what no player would type in an entry."""

import re

from wordcheck.authoring.items import STAND_INS
from wordcheck.packs.format import EntryLine

# Names hold slashes, commas and colons (AC/DC), so those count only in text that starts small.
_ANYWHERE = {
    "holds garbled letters": r"\ufffd|[ÃÐÑ][\x80-\xbf]|â€",
    "holds a pronunciation": r"[ˈˌːɪʊʌɒɜʃʒ]",
    "holds markup or an address": r"[<>{}|\\_]|://|&\w+;",
    # A title may have a part in brackets, whose words have capitals: Blue (Da Ba Dee).
    "holds brackets": r"[\[\]]|\((?![A-Z\d][^)]* [A-Z])|^[^(]*\)",
    "holds a word's ending": r"(?:^|\s)[-¨]\w|\w-$",
    "holds a stand-in for an object": STAND_INS.pattern,
    "holds a meaning or a second word": r"\s[-–—→]\s|;\s|\s/|/\s",
    "looks like an id": r"^(?=\w{8,}$)(?:\D*\d+[^\W\d]){2}",
}
_UNLESS_A_NAME = {
    "holds a slash": r"[^\W\d]{2}/",
    "holds a comma or a colon": r"[^\W\d][,:;]+ ?[^\W\d]",
    "holds a gap": r"^[a-z].*(?:…|\.\.\.)",
    "looks like a sentence": r"(?: \S+){8}",
}
_PATTERNS = [
    (re.compile(pattern), what, table is _ANYWHERE)
    for table in (_ANYWHERE, _UNLESS_A_NAME)
    for what, pattern in table.items()
]
_PLAIN = re.compile(r"[A-Za-z]+(?:[ '-][A-Za-z]{4,}){0,5}")


def leftover_in(line: EntryLine) -> str:
    """What is wrong with an entry, as in "holds a slash". Empty if it is sound, or is meant."""
    return "" if line.meant else next(filter(None, map(_leftover, line.spellings)), "")


def _leftover(spelling: str) -> str:
    if _PLAIN.fullmatch(spelling):
        return ""
    small = spelling[:1].islower() or spelling[1:].islower()
    found = (
        what
        for pattern, what, always in _PATTERNS
        if (always or small) and pattern.search(spelling)
    )
    return next(found, "")
