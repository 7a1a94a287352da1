"""Principal variation search with a transposition table, ordered and reduced by the evaluation.

The turn number is part of a position, so no line repeats and a win is scored by the turn on
which it comes. A move that is not searched counts at its evaluation, never as lost: a score past
PROVED is therefore a proof.
"""

from array import array
from collections.abc import Callable
from contextlib import suppress
from math import log
from typing import NamedTuple

from wordrush.rushi.cards import FILES, rank_mask
from wordrush.rushi.engine.armies import HOME, Armies, Army, Step
from wordrush.rushi.engine.network import MODULUS, SIGN, ZERO, Network

WIN = 20_000
PROVED = WIN - 1000
INFINITY = WIN + 1
# Stands for a blocked step among the opponent's scores, which are offset by ZERO.
BLOCKED = 0xFFFF
MAX_DEPTH = 100
# The most positions and armies kept, under 1 GB in all. A search with too many armies ends early.
CAPACITY = 400_000
MOVES_KEPT = 4
POSITIONS_BETWEEN_POLLS = 16

# A move loses a ply for each GAP by which it looks worse than what we have, and more for being
# late in the order.
GAP = 60
LATENESS = [int(1.5 * log(index + 1)) for index in range(512)]
WINDOW = 30

# Each step's score for the opponent, and the steps' indices from best to worst.
Ranking = tuple["array[int]", "array[int]"]
# Depth, lower bound, upper bound, the best step's index, and the ranking if one was made.
Entry = tuple[int, int, int, int, Ranking | None]


class Variation(NamedTuple):
    """The mover's army after the best move so far, and what is known of it."""

    army: Army
    score: int
    depth: int


class _StopError(Exception):
    pass


class Search:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.armies = Armies(network)
        self.table: dict[int, Entry] = {}
        self.positions = self._moves = 0
        self._deadline = network.features.settings.deadline
        self._last_turn = network.features.settings.last_turn
        self._far_row = rank_mask(network.features.settings.ranks - 1)
        self._expired: Callable[[], bool] = bool
        # The position being chosen for, and the index of its best step so far.
        self._root = self._leader = -1

    def forget(self) -> None:
        self.table.clear()
        self.armies.known.clear()

    def tidy(self) -> None:
        """Start afresh every few moves, since freeing a big table would eat into a move's time."""
        self._moves += 1
        if self._moves % MOVES_KEPT == 0 or len(self.table) + len(self.armies.known) > CAPACITY / 2:
            self.forget()

    def result(self, mover: Army, waiter: Army, turn: int) -> int | None:
        """The mover's score if the game is over after `turn` turns."""
        if waiter.locks == HOME:
            return turn - WIN
        if turn == self._deadline:
            late, other_late = mover.blocks & self._far_row, waiter.blocks & self._far_row
            if late or other_late:
                return (bool(other_late) - bool(late)) * (WIN - turn)
        elif turn == self._last_turn:
            lead = mover.locks.bit_count() - waiter.locks.bit_count()
            return ((lead > 0) - (lead < 0)) * (WIN - turn)
        return None

    def choices(self, mover: Army, waiter: Army, turn: int) -> list[Army]:
        """The armies that the mover can become, ordered by the evaluation alone, the best first."""
        steps = self._steps(mover, waiter, turn)
        _, order = self._rank(mover, waiter, turn, steps)
        return [self.armies.after(mover, steps[index]) for index in order]

    def best(
        self, mover: Army, waiter: Army, turn: int, depth: int, expired: Callable[[], bool] = bool
    ) -> Variation:
        """Deepen until `depth` is reached, the result is proved, or the time has `expired`."""
        self._expired = expired
        steps = self._steps(mover, waiter, turn)
        scores, order = ranking = self._rank(mover, waiter, turn, steps)
        self._root, self._leader = mover.as_mover + waiter.as_waiter + turn, order[0]
        score, reached = ZERO - scores[order[0]], 1
        with suppress(_StopError):
            while reached < depth and abs(score) < PROVED:
                score = self._aspire(mover, waiter, turn, reached + 1, score, ranking)
                reached += 1
        return Variation(self.armies.after(mover, steps[self._leader]), score, reached)

    def _aspire(
        self, mover: Army, waiter: Army, turn: int, depth: int, guess: int, ranking: Ranking
    ) -> int:
        """Search the root in a window round `guess`, widened until the score falls inside."""
        window = WINDOW if depth > 3 else INFINITY
        alpha, beta = guess - window, guess + window
        while True:
            # A stored bound would answer for the root without choosing a move.
            self.table[self._root] = 0, -INFINITY, INFINITY, self._leader, ranking
            score = self._search(mover, waiter, turn, depth, alpha, beta)
            window *= 3
            if score <= alpha:
                alpha = score - window
            elif score >= beta:
                beta = score + window
            else:
                return score

    def _steps(self, mover: Army, waiter: Army, turn: int) -> list[Step]:
        steps = mover.steps or self.armies.plan(mover)
        if mover.swapped:
            blocked = waiter.blocks | HOME if turn >= self._deadline else waiter.blocks
            for step in steps:
                if not step[0] & blocked:
                    return steps
            return [self.armies.passing(mover)]
        return steps

    def _rank(self, mover: Army, waiter: Army, turn: int, steps: list[Step]) -> Ranking:
        blocked = waiter.blocks | HOME if turn >= self._deadline else waiter.blocks
        turn += 1
        base = mover.unbanned + waiter.mover + self.network.clock[turn]
        signs = self.network.signs
        # Most of the bot's time is spent here. The arithmetic is explained in network.py.
        scores = [
            BLOCKED
            if needs & blocked
            else ((lanes := base + change) & (up := lanes & signs) - (up >> SIGN)) % MODULUS
            for needs, change, _ in steps
        ]
        order = sorted(range(len(steps)), key=scores.__getitem__)
        del order[len(order) - scores.count(BLOCKED) :]
        ending = turn == self._deadline or turn == self._last_turn
        if ending or mover.locks.bit_count() == FILES - 1:
            for index in order:
                if ending or steps[index][0] & self._far_row:
                    result = self.result(waiter, self.armies.after(mover, steps[index]), turn)
                    if result is not None:
                        scores[index] = ZERO + result
            order.sort(key=scores.__getitem__)
        return array("i", scores), array("H", order)

    def _search(
        self, mover: Army, waiter: Army, turn: int, depth: int, alpha: int, beta: int
    ) -> int:
        key = mover.as_mover + waiter.as_waiter + turn
        ranking, first = None, -1
        if entry := self.table.get(key):
            known_depth, lower, upper, first, ranking = entry
            if lower >= beta and (known_depth >= depth or lower > PROVED):
                return lower
            if upper <= alpha and (known_depth >= depth or upper < -PROVED):
                return upper
            if lower == upper and known_depth >= depth:
                return lower
        self.positions += 1
        if not self.positions % POSITIONS_BETWEEN_POLLS:
            if len(self.table) > CAPACITY:
                self.table.clear()
            if self._expired() or len(self.armies.known) > CAPACITY:
                raise _StopError

        steps = self._steps(mover, waiter, turn)
        scores, order = ranking = ranking or self._rank(mover, waiter, turn, steps)
        best = ZERO - scores[order[0]]
        if depth == 1 or best > PROVED:
            self.table[key] = 1, best, best, order[0], ranking
            return best
        if first >= 0 and first != order[0]:
            order = order[:]
            order.remove(first)
            order.insert(0, first)

        floor, best = alpha, -INFINITY
        turn += 1
        ending = turn == self._deadline or turn == self._last_turn
        after, search = self.armies.after, self._search
        for place, index in enumerate(order):
            score = ZERO - scores[index]
            reduced = depth - 1 - LATENESS[place]
            if score < alpha < PROVED:
                reduced -= (alpha - score) // GAP
            if reduced < 1 and score <= alpha:
                if score > best:
                    best = score
                if place:
                    break
                continue
            army = after(mover, steps[index])
            if not ending or self.result(waiter, army, turn) is None:
                if place or reduced < depth - 1:
                    score = -search(waiter, army, turn, max(reduced, 1), -alpha - 1, -alpha)
                    if score > alpha and (reduced < depth - 1 or score < beta):
                        score = -search(waiter, army, turn, depth - 1, -beta, -alpha)
                else:
                    score = -search(waiter, army, turn, depth - 1, -beta, -alpha)
            if score > best:
                best = score
                if score > alpha:
                    alpha, first = score, index
                    if key == self._root:
                        self._leader = index
                    if score >= beta:
                        break
        lower = best if best > floor else -INFINITY
        self.table[key] = depth, lower, best if best < beta else INFINITY, first, ranking
        return best
