"""Telling whether a file holds a plain list, an exported pack or a pack's own file."""

import re
from pathlib import Path

from wordcheck.authoring.contents import Contents
from wordcheck.authoring.importing import admission, exports
from wordcheck.errors import InputError
from wordcheck.inputs import Item, Layout, ListFile, Report
from wordcheck.inputs.limits import refuse_too_long, refuse_too_many
from wordcheck.packs.format import Pack

Source = list[Item] | Contents | Pack
"""A plain list, an exported pack or a pack's own file."""

_PACK_START = re.compile(r"^(?:format\s*=\s*\W?\d|entries\s*=\s*['\"])", re.MULTILINE)


def read_source(data: bytes, name: str, layout: Layout, report: Report) -> Source:
    found = _read(data, name, layout, report)
    if not isinstance(found, Pack):
        items = [*found.lines, *found.arguable] if isinstance(found, Contents) else found
        refuse_too_many(len(items), name)
    return found


def _read(data: bytes, name: str, layout: Layout, report: Report) -> Source:
    if data.startswith(b"SQLite format 3\0"):
        return exports.from_sqlite(data, name)
    file = ListFile(data, name, layout, report)
    column_named = layout.column or layout.split_by
    if file.is_json:
        if isinstance(file.json, dict) and {"format", "entries"} <= file.json.keys():
            return exports.from_json(file.json, name)
    elif (file.suffix == ".toml" and not file.is_workbook) or _PACK_START.search(file.text):
        admission.refuse_slow_toml(file.text, name)
        pack = Pack(Path(name), file.text.replace("\xa0", " ").encode())
        if not ({"entries", "arguable"} & pack.fields.keys() or pack.borrows_from):
            raise InputError(f"{name} has no `entries`, so it may be cut short. Get a whole copy.")
        return pack
    elif file.text.startswith(exports.TEXT_MARK):
        refuse_too_long(file.text.partition("\n")[2], name)
        _note_open_end(file, report)
        return exports.from_text(file.text, name)
    elif not column_named and (exported := exports.from_rows(file.rows, name, report)):
        _note_open_end(file, report)
        return exported
    return file.items()


def _note_open_end(file: ListFile, report: Report) -> None:
    """This is the only sign of a cut in an export that has no mark at its end."""
    if file.text and not file.text.endswith("\n"):
        report.note("The file ends in the middle of a line, so it may be cut short. Check its end.")
