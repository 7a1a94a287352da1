"""A pack as one self-contained file, in a format that `pack install` reads back."""

import csv
import io
import json
import tempfile
from enum import StrEnum
from pathlib import Path
from typing import Any

from wordcheck.authoring.contents import Contents, compose
from wordcheck.authoring.importing.exports import COLUMNS, FIELDS, TEXT_MARK, cleaned, guarded
from wordcheck.packs.format import EntryLine, Pack, format_for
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
    pack = shelf.pack(slug)
    contents = cleaned(_contents(shelf, pack))
    if kind is Format.TOML:
        differences = shelf.differences(slug)
        whole = not (pack.borrows_from or differences.accept or differences.refuse)
        return (pack if whole else compose(pack.path, contents)).text.encode()
    writers = {Format.TEXT: _text, Format.CSV: _csv, Format.JSON: _json, Format.SQLITE: _sqlite}
    # A later format's fields are left out while empty, so that older releases can read the export.
    fields = {name: it for name, it in contents.fields.items() if it or format_for([name]) == 1}
    return writers[kind](contents._replace(fields={"format": format_for(fields)} | fields))


def _contents(shelf: Shelf, pack: Pack) -> Contents:
    packs = [pack]
    for each in packs:
        included = (shelf.included(each, slug) for slug in each.borrows_from)
        packs += [other for other in included if other not in packs]
    written = (
        line for each in packs for line in each.entries + shelf.differences(each.slug).accept
    )
    meant = {line.spellings[0] for line in written if line.meant}
    category = shelf.by_slug(pack.slug)
    lines = [
        EntryLine(entry.spellings, entry.well_known, entry.text in meant)
        for entry in category.entries()
    ]
    refused = pack.refuse + shelf.differences(pack.slug).refuse
    fields: dict[str, Any] = {name: getattr(pack, name) for name in FIELDS}
    fields["language"] = pack.language_code
    fields["arguable"] = [" = ".join(entry.spellings) for entry in category.arguable_entries()]
    fields["refuse"] = [text for line in refused for text in line.spellings]
    fields["sources"] = list(dict.fromkeys(source for each in packs for source in each.sources))
    return Contents(fields, lines)


def _record(line: EntryLine) -> dict[str, Any]:
    values = (line.spellings[0], list(line.spellings[1:]), line.well_known, line.meant)
    return dict(zip(COLUMNS, values, strict=True))


def _text(contents: Contents) -> bytes:
    fields = json.dumps(contents.fields, ensure_ascii=False)
    return "".join(f"{line}\n" for line in (TEXT_MARK + fields, *contents.lines)).encode()


def _json(contents: Contents) -> bytes:
    document = contents.fields | {"entries": [_record(line) for line in contents.lines]}
    return (json.dumps(document, ensure_ascii=False, indent=1) + "\n").encode()


def _csv(contents: Contents) -> bytes:
    """The pack's own fields are further columns, filled on the first row."""
    records = [_record(line) for line in contents.lines] or [{}]
    records[0] |= contents.fields
    out = io.StringIO()
    writer = csv.DictWriter(out, [*COLUMNS, *contents.fields])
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
            entries.create(dict(zip(COLUMNS, (str, str, int, int), strict=True)))
            entries.insert_all(map(_record, contents.lines))
        finally:
            database.close()
        return path.read_bytes()
