"""The words of a Markdown document: those in its tables and lists, or else in its paragraphs."""

import re
from typing import TYPE_CHECKING

from wordcheck.errors import InputError
from wordcheck.inputs.layout import Layout, TableRow, filled_rows
from wordcheck.inputs.lists import list_items
from wordcheck.inputs.report import Item, Report
from wordcheck.inputs.tables import table_items

if TYPE_CHECKING:
    from markdown_it.token import Token

TABLE_RULE = re.compile(r"^\|? ?:?-{2,}:? ?\|[-:| ]*$", re.MULTILINE)
_FRONT_MATTER = re.compile(r"---\n.*?\n---$", re.DOTALL | re.MULTILINE)


def markdown_items(text: str, layout: Layout, report: Report) -> list[Item]:
    from markdown_it import MarkdownIt

    if front := _FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    tables: list[list[TableRow]] = []
    listed: dict[int, str] = {}
    prose: dict[int, str] = {}
    inside: list[str] = []
    for token in MarkdownIt().enable("table").parse(text):
        number = token.map[0] + 1 if token.map else 0
        if token.nesting:
            inside = [*inside, token.tag] if token.nesting > 0 else inside[:-1]
        if token.type.endswith("list_open") and "li" in inside and listed:
            # A capital alone above a list of its own is that list's heading.
            last, above = next(reversed(listed.items()))
            if re.fullmatch(r"- [\w ]+:?", above) and above[2].isupper():
                report.skip(last, listed.pop(last)[2:], "a heading")
        elif token.type == "table_open":
            tables.append([])
        elif token.type == "tr_open":
            tables[-1].append(TableRow(number, []))
        elif token.type == "inline" and "tr" in inside:
            tables[-1][-1].cells.append(_text(token))
        elif token.type == "inline" and inside[-2:] == ["li", "p"]:
            listed[number] = "- " + " ".join(_text(token).split())
        elif token.type == "inline" and inside == ["p"]:
            prose |= dict(enumerate(_text(token).split("\n"), number))
        elif token.content:
            report.skip(number, " ".join(token.content.split()), "no list or table")
    if tables or listed:
        for number, line in prose.items():
            report.skip(number, line, "no list or table")
    lines = listed if tables or listed else prose
    kept = "\n".join(lines.get(number, "") for number in range(1, max(lines, default=0) + 1))
    items = list_items(kept, layout._replace(header=False) if listed else layout, report)
    return sorted(items + _tables_items(tables, layout, report), key=lambda item: item.number)


def _tables_items(tables: list[list[TableRow]], layout: Layout, report: Report) -> list[Item]:
    """Each table has a header of its own, so a named column may be in only some of them."""
    items, errors = [], []
    for rows in tables:
        try:
            items += table_items(
                [rows[0], *filled_rows(rows[1:])],
                layout,
                report,
                None if layout.header is False else 0,
            )
        except InputError as error:
            errors.append(error)
            report.skip(rows[0].number, "", "a table without that column")
    if errors and len(errors) == len(tables):
        raise errors[0]
    return items


def _text(inline: "Token") -> str:
    """Without emphasis, links' addresses, pictures and HTML."""
    breaks = {"softbreak": "\n", "hardbreak": "\n", "html_inline": " ", "image": ""}
    return "".join(breaks.get(part.type, part.content) for part in inline.children or ())
