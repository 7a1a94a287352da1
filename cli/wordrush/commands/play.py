"""`wordrush play`."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any

import typer

from wordcheck import Spelling
from wordcheck.errors import InputError
from wordcheck.text import either, printable
from wordrush.commands import rush_options as shared
from wordrush.commands.listen import ListenOption, listener
from wordrush.home import referee_at, user_home
from wordrush.rush import BotLevel, Player, Scoring, Settings, name_key, seat_of, with_bots

if TYPE_CHECKING:
    from wordrush.live import HomeArchive

app = typer.Typer(add_completion=False)

FAIRNESS = "Fair at a real table"


def _fairness(*names: str, **details: Any) -> Any:
    return typer.Option(*names, rich_help_panel=FAIRNESS, **details)


@app.command(
    epilog="Example: wordrush play --player Ann --player Joseph --bot easy --scoring quick"
)
def play(
    game: Annotated[
        int | None,
        typer.Argument(metavar="[GAME]", help="With --resume, a number that --saved lists."),
    ] = None,
    player: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A person. Repeat it, in seat order.")
    ] = None,
    child: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A child: lenient spelling, and twice the sand."),
    ] = None,
    bot: Annotated[
        list[BotLevel] | None,
        typer.Option(
            metavar="LEVEL", case_sensitive=False, help="A bot: easy, medium or hard. Repeat it."
        ),
    ] = None,
    scoring: Annotated[
        Scoring | None,
        typer.Option(case_sensitive=False, help="How to win.", show_default="last-standing"),
    ] = None,
    glass: shared.GlassOption = None,
    spoken: Annotated[
        bool, typer.Option("--spoken", help="Say words aloud, and press their letter.")
    ] = False,
    listen: ListenOption = False,
    plain: shared.PlainOption = False,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with the last unfinished game, or GAME.")
    ] = False,
    saved: Annotated[bool, typer.Option("--saved", help="List the unfinished games.")] = False,
    seed: shared.SeedOption = None,
    language: shared.LanguageOption = None,
    spelling: Annotated[
        list[str] | None,
        typer.Option(
            metavar="[NAME=]LEVEL",
            help="forgiving, exact, or lenient (by sound). For all, or for one: Mia=lenient.",
            show_default="forgiving",
        ),
    ] = None,
    unsure: shared.UnsureOption = None,
    oldest: Annotated[
        str | None, typer.Option(metavar="NAME", help="Who starts if the longest names tie.")
    ] = None,
    category: shared.CategoriesOption = None,
    card: shared.CardsOption = None,
    deck: shared.DeckOption = None,
    theme: shared.ThemesOption = None,
    tag: shared.TagsOption = None,
    my_packs: shared.OwnPacksOption = False,
    handicap: Annotated[
        list[str] | None,
        _fairness(metavar="NAME=TIMES", help="Make a player's sand last longer: Mia=2."),
    ] = None,
    handover: Annotated[
        float | None,
        _fairness(
            metavar="SECONDS",
            help="A pause to pass the keyboard; 0 for none.",
            show_default="2 when typing on the screen",
        ),
    ] = None,
    least_sand: Annotated[
        float | None, _fairness(metavar="SECONDS", help="The least sand after a flip.")
    ] = None,
    new_seats: Annotated[bool, _fairness("--new-seats", help="Change seats at a rematch.")] = False,
    deal_cost: Annotated[
        float | None,
        _fairness(metavar="PERCENT", help="The sand that dealing costs.", show_default="40"),
    ] = None,
    any_deal: Annotated[
        bool, _fairness("--no-fair-deals", help="Keep a board that has few answers.")
    ] = False,
) -> None:
    """Play Word Rush, for 2 to 6 people and bots. With no players given, it asks."""
    from wordrush.live import HomeArchive, Library, LiveGame
    from wordrush.terminal.lines import has_screen
    from wordrush.terminal.rush import launch
    from wordrush.terminal.rush.form import Form, default_player
    from wordrush.terminal.words import speaking

    spellings = dict(map(_spelling, spelling or ()))
    options: dict[str, Any] = {
        "scoring": scoring,
        "glass": glass,
        "spoken": spoken or (listen and not resume) or None,
        "spelling": spellings.pop("", None),
        "unsure": unsure,
        "handover": handover,
        "least_sand": least_sand,
        "new_seats": new_seats or None,
        "deal_cost": deal_cost,
        "fair_deals": False if any_deal else None,
    }
    given = {name: value for name, value in options.items() if value is not None}
    given |= shared.chosen_categories(category, card, deck, theme, tag, my_packs)
    settings, home, live = Settings(**given), user_home(), None
    settings = replace(settings, language=language or settings.language)
    library, archive = Library(referee_at(home)), HomeArchive(home)
    if game is not None and not resume:
        raise InputError(f"To go on with a saved game, give: wordrush play --resume {game}")
    with speaking(settings.language):
        if saved or resume:
            seats = player or child or bot or handicap or spellings or oldest
            if given or seats or seed is not None or (saved and resume):
                raise InputError(
                    "--saved only lists the games. Give it alone."
                    if saved
                    else "A resumed game keeps its players and settings. Give only --resume."
                )
            if saved:
                _list(archive)
                return
            uid, match = archive.last_game(1 if game is None else game)
            live = LiveGame(library, archive, match, uid)
            if listen and not live.spoken:
                raise InputError("That game is typed, so it can't be heard. Leave out --listen.")
        elif player or child or bot:
            people = _people(player or (), child or ())
            if not people and len(bot or ()) == 1:  # A lone bot can only be meant as an opponent.
                people = [Player(default_player())]
            players = _handicapped(with_bots(people, bot or (), settings.language), handicap or ())
            for name, level in spellings.items():
                seat = seat_of(name, players)
                players[seat] = replace(players[seat], spelling=level)
            settings = launch.settle_cards(library, settings)
            live = LiveGame.begin(library, archive, players, settings, seed=seed, oldest=oldest)
        elif handicap or oldest:
            raise InputError("--handicap and --oldest name players, so give --player too.")
        elif spellings:
            raise InputError("--spelling NAME=LEVEL names a player, so give --player too.")
    plain = plain or not has_screen()
    given["language"] = settings.language
    # A resumed game speaks its own language, unless another is asked for.
    with speaking(language or (live.game.settings if live else settings).language):
        first = live or Form.opened(library, archive, given, seed, plain=plain)
        with listener(listen) as ears:
            launch.play(first, plain=plain, listener=ears)


def _list(archive: "HomeArchive") -> None:
    from wordrush.live.saved_games import description
    from wordrush.terminal.words import tr, worded

    games = archive.saved_games()
    for number, game in enumerate(games, 1):
        typer.echo(printable(f"{number:>3}  {worded(description(game))}"))
    if games:
        typer.echo(tr("Go on with one: wordrush play --resume NUMBER"))
    else:
        typer.echo(tr("There is no saved game. Start one with: wordrush play"))


def _people(names: Sequence[str], children: Sequence[str]) -> list[Player]:
    """A child sits where --player has them, or else after the others."""
    seated, young = {*map(name_key, names)}, {*map(name_key, children)}
    everyone = [*names, *(name for name in children if name_key(name) not in seated)]
    return [Player(n).as_child() if name_key(n) in young else Player(n) for n in everyone]


def _spelling(option: str) -> tuple[str, Spelling]:
    """Whose spelling it sets, and to what. The table's has no name."""
    name, _, level = option.rpartition("=")
    if level.lower() not in list(Spelling):
        raise InputError(f"--spelling is {either(list(Spelling))}, not '{level}'.")
    return name, Spelling(level.lower())


def _handicapped(players: Sequence[Player], handicaps: Sequence[str]) -> list[Player]:
    seated = list(players)
    for handicap in handicaps:
        name, _, times = handicap.rpartition("=")
        factor = None
        with suppress(ValueError):
            factor = float(times)
        if not name or factor is None:
            raise InputError(f"Write a handicap as NAME=TIMES, such as Mia=2, not '{handicap}'.")
        seat = seat_of(name, seated)
        seated[seat] = replace(seated[seat], handicap=factor)
    return seated
