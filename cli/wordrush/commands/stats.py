"""`wordrush stats`."""

import json
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

import typer

from wordcheck.errors import InputError
from wordcheck.text import printable
from wordrush.home import user_home
from wordrush.spreadsheets import csv_text

app = typer.Typer(add_completion=False)


@app.command(epilog="Example: wordrush stats --player Ann")
def stats(
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="One player.", show_default="everyone")
    ] = None,
    classes: Annotated[
        bool, typer.Option("--classes", help="List the games of everyone at once.")
    ] = False,
    class_number: Annotated[
        int | None, typer.Option("--class", metavar="N", help="Who knew what in one of those.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print it all as JSON.")] = False,
    csv_file: Annotated[
        Path | None,
        typer.Option("--csv", metavar="FILE", help="Export to a new file; - prints."),
    ] = None,
    separator: Annotated[
        Literal[",", ";"], typer.Option(help="For --csv. Where 1.5 is written 1,5, Excel needs ;.")
    ] = ",",
    erase: Annotated[bool, typer.Option("--erase", help="Erase the history. It asks.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Erase without asking.")] = False,
) -> None:
    """Show rounds, bests, pace, weak letters and the trend from practice, and wins from play."""
    from wordrush.store import stats as store
    from wordrush.store.schema import reading

    if as_json + (csv_file is not None) + erase > 1:
        raise InputError("Give only one of --json, --csv and --erase.")
    if yes and not erase:
        raise InputError("--yes confirms --erase. Give both, or neither.")
    if classes + (class_number is not None) + (player is not None) > 1:
        raise InputError("Give only one of --player, --classes and --class.")
    if classes and (csv_file or erase):
        raise InputError("--csv and --erase take one class. Name it with --class N.")
    if classes:
        return _list_classes(as_json)
    if class_number is not None:
        return _one_class(class_number, as_json, csv_file, separator, erase, yes)
    with reading(user_home()) as db:
        everyone = store.player_names(db)
        names = store.names_like(db, player)
        rows = list(store.exported_rounds(db, player)) if csv_file else []
        players = [] if csv_file else [store.stats_of(db, name, date.today()) for name in names]
    if csv_file:
        _export([store.EXPORTED, *rows], csv_file, separator)
    elif as_json:
        typer.echo(json.dumps(store.report(players)))
    elif erase:
        _erase(
            player, sum(each.rounds for each in players), sum(each.games for each in players), yes
        )
    elif players:
        from wordrush.terminal.rush.charts import show_stats

        show_stats(players)
    else:
        whose = "" if player is None else f" for {player}"
        others = f" There is some for {', '.join(everyone)}." if everyone else ""
        typer.echo(printable(f"No history{whose} yet.{others} Begin with: wordrush practice"))


def _list_classes(as_json: bool) -> None:
    from wordrush.store.classes import list_classes
    from wordrush.terminal.rush.class_report import class_list

    found = list_classes(user_home())
    for line in [json.dumps({"classes": found})] if as_json else class_list(found):
        typer.echo(printable(str(line)))


def _one_class(
    number: int, as_json: bool, csv_file: Path | None, separator: str, erase: bool, yes: bool
) -> None:
    from wordrush.store import classes
    from wordrush.store.class_grid import grid_rows
    from wordrush.terminal.rush.class_report import class_report

    if erase:
        if yes or typer.confirm(f"Erase class {number}, with its names and words, for good?"):
            classes.erase_classes(user_home(), number)
            typer.echo(f"Erased class {number}.")
        else:
            typer.echo("Nothing was erased.")
        return
    report = classes.class_report(user_home(), number)
    if csv_file:
        return _export(grid_rows(report), csv_file, separator)
    for line in [json.dumps(report)] if as_json else class_report(report):
        typer.echo(printable(str(line)))


def _export(rows: Iterable[Sequence[object]], path: Path, separator: str) -> None:
    text = csv_text(rows, separator)
    if path == Path("-"):
        sys.stdout.write(text)
        return
    try:
        file = path.open("x", encoding="utf-8-sig", newline="")
    except OSError as error:
        raise InputError(f"Can't write {path}: {error.strerror}. Name another file.") from None
    try:
        with file:
            file.write(text)
    except BaseException as error:
        with suppress(OSError):
            path.unlink()  # A part of the export could be taken for the whole.
        if isinstance(error, OSError):
            advice = "Free some space, or name a file on another disk."
            raise InputError(f"Can't write {path}: {error.strerror}. {advice}") from None
        raise
    typer.echo(printable(f"Wrote {path}."))


def _erase(player: str | None, rounds: int, games: int, confirmed: bool) -> None:
    from wordcheck.packs.refusals import erase_refusals
    from wordrush.store.classes import erase_classes, list_classes
    from wordrush.store.rooms import erase_rooms
    from wordrush.store.schema import FILE_NAME, writing
    from wordrush.store.stats import erase

    home = user_home()
    whose = printable("everyone's" if player is None else f"{player}'s")
    what = f"{whose} history (practice rounds: {rounds}, games: {games}) and saved games"
    if player is None and (classes := list_classes(home)):
        what += f", and all classes ({len(classes)})"
    if not confirmed and not typer.confirm(f"Erase {what} for good?"):
        typer.echo("Nothing was erased.")
        return
    if (home / FILE_NAME).exists():
        with writing(home) as db:
            erase(db, player)
    erase_rooms(home, player)
    if player is None:
        erase_refusals(home)
        erase_classes(home, None)
    typer.echo(f"Erased {what}. Packs and rulings are kept.")
