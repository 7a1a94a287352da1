"""All of a server's rooms: opening, finding, restoring and expiring them."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from wordcheck.messages import Message
from wordcheck.packs.format import DEFAULT_LANGUAGE
from wordcheck.service import in_background
from wordcheck.text import printable
from wordrush.live.play import Clock
from wordrush.store import rooms as store
from wordrush.store.database import StoreError
from wordrush.web import codes, limits
from wordrush.web.games import Games
from wordrush.web.joining import turn_out
from wordrush.web.options import Options
from wordrush.web.protocol import Code, RoomError
from wordrush.web.room import Room
from wordrush.web.room_loop import RoomLoop
from wordrush.web.roster import new_secret
from wordrush.web.saving import Saver, room_from_json

SWEEP_EVERY = 0.25

_log = logging.getLogger(__name__)


class Party:
    def __init__(
        self,
        home: Path,
        clock: Clock,
        first_letters: str = codes.LETTERS,
        language: str | None = None,
    ) -> None:
        """`language` is the deck's, in rooms that choose none."""
        self.language = language
        self.home, self.clock, self._first_letters = home, clock, first_letters
        self.owner_key = new_secret()
        self.sockets = 0
        self._games, self._saver = Games(home, clock), Saver(home)
        self._loops: dict[str, RoomLoop] = {}
        self._tasks: dict[str, asyncio.Task[None]] | None = None  # None until it is running.

    @property
    def rooms(self) -> list[Room]:
        return [loop.room for loop in self._loops.values()]

    def restore(self) -> None:
        """Bring back the owner's key and this server's rooms. Call it once, before `running`."""
        try:
            self.owner_key = store.owner_key(self.home, self.owner_key)
            saved = store.rooms_since(self.home, time.time() - limits.IDLE_ROOM)
        except StoreError as error:
            _log.warning("No rooms were brought back. %s", printable(str(error)))
            return
        for code, saved_at, state in saved:
            if code[:1] not in self._first_letters:
                continue
            try:
                room = room_from_json(code, state, self._games, self.clock)
            except StoreError as error:
                _log.warning("Room %s was not brought back. %s", printable(code), error)
                continue
            room.used_at -= max(time.time() - saved_at, 0)
            self._add(room)

    async def table_room(self) -> Room:
        """The room for the terminal's link: the owner's latest game, or else a new one."""
        for loop in self._loops.values():
            suits = self.language in (None, loop.room.options.settings.language)
            if loop.room.has_owner and not loop.room.options.mode.is_solo and suits:
                loop.room.used_at = self.clock()
                return loop.room
        return await self.open(self.usual_options(), for_owner=True)

    def usual_options(self, preferred: str | None = None) -> Options:
        """Without a language of its own, the party plays in the one that a caller prefers."""
        return Options().changed({"language": self.language or preferred or DEFAULT_LANGUAGE})

    async def warm(self) -> None:
        await in_background(partial(self._games.warm, self.language or DEFAULT_LANGUAGE))

    async def open(self, options: Options, *, for_owner: bool) -> Room:
        self._check_space(for_owner)
        options = await in_background(partial(self._games.checked, options, for_owner=for_owner))
        self._check_space(for_owner)  # Others may have been opened meanwhile.
        code = codes.new_code(self._first_letters, self._loops)
        room = Room(code, options, self._games, self.clock, has_owner=for_owner)
        self._add(room)
        await in_background(room.read_titles)
        await self._saver.save(room)
        return room

    def find(self, code: str) -> RoomLoop:
        if loop := self._loops.get(code.upper()):
            return loop
        message = Message("There is no room {code}. Check the code.", code=code[:20].upper())
        raise RoomError(Code.NO_ROOM, message)

    def sweep(self) -> None:
        """Close idle rooms, and wake those in which someone has fallen silent or come back."""
        now = self.clock()
        for code, loop in list(self._loops.items()):
            room = loop.room
            is_wanted = room.has_owner or room.roster.members
            if now - room.used_at >= (limits.IDLE_ROOM if is_wanted else limits.UNUSED_ROOM):
                self._close(code)
            elif room.roster.has_news(now):
                loop.wake()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._tasks = {code: asyncio.create_task(loop.run()) for code, loop in self._loops.items()}
        sweeper = asyncio.create_task(self._keep_sweeping())
        try:
            yield
        finally:
            for task in (sweeper, *self._tasks.values()):
                task.cancel()
            await self._saver.flush()

    def _check_space(self, for_owner: bool) -> None:
        if sum(loop.room.has_owner == for_owner for loop in self._loops.values()) >= limits.ROOMS:
            full = Message("All {most:,} rooms are in use. Try again later.", most=limits.ROOMS)
            raise RoomError(Code.FULL, full)

    def _add(self, room: Room) -> None:
        loop = self._loops[room.code] = RoomLoop(room, self._saver.save)
        if self._tasks is not None:
            self._tasks[room.code] = asyncio.create_task(loop.run())

    def _close(self, code: str) -> None:
        room = self._loops.pop(code).room
        if self._tasks is not None:
            self._tasks.pop(code).cancel()
        idle = RoomError(Code.NO_ROOM, Message("This room was idle, and has closed."))
        for member in room.roster.members:
            turn_out(member, idle)
        self._saver.forget(code)

    async def _keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_EVERY)
            self.sweep()
