"""Changing packs: the user's own in their files, and shipped ones through differences."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from wordcheck.authoring.contents import checked_slug, refuse_reserved_slug
from wordcheck.authoring.entries import without_repeats
from wordcheck.authoring.familiarity import FAMILIAR
from wordcheck.errors import InputError, PackError
from wordcheck.files import write_atomically
from wordcheck.inputs import Report, quoted
from wordcheck.languages import Answer, Language
from wordcheck.matching import identify
from wordcheck.packs.category import Category, Entry
from wordcheck.packs.differences import (
    Words,
    change_differences,
    differences_path,
    read_differences,
)
from wordcheck.packs.format import MAX_ANSWER, MAX_BYTES, EntryLine, Pack
from wordcheck.packs.meanings import meanings_of
from wordcheck.packs.refusals import erase_refusals
from wordcheck.packs.shelf import Shelf, shipped_path, user_pack_folder
from wordcheck.packs.writing import changing, delete_file, with_lines, with_meanings


class Added(NamedTuple):
    new: list[EntryLine]
    updated: list[EntryLine]
    """Entries that gained a spelling, a mark or a meaning."""
    present: list[EntryLine]


def own_path(home: Path, slug: str) -> Path:
    return user_pack_folder(home) / f"{checked_slug(slug)}.toml"


def is_shipped(slug: str) -> bool:
    return shipped_path(checked_slug(slug)).exists()


def save(home: Path, packs: Sequence[Pack], *, replacing: Sequence[Path] = ()) -> None:
    """Writes all of `packs`, or none if one is too big or would replace a file unasked."""
    with changing(home):
        for pack in packs:
            if len(pack.text.encode()) > MAX_BYTES:
                raise PackError(f"{pack.slug} would be over the limit of 20 MB. Split it up.")
            if not pack.path.is_file():
                refuse_reserved_slug(pack.slug)
            elif pack.path not in replacing:
                raise PackError(f"You already have a pack {pack.slug}. --force replaces it.")
        for pack in packs:
            write_atomically(pack.path, pack.text.encode())


def delete(home: Path, slug: str) -> None:
    """Deletes the user's pack and what is kept about it, or their differences to a shipped pack."""
    path = own_path(home, slug)
    with changing(home):
        uncovers_shipped = path.exists() and is_shipped(slug)
        delete_file(path)
        if not uncovers_shipped:
            delete_file(differences_path(home, slug))
        if not is_shipped(slug):
            erase_refusals(home, slug)


def includers(home: Path, slug: str) -> list[str]:
    """The user's other packs that can't be played without this one."""
    packs = [] if is_shipped(slug) else Shelf(home).packs()[0]
    return [pack.slug for pack in packs if pack.slug != slug and slug in pack.borrows_from]


def add(
    home: Path, slug: str, lines: list[EntryLine], well_known: bool | None, report: Report
) -> Added:
    """With `well_known` None, a new entry is marked if it is familiar or all the others are."""
    with changing(home):
        shelf = Shelf(home)
        pack = shelf.pack(slug)
        lines = without_repeats(lines, pack, report)
        words = Words((text for line in lines for text in line.spellings), pack.language)
        differences = shelf.differences(slug)
        overruled = [line.spellings[0] for line in differences.refuse if words.name(line)]
        misspelt = (text for line in differences.meant for text in line.spellings[1:])
        overruled += [text for text in misspelt if words.any_of([text])]
        before = category = shelf.by_slug(slug)
        meanings = meanings_of(shelf, slug)
        if overruled:
            change_differences(home, slug, undo=overruled, language=pack.language)
            category = Shelf(home).by_slug(slug)

        added = Added([], [], [])
        written, replaced = [], []
        for line in lines:
            line = line._replace(well_known=line.well_known or bool(well_known))
            entry = _listed_as(line, category)
            if entry is None and (arguable := _arguable_entry(line.spellings[0], category)):
                more = [
                    text for text in line.spellings if _arguable_entry(text, category) != arguable
                ]
                line = line._replace(spellings=(*arguable.spellings, *more))
            if entry is None or (line.meant and not _is_spelled(line, entry)):
                if well_known is None and not line.well_known:
                    line = line._replace(well_known=_deserves_mark(line, category))
                added.new.append(line)
                written.append(line)
                continue
            more = [text for text in line.spellings if _entry(text, category) != entry]
            marked = entry.well_known or line.well_known
            joined = EntryLine((*entry.spellings, *more), marked, line.meant, meaning=line.meaning)
            new_meaning = line.meaning not in ("", meanings.get(entry.text))
            if more or marked != entry.well_known or line.meant or new_meaning:
                added.updated.append(joined)
                written.append(joined)
                replaced.append(entry)
            else:
                (added.present if _entry(entry.text, before) else added.new).append(joined)
        if pack.shipped:
            change_differences(home, slug, accept=written, language=pack.language)
        elif written:
            _rewrite(home, pack, replaced, written)
    return added


def _listed_as(line: EntryLine, category: Category) -> Entry | None:
    """The entry that the pack already has for `line`.

    "kitty = cat" joins the entry cat. A shared name is not enough: "Linda McCartney = McCartney"
    does not join "Paul McCartney = McCartney".
    """
    first, *others = line.spellings
    shared = (category.entry(text) for text in others if text.islower())
    return _entry(first, category) or next(filter(None, shared), None)


def _is_spelled(line: EntryLine, entry: Entry) -> bool:
    """Whether `entry` has this very spelling. If not, "glasses !" is a new entry beside glass."""
    return line.spellings[0].casefold() in map(str.casefold, entry.spellings)


def _deserves_mark(line: EntryLine, category: Category) -> bool:
    if category.well_known_count == len(category):
        return True
    measure = category.language.familiarity_measure() if category.well_known_count else None
    return measure is not None and measure(line.spellings[0]) >= FAMILIAR


def remove(home: Path, slug: str, words: Sequence[str]) -> list[Entry]:
    """Takes out the entries that `words` name, or none if one of them names nothing."""
    with changing(home):
        shelf = Shelf(home)
        pack, category = shelf.pack(slug), shelf.by_slug(slug)
        entries = list(dict.fromkeys(_required_entry(word, category) for word in words))
        heads = Words((entry.text for entry in entries), pack.language)
        _undo(home, pack, [line for line in shelf.differences(slug).accept if heads.name(line)])
        if not pack.shipped:
            _rewrite(home, pack, entries, [])
        # What is left is shipped, or comes through an include, so it has to be refused.
        spellings = {text for entry in entries for text in entry.spellings}
        category = Shelf(home).by_slug(slug)
        left = [
            EntryLine((entry.text,))
            for entry in category.entries() + category.arguable_entries()
            if entry.text in spellings
        ]
        if left and pack.shipped:
            change_differences(home, slug, refuse=left, language=pack.language)
        elif left:
            pack = Shelf(home).pack(slug)
            text = with_lines(pack, "refuse", set(), left)
            save(home, [Pack(pack.path, text.encode())], replacing=[pack.path])
    return entries


def undo(home: Path, slug: str, words: Sequence[str], language: Language) -> list[EntryLine]:
    """Takes back the differences on `words`, or none if one of them has none."""
    with changing(home):
        differences = read_differences(home, slug)
        undone = []
        for word in words:
            wanted = Words([word], language)
            named = list(filter(wanted.name, differences.accept + differences.refuse))
            # An entry names its misspellings too, unless there is a ruling on the entry itself.
            first = 1 if named else 0
            named += [
                line._replace(spellings=line.spellings[1:])
                for line in differences.meant
                if wanted.any_of(line.spellings[first:])
            ]
            if not named:
                raise InputError(
                    f"You have no difference on {quoted(word)} in {slug}. "
                    f"`wordrush pack differences {slug}` lists them."
                )
            undone += named
        texts = [*words, *(line.spellings[0] for line in undone)]
        change_differences(home, slug, undo=texts, language=language)
    return list(dict.fromkeys(undone))


def _undo(home: Path, pack: Pack, lines: list[EntryLine]) -> None:
    words = [line.spellings[0] for line in lines]
    change_differences(home, pack.slug, undo=words, language=pack.language)


def _rewrite(home: Path, pack: Pack, drop: list[Entry], add: list[EntryLine]) -> None:
    """An entry that is added stops being arguable, and one that is dropped loses its meaning."""
    dropped = {text for entry in drop for text in entry.spellings}
    meant = {line.spellings[0] for line in pack.entries if line.meant} & dropped
    add = [line._replace(meant=line.meant or line.spellings[0] in meant) for line in add]
    added = {text for line in add for text in line.spellings}
    changed = pack
    for field, words, new in (("entries", dropped, add), ("arguable", dropped | added, [])):
        old = {line.number for line in changed.lines(field) if line.spellings[0] in words}
        if old or new:
            changed = Pack(pack.path, with_lines(changed, field, old, new).encode())
    if (text := with_meanings(changed, dropped - added, add)) != pack.text:
        save(home, [Pack(pack.path, text.encode())], replacing=[pack.path])


def _entry(text: str, category: Category, *, forgive: bool = False) -> Entry | None:
    """The accepted entry that `text` is, if any."""
    number = _number(text, category, forgive=forgive)
    return (
        None
        if number is None or category.is_arguable(number)
        else category.entry(category.text(number))
    )


def _arguable_entry(text: str, category: Category) -> Entry | None:
    number = _number(text, category)
    if number is None or not category.is_arguable(number):
        return None
    return Entry(
        category.text(number), tuple(category.index.spellings[number].split("=")), False, ""
    )


def _number(text: str, category: Category, *, forgive: bool = False) -> int | None:
    answer = Answer(text, category.language)
    reading = identify(answer, category, forgive) if answer.words else None
    return reading.numbers[0] if reading and reading.numbers and not reading.describers else None


def _required_entry(word: str, category: Category) -> Entry:
    if entry := _entry(word[:MAX_ANSWER], category) or _arguable_entry(word[:MAX_ANSWER], category):
        return entry
    near = _entry(word[:MAX_ANSWER], category, forgive=True)
    hint = f"Did you mean {quoted(near.text)}?" if near else "`pack show --entries` lists them."
    raise InputError(f"{category.slug} has no entry {quoted(word)}, so nothing was removed. {hint}")
