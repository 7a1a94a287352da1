"""The screen that games and practice share: a round's keys and time, and the pages between."""

import asyncio
import gc
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from textual import events

from wordcheck.errors import UserError
from wordcheck.messages import Message
from wordrush.live import TABLE, LivePlay, Phase, commands
from wordrush.terminal.keyboard import card_letter
from wordrush.terminal.rush.board import Key
from wordrush.terminal.rush.dispute_pages import DisputePages
from wordrush.terminal.rush.listener import Listener
from wordrush.terminal.rush.live_screen import LiveScreen
from wordrush.terminal.rush.pages import Page, edited, notice_rows
from wordrush.terminal.words import tr, worded

FRAME = 0.05
# Keys are dropped for this long after a round, and for as long again after each dropped letter.
LATE_KEYS = 0.8
# A key is stamped in another thread, and this is time enough for it to reach our queue.
KEY_IN_FLIGHT = 0.005
# In spoken play, a letter this soon after another is a word being typed, and no new turn.
SAME_WORD = 0.5
SAY_IT = Message("Say the word aloud, and press only its first letter.")
SLEPT = Message("The computer was asleep, so the sand was stopped.")


class RoundScreen(LiveScreen):
    """Keys and ticks pass through one queue in the order that they happened.

    That is why an answer is typed here and not in an Input, which has a queue of its own: an
    Enter with 0.01 s left must be seen, with all its letters, before the sand is looked at.
    """

    def __init__(self, live: LivePlay[Any], listener: Listener | None = None) -> None:
        super().__init__(live, listener)
        self.pressed_at = 0.0
        self._deaf_until = self._same_word_until = 0.0
        self._answers_seen = 0
        self._timer: asyncio.TimerHandle | None = None

    def show_result(self) -> None:
        raise NotImplementedError

    def close_round(self) -> None:
        raise NotImplementedError

    def word_counted(self, now: float) -> None:
        """A word has just moved the hourglass."""

    def on_unmount(self) -> None:
        if self._timer:
            self._timer.cancel()

    def start_round(self, then: Callable[[], object]) -> None:
        def deal() -> None:
            self.live.deal()
            # A full collection of the packs and of Textual itself would stall a turn for 50 ms.
            gc.collect()
            gc.freeze()

        def start() -> None:
            self.send(commands.Next(TABLE, self.live.clock()))
            then()

        self.typed, self.remark, self._answers_seen = "", "", 0
        self.in_background(deal, tr("dealing"), start)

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
        if self.page is None and self.is_attached and not self._paused_for_sleep():
            if self.listener:
                self.listener.poll(self.live)
            self.live.advance(now)
            self._catch_up()

    def _paused_for_sleep(self) -> bool:
        if (asleep_at := self.sleep_watch.fell_asleep_at(self.live.clock())) is not None:
            self.pressed_at = asleep_at
            self.pause([worded(SLEPT)])
        return asleep_at is not None

    def _catch_up(self) -> None:
        self.view, now = self.live.view(say=worded), self.live.clock()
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
        if self.view["phase"] is Phase.VOTE:
            DisputePages(self).show()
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
        if self.busy or (self.page is None and self._paused_for_sleep()):
            return
        if self.page is None:
            self._advance_to_key()
        if self.pressed_at < self._deaf_until:
            if character:
                self._deaf_until = self.pressed_at + LATE_KEYS
            return
        keys = self.page.keys if self.page else self.live_keys()
        # The letter that is shown comes first: the Ukrainian for no starts on the key marked Y.
        shown = [key for key in keys if character and key.shown == character.upper()]
        bound = [key for key in keys if event.key in key.names.split(",")]
        if key := next(iter(shown + bound), None):
            try:
                key.action()
            except UserError as error:
                self.post_message(self.Failed(error))
        elif self.page and event.key in ("up", "down"):
            self._scrolled += 1 if event.key == "down" else -1
        elif self.page and self.page.interrupts and character:
            # The next word is being typed, and its Y or N is no answer to the question.
            self._deaf_until = self.pressed_at + LATE_KEYS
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
            self._tap(characters)
        else:
            self.typed = edited(self.typed, key, characters)

    def _tap(self, letter: str) -> None:
        typing_a_word = self.pressed_at < self._same_word_until
        self._same_word_until = self.pressed_at + SAME_WORD
        if typing_a_word:
            self.remark = worded(SAY_IT)
            return
        letter = card_letter(letter, self.round["letters"] or ())
        self.send(commands.TapCard(self.round["turn"], self.pressed_at, letter))

    def submit(self) -> None:
        answer = commands.Answer(self.round["turn"], self.pressed_at, self.typed.strip())
        if answer.text and self.send(answer) is None:
            self.typed = ""

    def hint(self) -> None:
        refusal = self.send(commands.AskForHint(self.round["turn"], self.pressed_at))
        self.remark = worded(refusal or "")

    def concede(self) -> None:
        self.send(commands.Concede(self.round["turn"], self.pressed_at))

    def pause(self, help_text: Sequence[str]) -> None:
        self.send(commands.Pause(TABLE, self.pressed_at))
        keys = [Key("enter,escape,f1", "Enter", tr("go on"), self.go_on), self.quit_key]
        self.open(Page(partial(notice_rows, tr("Paused"), help_text), keys))

    @property
    def quit_key(self) -> Key:
        return Key("q,Q", "Q", tr("quit"), self.app.exit)

    def dispute_keys(self) -> list[Key]:
        """For a result page, where a dispute is offered only if there is one."""
        return [Key("tab", "Tab", tr("dispute"), self.dispute)] if self.view["disputes"] else []

    def keep_keys(self) -> list[Key]:
        """For a result page, after a round that the table judged."""
        return [Key("k,K", "K", tr("keep the words"), self._keep)] if self.view["keep"] else []

    def news(self) -> list[str]:
        """What a result page adds: the offer to keep words, or how that went."""
        keep = self.view["keep"]
        return list(
            filter(
                None,
                [self.view["remark"], keep and tr("{question} Press K.", question=keep["prompt"])],
            )
        )

    def dispute(self) -> None:
        DisputePages(self).begin()

    def _keep(self) -> None:
        self.send_slow(commands.KeepWords(TABLE, self.pressed_at), self.show_result)
