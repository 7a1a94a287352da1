"""Running Word Rush's screens."""

from wordcheck.errors import UserError
from wordrush.live import LiveGame, LivePractice
from wordrush.terminal.app import GameApp
from wordrush.terminal.rush.form import Form
from wordrush.terminal.rush.game_screen import GameScreen
from wordrush.terminal.rush.practice_screen import PracticeScreen
from wordrush.terminal.rush.round_screen import RoundScreen
from wordrush.terminal.rush.setup import SetupScreen


class RushApp(GameApp):
    def __init__(self, first: LiveGame | LivePractice | Form) -> None:
        super().__init__()
        self._first = first
        self.live: LiveGame | LivePractice | None = None
        self.error: UserError | None = None

    def on_mount(self) -> None:
        if isinstance(self._first, Form):
            self.push_screen(SetupScreen(self._first), self._open)
        else:
            self._open(self._first)

    def _open(self, live: LiveGame | LivePractice | None) -> None:
        self.live = live
        if isinstance(live, LiveGame):
            self.push_screen(GameScreen(live))
        elif live is not None:
            self.push_screen(PracticeScreen(live))

    def on_round_screen_failed(self, message: RoundScreen.Failed) -> None:
        self.error = message.error
        self.exit()

    def play(self) -> list[str]:
        """Run until the players quit. Returns what is worth leaving on the terminal."""
        self.run()
        parting = [*self.live.close(), self.live.archive.trouble] if self.live else []
        if self.error:
            raise self.error
        if self.return_code:
            raise SystemExit(self.return_code)
        return [str(line) for line in parting if line]
