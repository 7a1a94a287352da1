"""Telling whether a file holds a plain list, an exported pack or a pack's own file."""

import re
from pathlib import Path

from wordcheck.authoring.contents import Contents
from wordcheck.authoring.importing import exports
from wordcheck.inputs import Item, Layout, ListFile, Report
from wordcheck.inputs.limits import refuse_too_long, refuse_too_many
from wordcheck.packs.format import Pack

Source = list[Item] | Contents | Pack
"""A plain list, an exported pack or a pack's own file."""

_PACK_START = re.compile(r"^(?:format\s*=\s*\W?\d|entries\s*=\s*['\"])", re.MULTILINE)


def read_source(data: bytes, name: str, layout: Layout, report: Report) -> Source:
    found = _read(data, name, layout, report)
    if not isinstance(found, Pack):
        refuse_too_many(len(found.lines if isinstance(found, Contents) else found), name)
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
        return Pack(Path(name), file.text.replace("\xa0", " ").encode())
    elif file.text.startswith(exports.TEXT_MARK):
        refuse_too_long(file.text.partition("\n")[2], name)
        return exports.from_text(file.text, name)
    elif not column_named and (exported := exports.from_rows(file.rows, name, report)):
        return exported
    return file.items()
