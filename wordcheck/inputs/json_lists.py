"""Finding the words in JSON or YAML: a list of words, rows or objects, or what holds them."""

import json
import re
from collections.abc import Iterable
from itertools import chain
from typing import Any

from wordcheck.errors import InputError
from wordcheck.inputs.headings import MEANING_HEADINGS, NOTE_HEADINGS, WORD_HEADINGS, heading
from wordcheck.inputs.layout import Layout, TableRow, filled_rows
from wordcheck.inputs.limits import refuse_too_many
from wordcheck.inputs.lists import rows_items
from wordcheck.inputs.report import Item, Report, quoted
from wordcheck.inputs.tables import table_items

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
    records = [value for value in values if isinstance(value, dict)]
    if (
        all(len(each) == 1 for each in records)
        and len({key for each in records for key in each} - WORD_HEADINGS) > 1
    ):
        # YAML's "- otter: a river animal" is an object with one field.
        values = [_pairs(value)[0] if isinstance(value, dict) else value for value in values]
    known = (key for value in values if isinstance(value, dict) for key in value)
    word = next((key for key in known if heading(key) in WORD_HEADINGS), "word")
    records = [value if isinstance(value, dict) else {word: value} for value in values]
    keys = list(dict.fromkeys(key for record in records for key in record))
    refuse_too_many(len(keys) * len(records) // 50, name)
    rows = [
        TableRow(n, [_cell(each.get(key)) for key in keys]) for n, each in enumerate(records, 1)
    ]
    return table_items(
        [TableRow(0, keys), *filled_rows(rows)], layout._replace(header=False), report, header=0
    )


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
        elif inner and all(_is_topic(value) for value in inner.values()):
            return _with_topics(inner.items())
        elif not WORD_HEADINGS.isdisjoint(document) and len(document) < 5:
            return [document]
        else:
            return _pairs(document)
    values = document if isinstance(document, list) else [document]
    if values and all(map(_unit_words, values)):
        return _with_topics(
            (_cell(next(iter(unit.values()))), _unit_words(unit)) for unit in values
        )
    return values


def _is_topic(value: object) -> bool:
    """Whether `value` is a topic's words, and not the fields of one word."""
    return not isinstance(value, dict) or (
        MEANING_HEADINGS | NOTE_HEADINGS | WORD_HEADINGS
    ).isdisjoint(map(heading, value))


def _unit_words(value: object) -> list[Any]:
    """The words of a unit such as {"name": "Pets", "words": [...]}."""
    fields = value.items() if isinstance(value, dict) else ()
    lists = (
        part for key, part in fields if heading(key) in WORD_HEADINGS and isinstance(part, list)
    )
    return next(lists, [])


def _with_topics(groups: Iterable[tuple[str, Any]]) -> list[Any]:
    records = []
    for topic, group in groups:
        if isinstance(group, dict):
            nested = all(isinstance(part, list) for part in group.values())
            group = chain(*group.values()) if nested else _pairs(group)
        for value in group:
            record = value if isinstance(value, dict) else {"word": value}
            named = [key for key in record if heading(key) in WORD_HEADINGS]
            if named:
                record = {"word" if key == named[0] else key: it for key, it in record.items()}
            elif len(record) == 1:
                (record,) = _pairs(record)
            records.append(record | {"topic": topic})
    return records


def _pairs(meanings: dict[str, Any]) -> list[dict[str, Any]]:
    return [
        {"word": word} | (meaning if isinstance(meaning, dict) else {"meaning": meaning})
        for word, meaning in meanings.items()
    ]


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    parts = value if isinstance(value, list) else [value]
    return ", ".join(part for part in parts if isinstance(part, str))
