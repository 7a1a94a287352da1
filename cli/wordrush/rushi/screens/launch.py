"""Opening each activity on the full screen, or in plain lines where that is wanted or needed.

Textual is slow to import, so it is left until a screen is certain.
"""

from random import Random

from wordrush.home import user_home
from wordrush.rushi.game import Game
from wordrush.rushi.record import read_record
from wordrush.rushi.screens import plain as lines
from wordrush.rushi.screens.sitting import Sitting
from wordrush.store.rushi import SavedGame, SavedGames
from wordrush.ui.lines import Lines, has_screen


def new_game(game: Game, rng: Random, *, plain: bool, menu: bool) -> None:
    """With `menu`, the full screen first offers to change the game."""
    store = SavedGames(user_home())
    if plain or not menu or not has_screen():
        _play(Sitting(game, store, rng), plain)
        return
    from wordrush.rushi.screens.app import MenuApp

    app = MenuApp(game, store, rng)
    app.run()
    if app.sitting:
        _take_leave(app.sitting)


def resume(saved: SavedGame, *, plain: bool) -> None:
    _play(Sitting(read_record(saved.record), SavedGames(user_home()), Random(), saved), plain)


def _play(sitting: Sitting, plain: bool) -> None:
    try:
        if plain or not has_screen():
            lines.play(sitting, Lines())
        else:
            from wordrush.rushi.screens.app import PACE, RushiApp
            from wordrush.rushi.screens.play import PlayScreen

            RushiApp(PlayScreen(sitting, PACE)).run()
    finally:
        _take_leave(sitting)


def _take_leave(sitting: Sitting) -> None:
    if farewell := sitting.farewell():
        print(farewell)


def lesson(*, plain: bool) -> None:
    if plain or not has_screen():
        lines.teach(Lines())
        return
    from wordrush.rushi.screens.app import RushiApp
    from wordrush.rushi.screens.lesson import LessonScreen

    RushiApp(LessonScreen()).run()


def replay(game: Game, *, plain: bool) -> None:
    if plain or not has_screen():
        print(lines.replay(game))
        return
    from wordrush.rushi.screens.app import RushiApp
    from wordrush.rushi.screens.replay import ReplayScreen

    RushiApp(ReplayScreen(game)).run()
