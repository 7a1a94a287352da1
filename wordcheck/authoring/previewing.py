"""Reading a list and saving it, in two steps and in plain values, for an editor in a browser.

What comes back from the editor is checked as a stranger's export is.
"""

import io
from pathlib import Path
from typing import Any, TypedDict

from wordcheck.authoring import editing
from wordcheck.authoring.contents import (
    PackRequest,
    checked_language,
    lines_with_meanings,
    refuse_reserved_slug,
    safe_text,
)
from wordcheck.authoring.importing import admitted, exports, packs_from, read_source
from wordcheck.authoring.importing.cleaning import with_fields
from wordcheck.authoring.importing.new_packs import MOST_PACKS
from wordcheck.authoring.items import with_bare_forms
from wordcheck.authoring.leftovers import leftover_in
from wordcheck.errors import InputError
from wordcheck.inputs import Action, Layout, Report, quoted, read_limited
from wordcheck.inputs.limits import refuse_too_many
from wordcheck.languages import Language, language_for
from wordcheck.packs.format import DEFAULT_LANGUAGE, NEWEST_FORMAT, Pack
from wordcheck.packs.shelf import Shelf

_BORROWING = ("includes", "also_accepts", "arguable_packs")


class EntryPreview(TypedDict):
    word: str
    """Its spellings, joined by " = "."""
    meaning: str
    well_known: bool
    meant: bool
    arguable: bool
    doubt: str
    """Why no player would type it, or nothing."""


class PackPreview(TypedDict):
    slug: str
    title: str
    language: str
    exists: bool
    """Whether saving it would replace or hide another pack."""
    details: dict[str, Any]
    """Its other fields."""
    entries: list[EntryPreview]


class Event(TypedDict):
    action: str
    line: int
    what: str


class Preview(TypedDict):
    packs: list[PackPreview]
    notes: list[str]
    events: list[Event]
    columns: list[str]
    sheets: list[str]
    heading: str
    """The line above the list that was taken for its title, or nothing."""


class Saved(TypedDict):
    slugs: list[str]
    notes: list[str]


def preview(
    home: Path, slug: str, data: str | bytes, name: str = "The list", options: object = None
) -> Preview:
    """How pasted text or a file's bytes are read. `options` are named as `pack new` names them."""
    given = _checked_options({} if options is None else options)
    request = _request(home, slug, given.pop("title", ""), given.pop("language", ""))
    raw = data.encode(errors="replace") if isinstance(data, str) else data
    report, shelf = Report(), Shelf(home)
    found = read_source(read_limited(io.BytesIO(raw), name), name, Layout(**given), report)
    packs = [admitted(pack, shelf, report) for pack in packs_from(found, name, request, report)]
    events = [
        Event(action=str(action), line=line, what=what)
        for action, happened in report.events.items()
        for line, what in happened
        if action is not Action.DOUBTED
    ]
    return Preview(
        packs=[pack_preview(pack, shelf) for pack in packs],
        notes=report.notes,
        events=sorted(events, key=lambda event: event["line"]),
        columns=report.columns,
        sheets=report.sheets,
        heading=safe_text(report.title),
    )


def pack_preview(pack: Pack, shelf: Shelf) -> PackPreview:
    details = {
        name: getattr(pack, name)
        for name in (*exports.FIELDS, *_BORROWING)
        if name not in ("title", "language")
    }
    details["refuse"] = [text for line in pack.refuse for text in line.spellings]
    return PackPreview(
        slug=pack.slug,
        title=pack.title,
        language=pack.language_code,
        exists=bool(shelf.path(pack.slug)),
        details={name: value for name, value in details.items() if value},
        entries=[
            EntryPreview(
                word=" = ".join(line.spellings),
                meaning=line.meaning,
                well_known=line.well_known,
                meant=line.meant,
                arguable=arguable,
                doubt=leftover_in(line),
            )
            for arguable, lines in ((False, pack.entries), (True, pack.arguable))
            for line in lines_with_meanings(pack, lines)
        ],
    )


def save(home: Path, packs: object, *, replace: bool = False) -> Saved:
    """Saves the packs of a preview, as the user has mended them: all of them, or none."""
    if not isinstance(packs, list) or not 0 < len(packs) <= MOST_PACKS:
        raise InputError(f"Give a list of 1 to {MOST_PACKS} packs, as the preview has them.")
    report, shelf = Report(), Shelf(home)
    made = [admitted(mended(home, each, report), shelf, report) for each in packs]
    if len({pack.slug for pack in made}) < len(made):
        raise InputError("Two of the packs have the same slug. Rename one.")
    for pack in made:
        if not replace and shelf.path(pack.slug):
            raise InputError(f"There is already a pack {pack.slug}. Rename yours, or replace it.")
    editing.save(home, made, replacing=[pack.path for pack in made] if replace else ())
    events = (f"{action}: {what}" for action, each in report.events.items() for _, what in each)
    return Saved(slugs=[pack.slug for pack in made], notes=[*report.notes, *events])


def mended(home: Path, given: object, report: Report) -> Pack:
    """The pack that a `PackPreview` describes."""
    given = given if isinstance(given, dict) else {}
    slug, entries = given.get("slug"), given.get("entries")
    if not isinstance(slug, str) or not isinstance(entries, list):
        raise InputError("A pack needs a `slug` and a list of `entries`.")
    refuse_too_many(len(entries), slug)
    details = given["details"] if isinstance(given.get("details"), dict) else {}
    fields = {name: given.get(name) for name in ("title", "language")}
    language = language_for(checked_language(str(fields["language"] or DEFAULT_LANGUAGE)))
    records = [_record(entry, language) for entry in entries]
    document = details | fields | {"format": NEWEST_FORMAT, "entries": records}
    request = _request(home, slug)
    (pack,) = packs_from(exports.from_json(document, slug), slug, request, report, tidy=True)
    borrowing = {name: details[name] for name in _BORROWING if details.get(name)}
    if not pack.entries and not borrowing:
        raise InputError(f"{slug} has no words in it. Add some.")
    if not all(
        isinstance(it, list) and all(isinstance(x, str) for x in it) for it in borrowing.values()
    ):
        raise InputError("A pack's includes must be a list of slugs.")
    return with_fields(
        pack, borrowing | {"format": 2} if "arguable_packs" in borrowing else borrowing
    )


def _record(entry: object, language: Language) -> dict[str, object]:
    if not isinstance(entry, dict) or not isinstance(word := entry.get("word"), str):
        raise InputError('Each entry needs a word, like {"word": "otter"}.')
    spellings = [text.strip() for text in word.split("=") if text.strip()]
    if not spellings and entry.get("meaning"):
        meaning = quoted(str(entry["meaning"]))
        raise InputError(f"The meaning {meaning} has no word. Give it one, or remove it.")
    if "well_known" not in entry:  # It was typed in, so its article is read as a list's is.
        spellings = with_bare_forms(spellings, language)
    return {"well_known": True} | entry | {"entry": spellings}


def _request(home: Path, slug: str, title: str = "", language: str = "") -> PackRequest:
    path = editing.own_path(home, slug)
    if not path.is_file():
        refuse_reserved_slug(slug)
    return PackRequest(path, safe_text(title), language and checked_language(language))


def _checked_options(options: object) -> dict[str, Any]:
    if not isinstance(options, dict):
        raise InputError('Give the options as an object, like {"column": "2"}.')
    given = {name: value for name, value in options.items() if value not in (None, "")}
    for name, value in given.items():
        if name not in (*Layout._fields, "title", "language"):
            raise InputError(f"{quoted(str(name))} is no option for reading a list.")
        if not isinstance(value, bool if name == "header" else str):
            raise InputError(f"`{name}` must be {'true or false' if name == 'header' else 'text'}.")
    return given
