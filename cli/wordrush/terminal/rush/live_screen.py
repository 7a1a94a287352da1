"""Drawing a live game's view, and sending it commands without ever stalling the screen."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from rich.text import Text
from textual.app import ComposeResult
from textual.message import Message
from textual.screen import Screen

from wordcheck.errors import UserError
from wordrush.live import CommandError, LivePlay, commands
from wordrush.live.view import PlayerView, RoundView
from wordrush.terminal.canvas import Canvas, text
from wordrush.terminal.rush import board, pieces
from wordrush.terminal.rush.board import Key
from wordrush.terminal.rush.listener import Listener
from wordrush.terminal.rush.pages import Page, typing_row
from wordrush.terminal.sleep import SleepWatch
from wordrush.terminal.theme import BAD, GOOD, SAND
from wordrush.terminal.words import tr, worded


class LiveScreen(Screen[None]):
    @dataclass
    class Failed(Message):
        """No pack can be dealt. The app closes the screen, and then prints why."""

        error: UserError

    def __init__(self, live: LivePlay[Any], listener: Listener | None = None) -> None:
        super().__init__()
        self.live, self.view = live, live.view(say=worded)
        self.listener = listener
        self.canvas = Canvas()
        self.page: Page | None = None
        self.typed = ""
        self.remark = ""  # Why a key did nothing. It shows until the next answer.
        self.busy = False  # Another thread has the live game, so nothing else may touch it.
        self.flipped_at = -pieces.FLIP_SECONDS
        self.sleep_watch = SleepWatch()
        self._scrolled = 0

    # What a game and practice each fill in.

    def heading(self) -> str:
        raise NotImplementedError

    def side(self) -> list[Text]:
        raise NotImplementedError

    def live_keys(self) -> list[Key]:
        raise NotImplementedError

    def prompt(self) -> Text:
        return text(f" {self.player['name']} ▶ ", f"bold {SAND}")

    def may_type(self) -> bool:
        return True

    @property
    def round(self) -> RoundView:
        assert self.view["round"] is not None
        return self.view["round"]

    @property
    def player(self) -> PlayerView:
        """Whose turn it is."""
        return self.view["players"][self.round["turn"]]

    def send(self, command: commands.Command) -> CommandError | None:
        """Returns the refusal, if there is one. Most keys that are out of place do nothing."""
        try:
            self.live.send(command)
        except CommandError as error:
            return error
        finally:
            self.sleep_watch.note(self.live.clock())
            self.view = self.live.view(say=worded)
        return None

    def send_slow(self, command: commands.Command, then: Callable[[], object]) -> None:
        self.in_background(partial(self.live.send, command), tr("saving"), then)

    def in_background(
        self, work: Callable[[], object], doing: str, then: Callable[[], object]
    ) -> None:
        """Loading a large pack takes seconds. Meanwhile the page stays in view, with no keys."""
        assert self.page is not None

        async def run() -> None:
            try:
                await asyncio.to_thread(work)
            except UserError as error:
                self.post_message(self.Failed(error))
                return
            self.busy, self.view = False, self.live.view(say=worded)
            then()

        self.busy, self.page = True, replace(self.page, keys=[Key("", "…", doing, self.draw)])
        self.run_worker(run())

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_resize(self) -> None:
        self.draw()

    def open(self, page: Page) -> None:
        self.page, self._scrolled = page, 0
        self.draw()

    def draw(self) -> None:
        """Paint the state of things, in the middle of a window larger than 80×24."""
        across, down = self.app.size
        width, height = min(across, board.WIDTH), min(down, board.HEIGHT)
        inner, room, more = max(width - 2, 16), max(height - 2, 1), ""
        if self.page:
            rows = self.page.draw(inner)
            if self.view["trouble"]:
                rows = board.paragraphs([self.view["trouble"]], inner, BAD) + rows
            self._scrolled = max(min(self._scrolled, len(rows) - room), 0)
            more = tr("↑↓ more") if len(rows) > room else ""
            rows = rows[self._scrolled :]
        else:
            rows = board.board(self.round, self._extras(inner), self.live.clock(), inner, room)
        body = [text(" ") + row for row in rows[:room]] + [Text()] * (room - len(rows))
        keys = self.page.keys if self.page else self.live_keys()
        on_air = text(f"  ● {tr('listening')}" if self.listener else "", f"bold {BAD}")
        top = board.bar(text("WORD RUSH", f"bold {SAND}") + on_air, text(self.heading()), width)
        framed = [top, *body, board.key_bar(keys, more, width)]
        margin = text(" " * ((across - width) // 2))
        self.canvas.show([Text()] * ((down - height) // 2) + [margin + row for row in framed])

    def _extras(self, width: int) -> board.Extras:
        view, remark = self.view, self.remark or self.view["remark"]
        verdict = text(f" {remark}", SAND)
        if self.round["answers"] and not remark:
            last = self.round["answers"][-1]
            mark, colour = ("✓", GOOD) if last["counts"] else ("✗", BAD)
            mark, colour = ("?", SAND) if last["unsure"] else (mark, colour)
            mark, colour = ("⚑", SAND) if last["flagged"] else (mark, colour)
            verdict = text(f" {mark} {view['players'][last['seat']]['name']}: ", f"bold {colour}")
            verdict += text(last["message"], colour)
        flip = (self.live.clock() - self.flipped_at) / pieces.FLIP_SECONDS
        typed = self.typed if self.may_type() and not view["spoken"] else None
        notice = view["trouble"] or self.round["warning"]
        task = view["practice"]["task"] if view["practice"] else None
        return board.Extras(
            self.side(), typing_row(self.prompt(), typed, width), verdict, notice, flip, task
        )
