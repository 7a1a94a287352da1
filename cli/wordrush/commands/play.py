"""`wordrush play`."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any

import typer

from wordcheck import Spelling
from wordcheck.errors import InputError
from wordrush.commands import rush_options as shared
from wordrush.home import referee_at, user_home
from wordrush.rush import BotLevel, Player, Scoring, Settings, seat_of, with_bots

app = typer.Typer(add_completion=False)

FAIRNESS = "Fair at a real table"


def _fairness(*names: str, **details: Any) -> Any:
    return typer.Option(*names, rich_help_panel=FAIRNESS, **details)


@app.command(
    epilog="Example: wordrush play --player Ann --player Joseph --bot easy --scoring quick"
)
def play(
    player: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A person. Repeat it, in seat order.")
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
    plain: shared.PlainOption = False,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with the last unfinished game.")
    ] = False,
    seed: shared.SeedOption = None,
    spelling: Annotated[
        Spelling | None,
        typer.Option(case_sensitive=False, help="Whether typos count.", show_default="forgiving"),
    ] = None,
    oldest: Annotated[
        str | None, typer.Option(metavar="NAME", help="Who starts if the longest names tie.")
    ] = None,
    category: shared.CategoriesOption = None,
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

    options: dict[str, Any] = {
        "scoring": scoring,
        "glass": glass,
        "spoken": spoken or None,
        "spelling": spelling,
        "handover": handover,
        "least_sand": least_sand,
        "new_seats": new_seats or None,
        "deal_cost": deal_cost,
        "fair_deals": False if any_deal else None,
    }
    given = {name: value for name, value in options.items() if value is not None}
    if category or tag or my_packs:
        given |= {
            "categories": (*(category or ()),),
            "tags": (*(tag or ()),),
            "own_packs": my_packs,
        }
    settings, home, live = Settings(**given), user_home(), None
    library, archive = Library(referee_at(home)), HomeArchive(home)
    if resume:
        if given or player or bot or handicap or oldest or seed is not None:
            raise InputError("A resumed game keeps its players and settings. Give only --resume.")
        uid, match = archive.last_game()
        live = LiveGame(library, archive, match, uid)
    elif player or bot:
        # A lone bot can only be meant as an opponent.
        names = player or ([default_player()] if len(bot or ()) == 1 else [])
        players = _handicapped(with_bots([*map(Player, names)], bot or ()), handicap or ())
        live = LiveGame.begin(library, archive, players, settings, seed=seed, oldest=oldest)
    elif handicap or oldest:
        raise InputError("--handicap and --oldest name players, so give --player too.")
    plain = plain or not has_screen()
    launch.play(live or Form.opened(library, archive, given, seed, plain=plain), plain=plain)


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
