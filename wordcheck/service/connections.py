"""Dropping clients that stall. uvicorn limits only the idle time between two requests."""

import asyncio
import sys
from contextlib import suppress
from functools import cache
from typing import Any, ClassVar

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEADER_BYTES = 1_000_000
MAX_CONNECTIONS = 7_500


@cache
def most_connections() -> int:
    """Raises the limit on open files if it can, and leaves a quarter of them for other uses."""
    if sys.platform == "win32":
        return MAX_CONNECTIONS
    import resource

    wanted = MAX_CONNECTIONS * 4 // 3
    soft, hard = (
        wanted if limit == resource.RLIM_INFINITY else min(limit, wanted)
        for limit in resource.getrlimit(resource.RLIMIT_NOFILE)
    )
    if soft < hard:
        with suppress(OSError, ValueError):
            ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard, ceiling))
            soft = hard
    return soft * 3 // 4


class LimitedConnection(HttpToolsProtocol):
    """Has a deadline whenever it is the client's turn, and none while the server is working."""

    stall_seconds: ClassVar[float] = 20
    """To begin the first request, to send a whole request, or to go on reading a reply."""
    stopping_seconds: ClassVar[float] = 2
    """The same, once the server is shutting down."""
    _waiting: ClassVar[dict["LimitedConnection", asyncio.TimerHandle]] = {}
    """The connections whose turn it is, with the one that has waited longest first."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._begun = self._received = self._answered = 0
        self._header_bytes: int | None = None
        self._stopping = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._set_deadline()
        # Without this, stalled clients could use up the open files before their deadlines.
        if len(self.connections) > most_connections():
            next(iter(self._waiting))._drop()

    def connection_lost(self, exc: Exception | None) -> None:
        self._clear_deadline()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._header_bytes is not None:
            self._header_bytes += len(data)
            if self._header_bytes > MAX_HEADER_BYTES:
                self._drop()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._begun += 1
        self._header_bytes = 0
        self._set_deadline()

    def on_headers_complete(self) -> None:
        self._header_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._received += 1
        self._set_deadline()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._answered += 1
        self._set_deadline()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._set_deadline()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._set_deadline()

    def handle_websocket_upgrade(self) -> None:
        self._clear_deadline()  # Another protocol takes the connection over.
        super().handle_websocket_upgrade()

    def shutdown(self) -> None:
        super().shutdown()
        self._stopping = True
        self._set_deadline()

    def _set_deadline(self) -> None:
        self._clear_deadline()
        unread = self.flow.write_paused
        if self not in self.connections or (self._received > self._answered and not unread):
            return
        if self._stopping:
            seconds = self.stopping_seconds
        elif unread or self._begun > self._received or not self._begun:
            seconds = self.stall_seconds
        else:
            # uvicorn closes an idle connection itself, but a stray line break stops its timer.
            seconds = self.timeout_keep_alive + self.stall_seconds
        self._waiting[self] = self.loop.call_later(seconds, self._drop)

    def _clear_deadline(self) -> None:
        if timer := self._waiting.pop(self, None):
            timer.cancel()

    def _drop(self) -> None:
        self._clear_deadline()
        self.transport.abort()
