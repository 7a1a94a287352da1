"""Splitting delimited text into cells, as a stream."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

SEPARATORS = "\t;|,"
RARE_SEPARATORS = ":~^"
DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?[,;]*$', re.MULTILINE)
"""Excel's way to name the separator, on a file's first line."""
_CELL_LINES = 10
_NAMED = {
    "comma": ",",
    "semicolon": ";",
    "tab": "\t",
    "space": " ",
    "pipe": "|",
    "colon": ":",
    "newline": "\n",
}


class Record(NamedTuple):
    number: int
    """The line that it starts on."""
    cells: list[str]
    stray_quote: bool = False
    """Whether its quotation marks don't pair up, which makes its cells a guess."""


def separator_named(name: str) -> str:
    """A separator as Anki names it, or as it is typed, where \\t and \\n are escapes."""
    return _NAMED.get(name.lower()) or name.replace("\\t", "\t").replace("\\n", "\n")


def records(
    lines: Iterable[tuple[int, str]], separator: str, *, long_cells: bool = False
) -> Iterator[Record]:
    """A quoted cell may run over ten lines, or with `long_cells` over any number.

    A stray quotation mark spoils only its own line: the lines that it swallowed are read again.
    """
    source = iter(lines)
    read_again: deque[tuple[int, str]] = deque()
    padding = re.compile(f'(?<!")" +(?={re.escape(separator)}|$)')

    def next_line() -> tuple[int, str] | None:
        return read_again.popleft() if read_again else next(source, None)

    def continued(taken: list[tuple[int, str]]) -> Iterator[str]:
        while True:
            yield padding.sub('"', taken[-1][1]) + "\n"
            if (len(taken) > _CELL_LINES and not long_cells) or not (more := next_line()):
                return
            taken.append(more)

    while line := next_line():
        number, text = line
        if '"' not in text:
            yield Record(number, text.split(separator))
            continue
        taken = [line]
        try:
            yield Record(number, _first_row(continued(taken), separator, strict=True))
        except csv.Error:
            read_again.extendleft(reversed(taken[1:]))
            # Otherwise each of many stray marks could be followed to the end of the file.
            long_cells = False
            yield Record(number, _guessed_cells(text, separator), stray_quote=True)


def _first_row(lines: Iterable[str], separator: str, *, strict: bool) -> list[str]:
    return next(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict))


def _guessed_cells(line: str, separator: str) -> list[str]:
    if separator == "\t":
        return line.split(separator)
    try:
        return _first_row([line], separator, strict=False)
    except csv.Error:
        return line.split(separator)


def cells_of(line: str, separator: str) -> list[str]:
    return next(records([(1, line)], separator)).cells


def trimmed(cells: Iterable[str]) -> list[str]:
    """Without spaces around the cells, and without the empty cells at the end."""
    kept = [cell.strip() for cell in cells]
    while kept and not kept[-1]:
        kept.pop()
    return kept


def likeliest_separator(lines: Sequence[str]) -> str:
    """The one that splits `lines` most evenly. They may still be a list rather than a table."""
    scores = {
        mark: evenness([trimmed(each.cells) for each in records(enumerate(lines), mark)])
        for mark in SEPARATORS + RARE_SEPARATORS
    }
    for mark in RARE_SEPARATORS:
        if scores[mark] < 1 or len(lines) < 2 or f"{mark} " in lines[0]:
            del scores[mark]
    return max(scores, key=scores.__getitem__)


def evenness(rows: Sequence[list[str]]) -> float:
    """The share of filled rows that have the usual number of cells, where that is more than one."""
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    return max(widths.values()) / sum(map(bool, rows)) if widths else 0.0


def is_typed(sample: str, separator: str) -> bool:
    """Whether a person wrote the separators: people put a space after a comma, programs don't."""
    return separator in ",;" and f"{separator} " in sample
