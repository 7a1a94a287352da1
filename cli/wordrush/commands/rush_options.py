"""Options that `play` and `practice` share."""

from typing import Annotated

import typer

from wordrush.commands.options import complete_category

CATEGORIES = "Categories"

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
SeedOption = Annotated[
    int | None, typer.Option(metavar="NUMBER", help="Deal the same cards as last time with it.")
]
PlainOption = Annotated[
    bool, typer.Option("--plain", help="Lines in and out, for screen readers and pipes.")
]
