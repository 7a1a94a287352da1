"""`wordrush stats`."""

import csv
import json
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Annotated, TextIO

import typer

from wordcheck.errors import InputError
from wordcheck.text import printable
from wordrush.home import user_home

app = typer.Typer(add_completion=False)


@app.command(epilog="Example: wordrush stats --player Ann")
def stats(
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="One player.", show_default="everyone")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print it all as JSON.")] = False,
    csv_file: Annotated[
        Path | None,
        typer.Option("--csv", metavar="FILE", help="Export every round to a new file; - prints."),
    ] = None,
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
    with reading(user_home()) as db:
        everyone = store.player_names(db)
        names = store.names_like(db, player)
        rows = list(store.exported_rounds(db, player)) if csv_file else []
        players = [] if csv_file else [store.stats_of(db, name, date.today()) for name in names]
    if csv_file:
        _export([store.EXPORTED, *rows], csv_file)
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


def _export(rows: Iterable[Sequence[object]], path: Path) -> None:
    def write_to(out: TextIO) -> None:
        csv.writer(out, lineterminator="\n").writerows(map(_as_text, row) for row in rows)

    if path == Path("-"):
        write_to(sys.stdout)
        return
    try:
        # Without a byte-order mark, Excel reads the file in the system's code page.
        file = path.open("x", encoding="utf-8-sig", newline="")
    except OSError as error:
        raise InputError(f"Can't write {path}: {error.strerror}. Name another file.") from None
    try:
        with file:
            write_to(file)
    except BaseException as error:
        with suppress(OSError):
            path.unlink()  # A part of the export could be taken for the whole.
        if isinstance(error, OSError):
            advice = "Free some space, or name a file on another disk."
            raise InputError(f"Can't write {path}: {error.strerror}. {advice}") from None
        raise
    typer.echo(printable(f"Wrote {path}."))


def _as_text(cell: object) -> object:
    """What a player typed must not become a spreadsheet's formula or a terminal's escape."""
    if not isinstance(cell, str):
        return cell
    cell = printable(cell)
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell


def _erase(player: str | None, rounds: int, games: int, confirmed: bool) -> None:
    from wordcheck.packs.refusals import erase_refusals
    from wordrush.store.schema import FILE_NAME, writing
    from wordrush.store.stats import erase

    home = user_home()
    whose = printable("everyone's" if player is None else f"{player}'s")
    what = f"{whose} history (practice rounds: {rounds}, games: {games}) and saved games"
    if not confirmed and not typer.confirm(f"Erase {what} for good?"):
        typer.echo("Nothing was erased.")
        return
    if (home / FILE_NAME).exists():
        with writing(home) as db:
            erase(db, player)
    if player is None:
        erase_refusals(home)
    typer.echo(f"Erased {what}. Packs and rulings are kept.")
