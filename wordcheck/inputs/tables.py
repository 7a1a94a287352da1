"""Finding the words in rows of cells: past the title and header, in the right column."""

import re
from collections import Counter

from wordcheck.inputs.columns import column_named, meanings_column, words_columns
from wordcheck.inputs.headings import (
    HEADINGS,
    KINDS,
    TOTALS,
    WORD_HEADINGS,
    bare_heading,
    heading,
    is_text,
    looks_like_title,
)
from wordcheck.inputs.layout import EVERY_COLUMN, NONE, Layout, TableRow
from wordcheck.inputs.report import Item, Report, quoted
from wordcheck.inputs.subheadings import without_subheadings
from wordcheck.languages import ENGLISH

_SAMPLE = 200
_TOP = 12


def header_at(rows: list[TableRow], layout: Layout) -> int | None:
    """Which of `rows`, none of them blank, holds the columns' names."""
    if layout.header is False or not rows:
        return None
    top = rows[:_TOP]
    named = {
        heading(name) for name in (layout.column, layout.split_by, layout.meanings) if name
    } - {EVERY_COLUMN, NONE}
    for at, row in enumerate(top):
        if any(heading(cell) in named and len(cell) > 1 and is_text(cell) for cell in row.cells):
            return at
    usual = Counter(len(row.filled()) for row in rows[:_SAMPLE]).most_common(1)[0][0]
    full = (
        at
        for at, row in enumerate(top)
        # The corner above a column of row numbers is often empty.
        if len(row.filled()) >= max(2, usual - (not row.cells[0]))
        and not row.filled()[0].endswith(":")
    )
    first_full = next(full, 0)
    after_gaps = [at for at in range(1, len(top[:6])) if top[at].number > top[at - 1].number + 1]
    # A header may have a row of group names above it.
    second = [at for at in range(len(top))[first_full + 1 :][:1] if _has_capitals(top[at])]
    places = [first_full, *range(first_full), *after_gaps, *second]
    best = max(places, key=lambda at: known_headings(top[at]))
    if known_headings(top[best]) > (best != first_full):
        return best
    below = rows[first_full + 1 : _SAMPLE]
    return first_full if layout.header or _stands_out(top[first_full], below) else None


def known_headings(row: TableRow) -> int:
    """How many cells are usual headings. A lone "topic" or "No" may be a word to learn."""
    names = [bare_heading(cell) for cell in row.filled()]
    known = sum(name in HEADINGS for name in names)
    if any(name.isdigit() for name in names):
        return 0
    telling = not WORD_HEADINGS.isdisjoint(names) or (_has_capitals(row) and "no" not in names)
    # A row of kinds in lower case is more likely a list: "bird, tree, sky".
    sure = sum(name in HEADINGS - KINDS for name in names)
    return known if sure > 1 or (sure and known > 1) or telling else 0


def _has_capitals(row: TableRow) -> bool:
    return not any(cell[0].islower() for cell in row.filled())


def _stands_out(row: TableRow, below: list[TableRow]) -> bool:
    """Whether `row` has text above a column of numbers, or capitals above small letters.

    A name such as Berlin has its capital anyway, so only everyday words show a header by theirs.
    """
    capitals = []
    for at, cell in enumerate(row.cells):
        column = [each.cell(at) for each in below if each.cell(at)]
        if not cell and not at and len(column) > 1 and all(map(str.isdigit, column)):
            return True
        if cell and column:
            if not is_text(cell):
                return False
            if len(column) > 1 and not any(map(is_text, column)):
                return True
            if sum(text[0].islower() for text in column) > 0.7 * len(column):
                capitals.append(
                    cell[0].isupper() and ENGLISH.is_everyday(heading(cell).split(" ")[0])
                )
    return len(below) > 1 and len(row.filled()) > 1 and bool(capitals) and all(capitals)


def table_items(
    rows: list[TableRow], layout: Layout, report: Report, header: int | None
) -> list[Item]:
    """The cells of the words' column. `header` is the place in `rows` of the columns' names."""
    names = [] if header is None else rows[header].cells
    start = _titles(rows) if header is None else header + 1
    for at, row in enumerate(rows[:start]):
        why = "the header; --no-header keeps it" if at == header else "above the table"
        if row.number:
            report.skip(row.number, ", ".join(row.filled()), why)
    rows = without_total(rows[start:], report)
    if not rows:
        return []
    names = names + [""] * (max(len(row.cells) for row in rows) - len(names))
    split = column_named(layout.split_by, names) if layout.split_by else None
    columns = words_columns(rows, names, split, layout, report)
    meanings = meanings_column(rows, names, [*columns, split], layout, report)
    report.columns = [name or str(at) for at, name in enumerate(names[:_SAMPLE], 1)]
    if header is None and layout.header is None:
        report.note(f"Saw no header: {quoted(rows[0].filled()[0])} is data. --header skips it.")

    items, group = [], ""
    for row in rows:
        if split is not None and row.cell(split):
            # A unit is often named only on its first row, or in one merged cell.
            group = _group_name(row.cell(split), names[split])
        cells = [row.cell(at) for at in columns if row.cell(at)]
        if not cells:
            report.skip(row.number, ", ".join(row.filled()), "no word in that column")
        elif any(names) and row.filled() == [name for name in names if name]:
            report.skip(row.number, cells[0], "the header again")
        else:
            meaning = "" if meanings is None else row.cell(meanings)
            items += [Item(row.number, cell, group, meaning) for cell in cells]
    if layout.header is False:
        return items
    return without_subheadings(items, range(rows[-1].number + 1), report)


def _titles(rows: list[TableRow]) -> int:
    """How many rows above a table with no header are its title."""
    if len(rows) < 3 or len(rows[0].filled()) > 1:
        return 0
    apart = rows[1].number > rows[0].number + 1
    return int(apart or looks_like_title(rows[0].filled()[0]))


def without_total(rows: list[TableRow], report: Report) -> list[TableRow]:
    for last in rows[-1:]:
        label, *rest = last.filled()
        if heading(label) in TOTALS and len(last.cells) > 1 and not any(map(is_text, rest)):
            report.skip(last.number, ", ".join(last.filled()), "a row of totals")
            return rows[:-1]
    return rows


def _group_name(cell: str, column: str) -> str:
    if number := re.fullmatch(r"(\d+)(?:\.0+)?", cell):
        return f"{column} {number[1]}".strip()
    return cell
