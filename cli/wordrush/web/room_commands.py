"""The messages that run a room, as against those that play its game."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from wordcheck.messages import Message
from wordcheck.service import in_background
from wordrush.live import TABLE, LiveGame, Phase, commands
from wordrush.rush import BotLevel, Player, with_bots
from wordrush.web.joining import turn_out
from wordrush.web.options import RoomMode
from wordrush.web.protocol import Code, Fields, RoomError, field, given_fields
from wordrush.web.room import USUAL_BOT, Room
from wordrush.web.roster import Member

Objection = Callable[[Room], Message | None]
Action = Callable[[Room, Member, Fields], Awaitable[None]]


class RoomCommand(NamedTuple):
    action: Action
    objection: Objection  # Why it can't be done just now, whoever asks.
    for_host: bool = True


def _never(room: Room) -> Message | None:
    return None


def _unless_lobby(room: Room) -> Message | None:
    return Message("That can be changed only in the lobby, between games.") if room.game else None


def _unless_in_play(room: Room) -> Message | None:
    return None if room.game else Message("The game has not begun.")


def _unless_between_rounds(room: Room) -> Message | None:
    is_playing = room.live and room.live.phase not in (*commands.Next.phases, Phase.OVER)
    if is_playing or (room.everyone and room.everyone.round):
        return Message("The round is still being played.")
    return None


def _unless_over(room: Room) -> Message | None:
    return None if room.phase == Phase.OVER else Message("The game is not over yet.")


def _unless_seat_free(room: Room) -> Message | None:
    if room.options.mode.is_solo:
        return Message("Practice is for one player.")
    if room.is_class:
        return Message("Bots don't play when everyone answers at once.")
    if len(room.roster.line_up(room.seats, room.clock())) >= room.seats:
        return Message("All {seats} seats are taken.", seats=room.seats)
    return _unless_lobby(room)


def _unless_class(room: Room) -> Message | None:
    return Message("In this game only the room's key makes a host.") if room.is_class else None


def _unless_waiting(room: Room) -> Message | None:
    if room.pacing and room.pacing.absent:
        return None
    return Message("Only a player who is gone can be skipped, on their turn.")


def _unless_someone_gone(room: Room) -> Message | None:
    if isinstance(room.live, LiveGame) and not room.is_won and _gone(room):
        return None
    return Message("A bot can take only the seat of a player who is gone.")


def _gone(room: Room) -> list[Member]:
    seated = (member for member in room.roster.people if member.seat is not None)
    return [member for member in seated if not member.is_present and not member.stand_in]


async def _start(room: Room, member: Member, message: Fields) -> None:
    wait = field(message, "wait", bool, False)
    if room.game is None or room.is_won:
        await room.new_game()
    if not wait:
        await room.next_round()


async def _rematch(room: Room, member: Member, message: Fields) -> None:
    await room.new_game()


async def _lobby(room: Room, member: Member, message: Fields) -> None:
    if room.game:
        await in_background(room.game.close)
    room.play(None)


async def _settings(room: Room, member: Member, message: Fields) -> None:
    options = room.options.changed({k: v for k, v in message.items() if k not in ("type", "id")})
    if options.mode.is_solo != room.options.mode.is_solo:
        raise RoomError(Code.REFUSED, Message("Practice and games need rooms of their own."))
    if options.mode is RoomMode.EVERYONE and not member.is_host:
        raise RoomError(Code.NOT_HOST, Message("Only the room's own host can choose that."))
    if room.has_owner and not member.is_host:
        before = room.options.settings
        await in_background(partial(room.games.check_guests_choice, before, options.settings))
    room.options = await in_background(
        partial(room.games.checked, options, for_owner=room.has_owner)
    )
    await in_background(room.read_titles)
    if room.is_class:
        room.roster.members = [each for each in room.roster.members if not each.is_bot]


async def _add_bot(room: Room, member: Member, message: Fields) -> None:
    level = field(message, "level", BotLevel, USUAL_BOT)
    # Watchers have names too, but only six players can be given to `with_bots`.
    seated = [each.player for each in room.roster.line_up(room.seats, room.clock()) if each.player]
    bot = with_bots(seated or [Player("-")], [level], room.options.settings.language)[-1]
    if room.roster.find(bot.name):
        raise RoomError(Code.NAME_TAKEN, Message("Remove {name} first.", name=bot.name))
    room.roster.members.append(Member(bot, room.clock()))


async def _player(room: Room, member: Member, message: Fields) -> None:
    chosen = room.roster.named(field(message, "name", str))
    assert chosen.player is not None
    changes: Fields = given_fields(message, Player) | {"name": chosen.player.name}
    player = chosen.player
    if (child := field(message, "child", bool | None, None)) is not None:
        player = player.as_child() if child else Player(player.name, player.bot)
    player = replace(player, **changes)
    if bool(player.bot) != chosen.is_bot:
        raise RoomError(Code.REFUSED, Message("Only a bot has a level, and it must have one."))
    chosen.player = player


async def _remove(room: Room, member: Member, message: Fields) -> None:
    chosen = room.roster.named(field(message, "name", str))
    if chosen.is_host and not member.is_host:
        raise RoomError(Code.REFUSED, Message("Only the room's own host can remove a host."))
    if chosen.is_bot and (objection := _unless_lobby(room)):
        raise RoomError(Code.REFUSED, objection)
    turn_out(chosen, RoomError(Code.REMOVED, Message("The host has removed you from the room.")))
    room.remove(chosen)


async def _leave(room: Room, member: Member, message: Fields) -> None:
    room.remove(member)
    if room.roster.hosts(member):
        room.roster.deputy_due_at = room.clock()  # They won't be back, so don't wait for them.


async def _lock(room: Room, member: Member, message: Fields) -> None:
    room.locked = field(message, "locked", bool, True)


async def _make_host(room: Room, member: Member, message: Fields) -> None:
    chosen = room.roster.named(field(message, "name", str))
    if not member.is_host:
        raise RoomError(Code.NOT_HOST, Message("Only the room's own host can make another."))
    if chosen.is_bot:
        raise RoomError(Code.REFUSED, Message("A bot can't be the host."))
    chosen.is_host = True


async def _skip(room: Room, member: Member, message: Fields) -> None:
    assert room.pacing and room.pacing.absent
    live, seat = room.pacing.live, room.pacing.absent.seat
    if live.phase is Phase.PAUSED:
        live.send(commands.Resume(TABLE, room.clock()))
    live.send(commands.Concede(seat, room.clock()))


async def _seat_bot(room: Room, member: Member, message: Fields) -> None:
    chosen = room.roster.named(field(message, "name", str))
    if chosen not in _gone(room):
        gone = Message("{name} is not a player who is gone.", name=chosen.name)
        raise RoomError(Code.REFUSED, gone)
    chosen.stand_in = field(message, "level", BotLevel, USUAL_BOT)


ROOM_COMMANDS = {
    "start": RoomCommand(_start, _unless_between_rounds),
    "rematch": RoomCommand(_rematch, _unless_over),
    "lobby": RoomCommand(_lobby, _unless_in_play),
    "settings": RoomCommand(_settings, _unless_lobby),
    "add-bot": RoomCommand(_add_bot, _unless_seat_free),
    "player": RoomCommand(_player, _unless_lobby),
    "handicap": RoomCommand(_player, _unless_lobby),
    "remove": RoomCommand(_remove, _never),
    "lock": RoomCommand(_lock, _never),
    "make-host": RoomCommand(_make_host, _unless_class),
    "skip": RoomCommand(_skip, _unless_waiting),
    "seat-bot": RoomCommand(_seat_bot, _unless_someone_gone),
    "leave": RoomCommand(_leave, _never, for_host=False),
}
