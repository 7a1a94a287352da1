"""The screen that games and practice share: the live board, the keys, and pages between."""

import asyncio
import gc
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.message import Message
from textual.screen import Screen

from wordcheck.errors import UserError
from wordrush.live import TABLE, CommandError, LivePlay, Phase, commands
from wordrush.live.view import PlayerView, RoundView
from wordrush.terminal.canvas import Canvas, text
from wordrush.terminal.rush import board, pieces
from wordrush.terminal.rush.board import Key
from wordrush.terminal.rush.dispute_pages import DisputePages
from wordrush.terminal.rush.pages import Page, edited, notice_rows, typing_row
from wordrush.terminal.theme import BAD, GOOD, SAND

FRAME = 0.05
# Keys are dropped for this long after a round, and for as long again after each dropped letter.
LATE_KEYS = 0.8
# A key is stamped in another thread, and this is time enough for it to reach our queue.
KEY_IN_FLIGHT = 0.005


class RoundScreen(Screen[None]):
    """Keys and ticks pass through one queue in the order that they happened.

    That is why an answer is typed here and not in an Input, which has a queue of its own: an
    Enter with 0.01 s left must be seen, with all its letters, before the sand is looked at.
    """

    @dataclass
    class Failed(Message):
        """No pack can be dealt. The app closes the screen, and then prints why."""

        error: UserError

    def __init__(self, live: LivePlay[Any]) -> None:
        super().__init__()
        self.live, self.view = live, live.view()
        self.canvas = Canvas()
        self.page: Page | None = None
        self.typed = ""
        self.remark = ""  # Why a key did nothing. It shows until the next answer.
        self.pressed_at = 0.0
        self._scrolled = 0
        self._deaf_until = 0.0
        self._answers_seen = 0
        self.flipped_at = -pieces.FLIP_SECONDS
        self._timer: asyncio.TimerHandle | None = None

    # What a game and practice each fill in.

    def heading(self) -> str:
        raise NotImplementedError

    def side(self) -> list[Text]:
        raise NotImplementedError

    def live_keys(self) -> list[Key]:
        raise NotImplementedError

    def show_result(self) -> None:
        raise NotImplementedError

    def prompt(self) -> Text:
        return text(f" {self.player['name']} ▶ ", f"bold {SAND}")

    def may_type(self) -> bool:
        return True

    def word_counted(self, now: float) -> None:
        """A word has just moved the hourglass."""

    def close_round(self) -> None:
        raise NotImplementedError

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
            self.view = self.live.view()
        return None

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_resize(self) -> None:
        self.draw()

    def on_unmount(self) -> None:
        if self._timer:
            self._timer.cancel()

    def open(self, page: Page) -> None:
        self.page, self._scrolled = page, 0
        self.draw()

    def start_round(self) -> None:
        self.typed, self.remark, self._answers_seen = "", "", 0
        self.live.deal()
        # A full collection of the packs and of Textual itself would stall a turn for 50 ms.
        gc.collect()
        gc.freeze()
        self.send(commands.Next(TABLE, self.live.clock()))

    def go_on(self) -> None:
        """Back to the board, with the sand running, or to the result if the round is over."""
        if self.view["phase"] is Phase.PAUSED:
            self.send(commands.Resume(TABLE, self.live.clock()))
        if self.view["phase"] is Phase.ROUND:
            self.page = None
            self._catch_up()
        else:
            self.show_result()

    def tick(self, now: float) -> None:
        if self.page is None and self.is_attached:
            self.live.advance(now)
            self._catch_up()

    def _catch_up(self) -> None:
        self.view, now = self.live.view(), self.live.clock()
        if self._timer:
            self._timer.cancel()
        answers = self.round["answers"]
        if len(answers) > self._answers_seen:
            self._answers_seen, self.remark = len(answers), ""
            if answers[-1]["counts"]:
                self.word_counted(now)
        if self.round["ending"]:
            self.typed, self._deaf_until = "", now + LATE_KEYS
            self.close_round()
            return
        self.draw()
        due = max(self.live.next_event_at - self.live.clock(), 0) + KEY_IN_FLIGHT
        # Textual spaces its paints, so a frame just before the end would hold up the result.
        wait = due if due < 2 * FRAME else FRAME
        self._timer = asyncio.get_running_loop().call_later(wait, self._queue_tick)

    def _queue_tick(self) -> None:
        # The tick goes through the app's queue, as keys do, so that the two stay in order.
        self.app.call_later(self.call_later, self.tick, self.live.clock() - KEY_IN_FLIGHT)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        now = self.live.clock()
        # On Windows, Textual stamps events by another clock than ours.
        self.pressed_at = now if sys.platform == "win32" else min(event.time, now)
        character = event.character if event.is_printable else None
        if self.page is None:
            self._advance_to_key()
        if self.pressed_at < self._deaf_until:
            if character:
                self._deaf_until = self.pressed_at + LATE_KEYS
            return
        keys = self.page.keys if self.page else self.live_keys()
        if key := next((key for key in keys if event.key in key.names.split(",")), None):
            try:
                key.action()
            except UserError as error:
                self.post_message(self.Failed(error))
        elif self.page and event.key in ("up", "down"):
            self._scrolled += 1 if event.key == "down" else -1
        elif self.page.takes_text if self.page else self.may_type():
            self._edit(event.key, character)
        if self.page is None:
            self._catch_up()
        else:
            self.draw()

    def _advance_to_key(self) -> None:
        self.live.advance(self.pressed_at)
        if self.live.revision != self.view["revision"]:
            self._catch_up()

    def on_paste(self, event: events.Paste) -> None:
        """Some input methods deliver accented and wide characters this way."""
        if self.page.takes_text if self.page else self.may_type() and not self.view["spoken"]:
            self._edit("", " ".join(event.text.split()))
            self.draw()

    def _edit(self, key: str, characters: str | None) -> None:
        if characters and self.view["spoken"] and self.page is None:
            self.send(commands.TapCard(self.round["turn"], self.pressed_at, characters))
        else:
            self.typed = edited(self.typed, key, characters)

    def submit(self) -> None:
        answer = commands.Answer(self.round["turn"], self.pressed_at, self.typed.strip())
        if answer.text and self.send(answer) is None:
            self.typed = ""

    def concede(self) -> None:
        self.send(commands.Concede(self.round["turn"], self.pressed_at))

    def pause(self, help_text: Sequence[str]) -> None:
        self.send(commands.Pause(TABLE, self.pressed_at))
        keys = [Key("enter,escape,f1", "Enter", "go on", self.go_on), self.quit_key]
        self.open(Page(partial(notice_rows, "Paused", help_text), keys))

    @property
    def quit_key(self) -> Key:
        return Key("q,Q", "Q", "quit", self.app.exit)

    def dispute_keys(self) -> list[Key]:
        """For a result page, where a dispute is offered only if there is one."""
        return [Key("tab", "Tab", "dispute", self.dispute)] if self.view["disputes"] else []

    def dispute(self) -> None:
        DisputePages(self).begin()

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
            more = "↑↓ more" if len(rows) > room else ""
            rows = rows[self._scrolled :]
        else:
            rows = board.board(self.round, self._extras(inner), self.live.clock(), inner, room)
        body = [text(" ") + row for row in rows[:room]] + [Text()] * (room - len(rows))
        keys = self.page.keys if self.page else self.live_keys()
        top = board.bar(text("WORD RUSH", f"bold {SAND}"), text(self.heading()), width)
        framed = [top, *body, board.key_bar(keys, more, width)]
        margin = text(" " * ((across - width) // 2))
        self.canvas.show([Text()] * ((down - height) // 2) + [margin + row for row in framed])

    def _extras(self, width: int) -> board.Extras:
        view, remark = self.view, self.remark or self.view["remark"]
        verdict = text(f" {remark}", SAND)
        if self.round["answers"] and not remark:
            last = self.round["answers"][-1]
            mark, colour = ("✓", GOOD) if last["counts"] else ("✗", BAD)
            verdict = text(f" {mark} {view['players'][last['seat']]['name']}: ", f"bold {colour}")
            verdict += text(last["message"], colour)
        flip = (self.live.clock() - self.flipped_at) / pieces.FLIP_SECONDS
        typed = self.typed if self.may_type() and not view["spoken"] else None
        notice = view["trouble"] or self.round["warning"]
        return board.Extras(
            self.side(), typing_row(self.prompt(), typed, width), verdict, notice, flip
        )
