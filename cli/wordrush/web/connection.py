"""One client's socket, as a room knows it: what waits to be sent, its delay and its pace."""

import asyncio
import json
from collections import deque
from collections.abc import AsyncIterator, Sequence
from statistics import median_low

from wordcheck.translation import SOURCE_LANGUAGE, speaker
from wordrush.live.play import Clock
from wordrush.web import limits
from wordrush.web.protocol import Fields

# A client that is this many messages behind skips to the latest view.
BACKLOG = 32


class Connection:
    def __init__(self, clock: Clock, round_trips: Sequence[float] = ()) -> None:
        """`round_trips` holds the latest times from a ping to its pong, and is kept up to date."""
        self.clock, self.round_trips = clock, round_trips
        self.heard_at = self._counted_at = clock()
        self.has_joined = self.is_closed = False
        self.language: str | None = None  # Of the sentences that it is sent.
        self._allowed = float(limits.MESSAGE_BURST)
        self._outbox: deque[tuple[bool, str]] = deque()  # Whether each is a view, and its text.
        self._ready = asyncio.Event()

    @property
    def delay(self) -> float:
        """The round trip, up to the cap. One slow pong doesn't move it."""
        return min(median_low(self.round_trips), limits.DELAY) if self.round_trips else 0.0

    def heard(self) -> None:
        self.heard_at = self.clock()

    def within_rate(self) -> bool:
        """Count one message. A client that goes on past the limit is closed."""
        now = self.clock()
        earned = (now - self._counted_at) * limits.MESSAGES_A_SECOND
        self._allowed = min(self._allowed + earned, limits.MESSAGE_BURST) - 1
        self._counted_at = now
        if self._allowed < -limits.MESSAGE_BURST:
            self.close()
        return self._allowed >= 0

    def send(self, message: Fields) -> None:
        """An error in it is put into words here."""
        say = speaker(self.language or SOURCE_LANGUAGE)
        self._add(json.dumps(message, default=say), is_view=False)

    def send_view(self, text: str) -> None:
        if len(self._outbox) >= BACKLOG:
            self._outbox = deque(each for each in self._outbox if not each[0])
        self._add(text, is_view=True)

    def close(self) -> None:
        """What is already waiting is still sent."""
        self.is_closed = True
        self._ready.set()

    def take(self) -> str | None:
        return self._outbox.popleft()[1] if self._outbox else None

    async def outgoing(self) -> AsyncIterator[str]:
        """Each text to send, until the connection is closed."""
        while self._outbox or not self.is_closed:
            if text := self.take():
                yield text
            else:
                self._ready.clear()
                await self._ready.wait()

    def _add(self, text: str, *, is_view: bool) -> None:
        if not self.is_closed:
            self._outbox.append((is_view, text))
            self._ready.set()
        # Replies are never dropped, so a client that sends without reading must go.
        if len(self._outbox) > BACKLOG + 2 * limits.MESSAGE_BURST:
            self.close()
