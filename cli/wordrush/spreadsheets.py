"""Writing CSV in which what a player typed stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from wordcheck.text import printable

# A spreadsheet that expects the other separator starts a new cell at each one, quoted or not.
_FORMULA = re.compile(r"(^|[,;])(?=[\s\"]*[=+\-@＝＋－＠])")


def csv_text(rows: Iterable[Sequence[object]], separator: str = ",") -> str:
    """Write it as utf-8-sig: without the mark, Excel reads it in the system's code page."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, lineterminator="\n")
    writer.writerows(map(_as_text, row) for row in rows)
    return out.getvalue()


def _as_text(cell: object) -> object:
    """It must not become a spreadsheet's formula or a terminal's escape."""
    return _FORMULA.sub(r"\1'", printable(cell)) if isinstance(cell, str) else cell
