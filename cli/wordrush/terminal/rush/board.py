"""Laying out a screen: the board while the sand runs, and the pages in between."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rich.text import Text

from wordrush.live.view import RoundView, Section, TaskView
from wordrush.terminal.canvas import centred, fitted, side_by_side, text, wrapped
from wordrush.terminal.rush import pieces
from wordrush.terminal.theme import BAD, CARD, INK, MUTED, PANEL, SAND, TEXT
from wordrush.terminal.words import tr

WIDTH, HEIGHT = 80, 24
SIDE_WIDTH = 25
GUTTER = 12


@dataclass(frozen=True)
class Key:
    names: str  # As Textual calls them, with commas between.
    shown: str
    does: str
    action: Callable[[], object]


@dataclass(frozen=True)
class Extras:
    """What a screen adds to the round itself to make the board."""

    side: Sequence[Text]
    prompt: Text
    verdict: Text
    notice: str
    flip: float
    task: TaskView | None = None  # It is drawn in place of the cards.


def bar(left: Text, right: Text, width: int) -> Text:
    row = fitted(text(" ") + left, max(width - right.cell_len - 1, 1)) + right + text(" ")
    row.stylize_before(f"on {PANEL}")
    return row


def key_bar(keys: Sequence[Key], more: str, width: int) -> Text:
    shown = (text(key.shown, f"bold {SAND}") + text(f" {key.does}") for key in keys if key.shown)
    return bar(text("  ").join(shown), text(more, MUTED), width)


def board(round_: RoundView, extras: Extras, now: float, width: int, height: int) -> list[Text]:
    """All between the two bars. A window under 80×24 gets the same things, smaller."""
    category = round_["category"]
    title = centred(text(f"  {category['title'].upper()}  ", f"bold {INK} on {SAND}"), width)
    scope = [centred(row, width) for row in wrapped(text(category["scope"], MUTED), width, most=2)]
    notice = wrapped(text(extras.notice, BAD), width, most=2) if extras.notice else []
    verdict = wrapped(extras.verdict, width, most=3 - len(notice))
    foot = [extras.prompt, *verdict, *[Text()] * (3 - len(verdict) - len(notice)), *notice]
    if width >= WIDTH - 2 and height >= HEIGHT - 2:
        head = [Text(), title, *scope][-3:]
        return [*head, *_table(round_, extras, now), *foot]
    letters, sand = _small_table(round_, width)
    top = [
        title,
        *scope[:1],
        *(_task(extras.task, width) if extras.task else [letters]),
        sand,
        *foot,
    ]
    return [*top, *extras.side, *_said(round_, width, 3)][:height]


def _table(round_: RoundView, extras: Extras, now: float) -> list[Text]:
    glass = round_["glass"]
    colour, seconds = _sand(round_)
    falling = now if glass["running"] else None
    share = glass["sand"] / glass["capacity"]
    drawn = pieces.hourglass(share, colour, falling=falling, flip=extras.flip)
    room = pieces.CARDS_HEIGHT - len(extras.side) - 1
    side = [Text(), *extras.side, *_said(round_, SIDE_WIDTH, room)]
    letters = pieces.cards(_faces(round_), round_["covered"])
    if extras.task:
        rows = _task(extras.task, pieces.CARDS_WIDTH - 2)
        letters = [Text()] * ((pieces.CARDS_HEIGHT - len(rows)) // 2) + rows
        letters += [Text()] * (pieces.CARDS_HEIGHT - len(letters))
    return side_by_side(
        (letters, pieces.CARDS_WIDTH),
        ([*drawn, centred(seconds, pieces.GLASS_WIDTH)], pieces.GLASS_WIDTH + 2),
        (side[: pieces.CARDS_HEIGHT], SIDE_WIDTH),
    )


def _task(task: TaskView, width: int) -> list[Text]:
    asked = wrapped(text(task["text"], f"bold {SAND}"), width, most=pieces.CARDS_HEIGHT - 2)
    rows = [text(task["lead"], MUTED), *asked, text(task["progress"], MUTED)]
    return [centred(row, width) for row in rows]


def _faces(round_: RoundView) -> tuple[str | None, ...]:
    return tuple(round_["letters"] or [None] * round_["cards"])


def _small_table(round_: RoundView, width: int) -> list[Text]:
    colour, seconds = _sand(round_)
    share = round_["glass"]["sand"] / round_["glass"]["capacity"]
    letters = (
        text(f"({letter or '?'})", f"{SAND} on {PANEL}")
        if card == round_["covered"] or letter is None
        else text(f" {letter} ", f"bold {INK} on {CARD}")
        for card, letter in enumerate(_faces(round_))
    )
    sand = pieces.sand_bar(share, colour, max(width - 12, 1)) + text(" ") + seconds
    return [centred(text(" " if width >= 35 else "").join(letters), width), sand]


def _sand(round_: RoundView) -> tuple[str, Text]:
    left = round_["glass"]["seconds_left"]
    if left is None:
        return SAND, text(tr("untimed"), MUTED)
    if left > pieces.LOW_SAND:
        return SAND, text(tr("{seconds} s", seconds=math.ceil(left)), f"bold {SAND}")
    seconds = tr("{seconds:.1f} s", seconds=left)
    return BAD, text(f" ! {seconds} ! ", f"bold {BAD}{' reverse' if left % 1 > 0.5 else ''}")


def _said(round_: RoundView, width: int, room: int) -> list[Text]:
    words = [f"{word}?" if word in round_["unsure"] else word for word in round_["said"][::-1]]
    if not words or room < 3:
        return []
    listed = text(words[0], "bold") + text("".join(f", {word}" for word in words[1:]), TEXT)
    return [
        Text(),
        text(tr("Said: {count}", count=len(words)), MUTED),
        *wrapped(listed, width, most=room - 2),
    ]


def sections(parts: Sequence[Section], width: int) -> list[Text]:
    """Titles down the left, and their lines beside them."""
    rows = []
    for part in parts:
        lines = [text(line) for line in part["lines"]]
        for line in lines if part["by_letter"] else ():
            line.stylize(f"bold {SAND}", 0, 2)
        body = [row for line in lines for row in wrapped(line, width - GUTTER)]
        rows += side_by_side(([text(part["title"], MUTED)], GUTTER), (body, width - GUTTER))
    return rows


def paragraphs(lines: Sequence[str], width: int, style: str = "") -> list[Text]:
    return [row for line in lines for row in wrapped(text(line, style), width)]
