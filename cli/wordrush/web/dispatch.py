"""Who may send which message, and passing it to the room or to its game."""

from collections.abc import Iterable
from functools import partial

from wordcheck.messages import Message
from wordcheck.service import in_background
from wordrush.live import Phase, commands
from wordrush.live.commands import Command
from wordrush.web import everyone, limits
from wordrush.web.protocol import GAME_COMMANDS, Code, Fields, RoomError, arguments_of, field
from wordrush.web.room import Room
from wordrush.web.room_commands import ROOM_COMMANDS
from wordrush.web.roster import Member

FOR_HOST = ("next", "choose-starter")
# These change the owner's packs. They rebuild one, so they run away from the event loop.
CHANGES_A_PACK = ("remember", "add-word", "keep-words")


def allowed(room: Room, member: Member, in_game: Iterable[str]) -> list[str]:
    """What `member` may send now, given the commands that the game would take from their seat."""
    hosts = room.roster.hosts(member)
    own = [
        name
        for name, command in ROOM_COMMANDS.items()
        if (hosts or not command.for_host) and not command.objection(room)
    ]
    others = (name for name in in_game if name not in ROOM_COMMANDS)
    return own + [name for name in others if not _against_role(room, member, name)]


async def carry_out(room: Room, member: Member, message: Fields, at: float) -> None:
    """Raises UserError if the message is refused."""
    name = message["type"]
    if name not in ROOM_COMMANDS and name not in GAME_COMMANDS:
        unknown = Message("There is no message `{name}`.", name=name[:40])
        raise RoomError(Code.BAD_MESSAGE, unknown)
    if objection := _against_role(room, member, name):
        raise objection
    if command := ROOM_COMMANDS.get(name):
        if why := command.objection(room):
            raise RoomError(Code.REFUSED, why)
        await command.action(room, member, message)
        room.edits += 1
    else:
        await _play(room, member, GAME_COMMANDS[name], message, at)


def _against_role(room: Room, member: Member, name: str) -> RoomError | None:
    if name in CHANGES_A_PACK and not member.is_host:
        return _not_host()  # Any guest may come to stand in for a host who is gone.
    if room.roster.hosts(member):
        return None
    if name in ROOM_COMMANDS:
        return _not_host() if ROOM_COMMANDS[name].for_host else None
    if room.everyone and name not in everyone.PLAYERS_COMMANDS:
        return _not_host()
    is_waiting = room.pacing is not None and room.pacing.wait_ends_at is not None
    if name in FOR_HOST or (name == commands.Resume.name and is_waiting):
        return _not_host()
    if room.live and member.seat is None:
        return RoomError(Code.REFUSED, Message("You are watching, and can play the next game."))
    return None


def _not_host() -> RoomError:
    return RoomError(Code.NOT_HOST, Message("Only the host can do that."))


async def _play(
    room: Room, member: Member, kind: type[Command], message: Fields, at: float
) -> None:
    arguments = arguments_of(message, kind)
    if kind is commands.Next and room.game is None:
        await room.new_game()
    if room.everyone:
        if kind is commands.Next and room.everyone.phase is not Phase.PAUSED:
            return await room.next_round()
        kind = commands.Resume if kind is commands.Next else kind
        return everyone.send(room.everyone, member, kind, message, at)
    if room.pacing is None:
        raise RoomError(Code.REFUSED, Message("The game has not begun."))
    if kind is commands.Next:
        if room.pacing.live.phase is not Phase.PAUSED:
            return await room.next_round()
        kind = commands.Resume  # A client that knows only `next` must be able to go on.
    if kind in (commands.Answer, commands.TapCard):
        _check_answer(room, member, message)
    send = partial(room.pacing.send, kind, member.seat, at, arguments)
    return await in_background(send) if kind.name in CHANGES_A_PACK else send()


def _check_answer(room: Room, member: Member, message: Fields) -> None:
    """An answer that was held up on its way must not be judged on a later turn."""
    round_ = room.live.round if room.live else None
    number = field(message, "round", int | None, None)
    after = field(message, "after", int | None, None)
    if round_ is None:
        return
    # Practice doesn't number its rounds, and there one's own word doesn't pass the turn.
    if not room.options.mode.is_solo:
        since = [] if after is None else round_.attempts[max(after, 0) :]
        if number not in (None, round_.number) or any(attempt.counts for attempt in since):
            raise RoomError(Code.STALE, Message("That answer was for an earlier turn."))
    refused = sum(each.seat == member.seat and not each.counts for each in round_.attempts)
    if refused >= limits.REFUSALS_A_ROUND:
        most = Message("You have had {count} answers refused this round.", count=refused)
        raise RoomError(Code.REFUSED, most)
