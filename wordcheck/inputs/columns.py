"""Choosing a table's columns: those of the words, and that of their meanings."""

import re

from wordcheck.errors import InputError
from wordcheck.inputs.headings import (
    MEANING_HEADINGS,
    NOTE_HEADINGS,
    SIDE_HEADINGS,
    WORD_HEADINGS,
    bare_heading,
    heading,
    is_text,
)
from wordcheck.inputs.layout import EVERY_COLUMN, NONE, Layout, TableRow
from wordcheck.inputs.report import Report, quoted
from wordcheck.text import either

_SAMPLE = 200
# A pronunciation, an ending, a gender or a word class.
_NOTES = re.compile(r"[/\[(¨-].*|(?:n?[mf]|n|v|adj|adv|noun|verb|adjective|adverb|der|die|das)\.?")


def is_text_column(rows: list[TableRow], at: int) -> bool:
    sample = rows[:_SAMPLE]
    cells = [row.cell(at) for row in sample if row.cell(at)]
    return len(cells) > len(sample) / 4 and sum(map(is_text, cells)) >= len(cells) / 2


def words_columns(
    rows: list[TableRow], names: list[str], split: int | None, layout: Layout, report: Report
) -> list[int]:
    others = [at for at in range(len(names)) if at != split]
    if layout.column == EVERY_COLUMN:
        return others
    if layout.column:
        return [column_named(layout.column, names)]
    if not others:
        raise InputError("--split-by needs a table with the words in another column.")
    texts = [at for at in others[:_SAMPLE] if is_text_column(rows, at)]
    headed = [at for at in others if bare_heading(names[at]) in WORD_HEADINGS]
    likely = [at for at in headed if at in texts] or _varied(rows, names, texts)
    plain = [at for at in texts if heading(names[at]) not in SIDE_HEADINGS]
    chosen = (likely or plain or headed or texts or others)[0]
    if len(names) > 1:
        report.note(
            f"Read column {_label(chosen, names)} of {len(names)}. "
            f"--column names another, and --column {EVERY_COLUMN} takes every cell."
        )
    return [chosen]


def meanings_column(
    rows: list[TableRow], names: list[str], taken: list[int | None], layout: Layout, report: Report
) -> int | None:
    if layout.meanings:
        return None if layout.meanings.lower() == NONE else column_named(layout.meanings, names)
    others = [at for at in range(min(len(names), _SAMPLE)) if at not in taken]
    headed = [at for at in others if bare_heading(names[at]) in MEANING_HEADINGS]
    texts = [at for at in others if is_text_column(rows, at) and not _is_notes(rows, at)]
    for chosen in headed or _varied(rows, names, texts):
        report.note(
            f"Kept column {_label(chosen, names)} as the meanings. "
            f"--meanings names another, or {NONE}."
        )
        return chosen
    return None


def _varied(rows: list[TableRow], names: list[str], columns: list[int]) -> list[int]:
    """A column of articles or units repeats its values, and one of words hardly does."""
    return [
        at
        for at in columns
        if heading(names[at]) not in SIDE_HEADINGS | NOTE_HEADINGS
        and len({row.cell(at) for row in rows}) > min(3, len(rows) / 2)
    ]


def _is_notes(rows: list[TableRow], at: int) -> bool:
    cells = [row.cell(at) for row in rows[:_SAMPLE] if row.cell(at)]
    return sum(bool(_NOTES.fullmatch(cell)) for cell in cells) > len(cells) / 2


def column_named(name: str, names: list[str]) -> int:
    """A column by its heading, its number or its spreadsheet letter."""
    wanted = heading(name)
    for ways in (
        [heading(each) for each in names],
        [str(at + 1) for at in range(len(names))],
        [chr(ord("a") + at) for at in range(min(26, len(names)))],
    ):
        if wanted in ways:
            return ways.index(wanted)
    listed = either([_label(at, names) for at in range(min(20, len(names)))])
    raise InputError(f"There is no column {quoted(name)}. Choose {listed}.")


def _label(at: int, names: list[str]) -> str:
    return f"{at + 1} ({quoted(names[at])})" if names[at] else str(at + 1)
