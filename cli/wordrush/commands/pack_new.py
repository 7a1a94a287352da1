"""`pack new` and `pack install`: bringing a pack into the user's folder."""

from pathlib import Path
from typing import Annotated

import typer

from wordcheck import InputError, UserError
from wordcheck.authoring import Contents, PackRequest, checked_language, safe_text, slug_for
from wordcheck.authoring.drafting import Choice, choices, draft
from wordcheck.authoring.editing import is_shipped, own_path, save
from wordcheck.authoring.importing import admitted, packs_from, read_source
from wordcheck.authoring.linting import Severity, lint
from wordcheck.inputs import Layout, Report
from wordcheck.languages import language_for
from wordcheck.packs.format import Pack
from wordcheck.packs.shelf import Shelf
from wordcheck.text import counted
from wordrush.commands.pack_preview import Reading, reviewed
from wordrush.commands.pack_terminal import (
    LONG_WORK,
    SHOWN,
    VerboseOption,
    can_ask,
    confirm,
    entries,
    listed,
    open_shelf,
    read_input,
    say,
    say_report,
    working,
)
from wordrush.home import user_home

ForceOption = Annotated[
    bool, typer.Option("--force", help="Replace a pack of this slug without asking.")
]
_LIST = "Reading a list"


def new(
    slug: Annotated[str, typer.Argument(help="Small letters, digits and hyphens: week-3.")],
    source: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="FILE",
            help="A list: text, CSV, xlsx, JSON, YAML, Markdown or Anki; - is standard input.",
        ),
    ] = None,
    noun: Annotated[
        str | None,
        typer.Option("--from-wordnet", metavar="WORD", help="Draft the kinds of an English noun."),
    ] = None,
    sense: Annotated[
        int | None, typer.Option(min=1, help="Which of that noun's senses, by its number.")
    ] = None,
    title: Annotated[str | None, typer.Option(help="What the category card shows.")] = None,
    language: Annotated[
        str | None, typer.Option(help="A code such as en, de or uk; otherwise it is detected.")
    ] = None,
    column: Annotated[
        str | None,
        typer.Option(
            help="The words' column: its heading or number, or all.", rich_help_panel=_LIST
        ),
    ] = None,
    meanings: Annotated[
        str | None,
        typer.Option(
            metavar="COLUMN", help="The meanings' column, or none.", rich_help_panel=_LIST
        ),
    ] = None,
    separator: Annotated[
        str | None,
        typer.Option(
            help="Between cells: any text, tab, or none for whole lines.", rich_help_panel=_LIST
        ),
    ] = None,
    row_separator: Annotated[
        str | None, typer.Option(help="Between rows, if not a new line.", rich_help_panel=_LIST)
    ] = None,
    split_by: Annotated[
        str | None,
        typer.Option(metavar="COLUMN", help="Make a pack for each value.", rich_help_panel=_LIST),
    ] = None,
    header: Annotated[
        bool | None,
        typer.Option(help="Whether the first row names the columns.", rich_help_panel=_LIST),
    ] = None,
    sheet: Annotated[
        str | None,
        typer.Option(help="A workbook's sheet: its name or number.", rich_help_panel=_LIST),
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(help="An unusual one, such as cp1251.", rich_help_panel=_LIST)
    ] = None,
    all_known: Annotated[
        bool, typer.Option("--all-known", help="Mark every entry as well known, however many.")
    ] = False,
    yes: Annotated[
        bool, typer.Option("--yes", "-y", help="Save without first showing how the list was read.")
    ] = False,
    force: ForceOption = False,
    verbose: VerboseOption = False,
) -> None:
    """Make a pack from a list, from WordNet, or as a template to fill in."""
    layout = Layout(column, split_by, header, sheet, encoding, meanings, separator, row_separator)
    if source is not None and noun is not None:
        raise InputError("Give --from or --from-wordnet, not both.")
    if source is None and layout != Layout():
        raise InputError("That option says how to read a list. Name the list with --from FILE.")
    if noun is None and sense:
        raise InputError("--sense chooses among WordNet's senses. Give --from-wordnet WORD too.")
    request = PackRequest(
        own_path(user_home(), slug),
        safe_text(title or ""),
        language and checked_language(language),
        all_known,
    )
    if source is not None:
        review = can_ask() and not yes and not force
        packs = _imported(source, request, layout, verbose=verbose, review=review)
    else:
        packs = [request.pack(Contents({}, [])) if noun is None else _drafted(noun, sense, request)]
    _keep(packs, "Made", force=force)
    if noun is not None:
        say(f"It is a draft, so read it through: wordrush pack edit {slug}")
    elif source is None:
        say(f"Fill it in with `wordrush pack edit {slug}` or `wordrush pack add {slug} WORD...`.")
    else:
        _say_how_to_play(packs, slug)


def install(
    file: Annotated[str, typer.Argument(help="A pack's file or any export; - is standard input.")],
    slug: Annotated[
        str | None, typer.Option("--as", metavar="SLUG", help="A slug other than the file's name.")
    ] = None,
    force: ForceOption = False,
    verbose: VerboseOption = False,
) -> None:
    """Install a pack that someone sent you."""
    slug = slug or slug_for(Path(file).stem)
    if not slug:
        raise InputError("Give the pack a slug with --as, like: --as week-3")
    packs = _imported(file, PackRequest(own_path(user_home(), slug)), Layout(), verbose=verbose)
    _keep(packs, "Installed", force=force)
    _say_how_to_play(packs, slug)


def _imported(
    file: str, request: PackRequest, layout: Layout, *, verbose: bool, review: bool = False
) -> list[Pack]:
    data, name = read_input(file)
    long = len(data) > LONG_WORK

    def read(request: PackRequest, layout: Layout) -> Reading:
        report, shelf = Report(), open_shelf()
        try:
            with working("Reading the list", long=long):
                found = read_source(data, name, layout, report)
            with working("Tidying its entries", long=long):
                packs = packs_from(found, name, request, report)
                return Reading([admitted(pack, shelf, report) for pack in packs], report)
        except UserError:
            # Even if no words were found, the report says what was skipped.
            say_report(report, verbose=verbose)
            raise

    if review:
        return reviewed(read, request, layout, verbose=verbose)
    packs, report = read(request, layout)
    say_report(report, verbose=verbose)
    return packs


def _drafted(noun: str, sense: int | None, request: PackRequest) -> Pack:
    if request.language and not language_for(request.language).has_noun_tree:
        raise InputError("WordNet is English only. For another language, give a list with --from.")
    with working("Reading WordNet"):
        found = choices(noun)
    return draft(_chosen(found, sense), request)


def _chosen(found: list[Choice], sense: int | None) -> Choice:
    numbers = [str(number) for number in range(1, len(found) + 1)]
    answer = str(sense or ("1" if len(found) == 1 else ""))
    for number, choice in zip(numbers, found, strict=True):
        if answer == number or answer not in numbers:
            say((f"{number}. {choice.names}", "bold"), f": {choice.gloss}")
            say("   ", listed([line.spellings[0] for line in choice.lines], SHOWN))
    while answer not in numbers:
        if sense or not can_ask():
            raise InputError(f"Choose one of these senses with --sense, from 1 to {len(found)}.")
        answer = typer.prompt(f"Which sense, from 1 to {len(found)}", default="1").strip()
    return found[int(answer) - 1]


def _keep(packs: list[Pack], verb: str, *, force: bool) -> None:
    home = user_home()
    taken = [pack for pack in packs if pack.path.exists()]
    hidden = [pack.slug for pack in packs if is_shipped(pack.slug) and pack not in taken]
    if taken:
        situation = f"You already have {listed([pack.slug for pack in taken])}."
        confirm(situation, "Replace?", "Choose another slug, or replace with --force.", force=force)
    if hidden:
        situation = f"Your pack would hide the shipped {listed(hidden)}."
        otherwise = "Choose another slug, add to it with `pack add`, or hide it with --force."
        confirm(situation, "Go on?", otherwise, force=force)
    shelf = Shelf(home)
    save(home, packs, replacing=[pack.path for pack in taken])

    for pack in packs:
        if not pack.entries and not pack.borrows_from:
            say((f"{verb} {pack.slug}", "bold green"), f", with no entries yet: {pack.path}")
            continue
        with working(f"Checking {pack.slug}", long=len(pack.text) > LONG_WORK):
            findings = lint(pack, shelf, None)
        known = sum(line.well_known for line in pack.entries)
        marks = "all" if known == len(pack.entries) else f"{known:,}"
        size = f", with {entries(len(pack.entries))}, {marks} well known: {pack.path}"
        say((f"{verb} {pack.slug}", "bold green"), size)
        say("  ", listed([line.spellings[0] for line in pack.entries], SHOWN))
        for finding in findings:
            if finding.severity is Severity.NOTE:
                say(("Warning: ", "yellow"), finding.message, ". It can be played all the same.")
        if doubts := sum(finding.severity is not Severity.NOTE for finding in findings):
            say(f"{counted(doubts, 'line')} may need a look: wordrush pack lint {pack.slug}")


def _say_how_to_play(packs: list[Pack], slug: str) -> None:
    say(f"Try it: wordrush practice --category {packs[0].slug}")
    if len(packs) > 1:
        say(f"Play them all: wordrush play --tag {slug}")
