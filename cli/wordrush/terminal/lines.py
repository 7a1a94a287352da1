"""Lines in and out, for the plain modes."""

import os
import queue
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import TextIO

from wordcheck.text import printable

# Bytes kept of a line. Anything this long is refused anyway, so the rest need not be held.
LONGEST_LINE = 4096
# Lines read ahead of the game, so that an endless pipe can't fill memory.
READ_AHEAD = 256


@dataclass(frozen=True)
class TypedLine:
    text: str
    at: float  # When it arrived, by `time.monotonic`.


def has_screen() -> bool:
    """Whether a full-screen game can run here."""
    streams = (sys.stdin, sys.stdout)
    return all(s is not None and s.isatty() for s in streams) and os.getenv("TERM") != "dumb"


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
        if not self._ended:
            try:
                line = self._arrived.get(timeout=None if timeout is None else max(timeout, 0))
            except queue.Empty:
                return None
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
        while (answer := self.ask(f"{question} (y/n)").lower()) not in ("y", "yes", "n", "no"):
            pass
        return answer.startswith("y")

    def _listen(self, stream: TextIO | None) -> None:
        if stream is not None:
            with suppress(OSError, ValueError):  # A closed input has simply ended.
                for text in _lines_of(stream):
                    self._arrived.put(TypedLine(text.strip(), time.monotonic()))
        self._arrived.put(None)


def _lines_of(stream: TextIO) -> Iterator[str]:
    try:
        descriptor = stream.fileno()
    except OSError:
        yield from stream
        return
    # A thread left waiting inside sys.stdin holds its lock, and Python then aborts at exit.
    rest = b""
    while chunk := os.read(descriptor, LONGEST_LINE):
        *whole, rest = (rest + chunk).split(b"\n")
        rest = rest[:LONGEST_LINE]
        for line in whole:
            yield line[:LONGEST_LINE].decode(stream.encoding, "replace")
    if rest:
        yield rest.decode(stream.encoding, "replace")
