"""Streaming the rows of a batch: JSON, a table, or one answer a line."""

import io
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from wordcheck.errors import InputError
from wordcheck.inputs.batch_columns import (
    CARRIED,
    Columns,
    field_of,
    find_header,
    is_lone_header,
    no_header,
    table_separator,
)
from wordcheck.inputs.cells import SEPARATORS, Record, cells_of, records
from wordcheck.inputs.markers import BULLET, counter_of, counts_up, without_counter
from wordcheck.inputs.report import quoted
from wordcheck.inputs.text_files import MAX_LINE, NumberedLines, stream_lines
from wordcheck.rows import Row, row_of, unread_language

_JSON_DOCUMENT = re.compile(r'\[\s*(?:[{"]|\[\s*["\d])|(?:\[\s*\]?|\{)\Z|\{\n')
_JSON_WRAPPER = re.compile(r'\{\s*"(?:rows|answers|words|items|data)"\s*:\s*\[.*\]\s*\}')
_SAID_DIVIDER = re.compile("[;\n,/\t]")
_JSON_LINE = re.compile(r'\{\s*".*:')

Fields = dict[str, Any] | InputError
"""A row's fields as the file has them, or why they can't be read."""
NumberedFields = Iterator[tuple[int, Fields]]


def read_batch(
    stream: io.BufferedIOBase,
    name: str,
    defaults: Row,
    note: Callable[[str], None],
    carry: Sequence[str] = (),
) -> Iterator[tuple[int, Row | InputError]]:
    """Each row with its line number, or why that line can't be judged.

    The layout is told from the lines that have arrived, so a pipe gets each verdict at once.
    `note` is told of what was guessed or left unread. `carry` names columns to pass on.
    """
    head, lines = stream_lines(stream, name, note)
    columns = Columns(name, note, carry)
    filled = [line.strip() for line in head if line.strip()]
    start = "\n".join(filled)
    if _JSON_DOCUMENT.match(start) or _JSON_WRAPPER.fullmatch(start):
        rows = _json_document(lines, name, columns)
    elif any(map(_JSON_LINE.match, filled)):
        rows = _json_lines(lines, columns)
    elif header := find_header(head):
        below = records(islice(lines, header.line, None), header.separator)
        rows = _table(header.cells, below, columns, quoting=header.separator != "\t")
    elif carry and filled:
        raise InputError(
            f"{name} has no header with the columns `answer` and {quoted(carry[0])}. Add one."
        )
    elif is_lone_header(filled):
        rows = _list(filled, lines, note, has_header=True)
    elif filled and (not (defaults.category or defaults.card) or _names_category(filled[0])):
        raise no_header(name)
    elif separator := table_separator(filled, name):
        place = columns.of_answers([cells_of(line, separator) for line in filled])
        rows = _column(place, records(lines, separator))
    else:
        rows = _list(filled, lines, note, has_header=False)
    rows = _noting_language(rows, note)
    return ((number, _row(fields, defaults, carry)) for number, fields in rows)


def _noting_language(
    rows: Iterable[tuple[int, Fields]], note: Callable[[str], None]
) -> Iterator[tuple[int, Fields]]:
    """A sheet's column called Language may be its author's own, and say "German" or "Python"."""
    is_noted = False
    for number, fields in rows:
        if not is_noted and not isinstance(fields, InputError) and (why := unread_language(fields)):
            note(why)
            is_noted = True
        yield number, fields


def _names_category(line: str) -> bool:
    return not {"category", "card"}.isdisjoint(map(field_of, re.split(f"[{SEPARATORS}]", line)))


def _row(fields: Fields, defaults: Row, carry: Sequence[str]) -> Row | InputError:
    if isinstance(fields, InputError):
        return fields
    if isinstance(said := fields.get("said"), str):
        fields["said"] = _said_words(said)
    try:
        carried = ((each, _json_cell(fields.get(CARRIED + each)).strip()) for each in carry)
        return row_of(fields, defaults)._replace(carried=tuple(carried))
    except InputError as error:
        return error


def _said_words(cell: str) -> list[str]:
    """A comma may divide two words or belong to a name, so without bars both readings count."""
    if "|" in cell or not _SAID_DIVIDER.search(cell):
        words = cell.split("|")
    else:
        parts = re.split("[;\n]", cell)
        words = list(dict.fromkeys(parts + _SAID_DIVIDER.split(cell)))
    return [word.strip() for word in words if word.strip()]


def _too_long() -> InputError:
    return InputError(f"The line is over {MAX_LINE:,} characters. Put one row on each line.")


def _json_lines(lines: NumberedLines, columns: Columns) -> NumberedFields:
    for number, line in lines:
        if len(line) > MAX_LINE:
            yield number, _too_long()
        elif line.strip():
            try:
                value = json.loads(line)
            except (ValueError, RecursionError) as error:
                cause = getattr(error, "msg", "too large or too deeply nested")
                yield number, InputError(f"Not valid JSON ({cause}). Put one object on each line.")
            else:
                yield number, _json_object(value, columns)


def _json_object(value: object, columns: Columns) -> Fields:
    if not isinstance(value, dict):
        return InputError('The row is no JSON object. Write it like {"answer": "cat"}.')
    keys = list(value)
    try:
        return {field: value[keys[at]] for field, at in columns.of_fields(keys).items()}
    except InputError as error:
        return error


def _json_document(lines: NumberedLines, name: str, columns: Columns) -> NumberedFields:
    """One JSON value can't be streamed, so it has a limit. Its rows are numbered, not its lines."""
    text = ""
    for _, line in lines:
        text += line + "\n"
        if len(text) > MAX_LINE:
            raise InputError(f"{name} is over 1 MB of JSON. Save it as JSON Lines, a row a line.")
    try:
        values = _json_rows(json.loads(text))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name} is not valid JSON ({error}). Mend it there.") from None
    if values and all(isinstance(value, list) for value in values):
        return _json_table(values, columns)
    objects = ({"answer": value} if isinstance(value, str) else value for value in values)
    return enumerate((_json_object(each, columns) for each in objects), 1)


def _json_rows(document: Any) -> list[Any]:
    """The list of rows, which may be wrapped in an object, as in {"rows": [...]}."""
    if isinstance(document, dict) and not isinstance(document.get("answer"), str):
        lists = [key for key, value in document.items() if isinstance(value, list)]
        lists = [key for key in lists if field_of(key) in ("", "answer")]
        if len(lists) == 1 and not any(map(field_of, document.keys() - lists)):
            document = document[lists[0]]
    return document if isinstance(document, list) else [document]


def _json_table(values: list[list[Any]], columns: Columns) -> NumberedFields:
    rows = [Record(number, list(map(_json_cell, row))) for number, row in enumerate(values, 1)]
    if "answer" in map(field_of, rows[0].cells):
        return _table(rows[0].cells, rows[1:], columns, quoting=False)
    return _column(columns.of_answers([row.cells for row in rows]), rows)


def _json_cell(value: object) -> str:
    parts = value if isinstance(value, list) else [value]
    return "|".join(str(part) for part in parts if part is not None)


def _table(
    headings: list[str], rows: Iterable[Record], columns: Columns, *, quoting: bool
) -> NumberedFields:
    """Without `quoting` a stray quote is text: tab-separated files often have no quoting."""
    columns.require_carried(headings)
    places, width = columns.of_fields(headings), len(headings)
    header = [each.strip().lower() for each in headings]
    for number, cells, stray_quote in rows:
        if sum(map(len, cells)) + len(cells) - 1 > MAX_LINE:
            yield number, _too_long()
        elif stray_quote and quoting:
            yield number, InputError("A quote is not closed. Close it, or take it out.")
        elif any(map(str.strip, cells[width:])):
            problem = f"The row has {len(cells)} cells and the header {width}."
            yield number, InputError(f"{problem} Quote a cell that holds the separator.")
        # The header comes again where two files were joined together.
        elif any(map(str.strip, cells)) and [each.strip().lower() for each in cells] != header:
            yield number, {field: cells[at] for field, at in places.items() if at < len(cells)}


def _column(place: int, rows: Iterable[Record]) -> NumberedFields:
    for number, cells, _ in rows:
        if any(map(str.strip, cells)):
            answer = cells[min(place, len(cells) - 1)].strip()
            yield number, _too_long() if len(answer) > MAX_LINE else {"answer": answer}


def _list(
    head: list[str], lines: NumberedLines, note: Callable[[str], None], *, has_header: bool
) -> NumberedFields:
    """Numbering is taken off, because the referee would read it as a describing word."""
    has_title = has_header or _has_title(head)
    head = head[has_title:]
    # When a pipe has sent only one answer so far, all that shows of a count is that it starts at 1.
    counted = counts_up(head) if len(head) > 1 else None
    for number, line in lines:
        if len(line) > MAX_LINE:
            yield number, _too_long()
        elif not (text := line.strip().rstrip(" \t,;")):
            continue
        elif has_title:
            has_title = False
            if text.lower() not in ("answer", "answers"):
                note(f"Took line {number}, {quoted(text)}, for a heading.")
        else:
            counted = counter_of(text) == 1 if counted is None else counted
            text = BULLET.sub("", without_counter(text) if counted else text) or text
            cells = cells_of(text, ",") if text[0] == text[-1] == '"' else []
            yield number, {"answer": cells[0] if len(cells) == 1 else text}


def _has_title(head: list[str]) -> bool:
    """Whether the first line is the only one without a bullet or a number."""
    if len(head) < 3 or BULLET.match(head[0]) or counter_of(head[0]) is not None:
        return False
    return all(map(BULLET.match, head[1:])) or (counts_up(head[1:]) and counter_of(head[1]) == 1)
