"""A table's rows, and what the user has said of how to read a file."""

from collections.abc import Iterable
from typing import NamedTuple

from wordcheck.inputs.cells import trimmed

EVERY_COLUMN = "all"
NONE = "none"


class TableRow(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, at: int) -> str:
        return self.cells[at] if at < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Layout(NamedTuple):
    """What the user has said of the file. Whatever is left out is worked out, and reported."""

    column: str | None = None
    split_by: str | None = None
    header: bool | None = None
    sheet: str | None = None
    encoding: str | None = None
    meanings: str | None = None
    separator: str | None = None
    row_separator: str | None = None


def filled_rows(rows: Iterable[tuple[int, list[str]]]) -> list[TableRow]:
    """The rows that are not blank, with their cells trimmed."""
    return [TableRow(number, kept) for number, cells in rows if (kept := trimmed(cells))]
