"""Running Word Rush's screens."""

from wordcheck.errors import UserError
from wordrush.live import LiveGame, LivePractice
from wordrush.terminal.app import GameApp
from wordrush.terminal.rush.form import Form
from wordrush.terminal.rush.game_screen import GameScreen
from wordrush.terminal.rush.listener import Listener
from wordrush.terminal.rush.live_screen import LiveScreen
from wordrush.terminal.rush.practice_screen import PracticeScreen
from wordrush.terminal.rush.setup import SetupScreen
from wordrush.terminal.words import worded


class RushApp(GameApp):
    def __init__(
        self, first: LiveGame | LivePractice | Form, listener: Listener | None = None
    ) -> None:
        super().__init__()
        self._first, self._listener = first, listener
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
            self.push_screen(GameScreen(live, self._listener))
        elif live is not None:
            self.push_screen(PracticeScreen(live, self._listener))

    def on_live_screen_failed(self, message: LiveScreen.Failed) -> None:
        self.error = message.error
        self.exit()

    def store_now(self) -> None:
        if self.live and isinstance(self.screen, LiveScreen) and self.screen.busy:
            self.live.archive.flush()
        elif self.live:
            self.live.close()

    def play(self) -> list[str]:
        """Run until the players quit. Returns what is worth leaving on the terminal."""
        try:
            self.run()
        finally:
            parting = [*self.live.close(), self.live.archive.trouble] if self.live else []
        if self.error:
            raise self.error
        if self.return_code:
            raise SystemExit(self.return_code)
        return [worded(line) for line in parting if line]
