"""A room: its members, its options, and the game that they are playing."""

import math
from functools import partial
from typing import Any

from wordcheck.messages import Message
from wordcheck.service import in_background
from wordrush.live import TABLE, LiveGame, LivePlay, Phase, commands
from wordrush.live.everyone import LiveEveryone
from wordrush.live.play import Clock
from wordrush.rush import BotLevel
from wordrush.rush.settings import MOST_PLAYERS
from wordrush.web import everyone, limits
from wordrush.web.games import Checkpoint, Games, RoomArchive, mark_checkpoint
from wordrush.web.options import Options, RoomMode
from wordrush.web.pacing import Pacing
from wordrush.web.protocol import Code, RoomError
from wordrush.web.roster import Member, Roster, new_secret

USUAL_BOT = BotLevel.MEDIUM


class Room:
    """Only its `RoomLoop` changes it, one message at a time."""

    def __init__(
        self, code: str, options: Options, games: Games, clock: Clock, *, has_owner: bool
    ) -> None:
        self.code, self.options, self.games, self.clock = code, options, games, clock
        self.has_owner = has_owner
        self.titles: dict[str, str] = {}
        self.key = new_secret()
        self.roster = Roster()
        self.pacing: Pacing | None = None
        self.everyone: LiveEveryone | None = None  # In place of `live`, in that mode.
        self.locked = False
        self.notice: Message | str = ""
        self.games_begun = 0
        self.used_at = clock()
        self.edits = 0  # It grows with each change that is stored, apart from the game's own.

    @property
    def live(self) -> LivePlay[Any] | None:
        return self.pacing.live if self.pacing else None

    @property
    def game(self) -> LivePlay[Any] | LiveEveryone | None:
        return self.live or self.everyone

    @property
    def is_class(self) -> bool:
        return self.options.mode is RoomMode.EVERYONE

    @property
    def seats(self) -> int:
        if self.is_class:
            return limits.PEOPLE
        return 1 if self.options.mode.is_solo else MOST_PLAYERS

    @property
    def is_won(self) -> bool:
        if self.everyone:
            return self.everyone.game.is_over
        return isinstance(self.live, LiveGame) and self.live.game.winner is not None

    @property
    def phase(self) -> str:
        """As a client that knows nothing of disputes or ties needs it."""
        live = self.live
        if live is None:
            return everyone.plain_phase(self.everyone) if self.everyone else "lobby"
        if live.phase is Phase.READY:
            return Phase.RESULT if isinstance(live, LiveGame) and live.game.losers else "lobby"
        return Phase.OVER if live.phase is Phase.RESULT and self.is_won else live.phase

    @property
    def checkpoint(self) -> Checkpoint | None:
        archive = self.live.archive if self.live else None
        return archive.checkpoint if isinstance(archive, RoomArchive) else None

    @property
    def due_at(self) -> float:
        if live := self.everyone:
            return live.next_event_at + everyone.longest_delay(live, self.roster, self.clock())
        return min(self.roster.deputy_due_at, self.pacing.due_at if self.pacing else math.inf)

    def read_titles(self) -> None:
        """Call it after a change of options, away from the event loop."""
        self.titles = self.games.own_titles(self.options) if self.has_owner else {}

    def play(self, game: LivePlay[Any] | LiveEveryone | None) -> None:
        """With no game, the room is in its lobby."""
        self.everyone = game if isinstance(game, LiveEveryone) else None
        live = None if isinstance(game, LiveEveryone) else game
        timed_votes = not self.options.mode.is_solo
        self.pacing = Pacing(live, self.roster, timed_votes=timed_votes) if live else None
        self.roster.sit(game.players if game else ())
        if isinstance(live, LiveGame):
            members = self.roster.members
            live.devices = {each.seat: each.device for each in members if each.seat is not None}
        self.edits += 1

    def settle(self, now: float) -> None:
        """Do all that follows from who is there, and from the time."""
        deputy = self.roster.deputy
        self.roster.call_roll(now, with_deputy=not self.is_class)
        if self.roster.deputy is not deputy:
            name = self.roster.deputy and self.roster.deputy.name
            self.notice = Message("{name} is the host now.", name=name) if name else ""
        if isinstance(self.live, LiveGame):
            self._fill_seats(self.live)
        if self.pacing:
            self.pacing.settle(now)
        if self.everyone:
            self.edits += everyone.seat_latecomers(self.everyone, self.roster)
            self.everyone.advance(now - everyone.longest_delay(self.everyone, self.roster, now))

    async def new_game(self) -> None:
        """Seat everyone who can have a seat, ready for the first round."""
        members = self.roster.line_up(self.seats, self.clock())
        players = [member.player for member in members if member.player]
        if not players:
            raise RoomError(Code.REFUSED, Message("Nobody has joined with a name yet."))
        live = self.game
        if isinstance(live, LiveGame) and set(players) == set(live.players):
            # The same table goes on with its cards, and its count of games won.
            if live.phase is Phase.RESULT:
                live.send(commands.Next(TABLE, self.clock()))
            live.send(commands.Rematch(TABLE, self.clock()))
            mark_checkpoint(live)
        else:
            seed = None if self.options.seed is None else self.options.seed + self.games_begun
            if self.everyone:
                await in_background(self.everyone.close)
            make = self.games.begin_everyone if self.is_class else self.games.begin
            begin = partial(make, self.options, players, seed, for_owner=self.has_owner)
            live = await in_background(begin)
        self.games_begun += 1
        for member in members:
            member.games, member.stand_in = self.games_begun, None
        self.play(live)

    async def next_round(self) -> None:
        live = self.game
        assert live is not None
        if live.phase in commands.Next.phases or self.everyone:
            await in_background(live.deal)
            if live.phase is Phase.OVER:
                return
        live.send(commands.Next(TABLE, self.clock()))
        self.notice = ""

    def remove(self, member: Member) -> None:
        self.roster.remove(member)
        if self.options.mode.is_solo and member.seat is not None:
            self.play(None)
        if self.everyone and member.seat is not None and not self.is_won:
            self.everyone.unseat(member.seat)
            self.roster.sit(self.everyone.players)
        self.edits += 1

    def _fill_seats(self, live: LiveGame) -> None:
        """A bot plays for whoever has left, or is gone and has been given one."""
        if live.phase is Phase.VOTE or self.is_won:
            return
        for seat, player in enumerate(live.players):
            member = self.roster.in_seat(seat)
            level = (
                (member.player.bot or member.stand_in) if member and member.player else USUAL_BOT
            )
            if level != player.bot:
                live.seat_bot(seat, level)
