"""The screen that games and practice share: the live board, the keys, and pages between."""

import asyncio
import gc
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.message import Message
from textual.screen import Screen

from wordcheck.errors import UserError
from wordrush.rush.round import Round
from wordrush.terminal.canvas import Canvas, text
from wordrush.terminal.rush import board, pieces
from wordrush.terminal.rush.board import Key
from wordrush.terminal.rush.hearing import NOTHING_TO_DISPUTE, Hearing, Question, hear
from wordrush.terminal.rush.pages import Page, notice_rows, question_page, typing_row
from wordrush.terminal.rush.sitting import Sitting
from wordrush.terminal.theme import BAD, GOOD, SAND

FRAME = 0.05
# Keys are dropped for this long after a round, and for as long again after each dropped letter.
LATE_KEYS = 0.8
# A key is stamped in another thread, and this is time enough for it to reach our queue.
KEY_IN_FLIGHT = 0.005
LONGEST_TYPED = 120

AnySitting = TypeVar("AnySitting", bound=Sitting[Any])


class RoundScreen(Screen[None], Generic[AnySitting]):
    """Keys and ticks pass through one queue in the order that they happened.

    That is why an answer is typed here and not in an Input, which has a queue of its own: an
    Enter with 0.01 s left must be seen, with all its letters, before the sand is looked at.
    """

    @dataclass
    class Failed(Message):
        """No pack can be dealt. That is a message for after the screen closes, and no crash."""

        error: UserError

    def __init__(self, sitting: AnySitting) -> None:
        super().__init__()
        self.sitting = sitting
        self.canvas = Canvas()
        self.page: Page | None = None
        self.typed = ""
        self.remark = ""  # Shown in place of the last verdict, until the next.
        self.pressed_at = 0.0
        self._scrolled = 0
        self._deaf_until = 0.0
        self._seen = 0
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
        return text(f" {self.round.name(self.round.turn)} ▶ ", f"bold {SAND}")

    def may_type(self) -> bool:
        return True

    def word_counted(self, now: float) -> None:
        """A word has just moved the hourglass."""

    def close_round(self) -> None:
        """Store first, so that no kill can lose a result that was seen."""
        self.sitting.save()
        self.show_result()

    @property
    def round(self) -> Round:
        round_: Round = self.sitting.round
        return round_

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
        self.typed, self.remark, self._seen = "", "", 0
        # A full collection of the packs and of Textual itself would stall a turn for 50 ms.
        gc.collect()
        gc.freeze()
        self.go_on()

    def go_on(self) -> None:
        """Back to the board, with the sand running, or to the result if the round is over."""
        self.page = None
        if self.round.ending:
            self.show_result()
        else:
            self.round.resume()
            self.tick(self.sitting.clock())

    def tick(self, now: float) -> None:
        if self.page is None and self.is_attached:
            self.round.advance(now)
            self._catch_up()

    def _catch_up(self) -> None:
        round_, now = self.round, self.sitting.clock()
        if self._timer:
            self._timer.cancel()
        if len(round_.attempts) > self._seen:
            self._seen, self.remark = len(round_.attempts), ""
            if round_.attempts[-1].counts:
                self.word_counted(now)
        if round_.ending:
            self.typed, self._deaf_until = "", now + LATE_KEYS
            self.close_round()
            return
        self.draw()
        due = max(round_.next_event_at - self.sitting.clock(), 0) + KEY_IN_FLIGHT
        # Textual spaces its paints, so a frame just before the end would hold up the result.
        wait = due if due < 2 * FRAME else FRAME
        self._timer = asyncio.get_running_loop().call_later(wait, self._queue_tick)

    def _queue_tick(self) -> None:
        # By way of the app, as keys come.
        self.app.call_later(self.call_later, self.tick, self.sitting.clock() - KEY_IN_FLIGHT)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        now = self.sitting.clock()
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
        self.round.advance(self.pressed_at)
        if self.round.ending or len(self.round.attempts) > self._seen:
            self._catch_up()

    def on_paste(self, event: events.Paste) -> None:
        """Some input methods deliver accented and wide characters this way."""
        if self.page.takes_text if self.page else self.may_type() and not self.sitting.spoken:
            self._edit("", " ".join(event.text[:LONGEST_TYPED].split()))
            self.draw()

    def _edit(self, key: str, characters: str | None) -> None:
        if characters and self.sitting.spoken and self.page is None:
            self.round.say_aloud(characters, self.pressed_at)
        elif characters:
            self.typed = (self.typed + characters)[:LONGEST_TYPED]
        elif key in ("backspace", "ctrl+h"):
            self.typed = self.typed[:-1]
        elif key in ("ctrl+w", "ctrl+backspace"):
            self.typed = self.typed[: self.typed.rstrip().rfind(" ") + 1]
        elif key == "ctrl+u":
            self.typed = ""

    def submit(self) -> None:
        if self.typed.strip() and self.round.turn in self.round.people:
            answer, self.typed = self.typed.strip(), ""
            self.round.answer(answer, self.pressed_at)

    def concede(self) -> None:
        if self.round.turn in self.round.people and not self.round.handing_over:
            self.round.concede(self.pressed_at)

    def pause(self, help_text: Sequence[str]) -> None:
        self.round.pause(self.pressed_at)
        keys = [Key("enter,escape,f1", "Enter", "go on", self.go_on), self.quit_key]
        self.open(Page(partial(notice_rows, "Paused", help_text), keys))

    @property
    def quit_key(self) -> Key:
        return Key("q,Q", "Q", "quit", self.app.exit)

    def dispute_keys(self) -> list[Key]:
        """For a result page, where a dispute is offered only if there is one."""
        return [Key("tab", "Tab", "dispute", self.dispute)] if self.sitting.disputes() else []

    def dispute(self) -> None:
        disputes = self.sitting.disputes()
        if not disputes:
            self.remark = NOTHING_TO_DISPUTE
            return
        self.round.pause(self.pressed_at)
        self._hear(hear(self.sitting, disputes), None)

    def _hear(self, hearing: Hearing, answer: str | None) -> None:
        self.typed = ""
        try:
            question = next(hearing) if answer is None else hearing.send(answer)
        except StopIteration as end:
            outcome = list(end.value)
            self.remark = outcome[0]
            if not self.round.ending:
                outcome += ["", f"It is {self.round.name(self.round.turn)}'s turn."]
            keys = [Key("enter", "Enter", "go on", self.go_on)]
            self.open(Page(partial(notice_rows, "Ruling", outcome), keys))
        else:
            self.ask("Dispute", question, partial(self._hear, hearing))

    def ask(self, title: str, question: Question, answered: Callable[[str], object]) -> None:
        self.open(question_page(title, question, answered, self._withdraw, lambda: self.typed))

    def _withdraw(self) -> None:
        self.typed = ""
        self.go_on()

    def draw(self) -> None:
        """Paint the state of things, in the middle of a window larger than 80×24."""
        across, down = self.app.size
        width, height = min(across, board.WIDTH), min(down, board.HEIGHT)
        inner, room, more = max(width - 2, 16), max(height - 2, 1), ""
        if self.page:
            rows = self.page.draw(inner)
            if self.sitting.trouble:
                rows = board.paragraphs([self.sitting.trouble], inner, BAD) + rows
            self._scrolled = max(min(self._scrolled, len(rows) - room), 0)
            more = "↑↓ more" if len(rows) > room else ""
            rows = rows[self._scrolled :]
        else:
            rows = board.board(self.round, self._live(inner), self.sitting.clock(), inner, room)
        body = [text(" ") + row for row in rows[:room]] + [Text()] * (room - len(rows))
        keys = self.page.keys if self.page else self.live_keys()
        top = board.bar(text("WORD RUSH", f"bold {SAND}"), text(self.heading()), width)
        framed = [top, *body, board.key_bar(keys, more, width)]
        margin = text(" " * ((across - width) // 2))
        self.canvas.show([Text()] * ((down - height) // 2) + [margin + row for row in framed])

    def _live(self, width: int) -> board.Live:
        round_ = self.round
        verdict = text(f" {self.remark}", SAND)
        if round_.attempts and not self.remark:
            last = round_.attempts[-1]
            mark, colour = ("✓", GOOD) if last.counts else ("✗", BAD)
            verdict = text(f" {mark} {round_.name(last.seat)}: ", f"bold {colour}")
            verdict += text(last.message, colour)
        flip = (self.sitting.clock() - self.flipped_at) / pieces.FLIP_SECONDS
        typed = self.typed if self.may_type() and not self.sitting.spoken else None
        notice = self.sitting.trouble or round_.deal.warning
        return board.Live(
            self.side(), typing_row(self.prompt(), typed, width), verdict, notice, flip
        )
