"""Finding the words in JSON: a list of words, rows or objects, or an object that holds them."""

import json
import re
from typing import Any

from wordcheck.errors import InputError
from wordcheck.inputs.headings import WORD_HEADINGS, heading
from wordcheck.inputs.limits import refuse_too_many
from wordcheck.inputs.lists import rows_items
from wordcheck.inputs.report import Report, quoted
from wordcheck.inputs.tables import Item, Layout, TableRow, filled_rows, table_items

JSON_START = re.compile(r'\s*(?:\[\s*[\[{"\]]|\{\s*["}]|\[\s*\d+\s*,)')


def json_items(document: Any, name: str, layout: Layout, report: Report) -> list[Item]:
    values = _json_values(document, report)
    refuse_too_many(len(values), name)
    if not any(isinstance(value, dict) for value in values):
        cells = (value if isinstance(value, list) else [value] for value in values)
        rows = [TableRow(number, list(map(_cell, row))) for number, row in enumerate(cells, 1)]
        for row in rows:
            if not any(row.cells):
                report.skip(row.number, "", "an empty value")
        if not any(isinstance(value, list) for value in values):
            layout = layout._replace(header=bool(layout.header))
        return rows_items(filled_rows(rows), layout, report)
    records = [value if isinstance(value, dict) else {"word": value} for value in values]
    keys = list(dict.fromkeys(key for record in records for key in record))
    refuse_too_many(len(keys) * len(records) // 50, name)
    rows = [
        TableRow(n, [_cell(each.get(key)) for key in keys]) for n, each in enumerate(records, 1)
    ]
    return table_items([TableRow(0, keys), *filled_rows(rows)], layout, report, header=0)


def parsed_json(text: str, name: str) -> Any:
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
