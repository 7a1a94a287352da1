"""Listening at the terminal. The recogniser has a thread, so no screen or sand waits for it."""

import math
from collections.abc import Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from wordcheck.messages import Message
from wordrush.listening import NOTHING, Hearing
from wordrush.live import LivePlay
from wordrush.live.ear import LONGEST_SPEECH, Question

if TYPE_CHECKING:
    from wordrush.listening.microphone import Microphone
    from wordrush.listening.recogniser import Recogniser

# Seconds around a tap in which its word is looked for. Some tap as they start to speak.
BEFORE_TAP, AFTER_TAP = 3.0, 0.7
BEFORE_PRESS = 0.3
# A terminal tells of no key's release, but a held key repeats at least this often.
KEY_REPEAT = 0.6
LOOK_EVERY = 0.15
DEAD = Message(
    "The microphone gives no sound at all. Unmute it, and allow this terminal to use it in the "
    "system's privacy settings."
)


class Listener:
    """Call `poll` often, from the thread that has the live game."""

    def __init__(self, recogniser: "Recogniser", microphone: "Microphone", thread: Executor):
        self._recogniser, self._microphone, self._thread = recogniser, microphone, thread
        self._jobs: list[tuple[Question, float, Future[Hearing | None]]] = []
        self._last_tap = self._looks_at = -math.inf

    def speak(self, live: LivePlay[Any], at: float) -> None:
        """The key to speak is pressed, or is still held."""
        live.ear.start_speaking(at)
        self._looks_at = at + KEY_REPEAT

    def poll(self, live: LivePlay[Any]) -> None:
        now, taps, speech = live.clock(), live.ear.taps, live.ear.speech
        while taps and now >= taps[0].at + AFTER_TAP:
            tap = taps.popleft()
            start = max(tap.at - BEFORE_TAP, min(self._last_tap + AFTER_TAP / 2, tap.at))
            self._last_tap = tap.at
            self._ask(tap, start, tap.at + AFTER_TAP, is_all=True)
        if speech and not self._jobs:
            limit = speech.at + LONGEST_SPEECH
            if now >= min(self._looks_at, limit):
                self._looks_at = now + LOOK_EVERY
                self._ask(speech, speech.at - BEFORE_PRESS, min(now, limit), is_all=now >= limit)
        while self._jobs and self._jobs[0][2].done():
            question, end, job = self._jobs.pop(0)
            if error := job.exception():
                live.ear.hear(question, NOTHING)
                failed = Message("Listening failed: {cause}", cause=str(error))
                live.tell(DEAD if isinstance(error, _NoSignalError) else failed)
            elif hearing := job.result():
                live.ear.hear(question, hearing, end - question.at)

    def _ask(self, question: Question, start: float, end: float, *, is_all: bool) -> None:
        def hear() -> Hearing | None:
            """None if the player has yet to finish."""
            samples = self._microphone.between(start, end)
            if not samples.any():  # macOS gives zeros to a program that it has not allowed.
                raise _NoSignalError
            if not is_all and not self._recogniser.has_finished(samples):
                return None
            return self._recogniser.hear(samples, question.category, question.letters)

        self._jobs.append((question, end, self._thread.submit(hear)))


class _NoSignalError(Exception):
    pass


@contextmanager
def listening(recogniser: "Recogniser", microphone: "Microphone") -> Iterator[Listener]:
    thread = ThreadPoolExecutor(1)
    try:
        yield Listener(recogniser, microphone, thread)
    finally:
        thread.shutdown(cancel_futures=True)
