"""Drawing a screen as rows of text, and repainting only the rows that changed."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.console import Console
from rich.segment import Segment
from rich.text import Text
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from wordcheck.text import printable

_MEASURE = Console()


def text(content: str, style: str = "") -> Text:
    """Anybody's words as styled text, with no markup and no control characters."""
    return Text.assemble((printable(content), style))


def fitted(line: Text, width: int) -> Text:
    line = line.copy()
    line.truncate(max(width, 1), overflow="ellipsis", pad=True)
    return line


def centred(line: Text, width: int) -> Text:
    return Text(" " * max((width - line.cell_len) // 2, 0)) + line


def wrapped(line: Text, width: int, most: int | None = None) -> list[Text]:
    if line.cell_len <= width:
        return [line]
    rows = list(line.wrap(_MEASURE, max(width, 2)))
    if most is not None and len(rows) > most:
        rows[most - 1 :] = [fitted(rows[most - 1] + text(" ") + rows[most], width)]
    return rows


def side_by_side(*columns: tuple[Iterable[Text], int]) -> list[Text]:
    """Columns of rows, each with its width."""
    widths = [width for _, width in columns]
    return [
        Text().join(map(fitted, cells, widths))
        for cells in zip_longest(*(rows for rows, _ in columns), fillvalue=Text())
    ]


class Canvas(Widget):
    """One widget for a whole screen, since laying out many would delay painting a verdict."""

    ALLOW_SELECT = False
    DEFAULT_CSS = "Canvas { width: 100%; height: 100%; }"

    def __init__(self) -> None:
        super().__init__()
        self.rows: Sequence[Text] = ()

    def show(self, rows: Sequence[Text]) -> None:
        before, self.rows = self.rows, rows
        changed = [
            Region(0, y, self.size.width, 1)
            for y, (old, new) in enumerate(zip_longest(before, rows))
            if old != new
        ]
        if changed:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        base = self.rich_style
        segments = self.rows[y].render(_MEASURE) if y < len(self.rows) else ()
        return Strip(Segment.apply_style(segments, base)).adjust_cell_length(self.size.width, base)
