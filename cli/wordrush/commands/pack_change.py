"""The commands that change a pack: add, remove, suggest, delete, differences and undo."""

import re
from itertools import islice
from typing import Annotated

import typer

from wordcheck import InputError
from wordcheck.authoring import drafting, editing, safe_text
from wordcheck.authoring.importing import lines_to_add, read_source, typed_lines
from wordcheck.inputs import Layout, Report, quoted
from wordcheck.languages import ENGLISH
from wordcheck.packs.differences import changed_slugs, differences_path, read_differences
from wordcheck.packs.format import EntryLine, Pack
from wordcheck.text import counted
from wordrush.commands.options import complete_category
from wordrush.commands.pack_terminal import (
    PackArgument,
    VerboseOption,
    can_ask,
    confirm,
    listed,
    open_shelf,
    read_input,
    say,
    say_report,
    working,
)
from wordrush.home import user_home

_RULING_STYLES = {"accept": "green", "refuse": "red", "meant": "yellow"}


def _pack(name: str) -> Pack:
    shelf = open_shelf()
    return shelf.pack(shelf.find(name))


def add(
    name: PackArgument,
    words: Annotated[
        list[str] | None, typer.Argument(help='Entries, each as a pack has it: "ox = oxen".')
    ] = None,
    source: Annotated[
        str | None, typer.Option("--from", metavar="FILE", help="A list; - is standard input.")
    ] = None,
    meaning: Annotated[
        str | None, typer.Option(help="What the word means, for hints and recaps.")
    ] = None,
    well_known: Annotated[
        bool | None,
        typer.Option("--well-known/--obscure", help="Otherwise familiar words are well known."),
    ] = None,
    verbose: VerboseOption = False,
) -> None:
    """Add entries, or spellings to an entry. For a shipped pack, they are kept as differences."""
    pack, report = _pack(name), Report()
    lines = typed_lines(words or [], pack.language)
    if meaning is not None and len(lines) != 1:
        raise InputError('--meaning is for one word, like: otter --meaning "a river animal"')
    lines = [line._replace(meaning=safe_text(meaning or "")) for line in lines]
    if source is not None:
        data, file = read_input(source)
        lines += lines_to_add(
            read_source(data, file, Layout(), report), file, pack.language, report
        )
    if not lines:
        raise InputError(f"Give some words to add, like: wordrush pack add {pack.slug} otter stoat")
    _add(pack, lines, well_known, report, verbose=verbose)


def _add(
    pack: Pack,
    lines: list[EntryLine],
    well_known: bool | None,
    report: Report,
    *,
    verbose: bool = False,
) -> None:
    with working("Adding", long=len(lines) > 10_000):
        added = editing.add(user_home(), pack.slug, lines, well_known, report)
    say_report(report, verbose=verbose)
    for label, group in zip(("Added to", "Updated in", "Already in"), added, strict=True):
        if group:
            shown = [
                " = ".join(each.spellings) + " (well known)" * each.well_known for each in group
            ]
            say((f"{label} {pack.slug}: ", "bold"), listed(shown))
    if added.new or added.updated:
        _say_where_kept(pack)


def _say_where_kept(pack: Pack) -> None:
    if pack.shipped:
        say(f"The shipped pack is untouched: `wordrush pack differences {pack.slug}` lists yours.")


def remove(
    name: PackArgument,
    words: Annotated[list[str], typer.Argument(help="Entries, in any of their spellings.")],
) -> None:
    """Take entries out. For a shipped pack, they are kept as differences."""
    pack = _pack(name)
    with working("Removing"):
        removed = editing.remove(user_home(), pack.slug, words)
    shown = [" = ".join(entry.spellings) for entry in removed]
    say((f"Removed from {pack.slug}: ", "bold"), listed(shown))
    _say_where_kept(pack)


def suggest(
    name: PackArgument,
    take: Annotated[
        list[str] | None,
        typer.Option(help="Add a suggestion, by its word or number, or all. Repeat for more."),
    ] = None,
    limit: Annotated[int, typer.Option(min=1, max=1000, help="How many to offer.")] = 20,
) -> None:
    """Offer likely missing members: answers that were refused, and WordNet's neighbours."""
    pack = _pack(name)
    with working("Looking for missing members"):
        offers = list(islice(drafting.suggest(user_home(), open_shelf().by_slug(pack.slug)), limit))
    texts = [offer.text for offer in offers]
    if not offers and not take:
        say(f"Nothing to suggest for {pack.slug}. Answers that it refuses will be offered here.")
        return
    if take:
        taken = _picked(take, texts)
    else:
        width = min(30, max(map(len, texts)))
        for number, offer in enumerate(offers, 1):
            say(f"{number:>3}. ", (f"{offer.text:<{width}}", "bold"), (f"  {offer.why}", "dim"))
        if not can_ask():
            say(f"To take some: wordrush pack suggest {pack.slug} --take WORD")
            return
        taken = _asked_for(texts)
    if taken:
        _add(pack, [EntryLine((text,)) for text in taken], None, Report())
    else:
        say("Nothing was added.")


def _asked_for(texts: list[str]) -> list[str]:
    while True:
        answer = typer.prompt(
            "Take which? (1 3 5-7, all, or Enter for none)", "", show_default=False
        )
        try:
            return _picked([answer] if answer in texts else answer.replace(",", " ").split(), texts)
        except InputError as error:
            say(str(error))


def _picked(picks: list[str], texts: list[str]) -> list[str]:
    by_word = {text.casefold(): text for text in texts}
    taken = []
    for pick in picks:
        span = re.fullmatch(r"(\d{1,4})(?:-(\d{1,4}))?", pick)
        if pick.casefold() in by_word:
            taken.append(by_word[pick.casefold()])
        elif pick.casefold() == "all":
            taken += texts
        elif span and 1 <= int(span[1]) <= int(span[2] or span[1]) <= len(texts):
            taken += texts[int(span[1]) - 1 : int(span[2] or span[1])]
        else:
            raise InputError(f"{quoted(pick)} is not on offer. `pack add` takes any word.")
    return list(dict.fromkeys(taken))


def delete(
    slug: Annotated[str, typer.Argument(help="The pack's slug.", autocompletion=complete_category)],
    force: Annotated[bool, typer.Option("--force", help="Don't ask first.")] = False,
) -> None:
    """Delete a pack of your own, or all your differences to a shipped one."""
    home = user_home()
    if editing.own_path(home, slug).exists():
        what = f"your pack {slug}"
    elif differences_path(home, slug).exists():
        what = f"your differences to {slug}"
    elif editing.is_shipped(slug):
        raise InputError(f"{slug} is shipped, and you have no differences to it to delete.")
    else:
        found = open_shelf().find(slug)
        raise InputError(f"Name it by its slug, so that there is no mistake: {found}.")
    needy = editing.includers(home, slug)
    broken = f" These include it, and need mending to be played: {listed(needy)}." if needy else ""
    confirm(f"This deletes {what}.{broken}", "Go on?", "Give --force to go on.", force=force)
    editing.delete(home, slug)
    say(f"Deleted {what}.{broken}")


def differences(
    name: Annotated[
        str | None,
        typer.Argument(metavar="[SLUG]", help="Otherwise all.", autocompletion=complete_category),
    ] = None,
) -> None:
    """List your remembered rulings, and your changes to shipped packs."""
    home = user_home()
    count = 0
    for slug in [_changed_slug(name)] if name else changed_slugs(home):
        found = read_differences(home, slug)
        if rulings := found.rulings():
            say((slug, "bold"), (f"  {found.path}", "dim"))
        count += len(rulings)
        for field, line in rulings:
            entry, *misspelt = line.spellings
            text = f"{entry}, by {listed(misspelt)}" if field == "meant" else str(line)
            say((f"  {field:<8}", _RULING_STYLES[field]), text)
    hint = " To take one back: wordrush pack undo SLUG WORD" * bool(count)
    say(f"{counted(count, 'difference') if count else 'No differences'}.{hint}")


def undo(
    name: PackArgument,
    words: Annotated[list[str], typer.Argument(help="Words that `pack differences` lists.")],
) -> None:
    """Take back a remembered ruling, or a change to a shipped pack."""
    shelf, slug = open_shelf(), _changed_slug(name)
    language = shelf.pack(slug).language if shelf.path(slug) else ENGLISH
    undone = editing.undo(user_home(), slug, words, language)
    say((f"Undone in {slug}: ", "bold"), listed([line.spellings[0] for line in undone]))


def _changed_slug(name: str) -> str:
    """Differences outlive their pack, should an upgrade drop it."""
    return name if name in changed_slugs(user_home()) else open_shelf().find(name)
