"""Reading back an exported pack. It may come from anyone, so nothing in it is trusted."""

import json
import re
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from typing import Any

from wordcheck.authoring.contents import Contents, checked_language, slug_for
from wordcheck.authoring.entries import plain
from wordcheck.errors import InputError
from wordcheck.inputs import Report, quoted
from wordcheck.inputs.layout import TableRow
from wordcheck.inputs.tables import without_total
from wordcheck.packs.format import (
    FORMAT,
    LAST_LINE,
    MAX_BYTES,
    MAX_ENTRIES,
    NEWEST_FORMAT,
    PROMISE,
    EntryLine,
    parse_line,
)

COLUMNS = ("entry", "other_spellings", "well_known", "meant")
LATER_COLUMNS = ("arguable", "meaning")
"""Those of format 2."""
END_COLUMN = "last_row"
_TEXTS = ("title", "language", "scope", "kind")
_LISTS = ("names", "tags", "sources", "implied", "setting", "refuse", "endings", "towns")
FIELDS = _TEXTS + _LISTS
TEXT_MARK = "# wordrush pack "
ARGUABLE_MARK = "# Arguable entries"
# Where a spreadsheet would see a formula: at a cell's start, or after a semicolon, since some
# spreadsheets split there. An apostrophe is put in front. An entry's own leading apostrophe gets
# one too, so that reading the export back takes off only those that were added.
_FORMULA = "(^|;){}(?=[-=+@'＝＋－＠])"
_TOP = 12
_MOST_COLUMNS = 50


def from_text(text: str, name: str) -> Contents:
    first, *rest = text.split("\n")
    fields = _json_or_none(first.removeprefix(TEXT_MARK))
    if not isinstance(fields, dict):
        raise InputError(f"{name}, line 1: the pack's details are damaged. Delete that line.")
    if PROMISE in text and f"\n{LAST_LINE}" not in text:
        raise _cut_short(name, f'end it with the line "{LAST_LINE}"')
    lines, arguable = [], False
    for number, each in enumerate(rest, 2):
        arguable |= each.strip() == ARGUABLE_MARK
        entry, _, meaning = (
            each.strip().partition("\t") if fields.get("format") == 2 else (each, "", "")
        )
        if line := parse_line(plain(entry), number):
            lines.append((line._replace(meaning=meaning), arguable))
    if not lines and f"\n{LAST_LINE}" not in text:
        raise _cut_short(name, "add an entry")
    return _checked(fields, lines, name)


def _cut_short(name: str, mend: str) -> InputError:
    return InputError(f"{name} is cut short. Get a whole copy; or if nothing is missing, {mend}.")


def from_json(document: dict[str, Any], name: str) -> Contents:
    records = document["entries"] if isinstance(document["entries"], list) else []
    return _checked(document, _lines(enumerate(records, 1)), name)


def from_rows(rows: list[TableRow], name: str, report: Report) -> Contents | None:
    """None if the rows are no export."""
    for at, row in enumerate(rows[:_TOP]):
        names = [slug_for(cell).replace("-", "_") for cell in row.cells]
        if {"entry", "well_known"} <= set(names):
            return _from_table(names, without_total(rows[at + 1 :], report), name)
    return None


def _from_table(names: list[str], rows: list[TableRow], name: str) -> Contents:
    fields: dict[str, Any] = {"format": FORMAT}
    records = []
    for row in rows:
        cells = zip(names, row.cells, strict=False)
        record = {column: _unguarded(cell) for column, cell in cells if cell}
        fields |= {
            column: cell for column, cell in record.items() if column not in COLUMNS + LATER_COLUMNS
        }
        records.append((row.number, record))
    if not rows or (END_COLUMN in names and not _is_yes(fields.get(END_COLUMN))):
        raise _cut_short(name, f"write yes in the column {END_COLUMN}, on any row")
    return _checked(fields, _lines(records), name)


def guarded(cell: str) -> str:
    """`cell`, escaped so that a spreadsheet shows it as text and never runs it as a formula."""
    return re.sub(_FORMULA.format(""), r"\1'", cell, flags=re.MULTILINE)


def _unguarded(cell: str) -> str:
    return re.sub(_FORMULA.format("'"), r"\1", cell, flags=re.MULTILINE)


def from_sqlite(data: bytes, name: str) -> Contents:
    def table(database: sqlite3.Connection, table: str) -> list[dict[str, Any]]:
        # A view or a computed column could run for ever.
        kind = database.execute("select type from pragma_table_list(?)", [table]).fetchone()
        computed = "select 1 from pragma_table_xinfo(?) where hidden"
        if not kind or kind[0] != "table" or database.execute(computed, [table]).fetchone():
            raise sqlite3.DataError
        found = database.execute(f"select * from {table} limit {MAX_ENTRIES + 1}")
        rows, size = [], 0
        for row in found:
            # A column's default is stored once and given for every row, so a small file may grow.
            size += sum(len(value) for value in row if isinstance(value, str | bytes))
            if size > MAX_BYTES:
                raise InputError(f"{name} is over the limit of 20 MB once read. Split it up.")
            cells = dict(row)
            lists = cells.keys() & {*_LISTS, COLUMNS[1]}
            rows.append(cells | {column: _json_or_none(cells[column]) for column in lists})
        return rows

    # The header gives the size of a page and the number of pages.
    if len(data) < max(100, int.from_bytes(data[16:18]) * int.from_bytes(data[28:32])):
        raise InputError(f"{name} is cut short. Get a whole copy.")
    try:
        with closing(sqlite3.connect(":memory:")) as database:
            database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_BYTES)
            database.setlimit(sqlite3.SQLITE_LIMIT_COLUMN, _MOST_COLUMNS)
            database.deserialize(data)
            database.row_factory = sqlite3.Row
            fields, records = table(database, "pack")[0], table(database, "entries")
    except InputError:
        raise
    except (sqlite3.Error, IndexError, ValueError):
        raise InputError(
            f"{name} is a binary file: a database, but none that `pack export` wrote. "
            "Save its words as CSV."
        ) from None
    return _checked(fields, _lines(enumerate(records, 1)), name)


def _json_or_none(text: Any) -> object:
    with suppress(ValueError, TypeError, RecursionError):
        return json.loads(text)
    return None


def _lines(records: Iterable[tuple[int, object]]) -> Iterable[tuple[EntryLine, bool]]:
    """Each line, and whether it is arguable."""
    for number, record in records:
        cells = record if isinstance(record, dict) else {"entry": record}
        entry, others, well_known, meant, arguable, meaning = map(
            cells.get, COLUMNS + LATER_COLUMNS
        )
        if spellings := (*_texts(entry), *_texts(others)):
            marks = _is_yes(well_known), _is_yes(meant)
            yield EntryLine(spellings, *marks, number, " ".join(_texts(meaning))), _is_yes(arguable)


def _is_yes(mark: object) -> bool:
    return str(mark).lower() in ("1", "true", "yes", "y", "x")


def _texts(value: object) -> list[str]:
    parts = value if isinstance(value, list) else [value]
    return [text for part in parts if isinstance(part, str | int) for text in str(part).split("\n")]


def _checked(
    fields: dict[str, Any], lines: Iterable[tuple[EntryLine, bool]], name: str
) -> Contents:
    given = str(fields.get("format"))
    try:
        version = int(float(given))  # A spreadsheet may have saved 1 as 1.0.
    except (ValueError, OverflowError):
        version = 0
    if version < 1:
        raise InputError(
            f"{name}: its format is {quoted(given)}, and should be {FORMAT}. Mend that."
        )
    if version > NEWEST_FORMAT:
        raise InputError(
            f"{name}: format {version} is newer than this wordrush reads ({NEWEST_FORMAT}). "
            "Upgrade wordrush."
        )
    known: dict[str, Any] = {field: " ".join(_texts(fields.get(field))) for field in _TEXTS}
    known |= {field: _texts(fields.get(field)) for field in _LISTS}
    if known["language"]:
        known["language"] = checked_language(known["language"])
    contents = Contents(known, [], arguable := list[EntryLine]())
    for line, is_arguable in lines:
        (arguable if is_arguable else contents.lines).append(line)
    return contents
