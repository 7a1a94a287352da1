"""The full-screen program: either a single screen, or the menu and the screens that it opens."""

from random import Random

from textual.screen import Screen

from wordcheck.errors import UserError
from wordcheck.text import printable
from wordrush.rushi.game import Game
from wordrush.rushi.record import read_record
from wordrush.store.rushi import SavedGame, SavedGames
from wordrush.terminal.app import GameApp
from wordrush.terminal.rushi.current_game import CurrentGame, first_game
from wordrush.terminal.rushi.lesson import LessonScreen
from wordrush.terminal.rushi.menu import MenuScreen
from wordrush.terminal.rushi.play import PlayScreen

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
    """`current` is the latest game played from the menu."""

    def __init__(self, proposal: Game, store: SavedGames, rng: Random, pace: float = PACE) -> None:
        self._menu = MenuScreen(proposal)
        super().__init__(self._menu)
        self._store, self._rng, self._pace = store, rng, pace
        self.current: CurrentGame | None = None

    def on_ready(self) -> None:
        self._look_for_saved_game()

    def _look_for_saved_game(self, _: None = None) -> None:
        try:
            self._menu.offer(self._store.latest(unfinished=True))
        except UserError as error:
            self._complain(error)

    def _complain(self, error: UserError) -> None:
        self.notify(printable(str(error)), severity="error", timeout=10, markup=False)

    def _after(self, lesson: LessonScreen) -> None:
        if lesson.wants_game:
            self.post_message(MenuScreen.Chosen(first_game()))

    def on_menu_screen_chosen(self, event: MenuScreen.Chosen) -> None:
        if event.game is None:
            lesson = LessonScreen()
            self.push_screen(lesson, lambda _: self._after(lesson))
            return
        if isinstance(saved := event.game, SavedGame):
            try:
                self.current = CurrentGame(read_record(saved.record), self._store, self._rng, saved)
            except UserError as error:
                self._complain(error)
                return
        else:
            self.current = CurrentGame(saved, self._store, self._rng)
        self.push_screen(PlayScreen(self.current, self._pace), self._look_for_saved_game)
