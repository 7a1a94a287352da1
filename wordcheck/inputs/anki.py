"""Anki's text export, whose first lines say how it is laid out: `#separator:tab`."""

import re

from wordcheck.inputs.cells import likeliest_separator, separator_named
from wordcheck.inputs.delimited import parsed_rows
from wordcheck.inputs.layout import Layout, TableRow, filled_rows
from wordcheck.inputs.report import Item, Report
from wordcheck.inputs.tables import table_items

ANKI_LINE = re.compile(
    r'"?#(separator|html|tags|columns|notetype|deck|if matches'
    r"|(?:guid|notetype|deck|tags) column):(.*)"
)
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")


def anki_items(text: str, layout: Layout, report: Report) -> list[Item]:
    lines = text.split("\n")
    declared = {}
    for at, line in enumerate(lines):
        if not (found := ANKI_LINE.match(line)):
            break
        # A spreadsheet pads these lines with empty cells.
        declared[found[1]] = found[2][:1] + found[2][1:].rstrip(',;\t" ')
        lines[at] = ""
    named = layout.separator or declared.get("separator")
    separator = separator_named(named) if named else likeliest_separator(lines[:200])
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
