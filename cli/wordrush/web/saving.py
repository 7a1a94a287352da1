"""Keeping rooms in the store as they change, and bringing them back after a restart."""

import asyncio
import json
import logging
import time
from contextlib import suppress
from pathlib import Path

from wordcheck.errors import UserError
from wordcheck.messages import Message
from wordcheck.text import printable
from wordrush.live.play import Clock
from wordrush.rush import Player
from wordrush.store import classes
from wordrush.store import rooms as store
from wordrush.store.database import StoreError
from wordrush.store.games import match_from_json, match_to_json
from wordrush.web.games import Checkpoint, Games
from wordrush.web.options import Options
from wordrush.web.protocol import given_fields
from wordrush.web.room import Room
from wordrush.web.roster import Member

ROOM_FORMAT = 1
LONGEST_WAIT = 1.0  # Seconds that a room waits for a slow disk, before it plays on.
_OF_A_ROOM = ("key", "locked", "games_begun")
_OF_A_MEMBER = ("token", "join_id", "device", "is_host", "games", "stand_in")

_log = logging.getLogger(__name__)


def room_to_json(room: Room) -> str:
    checkpoint = room.checkpoint
    members = [
        {name: getattr(member, name) for name in _OF_A_MEMBER}
        | {"player": member.player and vars(member.player)}
        for member in room.roster.members
    ]
    state = {name: getattr(room, name) for name in _OF_A_ROOM} | {
        "format": ROOM_FORMAT,
        "has_owner": room.has_owner,
        "has_had_host": room.roster.has_had_host,
        "options": room.options.as_fields(),
        "members": members,
        "game": checkpoint and {"uid": checkpoint.uid, "match": match_to_json(checkpoint.match)},
    }
    if live := room.everyone:
        game = classes.game_to_json(live.checkpoint)
        state["everyone"] = {"uid": live.uid, "format": classes.GAME_FORMAT, "game": game}
    return json.dumps(state)


def room_from_json(code: str, text: str, games: Games, clock: Clock) -> Room:
    """Raises StoreError if the text is damaged, or from a newer release."""
    try:
        state = json.loads(text)
        if state["format"] > ROOM_FORMAT:
            raise StoreError("It is from a newer wordrush.")
        options = Options().changed(state["options"])
        room = Room(code, options, games, clock, has_owner=state["has_owner"])
        room.read_titles()
        for name in _OF_A_ROOM:
            setattr(room, name, state[name])
        room.roster.has_had_host = state["has_had_host"]
        for kept in state["members"]:
            player = kept["player"] and Player(**given_fields(kept["player"], Player))
            given = given_fields({name: kept[name] for name in _OF_A_MEMBER}, Member)
            room.roster.members.append(Member(player, clock(), **given))
        if game := state["game"]:
            checkpoint = Checkpoint(game["uid"], match_from_json(game["match"]))
            room.play(games.restore(checkpoint, for_owner=room.has_owner))
        if kept := state.get("everyone"):
            at_once = classes.game_from_json(kept["game"], kept["format"])
            room.play(games.take_up_everyone(at_once, kept["uid"], for_owner=room.has_owner))
        if room.game:
            room.notice = Message("The server restarted. Play goes on from the last whole round.")
    except StoreError:
        raise
    except (UserError, KeyError, TypeError, ValueError) as error:
        raise StoreError("It is damaged.") from error
    return room


class Saver:
    """Rooms that change while a write is under way share the next one.

    A store that fails is reported once, and stops no game.
    """

    def __init__(self, home: Path) -> None:
        self._home = home
        self._changes: dict[str, str | None] = {}
        self._written: asyncio.Future[None] | None = None  # Done once `_changes` are.
        self._writer: asyncio.Task[None] | None = None
        self._is_failing = False

    async def save(self, room: Room) -> None:
        with suppress(TimeoutError):
            written = self._change(room.code, room_to_json(room))
            await asyncio.wait_for(asyncio.shield(written), LONGEST_WAIT)

    def forget(self, code: str) -> None:
        self._change(code, None)

    async def flush(self) -> None:
        if self._writer:
            await self._writer

    def _change(self, code: str, state: str | None) -> asyncio.Future[None]:
        self._changes[code] = state
        self._written = self._written or asyncio.get_running_loop().create_future()
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())
        return self._written

    async def _write(self) -> None:
        while self._written:
            changes, written = self._changes, self._written
            self._changes, self._written = {}, None
            try:
                await asyncio.to_thread(store.change_rooms, self._home, changes, time.time())
                self._is_failing = False
            except StoreError as error:
                if not self._is_failing:
                    _log.warning("Rooms won't outlast a restart. %s", printable(str(error)))
                self._is_failing = True
            finally:
                written.set_result(None)
