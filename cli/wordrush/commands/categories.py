"""`wordrush categories`: what there is to play."""

import json
import shutil
from itertools import groupby
from typing import Annotated

import typer

from wordcheck import InputError
from wordcheck.packs.catalogue import THEMES, Summary, catalogue, theme_of
from wordcheck.packs.shelf import Shelf
from wordcheck.text import counted, either, printable
from wordrush.home import referee_at, user_home

EXAMPLES = """Examples:

wordrush categories --tag food

wordrush categories "things in the kitchen"
"""
_THEME_TITLES = {"": "Your own", "open": "Things"}

app = typer.Typer(add_completion=False)


@app.command(epilog=EXAMPLES)
def categories(
    words: Annotated[
        list[str] | None, typer.Argument(help="A card's wording, or a few words, to search for.")
    ] = None,
    tag: Annotated[str, typer.Option("--tag", help="Only the packs with this tag.")] = "",
    language: Annotated[
        str, typer.Option("--language", metavar="CODE", help="Only the packs in this language.")
    ] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False,
) -> None:
    """List the categories by theme, with their sizes and whether they are in the default deck."""
    shelf = referee_at(user_home()).shelf
    summaries, errors = catalogue(shelf, language.lower() or None)
    if not summaries and language:
        codes = sorted({each.language for each in shelf.headings()[0]})
        raise InputError(f'No pack is in the language "{language[:20]}". Try {either(codes)}.')
    tags = sorted({each for summary in summaries for each in summary.tags})
    if tag and tag.lower() not in map(str.lower, tags):
        raise InputError(f'No pack has the tag "{tag}". Try {either(tags)}.')
    if tag:
        summaries = [each for each in summaries if tag.lower() in map(str.lower, each.tags)]
    if words:
        summaries = _found(shelf, " ".join(words), summaries)

    if as_json:
        typer.echo(json.dumps([summary._asdict() for summary in summaries]))
    elif words:
        _print_table([("", summaries)])
        typer.echo("\n" * bool(summaries) + str(shelf.card(" ".join(words)).message))
    else:
        _print_table(_by_theme(shelf, summaries))
        in_deck = sum(each.in_deck for each in summaries)
        typer.echo(f"\n{counted(len(summaries), 'pack')}, {in_deck} in the deck.")
        typer.echo(f"Tags: {printable(', '.join(tags))}.")
        typer.echo("To search, add some words: wordrush categories things made of wood")
    for error in errors:
        typer.echo(f"Left out: {printable(str(error))}", err=True)


def _found(shelf: Shelf, wording: str, summaries: list[Summary]) -> list[Summary]:
    """The packs that the search finds, the best first, and then any whose slug holds the words."""
    from wordcheck.packs.cards import search

    by_slug = {each.slug: each for each in summaries}
    slugs = [match.slug for match in search(shelf.names, wording)]
    slugs += [slug for slug in by_slug if "-".join(wording.lower().split()) in slug]
    return [by_slug[slug] for slug in dict.fromkeys(slugs) if slug in by_slug]


def _by_theme(shelf: Shelf, summaries: list[Summary]) -> list[tuple[str, list[Summary]]]:
    order = (*THEMES, "")

    def place(summary: Summary) -> int:
        return order.index(theme_of(shelf.heading(summary.slug)))

    return [
        (_THEME_TITLES.get(order[at], order[at].capitalize()), list(group))
        for at, group in groupby(sorted(summaries, key=place), place)
    ]


def _print_table(groups: list[tuple[str, list[Summary]]]) -> None:
    """Laid out here, because Rich takes longer over hundreds of rows than all the rest does."""
    from rich.cells import cell_len, set_cell_size

    summaries = [each for _, group in groups for each in group]
    if not summaries:
        return
    slugs = max(4, *(cell_len(each.slug) for each in summaries))
    titles = max(5, *(cell_len(printable(each.title)) for each in summaries))
    # A slug is typed, so it stays whole. A title gives way on a narrow screen.
    titles = min(titles, max(shutil.get_terminal_size((120, 24)).columns - slugs - 26, 12))

    def row(slug: str, title: str, entries: str, known: str, deck: str) -> str:
        shown = title if cell_len(title) <= titles else set_cell_size(title, titles - 1) + "…"
        start = f"{set_cell_size(slug, slugs)}  {set_cell_size(shown, titles)}"
        return f"{start} {entries:>7} {known:>10} {deck}".rstrip()

    lines = [row("Slug", "Title", "Entries", "Well known", "Deck")]
    for theme, group in groups:
        lines += ["", typer.style(theme, bold=True)] if theme else []
        for each in group:
            sizes = f"{each.entries:,}", f"{each.well_known:,}"
            lines.append(row(each.slug, printable(each.title), *sizes, "yes" * each.in_deck))
    typer.echo("\n".join(lines))
