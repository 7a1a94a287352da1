"""The message `join`: coming into a room for the first time, or coming back."""

from secrets import compare_digest

from wordcheck.errors import UserError
from wordcheck.languages import language_for
from wordcheck.messages import Message
from wordcheck.translation import spoken_code
from wordrush.rush import Player
from wordrush.web import limits
from wordrush.web.connection import Connection
from wordrush.web.masking import is_crude
from wordrush.web.protocol import Code, Fields, RoomError, error_reply, field
from wordrush.web.room import Room
from wordrush.web.roster import Member

# A shorter id on a `join` could be guessed, so it brings nobody back.
SHORTEST_JOIN_ID = 16


def is_secret(given: str, secret: str) -> bool:
    return compare_digest(given.encode(errors="replace"), secret.encode())


def join(room: Room, connection: Connection, message: Fields) -> Fields:
    if connection.has_joined:
        raise RoomError(Code.REFUSED, Message("This socket has joined. Open one for each person."))
    asked = spoken_code(field(message, "language", str | None, None) or "")
    connection.language = asked or connection.language or room.options.settings.language
    key = field(message, "key", str | None, None)
    if key is not None and not is_secret(key, room.key):
        raise RoomError(Code.BAD_KEY, Message("That is not this room's key."))
    member = _returning(room, message) or _admit(room, message, has_key=key is not None)
    if key is not None and not member.is_host:
        member.is_host = True
        room.edits += 1
    if member.connection:
        elsewhere = Message("This seat was opened on another page.")
        turn_out(member, RoomError(Code.REPLACED, elsewhere))
    member.connection, connection.has_joined = connection, True
    return {"type": "joined", "token": member.token, "name": member.name}


def turn_out(member: Member, why: RoomError) -> None:
    if member.connection:
        member.connection.send(error_reply(why))
        member.connection.close()
        member.connection = None


def _returning(room: Room, message: Fields) -> Member | None:
    if (token := field(message, "token", str | None, None)) is not None:
        if member := _holder(room, token):
            return member
        raise RoomError(Code.BAD_TOKEN, Message("That seat is gone. Join with a name."))
    # The reply to a first `join` may be lost, and the token with it.
    given = message.get("id") or ""
    known = (each for each in room.roster.members if each.join_id)
    return next((each for each in known if is_secret(given, each.join_id or "")), None)


def _holder(room: Room, token: str) -> Member | None:
    return next((each for each in room.roster.members if is_secret(token, each.token)), None)


def _admit(room: Room, message: Fields, *, has_key: bool) -> Member:
    if not has_key and (room.locked or room.options.mode.is_solo):
        raise RoomError(Code.LOCKED, Message("This room is locked. Ask its host to let you in."))
    is_screen = field(message, "table", bool, False)
    member = Member(None if is_screen else _player(room, message), room.clock())
    if beside := _holder(room, field(message, "beside", str | None, None) or ""):
        member.device = beside.device
    if len(message.get("id") or "") >= SHORTEST_JOIN_ID:
        member.join_id = message["id"]
    _make_room(room, is_screen=is_screen, has_key=has_key)
    room.roster.members.append(member)
    # Someone who left can take their seat back from the bot, by joining under the same name.
    room.roster.sit(room.game.players if room.game else ())
    room.edits += 1
    return member


def _player(room: Room, message: Fields) -> Player:
    name = field(message, "name", str)
    try:
        player = Player(name)
    except UserError as error:
        raise RoomError(Code.BAD_NAME, error.args[0]) from None
    if is_crude(player.name, language_for(room.options.settings.language)):
        raise RoomError(Code.BAD_NAME, Message("That name can't be shown here. Choose another."))
    if room.roster.find(player.name):
        taken = Message("Someone here is called {name}. Add an initial.", name=player.name)
        raise RoomError(Code.NAME_TAKEN, taken)
    return player


def _make_room(room: Room, *, is_screen: bool, has_key: bool) -> None:
    """In a full room, someone who is gone and has no seat makes way."""
    roster = room.roster
    alike = [each for each in roster.members if not each.player] if is_screen else roster.people
    most = limits.SCREENS if is_screen else 1 if room.options.mode.is_solo else limits.PEOPLE
    if len(alike) < most:
        return
    gone = [each for each in alike if not each.is_present and each.seat is None]
    # Guests' screens must not be able to keep the table page out.
    guests = [each for each in alike if is_screen and has_key and not each.is_host]
    if not gone and not guests:
        raise RoomError(Code.FULL, Message("This room is full. It holds {most}.", most=most))
    leaver = min(gone or guests, key=lambda each: each.seen_at)
    turn_out(leaver, RoomError(Code.REMOVED, Message("This screen made way for the host's.")))
    roster.remove(leaver)
