"""Telling a table of delimited text from a list that merely has commas, and reading its rows."""

import io
from itertools import filterfalse, islice

from wordcheck.inputs.cells import (
    DECLARED_SEPARATOR,
    evenness,
    is_typed,
    likeliest_separator,
    records,
)
from wordcheck.inputs.markers import COMMENT, NOTE
from wordcheck.inputs.report import Report
from wordcheck.inputs.tables import Layout, TableRow, filled_rows, header_at, is_text_column
from wordcheck.languages.english import lexicon

_SAMPLE = 200


def delimited_rows(text: str, layout: Layout, report: Report, *, is_csv: bool) -> list[TableRow]:
    """The rows of `text` if it is a table, and none if it is a list."""
    if declared := DECLARED_SEPARATOR.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        lines = islice(filterfalse(str.isspace, io.StringIO(text)), _SAMPLE)
        sample = NOTE.sub("", "\n".join(line.strip()[:2000] for line in lines))
        separator = likeliest_separator(list(filterfalse(COMMENT.match, sample.split("\n"))))
        asked = layout.column or layout.split_by
        if not asked and not _is_table(sample, separator, layout, is_csv=is_csv):
            return []
    for number, line in enumerate(io.StringIO(text), 1):
        if COMMENT.match(line):
            report.skip(number, line.strip(), "a comment")
    return _parsed(text, separator)


def _is_table(sample: str, separator: str, layout: Layout, *, is_csv: bool) -> bool:
    rows = _parsed(sample, separator)
    even = evenness([row.cells for row in rows])
    if not even or len(rows) < 2:
        return is_csv
    header = header_at(rows, layout)
    if header is not None and (is_csv or (even > 0.5 and _heads(rows[header], rows[header:]))):
        return True
    if sum(is_prose(row.cell(1)) and not is_prose(row.cell(0)) for row in rows) > len(rows) / 2:
        return True
    typed = is_typed(sample, separator)
    if even < 0.75:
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
    """Whether `text` starts as a definition does: "a pet", "to run"."""
    return text.lower().startswith(("a ", "an ", "to ", "the "))


def _heads(header: TableRow, rows: list[TableRow]) -> bool:
    wider = sum(len(row.cells) > len(header.cells) for row in rows)
    return len(header.filled()) > 1 and wider <= len(rows) / 4


def _parsed(text: str, separator: str) -> list[TableRow]:
    lines = ("" if COMMENT.match(line) else line for line in text.split("\n"))
    found = records(enumerate(lines, 1), separator, long_cells=True)
    return filled_rows((record.number, record.cells) for record in found)
