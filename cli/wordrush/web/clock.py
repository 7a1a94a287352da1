"""The server's clock, which stands still while the server does."""

import time
from threading import Lock

from wordrush.live.play import Clock

LONGEST_STEP = 1.0


class ServerClock:
    """A laptop that hangs or sleeps must cost nobody their sand, seat or room.

    The server reads this several times a second, so a longer gap was a stall, and is left out.
    """

    def __init__(self, source: Clock = time.monotonic) -> None:
        self._source, self._lock = source, Lock()
        self._read_at, self._now = source(), 0.0

    def __call__(self) -> float:
        with self._lock:
            before, self._read_at = self._read_at, self._source()
            self._now += min(self._read_at - before, LONGEST_STEP)
            return self._now
