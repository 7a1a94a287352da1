"""Opening each activity on the full screen, or in plain lines where that is wanted or needed.

Textual is slow to import, so it is left until a screen is certain.
"""

from random import Random

from wordrush.home import user_home
from wordrush.rushi.game import Game
from wordrush.rushi.record import read_record
from wordrush.store.rushi import SavedGame, SavedGames
from wordrush.terminal.lines import Lines, has_screen
from wordrush.terminal.rushi import plain as lines
from wordrush.terminal.rushi.current_game import CurrentGame, first_game


def new_game(game: Game, rng: Random, *, plain: bool, menu: bool) -> None:
    """With `menu`, the full screen first offers to change the game."""
    store = SavedGames(user_home())
    if plain or not menu or not has_screen():
        _play(CurrentGame(game, store, rng), plain)
        return
    from wordrush.terminal.rushi.app import MenuApp

    app = MenuApp(game, store, rng)
    app.run()
    if app.current:
        _take_leave(app.current)


def resume(saved: SavedGame, *, plain: bool) -> None:
    _play(CurrentGame(read_record(saved.record), SavedGames(user_home()), Random(), saved), plain)


def _play(current: CurrentGame, plain: bool, reader: Lines | None = None) -> None:
    try:
        if plain or not has_screen():
            lines.play(current, reader or Lines())
        else:
            from wordrush.terminal.rushi.app import PACE, RushiApp
            from wordrush.terminal.rushi.play import PlayScreen

            RushiApp(PlayScreen(current, PACE)).run()
    finally:
        _take_leave(current)


def _take_leave(current: CurrentGame) -> None:
    if farewell := current.farewell():
        print(farewell)


def lesson(*, plain: bool) -> None:
    reader = Lines() if plain or not has_screen() else None
    if reader:
        wants_game = lines.teach(reader)
    else:
        from wordrush.terminal.rushi.app import RushiApp
        from wordrush.terminal.rushi.lesson import LessonScreen

        screen = LessonScreen()
        RushiApp(screen).run()
        wants_game = screen.wants_game
    if wants_game:
        _play(CurrentGame(first_game(), SavedGames(user_home()), Random()), plain, reader)


def replay(game: Game, *, plain: bool) -> None:
    if plain or not has_screen():
        print(lines.replay(game))
        return
    from wordrush.terminal.rushi.app import RushiApp
    from wordrush.terminal.rushi.replay import ReplayScreen

    RushiApp(ReplayScreen(game)).run()
