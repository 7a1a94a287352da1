"""A first verdict without building a whole index, which takes a second for the largest packs.

It serves an answer that is written just so in an unchanged shipped pack. A category made of that
one line then gives the same verdict as the whole pack would. The few spellings for which that is
not so, such as those that the pack refuses, are listed in a generated table beside the packs.
"""

from collections.abc import Iterable
from pathlib import Path

from wordcheck.languages import language_for
from wordcheck.packs.category import Category
from wordcheck.packs.differences import Differences
from wordcheck.packs.format import EntryLine, Pack, parse_line, read_file
from wordcheck.packs.shelf import Shelf, shipped_path

EXCEPTIONS = "no-shortcut.tsv"


def one_line_category(shelf: Shelf, slug: str, answer: str) -> Category | None:
    listed = shelf.as_shipped(slug)
    wanted = answer.strip().lower()
    if not listed or not wanted.isprintable() or wanted in exceptions(slug):
        return None
    packs = (shelf.shipped_pack(source) for source in listed.sources if _may_hold(source, wanted))
    line = next(filter(None, (_line_with(wanted, pack) for pack in packs)), None)
    if line is None:
        return None
    from wordcheck.packs.indexing import build_index

    pack = Pack(Path(f"{slug}.toml"), b"format = 1\ntitle = '-'")
    pack.title, pack.entries = listed.heading.title, [line]
    pack.language_code = listed.heading.language
    pack.language = language_for(pack.language_code)
    return Category(build_index(pack, _Alone()))


def exceptions(slug: str) -> list[str]:
    try:
        table = (shipped_path(slug).parent / EXCEPTIONS).read_text(encoding="utf-8")
    except OSError:
        return []
    return table.partition(f"\n{slug}\t")[2].partition("\n")[0].split("\t")


def first_lines(packs: Iterable[Pack]) -> dict[str, EntryLine]:
    """The line that the shortcut takes for each spelling, in lower case."""
    lines: dict[str, EntryLine] = {}
    for pack in packs:
        for line in pack.entries:
            for spelling in line.spellings:
                lines.setdefault(spelling.lower(), line)
    return lines


def _may_hold(slug: str, wanted: str) -> bool:
    """Searching a file's bytes is far quicker than parsing it."""
    return not wanted.isascii() or wanted.encode() in read_file(shipped_path(slug)).lower()


def _line_with(wanted: str, pack: Pack) -> EntryLine | None:
    texts = (text for text in pack.fields.get("entries", "").split("\n") if wanted in text.lower())
    lines = filter(None, map(parse_line, texts))
    return next((line for line in lines if wanted in map(str.lower, line.spellings)), None)


class _Alone:
    """A source of includes and differences for a pack that has neither."""

    def included(self, pack: Pack, slug: str) -> Pack:
        raise LookupError(slug)

    def differences(self, slug: str) -> Differences:
        return Differences(Path())
