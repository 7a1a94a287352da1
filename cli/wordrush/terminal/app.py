"""What every full-screen game starts from."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from typing import ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType

from wordrush.terminal.keyboard import latin_keys
from wordrush.terminal.theme import THEME


class GameApp(App[None]):
    """Our theme, letter keys on any layout, and an orderly end after Ctrl-C or a signal."""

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
            loop = asyncio.get_running_loop()
            for number in (signal.SIGTERM, signal.SIGINT):
                loop.add_signal_handler(number, self.call_later, self.action_quit)
            loop.add_signal_handler(signal.SIGHUP, self._hang_up)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            event.key = latin_keys(event.key)  # Its character stays, for an answer being typed.
        await super().on_event(event)

    def store_now(self) -> None:
        """Keep whatever would be lost if the program ended here."""

    def _hang_up(self) -> None:
        if sys.__stdout__ and os.isatty(sys.__stdout__.fileno()):
            self.call_later(self.action_quit)
            return
        # There is nothing to restore, and Textual would wait for ever to write to the terminal.
        self.store_now()
        os._exit(1)
