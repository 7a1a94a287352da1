"""Options that several commands share."""

from typing import Annotated

import typer

from wordcheck import Spelling
from wordcheck.packs.shelf import Shelf
from wordrush.home import user_home


def complete_category(incomplete: str) -> list[str]:
    return [slug for slug in Shelf(user_home()).slugs() if slug.startswith(incomplete.lower())]


SpellingOption = Annotated[
    Spelling,
    typer.Option(
        "--spelling",
        help="exact forgives no typo; lenient reads by sound, for children.",
        case_sensitive=False,
    ),
]
