"""The rows of an xlsx workbook, as text."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from datetime import datetime

from wordcheck.errors import InputError, UserError
from wordcheck.inputs.layout import Layout, TableRow, filled_rows
from wordcheck.inputs.report import Report, quoted
from wordcheck.inputs.tables import header_at
from wordcheck.packs.format import MAX_BYTES, MAX_ENTRIES
from wordcheck.text import either

_LAST_ROW = 1_048_576
# Empty cells count too, because a tiny file can put a cell far to the right on every row.
_MOST_CELLS = 20 * MAX_ENTRIES
_STRICT_NAMESPACE = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_USUAL_NAMESPACE = rb"http://schemas.openxmlformats.org/\1/2006/"


def workbook_rows(data: bytes, name: str, layout: Layout, report: Report) -> list[TableRow]:
    try:
        sheets = _sheets(data, name)
    except UserError:
        raise
    except Exception:  # A damaged workbook can fail in any part of zipfile, expat or openpyxl.
        raise InputError(
            f"{name} is a binary file, and no xlsx workbook that can be read. "
            "Save it again as xlsx, CSV or plain text."
        ) from None
    report.sheets = list(sheets)
    if layout.sheet:
        for at, (title, rows) in enumerate(sheets.items(), 1):
            if layout.sheet.casefold() in (title.casefold(), str(at)):
                return rows
        titles = either([quoted(title) for title in sheets])
        raise InputError(f"{name} has no sheet {quoted(layout.sheet)}. Choose {titles}.")
    filled = {title: rows for title, rows in sheets.items() if rows}
    if len(filled) < 2:
        return next(iter(filled.values()), [])
    # This passes over a sheet of notes, which is short and has no header.
    longest = max(map(len, filled.values()))
    headed = [title for title, rows in filled.items() if header_at(rows, layout) is not None]
    chosen = (headed or [title for title, rows in filled.items() if len(rows) > longest / 2])[0]
    others = either([quoted(title) for title in filled if title != chosen])
    report.note(f"Read the sheet {quoted(chosen)}. --sheet names another: {others}.")
    return filled[chosen]


def _sheets(data: bytes, name: str) -> dict[str, list[TableRow]]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
            raise InputError(f"{name} is over the limit of 20 MB once unpacked. Split it up.")
        if b"purl.oclc.org" in archive.read("_rels/.rels"):
            data = _transitional(archive)
    import openpyxl

    sheets = {}
    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                # Some programs write a wrong size, which would cut the sheet short.
                sheet.reset_dimensions()
                sheets[sheet.title] = _rows(
                    sheet.iter_rows(max_row=_LAST_ROW, values_only=True), name
                )
    return sheets


def _transitional(strict: zipfile.ZipFile) -> bytes:
    """A Strict workbook with the usual namespaces, which are the only ones that openpyxl knows."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for member in strict.namelist():
            archive.writestr(member, _STRICT_NAMESPACE.sub(_USUAL_NAMESPACE, strict.read(member)))
    return out.getvalue()


def _rows(values: Iterable[tuple[object, ...]], name: str) -> list[TableRow]:
    rows, cells = [], 0
    for number, row in enumerate(values, 1):
        cells += len(row)
        if row:
            rows.append(TableRow(number, [_text(value) for value in row]))
        if len(rows) > MAX_ENTRIES + 1 or cells > _MOST_CELLS:
            raise InputError(f"{name} is over the limit of {MAX_ENTRIES:,} entries. Split it up.")
    return filled_rows(rows)


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    elif isinstance(value, datetime):
        value = value.date()
    return "" if value is None else str(value)
