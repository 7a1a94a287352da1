"""Streaming the rows of a batch: JSON Lines, a table with a header, or one answer a line."""

import csv
import io
import json
import re
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from wordcheck.errors import InputError
from wordcheck.inputs.encodings import decode, decode_narrow, wide_encoding
from wordcheck.rows import FIELDS, Row, row_of

MAX_LINE = 1_000_000
_HEAD_LINES = 20
_CELL_LINES = 10
_SEPARATORS = ("\t", ",", ";", "|")
_NUMBERING = re.compile(r"^\(?[0-9]{1,6}[.)]\s+")
_COLUMN_NAMES = {field: field for field in FIELDS} | {
    "answers": "answer",
    "word": "answer",
    "categories": "category",
    "letter": "letters",
}

Lines = Iterator[tuple[int, str]]
Rows = Iterator[tuple[int, Row | InputError]]


class _Header(NamedTuple):
    line: int
    separator: str
    columns: list[str]


def read_batch(stream: io.BufferedReader, name: str, defaults: Row) -> Rows:
    """Each row with its line number, or why that line can't be judged.

    The layout is told from what has arrived already, so a pipe gets each verdict at once.
    """
    start = stream.peek()
    head = decode(start, name).split("\n", _HEAD_LINES)[:_HEAD_LINES]
    filled = [line.strip() for line in head if line.strip() and line[:3] != "```"]
    lines = _lines(stream, wide_encoding(start))
    if re.match(r'\[\s*[{"]|\{\n', "\n".join(filled)):
        return _json_value_rows(lines, name, defaults)
    if any(re.match(r'\{\s*".*:', line) for line in filled):
        return _json_rows(lines, defaults)
    if header := _find_header(head):
        return _table_rows(islice(lines, header.line, None), header, defaults)

    separator = "\t" if any("\t" in line for line in filled) else "," if name[-4:] == ".csv" else ""
    has_columns = separator and all(any(_cells_or_split(each, separator)[1:]) for each in filled)
    has_header = filled and "category" in _columns(re.split("[,;\t]", filled[0]))
    if filled and (has_columns or has_header or not defaults.category):
        raise InputError(
            f"{name} has no header with an `answer` column. Add one, like answer,category; "
            "or list one answer a line and give --category."
        )
    return _listed_rows(lines, defaults)


def _lines(stream: io.BufferedReader, encoding: str | None) -> Lines:
    """Numbered lines. One past the limit is cut just after it, so that memory stays flat."""
    errors = "replace" if encoding else "surrogateescape"
    text = io.TextIOWrapper(stream, encoding=encoding or "utf-8", errors=errors)
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE + 1), ""), 1):
        rest = line
        while rest and not rest.endswith("\n") and len(line) > MAX_LINE:
            rest = text.readline(MAX_LINE)
        if not encoding and not line.isascii():
            line = decode_narrow(line.encode(errors="surrogateescape"))
        # DOS programs end a file with Ctrl-Z, and text copied from a chat comes fenced.
        yield number, "" if line.startswith("```") else line.rstrip("\n\x1a")


def _row(fields: object, defaults: Row) -> Row | InputError:
    if not isinstance(fields, dict):
        return InputError('The row is no JSON object. Write it like {"answer": "cat"}.')
    try:
        return row_of(fields, defaults)
    except InputError as error:
        return error


def _too_long() -> InputError:
    return InputError(f"The line is over {MAX_LINE:,} characters. Put one row on each line.")


def _json_rows(lines: Lines, defaults: Row) -> Rows:
    for number, line in lines:
        if len(line) > MAX_LINE:
            yield number, _too_long()
        elif line.strip():
            try:
                fields = json.loads(line)
            except (ValueError, RecursionError) as error:
                cause = getattr(error, "msg", "too large or too deeply nested")
                yield number, InputError(f"Not valid JSON ({cause}). Put one object on each line.")
            else:
                yield number, _row(fields, defaults)


def _json_value_rows(lines: Lines, name: str, defaults: Row) -> Rows:
    """A JSON list can't be streamed, so it has a limit, and errors number its rows."""
    text = ""
    for _, line in lines:
        text += line + "\n"
        if len(text) > MAX_LINE:
            raise InputError(f"{name} is over 1 MB of JSON. Save it as JSON Lines, a row a line.")
    try:
        value = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name} is not valid JSON ({error}). Mend it there.") from None
    for number, fields in enumerate(value if isinstance(value, list) else [value], 1):
        yield number, _row({"answer": fields} if isinstance(fields, str) else fields, defaults)


def _listed_rows(lines: Lines, defaults: Row) -> Rows:
    for number, line in lines:
        if len(line) > MAX_LINE:
            yield number, _too_long()
        elif line.strip(" \t,;"):
            yield number, _row({"answer": _listed_answer(line.strip())}, defaults)


def _listed_answer(line: str) -> str:
    """A line without its numbering, which would be read as a describing word, or its quotes."""
    line = _NUMBERING.sub("", line)
    cells = _cells(line, ",") if line.startswith('"') else None
    return cells[0] if cells and len(cells) == 1 else line


def _cells(line: str, separator: str) -> list[str] | None:
    """None if the line's quotes don't pair up."""
    if '"' not in line:
        return line.split(separator)
    try:
        padded = re.sub(f'" +(?={re.escape(separator)}|$)', '"', line)
        return next(csv.reader([padded], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return None


def _cells_or_split(line: str, separator: str) -> list[str]:
    return _cells(line, separator) or line.split(separator)


def _columns(cells: list[str]) -> list[str]:
    return [_COLUMN_NAMES.get(cell.strip().lower(), "") for cell in cells]


def _find_header(head: list[str]) -> _Header | None:
    """Lines above a header are a title. A lone "answer" is a header only on the first line."""
    first = next((number for number, line in enumerate(head, 1) if line.strip()), 0)
    headers = [
        _Header(number, separator, _columns(_cells_or_split(line, separator)))
        for number, line in enumerate(head, 1)
        for separator in _SEPARATORS
        if separator in line or (number == first and line.strip('" ').lower() != "word")
    ]
    headers = [header for header in headers if "answer" in header.columns]
    best = max(headers, key=lambda header: len(set(header.columns) - {""}), default=None)
    if best and (twice := [field for field in FIELDS if best.columns.count(field) > 1]):
        raise InputError(f"Line {best.line} has two `{twice[0]}` columns. Rename one.")
    return best


def _records(lines: Lines, separator: str) -> Iterator[tuple[int, list[str] | InputError]]:
    """A quoted cell may run over a few lines, but a stray quote must not swallow later rows."""
    waiting: deque[tuple[int, str]] = deque()
    while record := (waiting.popleft() if waiting else next(lines, None)):
        number, text = record
        if len(text) > MAX_LINE:
            yield number, _too_long()
            continue
        cells = _cells(text, separator)
        borrowed: list[tuple[int, str]] = []
        while cells is None and text.count('"') % 2 and len(borrowed) < _CELL_LINES:
            if not (more := waiting.popleft() if waiting else next(lines, None)):
                break
            borrowed.append(more)
            text += "\n" + more[1]
            cells = _cells(text, separator)
        if cells is None:
            waiting.extendleft(reversed(borrowed))
            # Tab-separated files are often written with no quoting at all.
            cells = record[1].split("\t") if separator == "\t" else None
        yield number, cells or InputError("A quote is not closed. Close it, or take it out.")


def _table_rows(lines: Lines, header: _Header, defaults: Row) -> Rows:
    width = len(header.columns)
    for number, cells in _records(lines, header.separator):
        if isinstance(cells, InputError):
            yield number, cells
        elif any(map(str.strip, cells[width:])):
            problem = f"The row has {len(cells)} cells and the header {width}."
            yield number, InputError(f"{problem} Quote a cell that holds the separator.")
        elif any(map(str.strip, cells)) and (width == 1 or _columns(cells) != header.columns):
            yield number, _row(dict(zip(header.columns, cells, strict=False)), defaults)
