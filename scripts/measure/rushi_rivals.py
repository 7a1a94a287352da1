"""Opponents for the Rushi bot. They use the rules, and nothing of the bot's engine."""

from collections.abc import Callable
from functools import cache, lru_cache
from math import inf
from random import Random

from wordrush.rushi import Board, Colour, Face, Kind, Move
from wordrush.rushi.board import position_of
from wordrush.rushi.cards import FILES, HEADING, KIND
from wordrush.rushi.rules import Camp, Position

# A position's worth to one colour, in moves.
Evaluation = Callable[[Position, Colour], float]
WON = 10_000


def _advance(camp: Camp, square: int) -> int:
    rank = square // FILES
    return rank if camp.colour is Colour.BLUE else camp.ranks - 1 - rank


@cache
def _matching(cards: tuple[tuple[int, int], ...], goals: tuple[int, ...]) -> float:
    """The least distance that takes each card, as (ranks to go, file), to its own goal file."""
    if not cards:
        return 0
    ranks, file = cards[0]
    # Only some of a player's cards go diagonally, so a file crossed on the way is half price.
    return min(
        max(ranks, abs(file - goal))
        + min(ranks, abs(file - goal)) / 2
        + _matching(cards[1:], goals[:index] + goals[index + 1 :])
        for index, goal in enumerate(goals)
    )


@lru_cache(maxsize=200_000)
def _moves_to_go(camp: Camp) -> float:
    free = [card for card in camp.cards if card[1] is not Face.LOCKED]
    locked = {square % FILES for square, face in camp.cards if face is Face.LOCKED}
    goals = tuple(file for file in range(FILES) if file not in locked)
    cards = tuple((camp.ranks - 1 - _advance(camp, square), square % FILES) for square, _ in free)
    moves = _matching(cards, goals) - 0.3 * camp.locked
    forward = 1 if camp.colour is Colour.BLUE else -1
    moves += sum(0.6 * (1 - forward * HEADING[face][1]) for _, face in free if face in HEADING)
    if free and {camp.hand, *(KIND[face] for _, face in free)} == {Kind.CORNER}:
        stranded = (sum(cards[0]) + goals[0]) % 2
        moves += 20 * stranded
    return moves


def _lateness(position: Position, camp: Camp) -> float:
    """A penalty for cards at home, which grows as the turns to get them out run short."""
    at_home = (camp.occupied & camp.home).bit_count()
    spare = (position.settings.deadline - position.turns) / 2 - 2 * at_home
    return at_home * max(0, 8 - spare)


def racing(position: Position, colour: Colour) -> float:
    own, other = position.camp(colour), position.camp(colour.other)
    worth = _moves_to_go(other) + _lateness(position, other)
    worth -= _moves_to_go(own) + _lateness(position, own)
    ending = max(0, 20 - (position.settings.last_turn - position.turns))
    return worth + (own.locked - other.locked) * ending / 4


def staying_home(position: Position, colour: Colour) -> float:
    """Sits on the opponent's goal for as long as it dares, and then races."""
    own = position.camp(colour)
    at_home = (own.occupied & own.home).bit_count()
    if position.settings.deadline - position.turns <= 4 * at_home + 12:
        return racing(position, colour)
    return 100 * at_home


def blocking(position: Position, colour: Colour) -> float:
    """Builds a wall before its home row and stands in the way, with no wish to get anywhere."""
    own, other = position.camp(colour), position.camp(colour.other)
    wall = sum(max(0, 3 - abs(_advance(own, square) - 1) * 2) for square, _ in own.cards)
    stopped = (_ahead(other) & own.occupied).bit_count()
    return wall + stopped + _moves_to_go(other) - 5 * other.locked - 2 * _lateness(position, own)


def _ahead(camp: Camp) -> int:
    return camp.occupied << FILES if camp.colour is Colour.BLUE else camp.occupied >> FILES


def advancing(position: Position, colour: Colour) -> float:
    """A newcomer's plan: go forward, and aim singles forward."""
    own = position.camp(colour)
    forward = Face.N if colour is Colour.BLUE else Face.S
    return sum(
        _advance(own, square) - (face in HEADING and face is not forward) / 2
        for square, face in own.cards
    )


class AlphaBeta:
    """A plain search to a fixed depth. It chooses at random among equal moves."""

    def __init__(self, evaluation: Evaluation, depth: int, rng: Random) -> None:
        self._evaluation, self._depth, self._rng = evaluation, depth, rng

    def __call__(self, board: Board) -> Move:
        colour = board.turn
        moves = list(position_of(board).successors().items())
        self._rng.shuffle(moves)
        moves.sort(key=lambda pair: -self._evaluation(pair[1], colour))
        best, alpha = moves[0][0], -inf
        for move, after in moves:
            if (score := -self._score(after, colour, self._depth - 1, -inf, -alpha)) > alpha:
                best, alpha = move, score
        return best

    def _score(
        self, position: Position, us: Colour, depth: int, alpha: float, beta: float
    ) -> float:
        mover = position.mover.colour
        if outcome := position.outcome():
            return outcome.winner is not None and (WON + depth) * (
                1 if outcome.winner is mover else -1
            )
        sign = 1 if mover is us else -1
        if not depth:
            return sign * self._evaluation(position, us)
        successors = list(position.successors().values())
        if depth > 1:
            successors.sort(key=lambda after: -sign * self._evaluation(after, us))
        for after in successors:
            alpha = max(alpha, -self._score(after, us, depth - 1, -beta, -alpha))
            if alpha >= beta:
                break
        return alpha
