"""`wordrush practice`."""

from typing import Annotated

import typer

from wordcheck import Spelling
from wordcheck.errors import InputError
from wordcheck.packs.format import DEFAULT_LANGUAGE
from wordrush.commands import rush_options as shared
from wordrush.commands.listen import ListenOption, listener
from wordrush.commands.options import SpellingOption
from wordrush.home import referee_at, user_home
from wordrush.rush import STANDARD_GLASS, Drill, Mode, Settings, UnsureWords, tidy_name

app = typer.Typer(add_completion=False)


@app.command(epilog="Example: wordrush practice --category animals")
def practice(
    player: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Whose history it joins.", show_default="your login"),
    ] = None,
    letters: Annotated[
        str | None,
        typer.Option(
            "--letters", "-l", metavar="BCD", help="Up to nine letters, in place of a deal."
        ),
    ] = None,
    glass: shared.GlassOption = None,
    untimed: Annotated[bool, typer.Option("--untimed", help="No sand, and hints on ?.")] = False,
    daily: Annotated[
        bool, typer.Option("--daily", help="Today's deal, the same for everyone.")
    ] = False,
    weak: Annotated[
        bool, typer.Option("--weak", help="The categories and letters where you stall.")
    ] = False,
    whole_list: Annotated[
        bool, typer.Option("--whole-list", help="No letters: name all of the pack's words.")
    ] = False,
    meanings: Annotated[
        bool, typer.Option("--meanings", help="Give the word for each meaning, with no sand.")
    ] = False,
    seed: shared.SeedOption = None,
    listen: ListenOption = False,
    plain: shared.PlainOption = False,
    language: shared.LanguageOption = None,
    spelling: SpellingOption = Spelling.FORGIVING,
    unsure: shared.UnsureOption = None,
    category: shared.CategoriesOption = None,
    card: shared.CardsOption = None,
    deck: shared.DeckOption = None,
    theme: shared.ThemesOption = None,
    tag: shared.TagsOption = None,
    my_packs: shared.OwnPacksOption = False,
) -> None:
    """Practise alone: name all the words you can before the sand runs out."""
    from wordrush.live import HomeArchive, Library, LivePractice
    from wordrush.terminal.rush import launch
    from wordrush.terminal.rush.form import default_player
    from wordrush.terminal.words import speaking

    settings = Settings(
        glass=STANDARD_GLASS if glass is None else glass,
        spelling=spelling,
        language=language or DEFAULT_LANGUAGE,
        unsure=unsure or UnsureWords.STAND,
        **shared.chosen_categories(category, card, deck, theme, tag, my_packs),
    )
    changed = (
        settings != Settings(language=settings.language) or letters is not None or seed is not None
    )
    if daily and (changed or untimed or weak or listen or whole_list or meanings):
        raise InputError(
            "The daily is the same for everyone: it takes only --player, --plain and --language."
        )
    if untimed and glass is not None:
        raise InputError("--untimed has no glass. Give one or the other.")
    if meanings and (weak or glass is not None):
        raise InputError("--meanings has no glass, and finds weak spots itself. Give it alone.")
    home = user_home()
    library = Library(referee_at(home))
    usual = Mode.MEANINGS if meanings else Mode.PRACTICE
    with speaking(settings.language):
        drill = Drill(
            default_player() if player is None else tidy_name(player),
            Mode.DAILY if daily else Mode.WEAK if weak else usual,
            launch.settle_cards(library, settings),
            letters or "",
            untimed,
            whole_list,
        )
        if meanings:
            library.with_meanings(drill.settings)  # It refuses before the screen opens.
        live = LivePractice(library, HomeArchive(home), drill, seed=seed)
        with listener(listen) as ears:
            launch.practise(live, plain=plain, listener=ears)
