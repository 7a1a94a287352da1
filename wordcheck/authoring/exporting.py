"""A pack as one self-contained file, in a format that `pack install` reads back."""

import csv
import io
import json
import tempfile
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Any

from wordcheck.authoring.contents import Contents, compose
from wordcheck.authoring.importing.cleaning import cleaned
from wordcheck.authoring.importing.exports import (
    ARGUABLE_MARK,
    COLUMNS,
    END_COLUMN,
    FIELDS,
    LATER_COLUMNS,
    TEXT_MARK,
    guarded,
)
from wordcheck.errors import PackError
from wordcheck.packs.category import Entry
from wordcheck.packs.format import LAST_LINE, PROMISE, EntryLine, Pack, format_for
from wordcheck.packs.meanings import meanings_of, with_borrowed
from wordcheck.packs.shelf import Shelf


class Format(StrEnum):
    TEXT = "text"
    CSV = "csv"
    JSON = "json"
    SQLITE = "sqlite"
    TOML = "toml"


SUFFIXES = {f".{each}": each for each in Format} | {
    ".txt": Format.TEXT,
    ".db": Format.SQLITE,
    ".sqlite3": Format.SQLITE,
}


def export(shelf: Shelf, slug: str, kind: Format) -> bytes:
    """The export holds included packs and the user's differences, so it plays alike anywhere."""
    pack, differences = shelf.pack(slug), shelf.differences(slug)
    if guess := pack.doubtful_encoding:
        raise PackError(
            f'{pack.path} is not UTF-8, and "{guess.example()}" may be misread. '
            "Save it as UTF-8 in your editor, and try again."
        )
    contents = cleaned(_contents(shelf, pack))
    if kind is Format.TOML:
        if pack.borrows_from or differences.accept or differences.refuse or differences.meanings:
            return compose(pack.path, contents).text.encode()
        marked = PROMISE in pack.text
        return (pack.text if marked else f"{PROMISE}\n{pack.text}\n{LAST_LINE}\n").encode()
    writers = {Format.TEXT: _text, Format.CSV: _csv, Format.JSON: _json, Format.SQLITE: _sqlite}
    version = 2 if _columns(contents) != COLUMNS else format_for(contents.fields)
    return writers[kind](contents._replace(fields={"format": version} | contents.fields))


def _contents(shelf: Shelf, pack: Pack) -> Contents:
    packs = with_borrowed(shelf, pack)
    written = (
        line
        for each in packs
        for line in each.entries + each.arguable + shelf.differences(each.slug).accept
    )
    meant = {line.spellings[0] for line in written if line.meant}
    category, meanings = shelf.by_slug(pack.slug), meanings_of(shelf, pack.slug)

    def line_of(entry: Entry) -> EntryLine:
        marks = entry.well_known, entry.text in meant
        return EntryLine(entry.spellings, *marks, meaning=meanings.get(entry.text, ""))

    refused = pack.refuse + shelf.differences(pack.slug).refuse
    fields: dict[str, Any] = {name: getattr(pack, name) for name in FIELDS}
    fields["language"] = pack.language_code
    fields["refuse"] = [text for line in refused for text in line.spellings]
    fields["sources"] = list(dict.fromkeys(source for each in packs for source in each.sources))
    arguable = list(map(line_of, category.arguable_entries()))
    return Contents(fields, list(map(line_of, category.entries())), arguable)


def _columns(contents: Contents) -> tuple[str, ...]:
    """Those of a later format only if they are needed, so that older releases can read the rest."""
    later = contents.arguable or any(line.meaning for line in contents.lines)
    return COLUMNS + LATER_COLUMNS if later else COLUMNS


def _records(contents: Contents) -> list[dict[str, Any]]:
    columns = _columns(contents)
    rows = (
        (
            line.spellings[0],
            list(line.spellings[1:]),
            line.well_known,
            line.meant,
            arguable,
            line.meaning,
        )
        for arguable, lines in ((False, contents.lines), (True, contents.arguable))
        for line in lines
    )
    return [dict(zip(columns, row, strict=False)) for row in rows]


def _text(contents: Contents) -> bytes:
    def texts(lines: Sequence[EntryLine]) -> list[str]:
        return [f"{line}\t{line.meaning}".rstrip() for line in lines]

    top = [TEXT_MARK + json.dumps(contents.fields, ensure_ascii=False), PROMISE]
    arguable = [ARGUABLE_MARK, *texts(contents.arguable)] if contents.arguable else []
    return "\n".join([*top, *texts(contents.lines), *arguable, LAST_LINE, ""]).encode()


def _json(contents: Contents) -> bytes:
    document = contents.fields | {"entries": _records(contents)}
    return (json.dumps(document, ensure_ascii=False, indent=1) + "\n").encode()


def _csv(contents: Contents) -> bytes:
    """The pack's own fields are further columns, filled on the first row."""
    records = _records(contents) or [{}]
    records[0] |= contents.fields
    records[-1][END_COLUMN] = True
    out = io.StringIO()
    writer = csv.DictWriter(out, [*_columns(contents), *contents.fields, END_COLUMN])
    writer.writeheader()
    writer.writerows({name: _cell(value) for name, value in each.items()} for each in records)
    # Without the mark, Excel reads UTF-8 as Windows-1252.
    return out.getvalue().encode("utf-8-sig")


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    parts = map(str, value if isinstance(value, list) else [value])
    return guarded("\n".join(parts))


def _sqlite(contents: Contents) -> bytes:
    from sqlite_utils import Database

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "pack.db"
        database = Database(path)
        try:
            database.table("pack").insert(contents.fields)
            entries = database.table("entries")
            entries.create(
                dict(zip(_columns(contents), (str, str, int, int, int, str), strict=False))
            )
            entries.insert_all(_records(contents))
        finally:
            database.close()
        return path.read_bytes()
