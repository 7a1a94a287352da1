"""Telling a table of delimited text from a list that merely has commas, and reading its rows."""

import io
from itertools import filterfalse, islice

from wordcheck.inputs.cells import (
    DECLARED_SEPARATOR,
    evenness,
    is_typed,
    likeliest_separator,
    records,
    separator_named,
)
from wordcheck.inputs.columns import is_text_column
from wordcheck.inputs.layout import NONE, Layout, TableRow, filled_rows
from wordcheck.inputs.markers import COMMENT, GLOSSES, GRAMMAR, NOTE
from wordcheck.inputs.report import Report
from wordcheck.inputs.tables import header_at, known_headings
from wordcheck.languages.english import lexicon

_SAMPLE = 200


def delimited_rows(text: str, layout: Layout, report: Report, *, is_csv: bool) -> list[TableRow]:
    """The rows of `text` if it is a table, and none if it is a list."""
    if layout.separator:
        separator = separator_named(layout.separator)
        if separator == NONE:
            return []
    elif declared := DECLARED_SEPARATOR.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        sample = [GRAMMAR.sub("", NOTE.sub("", line)) for line in _sample(text)]
        separator = likeliest_separator(sample)
        asked = layout.column or layout.split_by or layout.row_separator
        if not asked and not _is_table(sample, separator, layout, is_csv=is_csv):
            return []
    for number, line in enumerate(io.StringIO(text), 1):
        if COMMENT.match(line):
            report.skip(number, line.strip(), "a comment")
    return parsed_rows(text, separator)


def with_rows_on_lines(text: str, layout: Layout, report: Report) -> str:
    """Quizlet lets its user choose what ends a row, and offers a semicolon."""
    if layout.row_separator:
        separator = separator_named(layout.row_separator)
    else:
        rows = text.strip().rstrip(";").split(";")
        between = [separator_named(layout.separator)] if layout.separator else ["\t", ",", " - "]
        if (
            "\n" in text.strip()
            or len(rows) < 2
            or not any(_are_pairs(rows, mark) for mark in between)
        ):
            return text
        report.note("Took each semicolon as the end of a row. --row-separator names another.")
        separator = ";"
    return "\n".join(row.replace("\n", " ").strip(" ") for row in text.split(separator))


def _sample(text: str) -> list[str]:
    lines = filterfalse(COMMENT.match, filterfalse(str.isspace, io.StringIO(text)))
    return [line.strip()[:2000] for line in islice(lines, _SAMPLE)]


def _are_pairs(lines: list[str], separator: str) -> bool:
    """Whether each line is a word and its meaning, whose own commas are not in quotation marks."""
    for line in lines:
        word, _, meaning = line.strip().partition(separator)
        first, *later = meaning.split(separator)
        typed = first.startswith(" ") and not is_prose(first.strip())
        quotes = '"' in (word[:1], meaning.strip()[:1])
        if not first or typed or quotes or not all(part.startswith(" ") for part in later):
            return False
    return True


def _is_table(sample: list[str], separator: str, layout: Layout, *, is_csv: bool) -> bool:
    rows = parsed_rows("\n".join(sample), separator)
    even = evenness([row.cells for row in rows])
    if not even or len(rows) < 2:
        return is_csv
    header = header_at(rows, layout)
    if header is not None:
        regular = even > 0.5 or known_headings(rows[header]) > 1
        if is_csv or (regular and _heads(rows[header], rows[header:])):
            return True
    # In "otter - a small, furry animal" the dash divides the line, and the comma is punctuation.
    glossed = sum(any(mark.search(line) for mark in GLOSSES[:3]) for line in sample)
    typed = is_typed("\n".join(sample), separator)
    if typed and not is_csv and glossed >= sum(separator in line for line in sample):
        return False
    if sum(is_prose(row.cell(1)) and not is_prose(row.cell(0)) for row in rows) > len(rows) / 2:
        return True
    if even < 0.75:
        return is_csv and not typed
    width = len(rows[-1].cells)
    if is_csv or not all(is_text_column(rows, at) for at in range(width)):
        return True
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


def parsed_rows(text: str, separator: str) -> list[TableRow]:
    lines = ["" if COMMENT.match(line) else line for line in text.split("\n")]
    if len(separator) > 1 or separator in '"\n':
        return filled_rows(enumerate((line.split(separator) for line in lines), 1))
    if separator in ",;" and _are_pairs([line for line in lines if line.strip()], separator):
        return filled_rows(enumerate((line.split(separator, 1) for line in lines), 1))
    found = records(enumerate(lines, 1), separator, long_cells=True)
    return filled_rows((record.number, record.cells) for record in found)
