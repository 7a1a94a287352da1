"""What is known of a pack without its entries, and the table of that for the shipped packs.

Parsing hundreds of packs to list them, or to find one by name, would take seconds. So each folder
of shipped packs has a generated `contents.json`. A row counts only while its files are unchanged.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from wordcheck.packs.format import Pack

CONTENTS = "contents.json"


class Heading(NamedTuple):
    slug: str
    title: str
    scope: str
    language: str
    deck: bool
    tags: list[str]
    names: list[str]
    kind: str
    shipped: bool


class Listed(NamedTuple):
    """A row of `contents.json`."""

    heading: Heading
    checksum: int | None
    sources: list[str]
    """The slugs of the packs that its entries come from, its own first."""
    arguable_sources: list[str]
    entries: int
    well_known: int


def heading_of(pack: Pack) -> Heading:
    fields = pack.title, pack.scope, pack.language_code, pack.deck, pack.tags, pack.names
    return Heading(pack.slug, *fields, pack.kind, pack.shipped)


def read_contents(folder: Path) -> dict[str, Listed]:
    with suppress(OSError, ValueError, TypeError):
        rows = json.loads((folder / CONTENTS).read_bytes())
        return {heading[0]: Listed(Heading(*heading), *rest) for heading, *rest in rows}
    return {}


def contents_text(rows: list[Listed]) -> str:
    """A line for each pack, so that a change to one pack changes few lines."""
    return "[\n" + ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows) + "\n]\n"
