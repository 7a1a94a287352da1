"""Options that `play` and `practice` share."""

import re
from collections.abc import Sequence
from typing import Annotated, Any

import typer

from wordcheck.errors import InputError
from wordcheck.packs.catalogue import THEMES
from wordrush.commands.inputs import opened
from wordrush.commands.options import complete_category, language_option
from wordrush.rush import UnsureWords

CATEGORIES = "Categories"
TABLES = (".csv", ".tsv")
_NUMBERING = re.compile(r"^\s*(?:[-*•]|\d{1,4}[.)])\s+")

CategoriesOption = Annotated[
    list[str] | None,
    typer.Option(
        "--category",
        "-c",
        metavar="NAME",
        help="A category to play, in place of the deck. Repeat it for several.",
        autocompletion=complete_category,
        rich_help_panel=CATEGORIES,
    ),
]
CardsOption = Annotated[
    list[str] | None,
    typer.Option(
        "--card",
        metavar="WORDING",
        help="A card as it is worded. If no pack fits, the table judges. Repeat it for several.",
        rich_help_panel=CATEGORIES,
    ),
]
DeckOption = Annotated[
    list[str] | None,
    typer.Option(
        "--deck",
        "--cards",
        metavar="FILE",
        help="Play a file of cards, one a line.",
        rich_help_panel=CATEGORIES,
    ),
]
ThemesOption = Annotated[
    list[str] | None,
    typer.Option(
        "--theme",
        metavar="THEME",
        help=f"Play the deck's categories on a theme: {', '.join(THEMES)}. Repeat it for several.",
        autocompletion=lambda: THEMES,
        rich_help_panel=CATEGORIES,
    ),
]
TagsOption = Annotated[
    list[str] | None,
    typer.Option(
        "--tag",
        metavar="TAG",
        help="Play the categories with this tag, such as children. Repeat it for several.",
        rich_help_panel=CATEGORIES,
    ),
]
OwnPacksOption = Annotated[
    bool, typer.Option("--my-packs", help="Play your own packs.", rich_help_panel=CATEGORIES)
]
GlassOption = Annotated[
    float | None,
    typer.Option(metavar="SECONDS", help="The sand in the glass, 1 to 600.", show_default="30"),
]
UnsureOption = Annotated[
    UnsureWords | None,
    typer.Option(
        case_sensitive=False,
        help="What becomes of a word that no pack lists, but that may well belong.",
        show_default="stand",
    ),
]
LanguageOption = Annotated[
    str | None, language_option("the deck, its letter cards, and the words on screen.")
]
SeedOption = Annotated[
    int | None, typer.Option(metavar="NUMBER", help="Deal the same cards as last time with it.")
]
PlainOption = Annotated[
    bool, typer.Option("--plain", help="Lines in and out, for screen readers and pipes.")
]


def chosen_categories(
    categories: Sequence[str] | None,
    cards: Sequence[str] | None,
    decks: Sequence[str] | None,
    themes: Sequence[str] | None,
    tags: Sequence[str] | None,
    own_packs: bool,
) -> dict[str, Any]:
    """The settings that these options give. Empty if none is given, which leaves the deck."""
    from_files = [card for deck in decks or () for card in read_deck(deck)]
    chosen = {
        "categories": tuple(categories or ()),
        "cards": tuple(dict.fromkeys([*(cards or ()), *from_files])),
        "themes": tuple(theme.lower() for theme in themes or ()),
        "tags": tuple(tags or ()),
        "own_packs": own_packs,
    }
    return chosen if any(chosen.values()) else {}


def read_deck(file: str) -> list[str]:
    """A line is one card, commas and all. A table, a workbook or JSON is read as any list is."""
    from wordcheck.authoring import safe_text
    from wordcheck.inputs import Item, Layout, ListFile, Report, read_limited
    from wordcheck.packs.cards import tidy_wording

    if file == "-":
        raise InputError("The game needs the input for its answers. Give --deck a file.")
    with opened(file) as stream:
        listed = ListFile(read_limited(stream, file), file, Layout(), Report())
    if listed.is_workbook or listed.is_json or listed.suffix in TABLES:
        items = listed.items()
    else:
        lines = enumerate(listed.text.splitlines(), 1)
        items = [Item(n, _NUMBERING.sub("", line)) for n, line in lines if not line.startswith("#")]
    cards = []
    for item in items:
        if any(map(str.isalnum, item.text)):
            try:
                cards.append(tidy_wording(safe_text(item.text)))
            except InputError as error:
                raise InputError(f"{file}, line {item.number}: {error}") from None
    if not cards:
        raise InputError(f"{file} has no cards in it. Write one a line.")
    return cards
