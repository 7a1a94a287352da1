"""Running a room: one message at a time, in order, then saving it and showing what changed."""

import asyncio
import logging
import math
from collections import deque
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from wordcheck.errors import UserError
from wordcheck.messages import Message
from wordrush.web.connection import Connection
from wordrush.web.dispatch import carry_out
from wordrush.web.everyone_view import Audience
from wordrush.web.joining import join
from wordrush.web.protocol import Code, Fields, RoomError, error_reply
from wordrush.web.room import Room
from wordrush.web.room_view import views_of
from wordrush.web.roster import Member

REPLIES_KEPT = 64  # For each member. A resent message gets its first reply again.

_log = logging.getLogger(__name__)


class Arrival(NamedTuple):
    connection: Connection
    message: Fields | None  # None when the socket has closed.
    at: float


class RoomLoop:
    def __init__(self, room: Room, save: Callable[[Room], Awaitable[None]]) -> None:
        self.room, self._save = room, save
        self._inbox: deque[Arrival] = deque()
        self._errands: deque[Callable[[], object]] = deque()
        self._awake = asyncio.Event()
        self._saved = self._stored_state()
        self._shown: object = None
        self._audience: Audience | None = None

    def post(self, connection: Connection, message: Fields | None) -> None:
        """A message counts from now, however long it waits for its turn."""
        self._inbox.append(Arrival(connection, message, self.room.clock()))
        self.wake()

    async def between_messages(self, errand: Callable[[], object]) -> None:
        """Change the game from outside, at a moment when no message is being dealt with."""
        done = asyncio.Event()
        self._errands += (errand, done.set)
        self.wake()
        await done.wait()

    def wake(self) -> None:
        self._awake.set()

    async def run(self) -> None:
        while True:
            self._awake.clear()
            try:
                await self.step()
            except Exception:
                _log.exception("Room %s failed, and goes back to its lobby.", self.room.code)
                self.room.play(None)
                self.room.notice = Message("Something went wrong. Start a new game.")
                await asyncio.sleep(0.1)
                continue
            wait = self.room.due_at - self.room.clock()
            loop = asyncio.get_running_loop()
            timer = None if math.isinf(wait) else loop.call_later(max(wait, 0.001), self.wake)
            await self._awake.wait()
            if timer:
                timer.cancel()

    async def step(self) -> None:
        """Deal with all that has arrived, and only then with the time that has passed."""
        while self._inbox:
            await self._handle(*self._inbox.popleft())
        while self._errands:
            self._errands.popleft()()
        self.room.settle(self.room.clock())
        await self._store()
        self._show()

    async def _handle(self, connection: Connection, message: Fields | None, at: float) -> None:
        room = self.room
        member = room.roster.on(connection)
        if message is None:
            if member:
                member.seen_at = at if member.is_present else connection.heard_at
                member.connection = None
            return
        room.used_at = at
        room.settle(at)
        reply = await self._reply_to(connection, member, message, at)
        # An answer that arrived meanwhile must not find that the sand has run out since.
        room.settle(self._inbox[0].at if self._inbox else room.clock())
        # What a player has been shown must outlast a crash, so it is stored first.
        await self._store()
        if reply and reply["type"] == "joined":
            connection.send(reply)
            self._shown = reply = None
        self._show(member)
        if reply:
            connection.send(reply)
        has_left = member is not None and member not in room.roster.members
        if has_left or (reply and reply.get("code") == Code.BAD_TOKEN):
            connection.close()

    async def _reply_to(
        self, connection: Connection, member: Member | None, message: Fields, at: float
    ) -> Fields | None:
        message_id, reply = message.get("id"), None
        if member and message_id in member.replies:
            return member.replies[message_id]
        try:
            if message["type"] == "join":
                return join(self.room, connection, message)
            if member is None:
                raise RoomError(Code.NOT_JOINED, Message("Join the room first."))
            await carry_out(self.room, member, message, at)
            if message_id is not None:
                reply = {"type": "ack", "id": message_id}
        except UserError as error:
            reply = error_reply(error, message_id)
        if member and reply and message_id is not None:
            member.replies[message_id] = reply
            if len(member.replies) > REPLIES_KEPT:
                del member.replies[next(iter(member.replies))]
        return reply

    def _stored_state(self) -> object:
        room = self.room
        return room.edits, room.checkpoint, room.everyone and room.everyone.checkpoint

    async def _store(self) -> None:
        if (state := self._stored_state()) != self._saved:
            self._saved = state
            await self._save(self.room)

    def _show(self, sender: Member | None = None) -> None:
        room, pacing = self.room, self.room.pacing
        game = pacing and (pacing.live.revision, pacing.wait_ends_at, pacing.vote_ends_at)
        present = [member.is_present for member in room.roster.members]
        at_once = room.everyone and room.everyone.revision
        if (state := (room.edits, game, at_once, present, room.roster.deputy)) != self._shown:
            self._shown = state
            self._audience = Audience(room, room.everyone) if room.everyone else None
            views = self._audience.everyone() if self._audience else views_of(room)
        else:
            views = self._audience.after_move(sender) if self._audience else iter(())
        for connection, view in views:
            connection.send_view(view)
