"""Who knew what: a class's rounds as grids of pupils by words. Every value is plain."""

from collections.abc import Sequence
from enum import StrEnum
from typing import TypedDict

from wordrush.rush.everyone.sheet import Sheet


class Knew(StrEnum):
    NAMED = "named"
    MISSPELT = "misspelt"  # It counted, but was never spelt right.
    TRIED = "tried"  # So misspelt that it did not count.
    NO = "no"


COUNTED = (Knew.NAMED, Knew.MISSPELT)


class Misspelling(TypedDict):
    text: str
    word: str
    counted: bool


class Pupil(TypedDict):
    name: str
    points: int
    words: int  # Different ones that counted.
    misspellings: list[Misspelling]


class WordRow(TypedDict):
    word: str
    meaning: str
    named_by: int
    knew: list[Knew]  # For each of the grid's pupils.


class Grid(TypedDict):
    """All the rounds that were played on one category."""

    title: str
    language: str
    letters: str  # All that were dealt. Empty for a whole list.
    asks_all: bool  # False if the words that nobody named are only the pack's best known.
    pupils: list[str]  # Those who were there.
    words: list[WordRow]  # The most often named first.
    nobody_named: list[str]


class Report(TypedDict):
    rounds: int
    pupils: list[Pupil]
    grids: list[Grid]


def report_of(sheets: Sequence[Sheet]) -> Report:
    cards = dict.fromkeys(sheet.card for sheet in sheets)
    return {
        "rounds": len(sheets),
        "pupils": [_pupil(name, sheets) for name in pupils_of(sheets)],
        "grids": [_grid([each for each in sheets if each.card == card]) for card in cards],
    }


def pupils_of(sheets: Sequence[Sheet]) -> list[str]:
    return sorted({name for sheet in sheets for name in sheet.answers}, key=str.casefold)


def _pupil(name: str, sheets: Sequence[Sheet]) -> Pupil:
    answers = [(sheet, given) for sheet in sheets for given in sheet.answers.get(name, ())]
    slips: dict[str, Misspelling] = {}
    for sheet, given in answers:
        if word := given.misspells:
            slip: Misspelling = {"text": given.text, "word": word, "counted": sheet.counts(given)}
            slips.setdefault(given.text.casefold(), slip)
    return {
        "name": name,
        "points": sum(sheet.points.get(name, 0) for sheet in sheets),
        "words": len({(sheet.card, given.word) for sheet, given in answers if sheet.counts(given)}),
        "misspellings": list(slips.values()),
    }


def _grid(sheets: Sequence[Sheet]) -> Grid:
    pupils, best_first = pupils_of(sheets), list(Knew)
    knew: dict[str, dict[str, Knew]] = {word: {} for sheet in sheets for word in sheet.asked}
    for sheet in sheets:
        for name, answers in sheet.answers.items():
            for given in answers:
                if sheet.counts(given):
                    word, how = given.word, Knew.MISSPELT if given.misspells else Knew.NAMED
                elif given.misspells:
                    word, how = given.misspells, Knew.TRIED
                else:
                    continue
                row = knew.setdefault(word, {})
                row[name] = min(how, row.get(name, Knew.NO), key=best_first.index)
    meanings = {word: meaning for sheet in sheets for word, meaning in sheet.meanings.items()}
    words: list[WordRow] = [
        {
            "word": word,
            "meaning": meanings.get(word, ""),
            "named_by": sum(how in COUNTED for how in row.values()),
            "knew": [row.get(name, Knew.NO) for name in pupils],
        }
        for word, row in knew.items()
    ]
    words.sort(key=lambda row: -row["named_by"])
    return {
        "title": sheets[0].title,
        "language": sheets[0].language,
        "letters": "".join(sorted({letter for sheet in sheets for letter in sheet.letters})),
        "asks_all": all(sheet.asks_all for sheet in sheets),
        "pupils": pupils,
        "words": words,
        "nobody_named": [row["word"] for row in words if not row["named_by"]],
    }
