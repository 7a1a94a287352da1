"""Telling a table of delimited text from a list that merely has commas, and reading its rows."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import filterfalse, islice

from wordcheck.authoring.entries import NOTE
from wordcheck.errors import InputError
from wordcheck.inputs.report import Report
from wordcheck.inputs.tables import Layout, Row, header_at, is_text_column
from wordcheck.languages.english import lexicon

COMMENT = re.compile(r"\s*(?:#+(?:\s|$)|#[^\W\d][^,;\t!?]*$|//)")
_SEPARATORS = "\t;|,"
_RARE_SEPARATORS = ":~^"
_SAMPLE = 200


def delimited_rows(text: str, layout: Layout, report: Report, *, is_csv: bool) -> list[Row]:
    """The rows of `text` if it is a table, and none if it is a list."""
    if declared := re.match(r'"?sep=(.)"?[,;]*\n', text):
        separator, text = declared[1], text[declared.end() - 1 :]
    else:
        lines = islice(filterfalse(str.isspace, io.StringIO(text)), _SAMPLE)
        sample = NOTE.sub("", "\n".join(line.strip()[:2000] for line in lines))
        separator = _separator(sample)
        asked = layout.column or layout.split_by
        if not asked and not _is_table(sample, separator, layout, is_csv=is_csv):
            return []
    for number, line in enumerate(io.StringIO(text), 1):
        if COMMENT.match(line):
            report.skip(number, line.strip(), "a comment")
    return _parsed(text, separator)


def _separator(sample: str) -> str:
    evenness = {mark: _evenness(_parsed(sample, mark)) for mark in _SEPARATORS + _RARE_SEPARATORS}
    first, _, rest = sample.partition("\n")
    for mark in _RARE_SEPARATORS:
        if evenness[mark] < 1 or not rest or f"{mark} " in first:
            del evenness[mark]
    return max(evenness, key=evenness.__getitem__)


def _is_table(sample: str, separator: str, layout: Layout, *, is_csv: bool) -> bool:
    rows = _parsed(sample, separator)
    evenness = _evenness(rows)
    if not evenness or len(rows) < 2:
        return is_csv
    header = header_at(rows, layout)
    if header is not None and (is_csv or (evenness > 0.5 and _heads(rows[header], rows[header:]))):
        return True
    if sum(is_prose(row.cell(1)) and not is_prose(row.cell(0)) for row in rows) > len(rows) / 2:
        return True
    # People put a space after a comma, and programs don't.
    typed = separator in ",;" and f"{separator} " in sample
    if evenness < 0.75:
        return is_csv and not typed
    width = len(rows[-1].cells)
    if is_csv or not all(is_text_column(rows, at) for at in range(width)):
        return True
    if all(": " in row.cells[0] for row in rows):
        return False
    if width == 2:
        return not typed or len(rows) > 2
    cells = [cell for row in rows for cell in row.cells]
    all_words = len(set(cells)) == len(cells) and all(map(lexicon.look_up, cells))
    return not typed and not (separator == "," and all_words)


def is_prose(text: str) -> bool:
    return text.lower().startswith(("a ", "an ", "to ", "the "))


def _heads(header: Row, rows: list[Row]) -> bool:
    wider = sum(len(row.cells) > len(header.cells) for row in rows)
    return len(header.filled()) > 1 and wider <= len(rows) / 4


def _evenness(rows: list[Row]) -> float:
    """The share of rows that have the usual number of cells, where that is more than one."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return max(widths.values()) / len(rows) if widths else 0.0


def _parsed(text: str, separator: str) -> list[Row]:
    lines = ["\n" if COMMENT.match(line) else line for line in io.StringIO(text)]
    try:
        records = list(_records(lines, separator, strict=True))
    except csv.Error:
        # A stray quotation mark must not swallow the lines after it.
        records = []
        for number, line in enumerate(lines, 1):
            try:
                records += [Row(number, row.cells) for row in _records([line], separator)]
            except csv.Error:
                raise InputError(f"Line {number} is too long to be a row of a table.") from None
    return trimmed(records)


def _records(lines: list[str], separator: str, *, strict: bool = False) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    number = 1
    for cells in reader:
        if cells:
            yield Row(number, cells)
        number = reader.line_num + 1


def trimmed(rows: list[Row]) -> list[Row]:
    """`rows` without blank ones, spaces around cells, and empty cells at their ends."""
    for row in rows:
        row.cells[:] = [cell.strip() for cell in row.cells]
        while row.cells and not row.cells[-1]:
            row.cells.pop()
    return [row for row in rows if row.cells]
