"""What every full-screen game starts from."""

import asyncio
import signal
import sys
from contextlib import suppress
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from wordrush.terminal.theme import THEME


class GameApp(App[None]):
    """Our theme, Ctrl-C that quits, and a terminal that is restored after SIGTERM or SIGINT."""

    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", "Quit", show=False, priority=True)
    ]

    def __init__(self) -> None:
        super().__init__()
        self.register_theme(THEME)
        self.theme = THEME.name

    def on_mount(self) -> None:
        if self.is_headless or sys.platform == "win32":
            return
        with suppress(RuntimeError):  # Only the main thread may handle signals.
            for number in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(
                    number, self.call_later, self.action_quit
                )
