"""Printing who knew what, in plain lines that suit a file or a printer too."""

import textwrap
from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from wordcheck.messages import Message
from wordrush.rush.everyone.report import Grid, Knew, Pupil
from wordrush.store.classes import ClassListing, ClassReport

SIGNS = {Knew.NAMED: "+", Knew.MISSPELT: "~", Knew.TRIED: "?", Knew.NO: "."}
PUPILS_IN_A_BLOCK = 5
WIDTH = 80


def class_list(classes: Sequence[ClassListing]) -> Iterator[Message | str]:
    if not classes:
        yield Message("No classes yet. In `wordrush party`, choose Everyone at once.")
    for each in classes:
        yield _heading(each, each["pupils"])


def class_report(report: ClassReport) -> Iterator[Message | str]:
    pupils = report["pupils"]
    yield _heading(report, len(pupils))
    yield ""
    widest = max((cell_len(pupil["name"]) for pupil in pupils), default=0)
    for number, pupil in enumerate(pupils, 1):
        yield f"{number:2}  {_padded(pupil['name'], widest)}  {_work_of(pupil)}"
    for grid in report["grids"]:
        yield from ("", grid["title"], *_grid(grid, [pupil["name"] for pupil in pupils]))
    yield ""
    yield Message("+ named   ~ misspelt, but counted   ? misspelt, and refused   . not named")


def _heading(about: ClassListing | ClassReport, pupils: int) -> Message:
    return Message(
        "Class {number}: {title}, {time}, {count} pupil",
        "Class {number}: {title}, {time}, {count} pupils",
        number=about["number"],
        title=about["title"],
        time=about["played_at"][:16].replace("T", " "),
        count=pupils,
    )


def _work_of(pupil: Pupil) -> Message:
    points = Message("{count} point", "{count} points", count=pupil["points"])
    slips = ", ".join(f"{each['text']} ({each['word']})" for each in pupil["misspellings"])
    return Message("{points}; misspelt {slips}", points=points, slips=slips) if slips else points


def _grid(grid: Grid, names: Sequence[str]) -> Iterator[Message | str]:
    """A column for each pupil, under their number in the list above."""
    widest = max((cell_len(row["word"]) for row in grid["words"]), default=0)
    blocks = range(0, len(names), PUPILS_IN_A_BLOCK)
    yield " " * (widest + 6) + " ".join(f"{n + 1:<{PUPILS_IN_A_BLOCK}}" for n in blocks).rstrip()
    for row in grid["words"]:
        knew = dict(zip(grid["pupils"], row["knew"], strict=True))
        signs = "".join(SIGNS[knew[name]] if name in knew else " " for name in names)
        spaced = " ".join(signs[first : first + PUPILS_IN_A_BLOCK] for first in blocks)
        yield f"{_padded(row['word'], widest)}  {row['named_by']:2}  {spaced}"
    missed = (row for row in grid["words"] if not row["named_by"])
    words = [f"{r['word']} ({r['meaning']})" if r["meaning"] else r["word"] for r in missed]
    if words:
        yield from textwrap.wrap(
            str(Message("Nobody named: {words}", words=", ".join(words))), WIDTH
        )


def _padded(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))
