"""What stands around the words of a list: bullets, numbering, comments and notes in brackets."""

import re
from collections.abc import Sequence
from itertools import pairwise

BULLET = re.compile(
    r"^(?:(?:[-–—+>*](?=\s)|[-–](?=[^\W\d])|\*(?=\w[^*]*$)|[•◦▪▫●○■□‣⁃·∙☐☑✓✔➢➤►→\uf0a7\uf0b7]"
    r"|\[[ xX]?\]|\(\w\)|\(\w\w\)(?=\s)"
    r"|\(?\d{1,6}(?:\.\d+)*\.?\)|\d{1,6}(?:\.\d+)*\.(?=\s*[^\d\s]|\s+\d)"
    r"|\d{1,3}\s[-–](?=\s)|#\d+(?=\s)|[^\W\d]\)|[ivx]{1,4}[.)](?=\s))\s*)+"
)
"""A mark that is never part of a word, such as "•", "1." or "a)"."""
COUNTER = re.compile(r"(\d{1,6}|[a-zA-Z](?=\.))[.:]?\s+(?=\S)")
"""What may be numbering, as in "1 cat" or "a. cat", or part of a name, as in "7 Up"."""
COMMENT = re.compile(r"\s*(?:#+(?:\s|$)|#[^\W\d][^,;\t!?]*$|//)")
NOTE = re.compile(
    r"\((?:[^()\n]|\([^()\n]{0,200}\)){0,300}\)|\[[^][\n]{0,300}\]|\{[^{}\n]{0,300}\}"
)
PRONUNCIATION = re.compile(r"(?:^|\s)/[^/\s][^/\n]{0,100}/(?![^\s,;])")
GRAMMAR = re.compile(
    r"(?:, +|\s/)(?:[¨\"]?[-–][¨\"]?[^\W\d]{0,6}|¨[^\W\d]{0,3}|[äöüÄÖÜ]-\w{0,3})(?![^\s,;/])"
    r"|, +(?:n?[mf]|n|pl|der|die|das)\.?(?= *(?:$|[,;\t=(]| [-–—] ))|(?<=\w{3})/-\w{3,5}\b",
    re.MULTILINE,
)
"""An ending or a gender after a word: "Ei, -er", "Hund, der"."""
GLOSSES = [re.compile(mark) for mark in (r"\s[-–—]+\s|\s?(?:->|→|—)", r":\s", "=", r"\s{2,}")]
"""What stands between a word and its meaning."""


def counter_of(line: str) -> int | None:
    """The number that `line` starts with. A letter counts by its place in the alphabet."""
    if found := COUNTER.match(line):
        return int(found[1]) if found[1].isdigit() else ord(found[1].lower()) - ord("a") + 1
    return None


def counts_up(lines: Sequence[str]) -> bool:
    """Whether the lines are numbered. Only a count that goes up tells "7 cat" from "7 Up"."""
    values = [value for value in map(counter_of, lines) if value is not None]
    steps = sum(later == earlier + 1 for earlier, later in pairwise(values))
    return steps >= max(1, 0.6 * (len(lines) - 1))


def without_counter(line: str) -> str:
    return line[found.end() :] if (found := COUNTER.match(line)) else line
