"""The list of categories, as the command line and the service give it."""

from collections.abc import Iterable
from typing import NamedTuple

from wordcheck.errors import PackError
from wordcheck.languages import language_for
from wordcheck.packs.format import DEFAULT_LANGUAGE
from wordcheck.packs.headings import Heading
from wordcheck.packs.shelf import Shelf

THEMES = (
    *("nature", "food", "home", "travel", "people", "body", "science", "culture"),
    *("screen", "sport", "brands", "words", "open"),
)
"""The tags that shipped packs are grouped by. A pack's theme is the first of these that it has."""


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


def theme_of(heading: Heading) -> str:
    """Empty for a user's own pack."""
    return next((tag for tag in heading.tags if tag in THEMES), "") if heading.shipped else ""


def in_language(headings: Iterable[Heading], code: str | None) -> list[Heading]:
    """With no code, the user's own packs in any language, and the shipped English ones."""
    wanted = language_for(code or DEFAULT_LANGUAGE)
    return [
        each
        for each in headings
        if language_for(each.language) is wanted or not (code or each.shipped)
    ]


def summary(shelf: Shelf, slug: str) -> Summary:
    """A pack's index is built only if its sizes are not already known."""
    heading = shelf.heading(slug)
    if listed := shelf.as_shipped(slug):
        sizes = listed.entries, listed.well_known
    else:
        category = shelf.by_slug(slug)
        sizes = len(category), category.well_known_count
    return Summary(
        slug, heading.title, *sizes, heading.deck, heading.scope, heading.language, heading.tags
    )


def catalogue(shelf: Shelf, language: str | None = None) -> tuple[list[Summary], list[PackError]]:
    """Every category that can be played, and why the others can't."""
    headings, errors = shelf.headings()
    summaries = []
    for heading in in_language(headings, language):
        try:
            summaries.append(summary(shelf, heading.slug))
        except PackError as error:
            errors.append(PackError(f"{heading.slug}: {error}"))
    return summaries, errors
