"""`pack show`, `lint` and `export`, which change no pack."""

import gc
import os
import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from wordcheck import InputError, PackError, Referee
from wordcheck.authoring import exporting, linting
from wordcheck.authoring.exporting import SUFFIXES, Format
from wordcheck.files import write_atomically
from wordcheck.packs.category import Category, Entry
from wordcheck.packs.format import EntryLine, Pack, read_file
from wordcheck.packs.meanings import meanings_of
from wordcheck.packs.shelf import SHIPPED, Shelf
from wordcheck.text import counted, either, printable
from wordrush.commands.options import complete_category
from wordrush.commands.pack_terminal import (
    LONG_WORK,
    PackArgument,
    confirm,
    entries,
    listed,
    open_shelf,
    say,
    working,
)
from wordrush.home import referee_at, user_home

_BAR = 40
_TRIAL_DEALS = 20
_STYLES = {"error": "bold red", "warning": "yellow", "note": "cyan"}


def show(
    name: PackArgument,
    with_entries: Annotated[bool, typer.Option("--entries", help="List the entries too.")] = False,
) -> None:
    """Describe a pack, chart its entries by letter, and say whether it fills a fair board."""
    home = user_home()
    referee = referee_at(home)
    with working("Reading the pack"):
        category = referee.shelf.category(name)
    pack = referee.shelf.pack(category.slug)
    differences = referee.shelf.differences(pack.slug)
    say((pack.title, "bold"), f" ({pack.slug})")
    changed = f"{len(differences.accept):,} accepted, {len(differences.refuse):,} refused"
    changed += f", {counted(len(differences.meant), 'misspelling')}" * bool(differences.meant)
    arguable, meanings = category.arguable_entries(), meanings_of(referee.shelf, pack.slug)
    borrowed = f", with those of {listed(pack.arguable_packs)}" * bool(pack.arguable_packs)
    facts = {
        "Scope": pack.scope,
        "Entries": f"{len(category):,}, of which {category.well_known_count:,} are well known",
        "Arguable": f"{len(arguable):,} more, left to the table{borrowed}" * bool(arguable),
        "Meanings": f"{len(meanings):,}" * bool(meanings),
        "Kind": pack.kind,
        "Endings": listed(pack.endings),
        "Towns": listed(pack.towns),
        "Includes": listed(pack.includes + pack.also_accepts),
        "Differences": changed if differences.rulings() else "",
        "Language": pack.language_code,
        "Tags": listed(pack.tags),
        "File": f"{pack.path}{' (shipped)' * pack.shipped}",
    }
    for label, fact in facts.items():
        if fact:
            say((f"{label:<13}", "dim"), fact)
    say()
    if not len(category):
        say(f"It can't fill a board yet. Add entries: wordrush pack add {pack.slug} WORD...")
        return
    _chart(category)
    say()
    _say_fairness(referee, pack.slug)
    if with_entries:
        say()
        _list(category.entries(), meanings)
        if arguable:
            say()
            say(("Arguable", "bold"))
            _list(arguable, meanings)


def _list(found: list[Entry], meanings: dict[str, str]) -> None:
    for entry in sorted(found, key=lambda each: (each.letter, each.text.lower())):
        meaning = f"  ({meanings[entry.text]})" if entry.text in meanings else ""
        say(str(EntryLine(entry.spellings, entry.well_known)), (meaning, "dim"))


def _chart(category: Category) -> None:
    from rich.cells import cell_len

    totals = Counter(entry.letter for entry in category.entries())
    known = Counter(entry.letter for entry in category.entries() if entry.well_known)
    full, light = "█░" if "utf" in (sys.stdout.encoding or "").lower() else "#-"
    scale = min(4.0, _BAR / max(totals.values()))
    letters = sorted(totals, key=_alphabetical)
    for letter in letters:
        marked = max(bool(known[letter]), round(known[letter] * scale))
        rest = max(totals[letter] > known[letter], round(totals[letter] * scale) - marked)
        counts = f"{' ' * (3 - cell_len(letter))}{known[letter]:>6,} of {totals[letter]:<7,}"
        say((letter, "bold"), counts, (full * marked, "yellow"), (light * rest, "dim"))
    say(" " * 20, (full, "yellow"), " well known   ", (light, "dim"), " others")


def _alphabetical(letter: str) -> tuple[str, str]:
    """Unicode has some Cyrillic letters before А; each goes after the one that it follows."""
    return letter.translate(
        str.maketrans("ҐЄЁІЇЎ", "ГЕЕИИУ")
    ), "" if "А" <= letter <= "Я" else letter


def _say_fairness(referee: Referee, slug: str) -> None:
    from random import Random

    from wordrush.live.wording import warning
    from wordrush.rush.cards import LetterCards, standard_mix
    from wordrush.rush.deal import deal_from, playable_cards
    from wordrush.rush.vocabulary import load_vocabulary

    stock = load_vocabulary(referee, slug)
    cards, random = LetterCards.of(standard_mix()), Random(0)
    deals = [deal_from(stock, cards, random) for _ in range(_TRIAL_DEALS)]
    deal = next((each for each in deals if each.shortage), deals[0])
    if deal.shortage:
        say(
            ("Fair board: no. ", "bold yellow"),
            str(warning(deal)),
            " It can be played all the same.",
        )
    else:
        board, count = " ".join(deal.letters), playable_cards(stock, deal.letters)
        example = f"In {board}, {count} cards have well-known answers."
        say(("Fair board: yes. ", "bold green"), example)


def lint(
    targets: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[SLUG|FILE]...", help="Packs or their files.", autocompletion=complete_category
        ),
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="Every pack, shipped and yours.")] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
) -> None:
    """Find what is wrong in packs. Exits 1 on an error; notes never fail."""
    if not targets and not every:
        raise InputError("Name a pack or a file, or give --all, like: wordrush pack lint animals")
    shelf = Shelf(user_home())
    paths = [_pack_file(target, shelf) for target in targets or []]
    paths += filter(None, map(shelf.path, shelf.slugs() if every else []))
    paths = list(dict.fromkeys(paths))
    counts: Counter[str] = Counter()
    missing_tagger = ""
    for at, path in enumerate(paths, 1):
        try:
            shipped = path.resolve().is_relative_to(SHIPPED.resolve())
            pack = Pack(path, read_file(path), shipped=shipped)
        except PackError as error:
            findings = [linting.unreadable(path, error)]
        else:
            task = f"Linting {pack.slug}" + f" ({at} of {len(paths)})" * (len(paths) > 1)
            with working(task, long=len(pack.text) > LONG_WORK):
                tagger = pack.language.tagger()
                findings = linting.lint(pack, shelf, tagger)
            if len(paths) > 1:
                # The packs and dictionaries read so far stay, so the collector needn't walk them.
                gc.freeze()
            missing_tagger = missing_tagger or pack.language.missing_tagger()
        for each in findings:
            counts[each.severity] += 1
            severity = (str(each.severity), _STYLES[each.severity])
            say(
                f"{each.path}:{each.line}: ",
                severity,
                f": {each.message} ",
                (f"[{each.kind}]", "dim"),
            )
    if missing_tagger:
        say(f"Used the shipped word classes. {missing_tagger}", err=True)
    found = [
        counted(counts[severity], severity) for severity in linting.Severity if counts[severity]
    ]
    say(f"Linted {counted(len(paths), 'pack')}: {either(found, 'and') or 'nothing to mend'}.")
    if counts[linting.Severity.ERROR] or (strict and counts[linting.Severity.WARNING]):
        raise typer.Exit(1)


def _pack_file(target: str, shelf: Shelf) -> Path:
    if path := shelf.path(target):
        return path
    if os.path.isfile(target):  # noqa: PTH113
        return Path(target)
    if target.lower().endswith(".toml") or os.sep in target:
        raise InputError(f"There is no file {target}. Check its path.")
    return shelf.pack(shelf.find(target)).path


def export(
    name: PackArgument,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Without it, the pack is printed."),
    ] = None,
    kind: Annotated[
        Format | None,
        typer.Option("--format", case_sensitive=False, help="Otherwise by FILE's ending, or text."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE without asking.")] = False,
) -> None:
    """Write a pack, with its includes and your differences, as one file."""
    shelf = open_shelf()
    slug = shelf.find(name)
    output = None if output == Path("-") else output
    kind = kind or (SUFFIXES.get(output.suffix.lower()) if output else Format.TEXT)
    if kind is None:
        raise InputError(f"End the file's name in {either(list(SUFFIXES))}, or give --format.")
    if output is None and kind is Format.SQLITE:
        raise InputError(f"A database needs a file, like: --output {slug}.db")
    if output and os.path.isfile(output):  # noqa: PTH113
        confirm(f"{output} exists.", "Replace it?", "Name another, or give --force.", force=force)
    with working("Exporting"):
        data = exporting.export(shelf, slug, kind)
    if output:
        write_atomically(output, data)
        say(f"Wrote {entries(len(shelf.by_slug(slug)))} to {output}.")
        if shelf.differences(slug).meant:
            say("Your table's rulings on misspellings stay here, and are not in the export.")
    elif sys.stdout.isatty():
        for line in data.decode("utf-8-sig").splitlines():
            print(printable(line))
    else:
        sys.stdout.buffer.write(data)
