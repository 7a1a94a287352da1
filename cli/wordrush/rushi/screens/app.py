"""The full-screen program: one screen and out, or the menu and whatever it leads to."""

from random import Random

from textual.screen import Screen

from wordcheck.errors import UserError
from wordcheck.text import printable
from wordrush.rushi.game import Game
from wordrush.rushi.record import read_record
from wordrush.rushi.screens.lesson import LessonScreen
from wordrush.rushi.screens.menu import MenuScreen
from wordrush.rushi.screens.play import PlayScreen
from wordrush.rushi.screens.sitting import Sitting
from wordrush.store.rushi import SavedGame, SavedGames
from wordrush.ui.app import GameApp

PACE = 0.5


class RushiApp(GameApp):
    CSS_PATH = "rushi.tcss"
    TITLE = "Rushi"

    def __init__(self, first: Screen[None]) -> None:
        super().__init__()
        self._first = first

    def on_mount(self) -> None:
        self.push_screen(self._first, lambda _: self.exit())


class MenuApp(RushiApp):
    """`sitting` is the latest game played from the menu."""

    def __init__(self, proposal: Game, store: SavedGames, rng: Random, pace: float = PACE) -> None:
        self._menu = MenuScreen(proposal)
        super().__init__(self._menu)
        self._store, self._rng, self._pace = store, rng, pace
        self.sitting: Sitting | None = None

    def on_ready(self) -> None:
        self._look_for_saved_game()

    def _look_for_saved_game(self, _: None = None) -> None:
        try:
            self._menu.offer(self._store.latest(unfinished=True))
        except UserError as error:
            self._complain(error)

    def _complain(self, error: UserError) -> None:
        self.notify(printable(str(error)), severity="error", timeout=10, markup=False)

    def on_menu_screen_chosen(self, event: MenuScreen.Chosen) -> None:
        if event.game is None:
            self.push_screen(LessonScreen())
            return
        if isinstance(saved := event.game, SavedGame):
            try:
                self.sitting = Sitting(read_record(saved.record), self._store, self._rng, saved)
            except UserError as error:
                self._complain(error)
                return
        else:
            self.sitting = Sitting(saved, self._store, self._rng)
        self.push_screen(PlayScreen(self.sitting, self._pace), self._look_for_saved_game)
