"""The list of categories, as the command line and the service give it."""

from typing import NamedTuple

from wordcheck.errors import PackError
from wordcheck.packs.shelf import Shelf


class Summary(NamedTuple):
    slug: str
    title: str
    entries: int
    """Those of included packs too."""
    well_known: int
    in_deck: bool
    scope: str
    language: str
    tags: list[str]


def summary(shelf: Shelf, name: str) -> Summary:
    category = shelf.category(name)
    pack = shelf.pack(category.slug)
    return Summary(
        slug=pack.slug,
        title=pack.title,
        entries=len(category),
        well_known=category.well_known_count,
        in_deck=pack.deck,
        scope=pack.scope,
        language=pack.language_code,
        tags=pack.tags,
    )


def catalogue(shelf: Shelf) -> tuple[list[Summary], list[PackError]]:
    """Every category that can be played, and why the others can't."""
    packs, errors = shelf.packs()
    summaries = []
    for pack in packs:
        try:
            summaries.append(summary(shelf, pack.slug))
        except PackError as error:
            errors.append(PackError(f"{pack.slug}: {error}"))
    return summaries, errors
