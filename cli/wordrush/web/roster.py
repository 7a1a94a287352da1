"""Who is in a room, who of them is there just now, who hosts and who has a seat."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from secrets import token_urlsafe

from wordcheck.messages import Message
from wordrush.rush import BotLevel, Player, name_key
from wordrush.web import limits
from wordrush.web.connection import Connection
from wordrush.web.protocol import Code, Fields, RoomError


def new_secret() -> str:
    """A key or a token: 128 random bits."""
    return token_urlsafe(16)


@dataclass(eq=False)
class Member:
    """A person, a bot, or a screen such as the table page, which has no `player`."""

    player: Player | None
    seen_at: float
    token: str = field(default_factory=new_secret)
    join_id: str | None = None
    device: str = field(default_factory=new_secret)  # The same for people who share one.
    is_host: bool = False  # By the room's key, or made so by a host. See `Roster.hosts`.
    games: int = 0
    seat: int | None = None
    stand_in: BotLevel | None = None  # The bot that plays for them until they are back.
    connection: Connection | None = None
    is_present: bool = False
    replies: dict[str, Fields] = field(default_factory=dict)  # By the message's id.

    @property
    def name(self) -> str | None:
        return self.player.name if self.player else None

    @property
    def is_bot(self) -> bool:
        return bool(self.player and self.player.bot)


class Roster:
    def __init__(self) -> None:
        self.members: list[Member] = []  # In the order of joining.
        self.has_had_host = False  # Until then, the first guest to come must not take over.
        self.deputy: Member | None = None  # Hosts while no host is there.
        self.deputy_due_at = math.inf

    @property
    def people(self) -> list[Member]:
        return [member for member in self.members if member.player and not member.is_bot]

    @property
    def anyone_present(self) -> bool:
        return any(member.is_present for member in self.members)

    def hosts(self, member: Member) -> bool:
        return member.is_host or member is self.deputy

    def find(self, name: str) -> Member | None:
        key = name_key(name)
        return next(
            (each for each in self.members if each.name and name_key(each.name) == key), None
        )

    def named(self, name: str) -> Member:
        if member := self.find(name):
            return member
        raise RoomError(Code.REFUSED, Message("Nobody here is called {name}.", name=name))

    def on(self, connection: Connection) -> Member | None:
        return next((each for each in self.members if each.connection is connection), None)

    def in_seat(self, seat: int) -> Member | None:
        """None if they have left the room."""
        return next((each for each in self.members if each.seat == seat), None)

    def remove(self, member: Member) -> None:
        self.members.remove(member)
        if member is self.deputy:
            self.deputy = None

    def sit(self, players: Sequence[Player]) -> None:
        seats = {name_key(player.name): seat for seat, player in enumerate(players)}
        for member in self.members:
            member.seat = seats.get(name_key(member.name)) if member.name else None

    def line_up(self, seats: int, now: float) -> list[Member]:
        """Who would play a new game. Those who have played least come first, and bots last."""
        people = [
            member
            for member in self.people
            if member.is_present or now - member.seen_at < limits.SEAT_KEPT
        ]
        bots = [member for member in self.members if member.is_bot]
        chosen = [*sorted(people, key=lambda member: member.games), *bots][:seats]
        return [member for member in (*people, *bots) if member in chosen]

    def has_news(self, now: float) -> bool:
        return any(member.is_present != _answers(member, now) for member in self.members)

    def call_roll(self, now: float, *, with_deputy: bool = True) -> None:
        """Note who has come and gone, and pass the hosting on if it is due."""
        for member in self.members:
            member.is_present = _answers(member, now)
            if member.connection:
                member.seen_at = member.connection.heard_at
            if member.is_present:
                member.stand_in = None
        present = [member for member in self.members if member.is_present]
        people = [member for member in present if member.player]
        if any(member.is_host for member in present):
            self.has_had_host, self.deputy, self.deputy_due_at = True, None, math.inf
        elif not with_deputy:
            self.deputy, self.deputy_due_at = None, math.inf
        elif self.deputy in present or not people or not self.has_had_host:
            self.deputy_due_at = math.inf
        elif now >= self.deputy_due_at:
            self.deputy = min(people, key=lambda member: member.seat is None)
            self.deputy_due_at = math.inf
        else:
            self.deputy_due_at = min(self.deputy_due_at, now + limits.FOR_THE_HOST)


def _answers(member: Member, now: float) -> bool:
    return member.connection is not None and now - member.connection.heard_at < limits.SILENCE
