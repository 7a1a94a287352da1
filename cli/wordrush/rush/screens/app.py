"""Running Word Rush's screens."""

from typing import Any

from wordcheck.errors import UserError
from wordrush.rush.screens.form import Form
from wordrush.rush.screens.game_screen import GameScreen
from wordrush.rush.screens.practice_screen import PracticeScreen
from wordrush.rush.screens.practising import PracticeSitting
from wordrush.rush.screens.rounds import RoundScreen
from wordrush.rush.screens.setup import SetupScreen
from wordrush.rush.screens.sitting import GameSitting, Sitting
from wordrush.ui.app import GameApp


class RushApp(GameApp):
    def __init__(self, first: GameSitting | PracticeSitting | Form) -> None:
        super().__init__()
        self._first = first
        self.sitting: Sitting[Any] | None = None
        self.error: UserError | None = None

    def on_mount(self) -> None:
        if isinstance(self._first, Form):
            self.push_screen(SetupScreen(self._first), self._sit_down)
        else:
            self._sit_down(self._first)

    def _sit_down(self, sitting: GameSitting | PracticeSitting | None) -> None:
        self.sitting = sitting
        if isinstance(sitting, GameSitting):
            self.push_screen(GameScreen(sitting))
        elif sitting is not None:
            self.push_screen(PracticeScreen(sitting))

    def on_round_screen_failed(self, message: RoundScreen.Failed) -> None:
        self.error = message.error
        self.exit()

    def play(self) -> list[str]:
        """Run until the players quit. Returns what is worth leaving on the terminal."""
        self.run()
        parting = self.sitting.leave() if self.sitting else []
        if self.error:
            raise self.error
        if self.return_code:
            raise SystemExit(self.return_code)
        return parting + ([self.sitting.trouble] if self.sitting and self.sitting.trouble else [])
