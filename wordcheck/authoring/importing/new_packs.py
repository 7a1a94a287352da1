"""From what a file held to the packs that it makes. Nothing is written here."""

from pathlib import Path
from typing import NamedTuple

from wordcheck.authoring.contents import Contents, compose, slug_for, title_for
from wordcheck.authoring.entries import entry_lines, plain, without_repeats
from wordcheck.authoring.familiarity import SHORT_LIST, with_marks
from wordcheck.authoring.importing import exports as received
from wordcheck.authoring.importing.sources import Found
from wordcheck.errors import InputError
from wordcheck.inputs.report import Report, quoted
from wordcheck.inputs.tables import Item
from wordcheck.languages import Language
from wordcheck.languages.detection import detect_language
from wordcheck.packs.format import DEFAULT_LANGUAGE, EntryLine, Pack, parse_line
from wordcheck.packs.members import spelling_of
from wordcheck.packs.writing import as_spelling

MOST_PACKS = 200


class Order(NamedTuple):
    """The pack that the user has asked for."""

    path: Path
    title: str | None = None
    language: str | None = None
    all_known: bool = False

    def fields(self) -> dict[str, str]:
        """Those that the user gave."""
        given = {"title": self.title, "language": self.language}
        return {name: value for name, value in given.items() if value}

    def pack(self, contents: Contents) -> Pack:
        defaults = {"title": title_for(self.path.stem), "language": DEFAULT_LANGUAGE}
        return compose(
            self.path, contents._replace(fields=defaults | contents.fields | self.fields())
        )


def packs_from(found: Found, name: str, order: Order, report: Report) -> list[Pack]:
    """One pack, or one for each group if the items are in groups."""
    if isinstance(found, Pack):
        return [received.adopted(found, order.path, order.fields(), report)]
    if isinstance(found, Contents):
        contents = received.cleaned(found, report)
        if "language" not in contents.fields:
            order = _with_language(order, [line.spellings[0] for line in contents.lines], report)
        return [order.pack(contents)]

    order = _with_language(order, [item.text for item in found], report)
    groups: dict[str, list[Item]] = {}
    for item in found:
        groups.setdefault(item.group and slug_for(item.group), []).append(item)
    if len(groups) > MOST_PACKS:
        raise InputError(
            f"That would make {len(groups):,} packs, and the limit is {MOST_PACKS}. "
            "Give --split-by a column that names units or topics."
        )
    split = any(groups)
    orders = [_for_group(order, items[0].group) if split else order for items in groups.values()]
    if len({each.path for each in orders}) < len(orders):
        raise InputError("Two groups would have the same slug. Shorten the slug or their names.")
    # One tag for them all, so that they can be played together.
    fields = {"tags": [order.path.stem] if split else []}
    packs = [
        each.pack(Contents(fields, lines))
        for each, items in zip(orders, groups.values(), strict=True)
        if (lines := _lines(items, each, report))
    ]
    if not packs:
        raise InputError(f"{name} has no words in it. Give one a line, or a column of them.")
    return packs


def _with_language(order: Order, texts: list[str], report: Report) -> Order:
    if order.language:
        return order
    language = detect_language(texts)
    if language != DEFAULT_LANGUAGE:
        report.note(f"Took the language to be {quoted(language)}. --language sets another.")
    return order._replace(language=language)


def _for_group(order: Order, group: str) -> Order:
    group = group if slug_for(group) else "other"
    slug = slug_for(f"{order.path.stem} {group}")
    title = f"{order.title or title_for(order.path.stem)}: {received.safe_text(group)}"
    return order._replace(path=order.path.with_stem(slug), title=title)


def _lines(items: list[Item], order: Order, report: Report) -> list[EntryLine]:
    pack = order.pack(Contents({}, []))
    lines = entry_lines(items, pack.language, report)
    names = [spelling_of(name, pack.language) for name in (pack.title, pack.slug)]
    own_names = {key for name in names for key in name.keys + name.singular_keys}
    if len(lines) > 1 and pack.language.word_key(lines[0].spellings[0]) in own_names:
        report.skip(lines[0].number, str(lines.pop(0)), "the pack's own name")
    lines = without_repeats(lines, pack, report)
    long = len(lines) > SHORT_LIST and not order.all_known
    if long and (measure := pack.language.familiarity_measure()):
        report.note("Marked the commoner words of this long list. --all-known marks them all.")
        return with_marks(lines, [max(map(measure, line.spellings)) for line in lines])
    return [line._replace(well_known=True) for line in lines]


def lines_to_add(found: Found, language: Language, report: Report) -> list[EntryLine]:
    if isinstance(found, list):
        return entry_lines(found, language, report)
    lines = found.entries if isinstance(found, Pack) else found.lines
    return received.safe_lines(lines, report)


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
