"""A room's time: allowing for lag, waiting for a player who is gone, and ending a slow vote."""

import math
from typing import Any

from wordrush.live import TABLE, LivePlay, Phase, commands
from wordrush.live.commands import Command
from wordrush.web import limits
from wordrush.web.protocol import Fields
from wordrush.web.roster import Member, Roster


class Pacing:
    """It moves the game on only by the commands that a person at the table could give."""

    def __init__(self, live: LivePlay[Any], roster: Roster, *, timed_votes: bool) -> None:
        self.live, self._roster, self._timed_votes = live, roster, timed_votes
        self.wait_ends_at: float | None = None  # Set while the game is paused for a player.
        self.vote_ends_at = math.inf
        self._vote_was_extended = False
        self._resumes_at = math.inf
        self._waited_for: set[int] = set()
        self._round: object = None
        self._turn: object = None
        self._allowed = 0.0  # Seconds of delay that this turn has not been charged.

    @property
    def absent(self) -> Member | None:
        """The person whose turn it is, if they are gone."""
        member = self._on_turn() if self.live.phase in (Phase.ROUND, Phase.PAUSED) else None
        return member if member and not member.is_present else None

    @property
    def due_at(self) -> float:
        """When `settle` will next have something to do."""
        wait = math.inf if self.wait_ends_at is None else self.wait_ends_at
        return min(
            self.live.next_event_at + self._delay(), wait, self.vote_ends_at, self._resumes_at
        )

    def send(self, kind: type[Command], seat: int | None, at: float, arguments: Fields) -> None:
        """Give a command that arrived at `at`.

        The board took half a round trip to reach the player, and their answer the other half.
        Everyone's commands go back as far, or they could run the sand out under that answer.
        """
        delay = self._delay()
        self.live.send(kind(seat, at - delay, **arguments))
        self._allowed += delay
        if kind in (commands.GiveWord, commands.Mean) and not self._vote_was_extended:
            # The table has a new word to think about, but can't be kept voting for ever.
            self.vote_ends_at, self._vote_was_extended = math.inf, True

    def settle(self, now: float) -> None:
        self._wait(now)
        self.live.advance(now - self._delay())
        self._wait(now)  # A bot may have passed the turn to someone who is gone.
        self._time_vote(now)

    def _on_turn(self) -> Member | None:
        round_ = self.live.round
        if round_ is None or self.live.players[round_.turn].bot:
            return None
        return self._roster.in_seat(round_.turn)

    def _delay(self) -> float:
        round_, member = self.live.round, self._on_turn()
        if not (round_ and member and member.connection) or self.live.phase is not Phase.ROUND:
            return 0.0
        if (turn := (round_, round_.turn_began)) != self._turn:
            self._turn, self._allowed = turn, 0.0
        return max(min(member.connection.delay, limits.DELAY_A_TURN - self._allowed), 0.0)

    def _wait(self, now: float) -> None:
        live, absent, alone = self.live, self.absent, not self._roster.anyone_present
        if live.round is not self._round:
            self._round, self._waited_for = live.round, set()
        if live.phase is not Phase.PAUSED:
            self.wait_ends_at = None
        if self.wait_ends_at is None:
            if not absent or live.phase is not Phase.ROUND:
                return
            if absent.seat in self._waited_for and not alone:
                return
            assert absent.seat is not None
            self._waited_for.add(absent.seat)
            live.advance(absent.seen_at)
            if live.phase is not Phase.ROUND:
                return
            # A phone that loses Wi-Fi is missed only seconds later, which must cost it no sand.
            live.send(commands.Pause(TABLE, absent.seen_at))
            self.wait_ends_at = math.inf
        if not absent or now >= self.wait_ends_at:
            self.wait_ends_at = None
            live.send(commands.Resume(TABLE, now))
        elif alone:
            self.wait_ends_at = math.inf  # Nobody is being kept waiting.
        else:
            self.wait_ends_at = min(self.wait_ends_at, now + limits.FOR_A_PLAYER)

    def _time_vote(self, now: float) -> None:
        live = self.live
        if live.phase is not Phase.PAUSED:
            self._resumes_at = math.inf
        elif now >= self._resumes_at:
            self._resumes_at = math.inf
            live.send(commands.Resume(TABLE, now))
            self._wait(now)
        if live.phase is not Phase.VOTE or not self._timed_votes:
            self.vote_ends_at, self._vote_was_extended = math.inf, False
        elif now < self.vote_ends_at:
            self.vote_ends_at = min(self.vote_ends_at, now + limits.TO_VOTE)
        else:
            self.vote_ends_at, self._vote_was_extended = math.inf, False
            self._close_vote(now)

    def _close_vote(self, now: float) -> None:
        """Those who have not voted side with the referee."""
        vote = self.live.view()["vote"]
        assert vote is not None
        for question in vote["waiting"]:
            if self.live.phase is Phase.VOTE:
                self.live.send(commands.Vote(question["seat"], now, overturn=False))
        if self.live.phase is Phase.VOTE:  # The spoken word was never typed.
            self.live.send(commands.Withdraw(TABLE, now))
        # Those who didn't vote may not resume either.
        ruling = self.live.view()["ruling"]
        if self.live.phase is Phase.PAUSED and not (ruling and ruling["remember_prompt"]):
            self._resumes_at = now + limits.TO_READ_A_RULING
