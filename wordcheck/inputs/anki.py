"""Anki's text export, whose first lines say how it is laid out: `#separator:tab`."""

import re

from wordcheck.inputs.cells import likeliest_separator, separator_named
from wordcheck.inputs.delimited import parsed_rows
from wordcheck.inputs.layout import Layout, TableRow, filled_rows
from wordcheck.inputs.report import Item, Report
from wordcheck.inputs.tables import table_items

_DECLARATION = re.compile(
    r'"?#(separator|html|tags|columns|notetype|deck|if matches'
    r"|(?:guid|notetype|deck|tags) column):(.*)"
)
_TOP = 15
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")


def is_anki(text: str) -> bool:
    return any(map(_DECLARATION.match, text.split("\n", _TOP)[:_TOP]))


def anki_items(text: str, layout: Layout, report: Report) -> list[Item]:
    lines = text.split("\n")
    found = {at: _DECLARATION.match(line) for at, line in enumerate(lines[:_TOP])}
    # A spreadsheet pads these lines with empty cells.
    declared = {it[1]: it[2][:1] + it[2][1:].rstrip(',;\t" ') for it in found.values() if it}
    start = max(at for at, it in found.items() if it) + 1
    for at, line in enumerate(lines[:start]):
        if not found[at] and any(map(str.isalnum, line)):
            report.skip(at + 1, line, "above the table")
    padding = lines[start - 1][-1]
    lines[:start] = [""] * start
    separator = separator_named(layout.separator or declared.get("separator") or "tab")
    # It may also save the file with another separator than the one that is declared.
    sample = [line for line in lines[: start + 200] if line]
    other = likeliest_separator(sample)
    if not layout.separator and ("separator" not in declared or padding == other):
        separator = other
    rows = parsed_rows("\n".join(lines), separator)

    kinds = {place: key.split()[0] for key, place in declared.items() if key.endswith(" column")}
    headings = declared.get("columns", "").split(separator)
    width = max((len(row.cells) for row in rows), default=0)
    names = [kinds.get(str(at + 1)) or "".join(headings[at : at + 1]) for at in range(width)]
    fields = [at for at in range(width) if str(at + 1) not in kinds]
    if fields and not layout.column:
        layout = layout._replace(column=str(fields[0] + 1))
    if not layout.meanings:
        chosen = (layout.column or "").casefold()
        others = [at for at in fields if chosen not in (str(at + 1), names[at].casefold())]
        layout = layout._replace(meanings=str(others[0] + 1) if others else "none")
    report.note("Read it as an Anki export. --column names another field than the first.")
    table = [TableRow(0, names), *filled_rows(rows)]
    items = table_items(table, layout._replace(header=False), report, header=0)
    return [each for item in items for each in _clozes(item) or [item]]


def _clozes(item: Item) -> list[Item]:
    """On a cloze card the hidden word is the one to learn, and the sentence is its clue."""
    words = _CLOZE.findall(item.text)
    return [item._replace(text=word, meaning=_CLOZE.sub("…", item.text)) for word in words[:20]]
