"""Showing at a terminal how a list was read, and letting the user correct that before saving."""

from collections.abc import Callable
from typing import Any, NamedTuple

import typer

from wordcheck import InputError, UserError
from wordcheck.authoring import PackRequest, checked_language, previewing
from wordcheck.inputs import Layout, Report
from wordcheck.packs.format import Pack
from wordcheck.text import printable
from wordrush.commands.pack_terminal import entries, listed, open_shelf, say, say_report
from wordrush.home import user_home

_ROWS = 12
_QUESTIONS = {
    "c": ("column", "The words' column, or all"),
    "m": ("meanings", "The meanings' column, or none"),
    "s": ("separator", "Between a word and its meaning (such as tab, comma or none)"),
    "r": ("row_separator", "Between rows (such as semicolon or newline)"),
    "w": ("sheet", "The sheet"),
    "e": ("encoding", "The encoding (such as cp1251)"),
}


class Reading(NamedTuple):
    packs: list[Pack]
    report: Report


Reader = Callable[[PackRequest, Layout], Reading]


def reviewed(read: Reader, request: PackRequest, layout: Layout, *, verbose: bool) -> list[Pack]:
    """The packs as the user has agreed to them."""
    reading, whole, is_mended = read(request, layout), verbose, False
    while True:
        rows = _show(reading, whole=whole)
        while True:
            key = _ask("Save it? (Enter for yes, q to quit)").strip().lower()
            try:
                if key in ("", "y", "yes"):
                    return reading.packs
                if key in ("q", "n", "no"):
                    say("Nothing was saved.")
                    raise typer.Exit(1)
                whole = key == "a"
                if key.isdecimal() and len(key) < 9 and 0 < int(key) <= rows:
                    reading, is_mended = _with_entry_mended(reading, int(key)), True
                elif key in (*_QUESTIONS, "h", "l"):
                    if is_mended and not typer.confirm("That drops the words you mended. Go on?"):
                        continue
                    asked = _corrected(key, request, layout, reading.report)
                    reading, is_mended = read(*asked), False
                    request, layout = asked
                elif not whole:
                    raise InputError("Type one of the letters above, or a word's number.")
                break
            except UserError as error:
                say((str(error), "yellow"))


def _ask(question: str) -> str:
    return str(typer.prompt(printable(question), "", show_default=False))


def _show(reading: Reading, *, whole: bool) -> int:
    """Prints the first entries and the doubtful ones, and returns how many there are in all."""
    from rich.columns import Columns
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    say()
    say_report(reading.report, verbose=whole, brief=not whole)
    number = shown = doubts = 0
    for pack in reading.packs:
        found = previewing.pack_preview(pack, open_shelf())["entries"]
        table = Table("", "Word", *["Meaning"] * bool(pack.meanings), box=None, header_style="dim")
        for at, entry in enumerate(found):
            number += 1
            doubts += bool(entry["doubt"])
            if (
                whole
                or (at < max(2, _ROWS // len(reading.packs)) and shown < _ROWS)
                or (entry["doubt"] and doubts <= _ROWS)
            ):
                shown += 1
                doubt = f"  ({entry['doubt']})" * bool(entry["doubt"])
                word = Text.assemble(printable(entry["word"]), (doubt, "yellow"))
                meaning = [Text(printable(entry["meaning"]), "dim")] * bool(pack.meanings)
                table.add_row(Text(str(number), "dim", justify="right"), word, *meaning)
        say((pack.title, "bold"), f": {entries(len(found))}, in the language {pack.language_code}")
        if table.row_count:
            Console().print(table)
    if shown < number:
        say((f" and {number - shown:,} more", "dim"))
    keys = {"a": "all of it", "NUMBER": "mend a word", "h": "header", "l": "language"}
    if reading.report.columns:
        keys |= {"c": "column", "m": "meanings"}
    if reading.report.sheets:
        keys["w"] = "sheet"
    else:
        keys |= {"s": "separator", "r": "rows", "e": "encoding"}
    offers = [Text.assemble((key, "bold cyan"), f" {label}") for key, label in keys.items()]
    Console().print(Columns(offers, padding=(0, 3)))
    return number


def _corrected(
    key: str, request: PackRequest, layout: Layout, report: Report
) -> tuple[PackRequest, Layout]:
    if key == "h":
        return request, layout._replace(header=typer.confirm("Is the first line a heading?"))
    if key == "l":
        code = _ask("The language (such as en, de or uk)")
        return request._replace(language=code and checked_language(code)), layout
    field, question = _QUESTIONS[key]
    if choices := {"c": report.columns, "m": report.columns, "w": report.sheets}.get(key):
        say(
            listed(
                [f"{at} {name}".removesuffix(f" {at}") for at, name in enumerate(choices, 1)], 30
            )
        )
    answer: dict[str, Any] = {field: _ask(question) or None}
    return request, layout._replace(**answer)


def _with_entry_mended(reading: Reading, number: int) -> Reading:
    packs = list(reading.packs)
    for at, pack in enumerate(packs):
        seen = previewing.pack_preview(pack, open_shelf())
        if number > len(seen["entries"]):
            number -= len(seen["entries"])
            continue
        entry = seen["entries"][number - 1]
        word = _ask(f'Word (Enter keeps "{entry["word"]}", - takes it out)').strip()
        if word == "-":
            del seen["entries"][number - 1]
        else:
            meaning = _ask("Meaning (Enter keeps it, - takes it out)").strip() or entry["meaning"]
            entry["word"], entry["meaning"] = (
                word or entry["word"],
                "" if meaning == "-" else meaning,
            )
        report = Report(columns=reading.report.columns, sheets=reading.report.sheets)
        packs[at] = previewing.mended(user_home(), seen, report)
        return Reading(packs, report)
    return reading
