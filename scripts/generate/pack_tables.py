"""Rebuilds the tables that are made from the shipped packs. Run it after changing any pack.

They are roles.tsv, and in each language's folder of packs contents.json and no-shortcut.tsv.
With --check it writes nothing, and fails if any of them is out of date.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

import roles
from wordcheck.languages import Answer
from wordcheck.languages.lexicon_files import ROOT
from wordcheck.matching import identify, is_several
from wordcheck.packs import shelf as shelves
from wordcheck.packs.cache import checksum
from wordcheck.packs.category import Category
from wordcheck.packs.format import Pack
from wordcheck.packs.headings import CONTENTS, Listed, contents_text, heading_of
from wordcheck.packs.shortcut import EXCEPTIONS, first_lines

EXCEPTIONS_HEADER = "# Generated. Spellings whose verdict needs the whole pack: see shortcut.py.\n"


def sources_of(shelf: shelves.Shelf, pack: Pack, *, arguable: bool) -> list[Pack]:
    """The pack and all that it borrows from, with or without the packs that are only arguable."""
    packs = [pack]
    for each in packs:
        for slug, field in each.borrows_from.items():
            if (arguable or field != "arguable_packs") and shelf.pack(slug) not in packs:
                packs.append(shelf.pack(slug))
    return packs


def exceptions_in(category: Category, accepted_from: list[Pack]) -> Iterator[str]:
    """The spellings for which the first line that has them is not the whole story."""
    for spelling, line in first_lines(accepted_from).items():
        answer = Answer(spelling, category.language)
        reading = identify(answer, category, forgive=False)
        same = (
            reading
            and reading.key == answer.key
            and not category.is_arguable(reading.numbers[0])
            and not is_several(answer, category)
            and category.index.spellings[reading.numbers[0]].split("=")[: len(line.spellings)]
            == list(line.spellings)
        )
        if not same:
            yield spelling


def tables_of(folder: Path) -> dict[Path, str]:
    shelf = shelves.Shelf()
    rows, exceptions = [], [EXCEPTIONS_HEADER]
    for path in sorted(folder.glob("*.toml")):
        pack = shelf.pack(path.stem)
        category = Category(shelf.build(pack.slug))
        accepted = sources_of(shelf, pack, arguable=False)
        slugs = [each.slug for each in accepted]
        arguable = [it.slug for it in sources_of(shelf, pack, arguable=True) if it not in accepted]
        sizes = len(category), category.well_known_count
        rows.append(Listed(heading_of(pack), checksum(path), slugs, arguable, *sizes))
        if found := sorted(exceptions_in(category, accepted)):
            exceptions.append("\t".join([pack.slug, *found]) + "\n")
    return {folder / CONTENTS: contents_text(rows), folder / EXCEPTIONS: "".join(exceptions)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("languages", nargs="*", help="the folders to rebuild; all by default")
    options = parser.parse_args()

    def keep(path: Path, text: str) -> None:
        if not options.check:
            path.write_bytes(text.encode())
        elif not path.exists() or path.read_bytes() != text.encode():
            sys.exit(f"{path} is out of date. Run scripts/generate/pack_tables.py.")

    for folder in shelves.shipped_folders():
        if folder.name in options.languages or not options.languages:
            keep(ROOT / folder.name / "roles.tsv", roles.table(folder.name))
            for path, text in tables_of(folder).items():
                keep(path, text)


if __name__ == "__main__":
    main()
