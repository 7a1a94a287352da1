"""Reading back an exported pack. It may come from anyone, so nothing in it is trusted."""

import json
import re
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from wordcheck.authoring.contents import (
    LONGEST_FIELD,
    Contents,
    checked_language,
    safe_text,
    slug_for,
)
from wordcheck.authoring.entries import plain
from wordcheck.errors import InputError
from wordcheck.inputs import Report, quoted
from wordcheck.inputs.tables import TableRow, without_total
from wordcheck.packs.format import FORMAT, MAX_ENTRIES, NEWEST_FORMAT, EntryLine, Pack, parse_line
from wordcheck.packs.writing import as_spelling, with_lines

COLUMNS = ("entry", "other_spellings", "well_known", "meant")
_TEXTS = ("title", "language", "scope", "kind")
_LISTS = (
    "names",
    "tags",
    "sources",
    "implied",
    "setting",
    "refuse",
    "endings",
    "towns",
    "arguable",
)
FIELDS = _TEXTS + _LISTS
TEXT_MARK = "# wordrush pack "
# Where a spreadsheet would see a formula: at a cell's start, or after a semicolon, since some
# spreadsheets split there. An apostrophe is put in front. An entry's own leading apostrophe gets
# one too, so that reading the export back takes off only those that were added.
_FORMULA = "(^|;){}(?=[-=+@'＝＋－＠])"
_TOP = 12


def from_text(text: str, name: str) -> Contents:
    first, *rest = text.split("\n")
    fields = _json_or_none(first.removeprefix(TEXT_MARK))
    if not isinstance(fields, dict):
        raise InputError(f"{name}, line 1: the pack's details are damaged. Delete that line.")
    lines = (parse_line(plain(each), number) for number, each in enumerate(rest, 2))
    return _checked(fields, filter(None, lines), name)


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
        fields |= {column: cell for column, cell in record.items() if column not in COLUMNS}
        records.append((row.number, record))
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
        return [
            {
                column: _json_or_none(value) if column in (*_LISTS, COLUMNS[1]) else value
                for column, value in dict(row).items()
            }
            for row in found
        ]

    try:
        with closing(sqlite3.connect(":memory:")) as database:
            database.deserialize(data)
            database.row_factory = sqlite3.Row
            fields, records = table(database, "pack")[0], table(database, "entries")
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


def _lines(records: Iterable[tuple[int, object]]) -> Iterable[EntryLine]:
    for number, record in records:
        cells = record if isinstance(record, dict) else {"entry": record}
        entry, others, well_known, meant = map(cells.get, COLUMNS)
        marks = (
            str(mark).lower() in ("1", "true", "yes", "y", "x") for mark in (well_known, meant)
        )
        if spellings := (*_texts(entry), *_texts(others)):
            yield EntryLine(spellings, next(marks), next(marks), number)


def _texts(value: object) -> list[str]:
    parts = value if isinstance(value, list) else [value]
    return [text for part in parts if isinstance(part, str | int) for text in str(part).split("\n")]


def _checked(fields: dict[str, Any], lines: Iterable[EntryLine], name: str) -> Contents:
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
    return Contents(known, list(lines))


def cleaned(contents: Contents, report: Report | None = None) -> Contents:
    """`contents` with nothing that a terminal, or a pack's own syntax, would act on."""
    fields = {name: _safe_field(value) for name, value in contents.fields.items()}
    fields["refuse"] = list(_spellings(fields["refuse"]))
    lines = safe_lines(contents.lines, report or Report())
    return Contents({name: value for name, value in fields.items() if value}, lines)


def safe_lines(given: list[EntryLine], report: Report) -> list[EntryLine]:
    lines = []
    for line in given:
        spellings = _spellings(line.spellings)
        if not spellings:
            report.skip(line.number, str(line), "no word, or too long")
            continue
        if spellings != line.spellings:
            report.change(line.number, " = ".join(line.spellings), " = ".join(spellings))
        lines.append(line._replace(spellings=spellings))
    return lines


def _safe_field(value: Any) -> Any:
    if isinstance(value, list):
        return [text for text in map(_safe_field, value) if text]
    return safe_text(value) if isinstance(value, str) else value


def _spellings(texts: Iterable[str]) -> tuple[str, ...]:
    spellings = []
    for text in texts:
        with suppress(InputError):
            spellings.append(as_spelling(plain(text)))
    return tuple(spellings)


def adopted(pack: Pack, path: Path, changes: dict[str, str], report: Report) -> Pack:
    """Someone else's pack file, made safe to store at `path`, with its comments kept."""
    import tomlkit

    document = tomlkit.parse(pack.text)
    for name, value in (pack.fields | changes).items():
        safe = value if name in ("entries", "refuse", "arguable") else _safe_field(value)
        if safe != pack.fields.get(name):
            document[name] = safe
        if safe != value:
            report.note(f"Took control characters or excess length out of its {name}.")
    if pack.deck:
        document["deck"] = False
        report.note("Left it out of the default deck; `deck = true` in its file would add it.")
    safe_pack = Pack(pack.path, tomlkit.dumps(document).encode())
    for field in ("entries", "refuse", "arguable"):
        unsafe = [
            line
            for line in safe_pack.lines(field)
            if not all(text.isprintable() and len(text) <= LONGEST_FIELD for text in line.spellings)
        ]
        if unsafe:
            mended = safe_lines(unsafe, report)
            text = with_lines(safe_pack, field, {line.number for line in unsafe}, mended)
            safe_pack = Pack(pack.path, text.encode())
    # Any control characters that remain are in comments, where `cat` would still print them.
    lines = safe_pack.text.split("\n")
    text = "\n".join(each if each.expandtabs().isprintable() else plain(each) for each in lines)
    return Pack(path, text.encode())
