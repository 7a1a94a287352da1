"""A room in which everyone plays at once: its seats, its time, and its commands."""

import math

from wordcheck.messages import Message
from wordrush.live import commands
from wordrush.live.commands import Command
from wordrush.live.everyone import FOR_PLAYERS, LiveEveryone
from wordrush.live.view import Phase
from wordrush.web.protocol import Code, Fields, RoomError, arguments_of, field
from wordrush.web.roster import Member, Roster

PLAYERS_COMMANDS = {kind.name for kind in FOR_PLAYERS}


def seat_latecomers(live: LiveEveryone, roster: Roster) -> bool:
    """Whether anyone was given a seat."""
    seats = len(live.players)
    for member in roster.members:
        if member.seat is None and member.is_present and member.player and not live.game.is_over:
            live.seat(member.player)
    if len(live.players) > seats:
        roster.sit(live.players)
    return len(live.players) > seats


def longest_delay(live: LiveEveryone, roster: Roster, now: float) -> float:
    """The round stays open this long after the sand has run out, for answers on their way."""
    if now < live.next_event_at or math.isinf(live.next_event_at):
        return 0.0
    return max((each.connection.delay for each in roster.people if each.connection), default=0.0)


def send(
    live: LiveEveryone, member: Member, kind: type[Command], message: Fields, at: float
) -> None:
    """Give a command that arrived at `at`. Each player's own round trip is allowed for."""
    arguments = arguments_of(message, kind)
    if kind is commands.Answer:
        number = field(message, "round", int | None, None)
        if live.round and number not in (None, len(live.game.sheets) + 1):
            raise RoomError(Code.STALE, Message("That answer was for an earlier round."))
    if kind in FOR_PLAYERS and member.connection:
        at -= member.connection.delay
        if at >= live.next_event_at:  # Advancing to it would close the round on a slower line.
            raise RoomError(Code.REFUSED, Message("The round is over."))
    live.send(kind(member.seat, at, **arguments))


def plain_phase(live: LiveEveryone) -> str:
    """A client that can't rule on unsure words finds a result, from which `next` goes on."""
    return {Phase.READY: "lobby", Phase.VOTE: Phase.RESULT}.get(live.phase, live.phase)
