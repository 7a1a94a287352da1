"""Positions and games for Rushi's tests."""

from itertools import count, product
from random import Random

from wordrush.rushi import Board, Colour, Settings
from wordrush.rushi.cards import CHOICES
from wordrush.rushi.game import Game

EVERY_SETTING = [Settings(*values) for values in product(*CHOICES.values())]
START = "sxppxs/6/6/6/NXPPXN Aa b - 0"
TWO_POINTERS = "L1L2L/1X1Pp1/2Nx2/1s1p2/l3l1 Aa b - 40"
MUST_PASS = "LL1LLL/2p3/2N3/1x4/ll2ll Pa b B 60"
NEAR_DEADLINE = "L1LL1L/1P2s1/2x3/2p1s1/lX2l1 Ax g Bg 97"
# Blue locks a sixth card with b4c5, whatever Green does first.
BLUE_WINS = "LL1LLL/1X4/6/2s1p1/l1ll1l Pa b - 60"
GREEN_IS_LOST = "LL1LLL/1X4/6/2s1p1/l1ll1l Pa g - 61"


def random_game(settings, seed):
    """The same board after each move of a game. Odd seeds hurry forward, and so get to the end."""
    rng, board = Random(seed), Board(settings=settings)
    while not board.outcome():
        moves = board.legal_moves
        forward = 1 if board.turn is Colour.BLUE else -1
        onward = [move for move in moves if ((move.square or 0) - (move.pickup or 0)) * forward > 1]
        board.push(rng.choice(onward if onward and seed % 2 else moves))
        yield board


def game_of(position=None, blue=None, green=None, **settings):
    board = Board(position, Settings(**settings))
    return Game(board, {Colour.BLUE: blue, Colour.GREEN: green}, seconds=0.02)


def ticking(step=0.001):
    """A clock that moves on each time it is read."""
    ticks = count()
    return lambda: next(ticks) * step
