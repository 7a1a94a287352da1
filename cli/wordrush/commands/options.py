"""Options that several commands share."""

from typing import Annotated, Any

import typer

from wordcheck import Spelling
from wordcheck.packs.shelf import Shelf
from wordcheck.translation import LANGUAGES, checked_code
from wordrush.home import user_home


def complete_category(incomplete: str) -> list[str]:
    return [slug for slug in Shelf(user_home()).slugs() if slug.startswith(incomplete.lower())]


def language_option(purpose: str) -> Any:
    """Its value is a code of `LANGUAGES`, or None if it isn't given."""
    return typer.Option(
        "--language",
        metavar="CODE",
        help=f"{' or '.join(LANGUAGES)}: {purpose}",
        callback=lambda tag: None if tag is None else checked_code(tag),
        autocompletion=lambda: list(LANGUAGES),
    )


SpellingOption = Annotated[
    Spelling,
    typer.Option(
        "--spelling",
        help="exact forgives no typo; lenient reads by sound, for children.",
        case_sensitive=False,
    ),
]
