"""`wordrush categories`: what there is to play."""

import json
from typing import Annotated

import typer

from wordcheck import InputError
from wordcheck.packs.catalogue import Summary, catalogue
from wordcheck.text import either, printable
from wordrush.home import referee_at, user_home

app = typer.Typer(add_completion=False)


@app.command(epilog="Example: wordrush categories --tag food")
def categories(
    tag: Annotated[str, typer.Option("--tag", help="Only the packs with this tag.")] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False,
) -> None:
    """List the categories, with their sizes and whether they are in the default deck."""
    from rich.console import Console

    # The first run builds every pack's index, which takes some seconds.
    with Console(stderr=True).status("Reading the packs"):
        summaries, errors = catalogue(referee_at(user_home()).shelf)
    tags = sorted({each for summary in summaries for each in summary.tags})
    if tag and tag.lower() not in map(str.lower, tags):
        raise InputError(f'No pack has the tag "{tag}". Try {either(tags)}.')
    if tag:
        summaries = [each for each in summaries if tag.lower() in map(str.lower, each.tags)]
    if as_json:
        typer.echo(json.dumps([summary._asdict() for summary in summaries]))
    else:
        _print_table(summaries)
        typer.echo(f"\nTags: {printable(', '.join(tags))}.")
    for error in errors:
        typer.echo(f"Left out: {printable(str(error))}", err=True)


def _print_table(summaries: list[Summary]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(
        Column("Slug", overflow="fold"),
        Column("Title", overflow="fold"),
        Column("Entries", justify="right"),
        Column("Well known", justify="right"),
        "Deck",
        box=None,
        pad_edge=False,
    )
    for each in summaries:
        counts = f"{each.entries:,}", f"{each.well_known:,}"
        table.add_row(each.slug, printable(each.title), *counts, "yes" * each.in_deck)
    Console(markup=False, emoji=False, highlight=False).print(table)
