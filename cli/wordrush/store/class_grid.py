"""A class's report as one table for a spreadsheet: a row for each pupil, a column for each word."""

import re

from wordrush.rush.everyone.report import COUNTED, Grid, Pupil, Report

_HEADINGS = ("Pupil", "Points", "Words", "Misspellings")
# A spreadsheet would show 007 as 7, and 1/2 as a date.
_LIKE_A_NUMBER = re.compile(r"[\d\s.,:/%$€£()-]*\d[\d\s.,:/%$€£()-]*(e\d+)?", re.IGNORECASE)


def grid_rows(report: Report) -> list[list[object]]:
    """A word has 1 if it counted and 0 if not, and nothing for a pupil who missed its rounds."""
    grids = report["grids"]
    words = [word for grid in grids for word in grid["words"]]
    gap = [""] * (len(_HEADINGS) - 1)
    rows: list[list[object]] = [[*_HEADINGS, *(_text(word["word"]) for word in words)]]
    for pupil in report["pupils"]:
        marks = (mark for grid in grids for mark in _marks(grid, pupil["name"]))
        rows.append([_text(pupil["name"]), pupil["points"], pupil["words"], _slips(pupil), *marks])
    rows.append([""] * len(rows[0]))  # Sorting the pupils then leaves the rows below alone.
    rows.append(["Named by", *gap, *(word["named_by"] for word in words)])
    rows.append(["Meaning", *gap, *(_text(word["meaning"]) for word in words)])
    rows.append(["Category", *gap, *(_text(g["title"]) for g in grids for _ in g["words"])])
    return rows


def _marks(grid: Grid, name: str) -> list[int | str]:
    if name not in grid["pupils"]:
        return [""] * len(grid["words"])
    place = grid["pupils"].index(name)
    return [int(word["knew"][place] in COUNTED) for word in grid["words"]]


def _slips(pupil: Pupil) -> str:
    return " | ".join(f"{slip['text']} → {slip['word']}" for slip in pupil["misspellings"])


def _text(cell: str) -> str:
    return f"'{cell}" if _LIKE_A_NUMBER.fullmatch(cell) else cell
