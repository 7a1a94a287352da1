"""Rushi as a library: the rules, both notations and the bot.

>>> board = Board()
>>> board.push("b1c2N")
Move.parse('b1c2N')
>>> board.position()
'sxppxs/6/6/2N3/N1PPXN Xa g - 1'
"""

from wordrush.rushi.board import Board, perft
from wordrush.rushi.bot import Bot, Choice, Level
from wordrush.rushi.cards import Colour, Face, Kind, Settings, parse_square, square_name
from wordrush.rushi.errors import IllegalMoveError, NotationError
from wordrush.rushi.moves import Move
from wordrush.rushi.rules import Ending, Outcome

__all__ = [
    "Board",
    "Bot",
    "Choice",
    "Colour",
    "Ending",
    "Face",
    "IllegalMoveError",
    "Kind",
    "Level",
    "Move",
    "NotationError",
    "Outcome",
    "Settings",
    "parse_square",
    "perft",
    "square_name",
]
