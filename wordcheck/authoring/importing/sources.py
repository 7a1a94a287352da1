"""Telling what kind of file a list or a pack came in, and reading it."""

import json
import re
from pathlib import Path
from typing import Any, BinaryIO

from wordcheck.authoring.contents import Contents
from wordcheck.authoring.importing import exports as received
from wordcheck.errors import InputError
from wordcheck.inputs.delimited import delimited_rows, trimmed
from wordcheck.inputs.encodings import decode, decode_narrow, refuse_binary, wide_encoding
from wordcheck.inputs.lists import list_items, rows_items
from wordcheck.inputs.report import Report, quoted
from wordcheck.inputs.tables import WORD_HEADINGS, Item, Layout, Row, heading, table_items
from wordcheck.inputs.workbooks import workbook_rows
from wordcheck.packs.format import MAX_BYTES, MAX_ENTRIES, Pack

Found = list[Item] | Contents | Pack
"""A plain list, an exported pack or a pack's own file."""

_FENCED = re.compile(r"\A(\s*)```\w*[ \t]*(\n.*\n)```\s*\Z", re.DOTALL)
_PACK_START = re.compile(r"^(?:format\s*=\s*\W?\d|entries\s*=\s*['\"])", re.MULTILINE)
_JSON_START = re.compile(r'\s*(?:\[\s*[\[{"\]]|\{\s*["}]|\[\s*\d+\s*,)')
_DOCUMENT_START = re.compile(r"\s*(?:\{\\rtf|<\?xml|<!doctype html|<html)", re.IGNORECASE)


def read_limited(stream: BinaryIO, name: str) -> bytes:
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise InputError(f"{name} is over the limit of 20 MB. Split it into smaller lists.")
    return data


def read_source(data: bytes, name: str, layout: Layout, report: Report) -> Found:
    found = _read(data, name, layout, report)
    if not isinstance(found, Pack):
        _refuse_too_many(len(found.lines if isinstance(found, Contents) else found), name)
    return found


def _read(data: bytes, name: str, layout: Layout, report: Report) -> Found:
    suffix = Path(name).suffix.lower()
    if data.startswith(b"SQLite format 3\0"):
        return received.from_sqlite(data, name)
    if data.startswith(b"PK\x03\x04"):
        return _from_rows(workbook_rows(data, name, layout, report), name, layout, report)

    text = _FENCED.sub(r"\1\2", _decoded(data, name, layout.encoding))
    if _DOCUMENT_START.match(text):
        raise InputError(f"{name} is a formatted document. Save it as plain text or CSV.")
    if suffix in (".json", ".jsonl") or _JSON_START.match(text):
        return _from_json(text, name, layout, report)
    if suffix == ".toml" or _PACK_START.search(text):
        return Pack(Path(name), text.replace("\xa0", " ").encode())
    if re.fullmatch(r"\s*\[[^][]*\]\s*", text):
        text = text.strip()[1:-1]  # As Python prints a list.
    # Counted before any slow work. A header and a title are allowed for.
    lines = len(re.findall(r"(\S).*", text))
    _refuse_too_many(lines - 2, name)
    if text.startswith(received.TEXT_MARK):
        return received.from_text(text, name)
    separators = max(map(text.count, ",;\t|"))
    if separators > 100 * lines:
        _refuse_too_many(separators, name)
    if rows := delimited_rows(text, layout, report, is_csv=suffix in (".csv", ".tsv")):
        return _from_rows(rows, name, layout, report)
    _refuse_too_many(separators, name)
    return list_items(text, layout, report)


def _from_rows(rows: list[Row], name: str, layout: Layout, report: Report) -> Found:
    exported = None if layout.column or layout.split_by else received.from_rows(rows, name, report)
    return exported or rows_items(rows, layout, report)


def _refuse_too_many(count: int, name: str) -> None:
    if count > MAX_ENTRIES:
        raise InputError(f"{name} is over the limit of {MAX_ENTRIES:,} entries. Split it up.")


def _decoded(data: bytes, name: str, encoding: str | None) -> str:
    if encoding:
        try:
            data = data.decode(encoding).encode()
        except (LookupError, ValueError):
            raise InputError(
                f"{name} can't be read as {quoted(encoding)}. Try utf-8, cp1251 or cp1250."
            ) from None
    elif not wide_encoding(data) and not _is_utf8(data):
        refuse_binary(data, name)
        # By the line, since a list pasted together may be part UTF-8.
        text = "".join(map(decode_narrow, data.splitlines(keepends=True)))
        # Cyrillic or Greek, misread as Windows-1252, gives words that are all accents.
        if garbled := re.search(r"[À-ÿ]{4,}|[\ufffd\x80-\x9f]|[a-z][³¹¿][a-z]", text):
            number = text.count("\n", 0, garbled.start()) + 1
            raise InputError(
                f"{name}, line {number}: this is not UTF-8, UTF-16 or Windows-1252. Save it as "
                "UTF-8, or name its encoding: --encoding cp1251 for Cyrillic."
            )
        data = text.encode()
    return re.sub("[\v\f\x85\u2028\u2029]", "\n", decode(data, name).replace("\ufeff", ""))


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


def _from_json(text: str, name: str, layout: Layout, report: Report) -> list[Item] | Contents:
    document = _parsed_json(text, name)
    if isinstance(document, dict) and {"format", "entries"} <= document.keys():
        return received.from_json(document, name)
    values = _json_values(document, report)
    _refuse_too_many(len(values), name)
    if not any(isinstance(value, dict) for value in values):
        cells = (value if isinstance(value, list) else [value] for value in values)
        rows = [Row(number, list(map(_cell, row))) for number, row in enumerate(cells, 1)]
        for row in rows:
            if not any(row.cells):
                report.skip(row.number, "", "an empty value")
        if not any(isinstance(value, list) for value in values):
            layout = layout._replace(header=bool(layout.header))
        return rows_items(trimmed(rows), layout, report)
    records = [value if isinstance(value, dict) else {"word": value} for value in values]
    keys = list(dict.fromkeys(key for record in records for key in record))
    _refuse_too_many(len(keys) * len(records) // 50, name)
    rows = [Row(n, [_cell(each.get(key)) for key in keys]) for n, each in enumerate(records, 1)]
    return table_items([Row(0, keys), *trimmed(rows)], layout, report, header=0)


def _parsed_json(text: str, name: str) -> Any:
    """Numbers stay as they are written, and JSON Lines makes a list."""
    parse = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str).raw_decode
    space = re.compile(r"\s*")
    values, at = [], 0
    try:
        while (gap := space.match(text, at)) and gap.end() < len(text):
            value, at = parse(text, gap.end())
            values.append(value)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{name}, line {error.lineno}: not valid JSON ({error.msg}). "
            "Mend it; JSON has no comments, and no comma after a last item."
        ) from None
    except RecursionError:
        raise InputError(f"{name} is nested too deeply to be a list of words.") from None
    return values[0] if len(values) == 1 else values


def _json_values(document: Any, report: Report) -> list[Any]:
    """The list in a document, which may be wrapped in an object or laid out by topic or word."""
    while isinstance(document, dict):
        inner = {key: value for key, value in document.items() if isinstance(value, list | dict)}
        named = [key for key in inner if heading(key) in WORD_HEADINGS]
        if named or len(inner) == 1:
            key = (named or list(inner))[0]
            report.note(f"Read what stands under {quoted(key)}.")
            document = document[key]
        elif inner and all(isinstance(value, list) for value in inner.values()):
            return [
                (value if isinstance(value, dict) else {"word": value}) | {"topic": topic}
                for topic, values in inner.items()
                for value in values
            ]
        elif not WORD_HEADINGS.isdisjoint(document) and len(document) < 5:
            return [document]
        else:
            return [{"word": word, "meaning": meaning} for word, meaning in document.items()]
    return document if isinstance(document, list) else [document]


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, str) else ""
