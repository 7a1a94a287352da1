"""The bot, at each of its levels."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from math import exp
from random import Random
from typing import NamedTuple

from wordcheck.errors import InputError
from wordrush.rushi.board import Board, position_of
from wordrush.rushi.cards import Settings
from wordrush.rushi.engine.network import SCALE, shipped_network
from wordrush.rushi.engine.search import MAX_DEPTH, PROVED, Search
from wordrush.rushi.errors import IllegalMoveError
from wordrush.rushi.moves import PASS, Move
from wordrush.rushi.wording import why_illegal

MAX_SECONDS = 3600


class Level(StrEnum):
    BEGINNER = "beginner"
    CASUAL = "casual"
    CLUB = "club"
    EXPERT = "expert"
    MASTER = "master"


class _Handicap(NamedTuple):
    depth: int
    # How often it plays one of the `among` best-looking moves instead of its choice.
    slips: float = 0
    among: int = 0


_HANDICAPS = {
    Level.BEGINNER: _Handicap(depth=1, slips=0.7, among=16),
    Level.CASUAL: _Handicap(depth=1, slips=0.4, among=8),
    Level.CLUB: _Handicap(depth=2, slips=0.2, among=4),
    Level.EXPERT: _Handicap(depth=3),
    Level.MASTER: _Handicap(depth=MAX_DEPTH),
}


@dataclass(frozen=True, slots=True)
class Choice:
    """The bot's move, how many turns ahead it looked, and what it saw.

    `chances` is the share of the point that it expects, from 0 to 1. `lost` is true only when it
    has proved that every move loses.
    """

    move: Move
    depth: int
    chances: float
    lost: bool


def check_seconds(seconds: float) -> None:
    if not 0 < seconds <= MAX_SECONDS:
        raise InputError(f"Seconds must be above 0 and at most {MAX_SECONDS}, not {seconds}.")


class Bot:
    """Takes at most `seconds` on `clock` for a move. It thinks about one position at a time."""

    def __init__(
        self,
        level: Level = Level.MASTER,
        seconds: float = 1.0,
        *,
        clock: Callable[[], float] = time.monotonic,
        rng: Random | None = None,
    ) -> None:
        check_seconds(seconds)
        self._handicap = _HANDICAPS[Level(level)]
        self._seconds = seconds
        self._clock = clock
        self._rng = rng or Random()
        self._searches: dict[Settings, Search] = {}

    def choose(self, board: Board, *, stop: Callable[[], bool] = bool) -> Choice:
        """Choose a move, early if `stop` returns true."""
        # The margin is for noticing the time, and for handing the move over.
        until = self._clock() + self._seconds * 0.98 - 0.002
        position = position_of(board)
        successors = position.successors()
        if not successors:
            raise IllegalMoveError(why_illegal(position, PASS))
        if board.settings not in self._searches:
            self._searches[board.settings] = Search(shipped_network(board.settings))
        search = self._searches[board.settings]
        search.tidy()
        enlist = search.armies.enlist
        now = enlist(position.mover), enlist(position.waiter), position.turns
        moves = {enlist(after.waiter).facts: move for move, after in successors.items()}
        # A forced move needs only a short look, to see whether the game is lost.
        depth = min(self._handicap.depth, MAX_DEPTH if len(moves) > 1 else 6)
        line = search.best(*now, depth, lambda: self._clock() >= until or stop())
        army = line.army
        if abs(line.score) < PROVED and self._rng.random() < self._handicap.slips:
            army = self._rng.choice(search.choices(*now)[: self._handicap.among])
        chances = 1 / (1 + exp(-line.score / SCALE))
        return Choice(moves[army.facts], line.depth, chances, line.score < -PROVED)
