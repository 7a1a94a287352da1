"""Running Word Rush's screens."""

from typing import Any

from wordcheck.errors import UserError
from wordrush.terminal.app import GameApp
from wordrush.terminal.rush.form import Form
from wordrush.terminal.rush.game_screen import GameScreen
from wordrush.terminal.rush.practice_screen import PracticeScreen
from wordrush.terminal.rush.practising import PracticeSitting
from wordrush.terminal.rush.rounds import RoundScreen
from wordrush.terminal.rush.setup import SetupScreen
from wordrush.terminal.rush.sitting import GameSitting, Sitting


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
