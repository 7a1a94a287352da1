"""The things on the table, drawn: cards, the hourglass and the pawns."""

import math
from collections.abc import Sequence
from functools import lru_cache

from rich.text import Text

from wordrush.live.view import PlayerView
from wordrush.live.wording import PAWN_SPACES
from wordrush.terminal.canvas import centred, fitted, side_by_side, text
from wordrush.terminal.rush import font
from wordrush.terminal.theme import BAD, BLUE, CARD, INK, MUTED, PANEL, SAND, TEXT
from wordrush.terminal.words import tr, worded

CARD_WIDTH, CARDS_WIDTH, CARDS_HEIGHT = 11, 36, 15
GLASS_WIDTH = 15
FLIP_SECONDS = 0.3
LOW_SAND = 5.0

_BULB = (11, 9, 7, 5, 3, 1)  # Cells of sand in each row, from the cap to the neck.
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_SMALL_GLASS = ("▀█████▀", "  ▄▀▄  ", "▄█▄▄▄█▄")
_CARD_BACK = ("╱╲╱╲╱╲╱", "╲╱╲╱╲╱╲", "╱╲╱╲╱╲╱")
_PAWN_COLOURS = (TEXT, BLUE, BAD, MUTED)


@lru_cache(maxsize=8)
def cards(letters: tuple[str | None, ...], covered: int | None) -> list[Text]:
    """Three rows of three. A card with no letter lies face down."""
    large = font.can_draw("".join(filter(None, letters)))
    drawn = []
    for number, letter in enumerate(letters):
        if letter is None:
            drawn.append(_card("", _CARD_BACK, MUTED, PANEL))
        elif number == covered:
            drawn.append(_card(letter, _SMALL_GLASS, SAND, PANEL))
        elif large:
            drawn.append(_card(letter, font.big(letter), INK, CARD))
        else:
            drawn.append(_card("", ("", centred(text(letter), font.WIDTH).plain, ""), INK, CARD))
    threes = (drawn[first : first + 3] for first in range(0, len(drawn), 3))
    return [row for three in threes for row in side_by_side(*((c, CARD_WIDTH + 1) for c in three))]


def _card(corner: str, face: Sequence[str], ink: str, paper: str) -> list[Text]:
    style = f"bold {ink} on {paper}"
    rows = [f"{corner:2}{face[0]}", f"  {face[1]}", f"  {face[2]}"]
    return [
        text("▄" * CARD_WIDTH, paper),
        *(text(fitted(text(row), CARD_WIDTH).plain, style) for row in rows),
        text("▀" * CARD_WIDTH, paper),
    ]


def hourglass(share: float, colour: str, *, falling: float | None, flip: float = 1.0) -> list[Text]:
    """`share` of the sand is on top. `falling` is the time, and `flip` how far a turn has come."""
    upper = _levels(share, _BULB[::-1])[::-1]
    lower = _levels(1 - share, _BULB)[::-1]
    rows = [text("▄" * GLASS_WIDTH, MUTED)]
    for width, level in zip(_BULB, upper, strict=True):
        rows.append(_glass_row("╲", _EIGHTHS[level] * width, "╱", colour))
    for depth, (width, level) in enumerate(zip(_BULB[::-1], lower, strict=True)):
        sand = _EIGHTHS[level] * width
        if not level and falling is not None:
            sand = "╎┊·"[(int(falling * 10) - depth) % 3].center(width)
        rows.append(_glass_row("╱", sand, "╲", colour))
    rows.append(text("▀" * GLASS_WIDTH, MUTED))
    return rows if flip >= 1 else _turning(rows, -math.cos(math.pi * flip))


def _levels(share: float, widths: Sequence[int]) -> list[int]:
    """How many eighths of each row, from the lowest up, that much sand fills."""
    sand, levels = share * sum(widths), []
    for width in widths:
        levels.append(math.ceil(8 * min(max(sand, 0) / width, 1) - 1e-6))
        sand -= width
    return levels


def _glass_row(left: str, sand: str, right: str, colour: str) -> Text:
    return centred(Text.assemble((left, MUTED), (sand, colour), (right, MUTED)), GLASS_WIDTH)


def _turning(rows: list[Text], height: float) -> list[Text]:
    """The glass tipped towards us: squashed to `height`, and upside down while that is negative."""
    middle = (len(rows) - 1) / 2
    squash = math.copysign(max(abs(height), 0.08), height)
    picks = (round(middle + (y - middle) / squash) for y in range(len(rows)))
    turned = [rows[pick].copy() if 0 <= pick < len(rows) else Text() for pick in picks]
    if height < 0:
        for row in turned:
            row.plain = row.plain.translate(str.maketrans("╲╱", "╱╲"))
    return turned


def sand_bar(share: float, colour: str, width: int) -> Text:
    full = math.ceil(share * width)
    return Text.assemble(("█" * full, colour), ("·" * (width - full), MUTED))


def pawns(players: Sequence[PlayerView], marked: int | None, width: int) -> list[Text]:
    rows = []
    space_width = max(len(worded(space)) for space in PAWN_SPACES)
    for seat, player in enumerate(players):
        losses, resting = player["losses"], player["out"] or player["sits_out"]
        style = f"bold {SAND}" if seat == marked else MUTED if resting else ""
        label = (
            tr("{name} sits out", name=player["name"]) if player["sits_out"] else player["label"]
        )
        colour, space = _PAWN_COLOURS[losses], tr("out") if player["out"] else player["space"]
        track = Text.assemble(
            (" " + "·" * losses, MUTED),
            ("●", colour),
            ("·" * (len(_PAWN_COLOURS) - 1 - losses), MUTED),
            (f" {space:{space_width}}", colour),
        )
        room = width - track.cell_len
        if player["bot"] and not player["sits_out"] and len(label) + 2 > room:
            label = player["name"]  # A level that is cut short would say nothing.
        name = text(f"{'▶' if seat == marked else ' '} {label}", style)
        rows.append(fitted(name, room) + track)
    return rows


def banner(words: str, colour: str, width: int) -> list[Text]:
    """`words` in large capitals, if the font has them and they fit."""
    if font.can_draw(words.upper()) and len(font.big(words.upper())[0]) <= width:
        return [text(row, colour) for row in font.big(words.upper())]
    return []
