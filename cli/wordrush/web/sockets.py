"""A room's WebSocket: reading its frames into the room, and sending what the room has for it."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request

from wordcheck.messages import Message
from wordcheck.translation import spoken_code
from wordrush.web import limits
from wordrush.web.connection import Connection
from wordrush.web.party import Party
from wordrush.web.protocol import Code, Fields, RoomError, error_reply, parse

PING_EVERY = 2.0
FIRST_PINGS = 3  # These follow each other at once, so that the first turn knows the delay.
_PINGS = "wordrush.pings"


@dataclass
class Pings:
    round_trips: deque[float] = field(default_factory=lambda: deque(maxlen=5))
    on_pong: Callable[[], None] | None = None


class TimedSocket(WebSocketsSansIOProtocol):
    """Tells the application of uvicorn's pings, which every client answers without being asked."""

    def handle_connect(self, event: Request) -> None:
        self._pings = Pings()
        self.app_state = self.app_state | {_PINGS: self._pings}
        super().handle_connect(event)

    def schedule_ping(self) -> None:
        if len(self._pings.round_trips) < FIRST_PINGS:
            self.ping_timer = self.loop.call_later(0.01, self.send_keepalive_ping)
        else:
            super().schedule_ping()

    def handle_pong(self, event: Frame) -> None:
        if self.pending_ping_payload == bytes(event.data):
            self._pings.round_trips.append(self.loop.time() - self.ping_sent_at)
            if self._pings.on_pong:
                self._pings.on_pong()
        super().handle_pong(event)


async def serve_socket(party: Party, socket: WebSocket, code: str) -> None:
    pings = socket.scope.get("state", {}).get(_PINGS) or Pings()
    connection = Connection(party.clock, pings.round_trips)
    pings.on_pong = connection.heard
    # A room that is gone is reported before any `join` could name a language.
    connection.language = spoken_code(socket.query_params.get("language", ""))
    await socket.accept()
    party.sockets += 1
    reader = asyncio.create_task(_read(party, socket, code, connection))
    try:
        # Starlette raises RuntimeError for a socket that the client closed a moment ago.
        with suppress(WebSocketDisconnect, RuntimeError):
            async for text in connection.outgoing():
                await socket.send_text(text)
            await socket.close()
    finally:
        party.sockets -= 1
        connection.close()
        await reader


async def _read(party: Party, socket: WebSocket, code: str, connection: Connection) -> None:
    def unless_joined() -> None:
        if not connection.has_joined:
            connection.close()

    try:
        if party.sockets > limits.SOCKETS:
            raise RoomError(Code.FULL, Message("The server is full. Try again later."))
        room = party.find(code)
    except RoomError as error:
        connection.send(error_reply(error))
        connection.close()
        return
    deadline = asyncio.get_running_loop().call_later(limits.TO_JOIN, unless_joined)
    try:
        while (frame := await socket.receive())["type"] == "websocket.receive":
            if message := read_frame(connection, frame.get("text")):
                room.post(connection, message)
    finally:
        deadline.cancel()
        connection.close()
        room.post(connection, None)


def read_frame(connection: Connection, text: str | None) -> Fields | None:
    """The message, if it is one for the room. Pings and mistakes are answered at once."""
    if connection.is_closed:
        return None
    connection.heard()
    is_in_time, message = connection.within_rate(), {}
    try:
        message = parse(text)
        if not is_in_time:
            most = limits.MESSAGES_A_SECOND
            raise RoomError(Code.TOO_FAST, Message("Send at most {most} a second.", most=most))
    except RoomError as error:
        connection.send(error_reply(error, message.get("id")))
        return None
    if message["type"] == "ping":
        connection.send({"type": "pong"})
        return None
    return message
