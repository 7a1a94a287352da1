"""Lines in and out, for the plain modes."""

import codecs
import math
import os
import queue
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, TextIO

from wordcheck.text import printable
from wordrush.terminal.keyboard import latin_keys
from wordrush.terminal.words import tr

# Bytes kept of a line. Anything this long is refused anyway, so the rest need not be held.
LONGEST_LINE = 4096
# Lines read ahead of the game, so that an endless pipe can't fill memory.
READ_AHEAD = 256
# Ctrl-C can't interrupt a wait for a lock on Windows, so no wait is longer than this many seconds.
LONGEST_WAIT = 0.25
YES, NO = ("y", "yes", "так", "да"), ("n", "no", "ні", "нет")


@dataclass(frozen=True)
class TypedLine:
    text: str
    at: float  # When it arrived, by `time.monotonic`.


def has_screen() -> bool:
    """Whether a full-screen game can run here."""
    streams = (sys.stdin, sys.stdout)
    return all(s is not None and s.isatty() for s in streams) and os.getenv("TERM") != "dumb"


def yes_or_no(typed: str) -> bool | None:
    """None if it is neither. On a Cyrillic layout, the keys that are marked Y and N count.

    A translation's own initials come first: the Ukrainian for no starts on the key marked Y.
    """
    if typed.upper() in (tr("Y"), tr("N")):
        return typed.upper() == tr("Y")
    for word in (typed.lower(), latin_keys(typed.lower())):
        if word in YES or word in NO:
            return word in YES
    return None


@contextmanager
def signals_interrupt() -> Iterator[None]:
    """Closing the terminal, or asking the program to end, acts as Ctrl-C does."""
    numbers = [getattr(signal, name, None) for name in ("SIGHUP", "SIGTERM", "SIGBREAK")]
    before: dict[int, Any] = {}

    def interrupt(*_: object) -> None:
        # A closing window sends its signal more than once, and the game is still to be stored.
        for number in before:
            signal.signal(number, signal.SIG_IGN)
        raise KeyboardInterrupt

    with suppress(ValueError):  # Only the main thread may handle signals.
        for number in filter(None, numbers):
            if signal.getsignal(number) is signal.SIG_DFL:  # `nohup` has set it to be ignored.
                before[number] = signal.signal(number, interrupt)
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


class Lines:
    """Standard input and output, with a wait that can time out while a clock runs."""

    def __init__(self) -> None:
        self.typed = sys.stdin is not None and sys.stdin.isatty()
        self._arrived: queue.Queue[TypedLine | None] = queue.Queue(READ_AHEAD)
        self._ended = False
        threading.Thread(target=self._listen, args=(sys.stdin,), daemon=True).start()

    def say(self, text: str = "") -> None:
        """Print and flush, with control characters made harmless."""
        print("\n".join(printable(line) for line in text.split("\n")), flush=True)

    def read(self, timeout: float | None = None) -> TypedLine | None:
        """The next line, stripped, or None after `timeout` seconds. Raises EOFError at the end."""
        until = time.monotonic() + (math.inf if timeout is None else timeout)
        while not self._ended:
            left = max(until - time.monotonic(), 0)
            try:
                line = self._arrived.get(timeout=min(left, LONGEST_WAIT))
            except queue.Empty:
                if left <= LONGEST_WAIT:
                    return None
                continue
            if line is not None:
                return line
            self._ended = True
        raise EOFError

    def ask(self, question: str) -> str:
        self.say(question)
        line = self.read()
        return line.text if line else ""

    def confirm(self, question: str) -> bool:
        """Ask until the answer is a yes or a no."""
        while (answer := yes_or_no(self.ask(tr("{question} (y/n)", question=question)))) is None:
            pass
        return answer

    def _listen(self, stream: TextIO | None) -> None:
        if stream is not None:
            with suppress(OSError, ValueError):  # A closed input has simply ended.
                for text in _lines_of(stream):
                    self._arrived.put(TypedLine(text.strip(), time.monotonic()))
        self._arrived.put(None)


def _lines_of(stream: TextIO) -> Iterator[str]:
    # A thread left waiting inside sys.stdin holds its lock, and Python then aborts at exit. The raw
    # file has no lock. On a Windows console it also gives UTF-8, where os.read gives a code page.
    raw = getattr(getattr(stream, "buffer", None), "raw", None)
    if raw is None:
        yield from stream
        return
    rest = b""
    while chunk := raw.read(LONGEST_LINE):
        *whole, rest = (rest + chunk).split(b"\n")
        rest = rest[:LONGEST_LINE]
        for line in whole:
            yield _decoded(line[:LONGEST_LINE], stream.encoding)
    if rest:
        yield _decoded(rest, stream.encoding)


def _decoded(line: bytes, encoding: str) -> str:
    """Windows takes a pipe to be in its code page, though most programs write UTF-8 to it."""
    try:
        return line.removeprefix(codecs.BOM_UTF8).decode()
    except UnicodeDecodeError:
        return line.decode(encoding, "replace")
