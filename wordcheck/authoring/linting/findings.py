"""Linting a pack, and the checks that apply in every language."""

import re
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from wordcheck.authoring.leftovers import leftover_in
from wordcheck.authoring.linting import word_checks
from wordcheck.authoring.linting.spelling_checks import stray_words
from wordcheck.errors import PackError
from wordcheck.languages.english.tagger import Tagger
from wordcheck.packs.category import Category
from wordcheck.packs.format import MAX_ANSWER, Pack
from wordcheck.packs.indexing import build_index
from wordcheck.packs.members import Member, differ_by_number, members_of, spelling_of
from wordcheck.packs.shelf import Shelf

DECK_ENTRIES = 40
DECK_LETTERS = 14
BOARD_LETTERS = 9


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    """A doubt about an entry, which its author can settle by marking it as meant."""
    NOTE = "note"
    """The pack is sound, but will play less well."""


class Finding(NamedTuple):
    path: Path
    line: int
    severity: Severity
    kind: str
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.severity}: {self.message} [{self.kind}]"


Problem = tuple[int, str, str]
"""A line, a kind and a message."""


def lint(pack: Pack, shelf: Shelf, tagger: Tagger | None) -> list[Finding]:
    """Findings in line order. Without a tagger, word classes come from the shipped table."""
    members = members_of(pack.entries, pack, pack.language)
    arguable = members_of(pack.arguable, pack, pack.language)
    errors = [*_bad_lines(pack), *_twins(members + arguable), *_cycles(pack, shelf)]
    warnings = [*_file_doubts(pack), *_marked(arguable), *_leftovers(pack)]
    notes: list[Problem] = []
    try:
        category = Category(build_index(pack, shelf))
    except PackError as error:
        errors.append((pack.line_of(_lacking_field(pack, shelf)), "include", str(error)))
    else:
        (errors if pack.deck else notes).extend(_unplayable(pack, category))
        unsettled = [member for member in members + arguable if not member.meant]
        warnings += _own_name(pack, unsettled)
        warnings += _stray_meanings(pack, category)
        if category.language.has_noun_tree:
            warnings += word_checks.misspellings(unsettled)
            warnings += word_checks.described_members(members, category, tagger)
            warnings += word_checks.odd_word_classes(members, tagger)
        elif category.language.has_dictionary:
            warnings += stray_words(unsettled, category.language)
    by_severity = {Severity.ERROR: errors, Severity.WARNING: warnings, Severity.NOTE: notes}
    return sorted(
        Finding(pack.path, line, severity, kind, message)
        for severity, problems in by_severity.items()
        for line, kind, message in problems
    )


def unreadable(path: Path, error: PackError) -> Finding:
    """The one finding for a file that is no pack."""
    place = re.match(rf"{re.escape(str(path))}, line (\d+): ", str(error))
    message = str(error)[place.end() if place else 0 :]
    return Finding(path, int(place[1]) if place else 1, Severity.ERROR, "format", message)


def _bad_lines(pack: Pack) -> Iterator[Problem]:
    for line in pack.entries + pack.arguable:
        for text in line.spellings:
            if len(text) > MAX_ANSWER:
                yield line.number, "too-long", f"over {MAX_ANSWER} characters; shorten it"
            elif not pack.language.split(text):
                yield line.number, "empty", f'"{line}" has an empty entry; delete it'
            elif pack.language.has_slur(text):
                yield line.number, "blocked", f'"{text}" holds a blocked word; delete it'


def _file_doubts(pack: Pack) -> Iterator[Problem]:
    if guess := pack.doubtful_encoding:
        yield 1, "encoding", f'not UTF-8, and "{guess.example()}" may be misread; save it as UTF-8'
    if "entries" not in pack.fields and not pack.borrows_from:
        yield 1, "cut-short", "it has no `entries`, so it may be cut short"


def _leftovers(pack: Pack) -> Iterator[Problem]:
    # The title of a song or a film may hold any mark.
    for line in [] if pack.kind == "titles" else pack.entries + pack.arguable:
        if why := leftover_in(line):
            text = " = ".join(line.spellings)
            yield (
                line.number,
                "leftover",
                f'"{text}" {why}, which no player would type; {word_checks.IF_MEANT}',
            )


def _marked(arguable: list[Member]) -> Iterator[Problem]:
    for member in arguable:
        if member.well_known:
            yield member.number, "arguable", "an arguable entry is never well known; take off the *"


def _stray_meanings(pack: Pack, category: Category) -> Iterator[Problem]:
    whole = {line.number: line for line in pack.meanings}
    for line in pack.lines("meanings"):
        word = line.spellings[0]
        if line.number not in whole:
            yield line.number, "meaning", 'no meaning is given; write "word = its meaning"'
        elif category.index.exact.keys().isdisjoint(spelling_of(word, pack.language).keys):
            yield line.number, "meaning", f'"{word}" has a meaning, but is no entry'


def _lacking_field(pack: Pack, shelf: Shelf) -> str:
    """The field that names a missing pack, or else the first that names any."""
    fields = pack.borrows_from
    lacking = (field for slug, field in fields.items() if not shelf.path(slug))
    return next(lacking, next(iter(fields.values()), "includes"))


def _twins(members: list[Member]) -> Iterator[Problem]:
    heads: dict[str, Member] = {}
    for member in members:
        for key in member.spellings[0].keys:
            heads.setdefault(key, member)
    for member in members:
        if problem := _twin(member, heads):
            yield member.number, *problem


def _twin(member: Member, heads: dict[str, Member]) -> tuple[str, str] | None:
    def others(keys: list[str]) -> list[Member]:
        return [heads[key] for key in keys if heads.get(key, member) is not member]

    for name in member.own_names():
        for other in others(name.keys):
            first = other.spellings[0].text
            if first == name.text:
                return "duplicate", f'"{first}" is already on line {other.number}; keep one'
            return "alike", f'"{name.text}" reads the same as "{first}" on line {other.number}'
    head = member.spellings[0]
    for other in others(head.singular_keys):
        if not differ_by_number(member, other):
            first = other.spellings[0].text
            return "plural", f'"{head.text}" is the plural of "{first}" on line {other.number}'
    return None


def _cycles(pack: Pack, shelf: Shelf) -> Iterator[Problem]:
    seen = {pack.path}
    trails = [[pack]]
    for trail in trails:
        for slug in trail[-1].borrows_from:
            try:
                included = shelf.included(trail[-1], slug)
            except PackError:
                # A pack that names itself, with no shipped pack to mean, is the shortest cycle.
                if slug != trail[-1].slug:
                    continue
                included = trail[-1]
            if included.path == pack.path:
                route = " → ".join([*(step.slug for step in trail), slug])
                first = trail[1].slug if len(trail) > 1 else slug
                field = pack.borrows_from[first]
                yield pack.line_of(field), "cycle", f"include cycle: {route}; take one out"
            elif included.path not in seen:
                seen.add(included.path)
                trails.append([*trail, included])


def _own_name(pack: Pack, members: list[Member]) -> Iterator[Problem]:
    title = spelling_of(pack.title, pack.language)
    keys = {*title.keys, *title.singular_keys, pack.language.word_key(pack.slug)}
    for member in members:
        for spelling in member.spellings:
            if not keys.isdisjoint(spelling.keys):
                yield member.number, "own-name", f'"{spelling.text}" is the category\'s own name'


def _unplayable(pack: Pack, category: Category) -> Iterator[Problem]:
    showable = category.showable()
    count, letters = sum(map(len, showable.values())), len(showable)
    has = f"{count} well-known entries under {letters} letters"
    if pack.deck and "adult" in pack.tags:
        yield pack.line_of("deck"), "deck", "a pack tagged adult can't be in the deck"
    if pack.deck and (count < DECK_ENTRIES or letters < DECK_LETTERS):
        needs = f"a deck pack needs {DECK_ENTRIES} under {DECK_LETTERS}"
        yield pack.line_of("deck"), "deck", f"{has}, and {needs}"
    elif letters < BOARD_LETTERS:
        advice = f"a board has {BOARD_LETTERS} cards, so add entries or mark more with *"
        yield pack.line_of("entries"), "few-letters", f"too few letters: {has}; {advice}"
