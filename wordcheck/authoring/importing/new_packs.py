"""From what a file held to the packs that it makes. Nothing is written here."""

from wordcheck.authoring.contents import (
    Contents,
    PackRequest,
    lines_with_meanings,
    safe_text,
    slug_for,
    title_for,
)
from wordcheck.authoring.entries import entry_lines, plain, without_repeats, without_slurs
from wordcheck.authoring.familiarity import SHORT_LIST, with_marks
from wordcheck.authoring.importing import admission, cleaning
from wordcheck.authoring.importing.sources import Source
from wordcheck.authoring.leftovers import leftover_in
from wordcheck.errors import InputError
from wordcheck.inputs import Item, Report, quoted
from wordcheck.languages import Language
from wordcheck.languages.detection import detect_language
from wordcheck.packs.format import DEFAULT_LANGUAGE, EntryLine, Pack, parse_line
from wordcheck.packs.members import spelling_of
from wordcheck.packs.writing import as_spelling

MOST_PACKS = 200


def packs_from(
    found: Source, name: str, request: PackRequest, report: Report, *, tidy: bool = False
) -> list[Pack]:
    """One pack, or one for each group if the items are in groups.

    An export is taken as it stands, unless `tidy` asks that its repeats and blocked words go.
    """
    if not isinstance(found, list):
        admission.refuse_long_fields(found.fields, name)
    if isinstance(found, Pack):
        admission.refuse_slow_lines(
            [*found.entries, *found.arguable, *found.refuse], found.language, name
        )
        _note_leftovers(found.entries, report)
        return [cleaning.adopted(found, request.path, request.fields(), report)]
    if isinstance(found, Contents):
        contents = cleaning.cleaned(found, report)
        if "language" not in contents.fields:
            request = _with_language(
                request, [line.spellings[0] for line in contents.lines], report
            )
        pack = request.pack(contents)
        admission.refuse_slow_lines([*contents.lines, *contents.arguable], pack.language, name)
        if tidy:
            lines = without_repeats(
                without_slurs(contents.lines, pack.language, report), pack, report
            )
            pack = request.pack(contents := contents._replace(lines=lines))
        _note_leftovers(contents.lines, report)
        return [pack]

    request = _with_language(request, [item.text for item in found], report)
    groups: dict[str, list[Item]] = {}
    for item in found:
        groups.setdefault(item.group and slug_for(item.group), []).append(item)
    if len(groups) > MOST_PACKS:
        raise InputError(
            f"That would make {len(groups):,} packs, and the limit is {MOST_PACKS}. "
            "Give --split-by a column that names units or topics."
        )
    split = any(groups)
    requests = [
        _for_group(request, items[0].group) if split else request for items in groups.values()
    ]
    if len({each.path for each in requests}) < len(requests):
        raise InputError("Two groups would have the same slug. Shorten the slug or their names.")
    # One tag for them all, so that they can be played together.
    fields = {"tags": [request.path.stem] if split else []}
    packs = [
        each.pack(Contents(fields, lines))
        for each, items in zip(requests, groups.values(), strict=True)
        if (lines := _lines(items, name, each, report))
    ]
    if not packs:
        raise InputError(f"{name} has no words in it. Give one a line, or a column of them.")
    return packs


def _note_leftovers(lines: list[EntryLine], report: Report) -> None:
    for line in lines:
        if why := leftover_in(line):
            report.doubt(line.number, " = ".join(line.spellings), why)


def _with_language(request: PackRequest, texts: list[str], report: Report) -> PackRequest:
    if request.language:
        return request
    language = detect_language(texts)
    if language != DEFAULT_LANGUAGE:
        report.note(f"Took the language to be {quoted(language)}. --language sets another.")
    return request._replace(language=language)


def _for_group(request: PackRequest, group: str) -> PackRequest:
    group = group if slug_for(group) else "other"
    slug = slug_for(f"{request.path.stem} {group}")
    title = f"{request.title or title_for(request.path.stem)}: {safe_text(group)}"
    return request._replace(path=request.path.with_stem(slug), title=title)


def _lines(items: list[Item], name: str, request: PackRequest, report: Report) -> list[EntryLine]:
    pack = request.pack(Contents({}, []))
    lines = entry_lines(items, pack.language, report)
    admission.refuse_slow_lines(lines, pack.language, name)
    names = [spelling_of(text, pack.language) for text in (pack.title, pack.slug)]
    own_names = {key for each in names for key in each.keys + each.singular_keys}
    if len(lines) > 1 and pack.language.word_key(lines[0].spellings[0]) in own_names:
        report.skip(lines[0].number, str(lines.pop(0)), "the pack's own name")
    lines = without_repeats(lines, pack, report)
    _note_leftovers(lines, report)
    long = len(lines) > SHORT_LIST and not request.all_known
    if long and (measure := pack.language.familiarity_measure()):
        report.note("Marked the commoner words of this long list. --all-known marks them all.")
        return with_marks(lines, [max(map(measure, line.spellings)) for line in lines])
    return [line._replace(well_known=True) for line in lines]


def lines_to_add(found: Source, name: str, language: Language, report: Report) -> list[EntryLine]:
    if isinstance(found, list):
        lines = entry_lines(found, language, report)
    else:
        lines = cleaning.safe_lines(
            found.lines
            if isinstance(found, Contents)
            else lines_with_meanings(found, found.entries),
            report,
        )
        if found.arguable:
            report.note("Left out its arguable entries. `pack install` keeps them.")
    admission.refuse_slow_lines(lines, language, name)
    _note_leftovers(lines, report)
    return lines


def typed_lines(words: list[str], language: Language) -> list[EntryLine]:
    """Entries given as arguments, with a pack's own marks. "cat, dog" is two; "Bath, UK" one."""
    lines: list[EntryLine] = []
    for word in words:
        for text in word.split(",") if word.islower() else [word]:
            if text.strip() or not word.strip():
                line = parse_line(text.strip(" ,").lstrip("#")) or EntryLine((text,))
                spellings = tuple(as_spelling(plain(each)) for each in line.spellings)
                if any(map(language.has_slur, spellings)):
                    raise InputError(f"{quoted(text)} holds a blocked word, so nothing was added.")
                lines.append(line._replace(spellings=spellings, number=len(lines) + 1))
    return lines
