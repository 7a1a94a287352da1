"""Compare Rushi's perft with python-chess's, and measure the bot's depth and timekeeping.

    python scripts/measure/rushi_speed.py

Both perfts count from the start, on one core's CPU time, in the same way: moves are generated
at every level and played at all but the last, where the legal ones are counted.
"""

import gc
import time
from collections.abc import Callable
from random import Random
from statistics import median

import chess

from rushi_match import opening
from wordrush.rushi import Board, Bot, Settings, perft

DEPTH = 5


def chess_perft(board: chess.Board, depth: int) -> int:
    if depth == 1:
        return board.legal_moves.count()
    nodes = 0
    for move in board.legal_moves:
        board.push(move)
        nodes += chess_perft(board, depth - 1)
        board.pop()
    return nodes


def rate(name: str, count: Callable[[], int]) -> float:
    started = time.process_time()
    nodes = count()
    seconds = time.process_time() - started
    print(f"{name}: {nodes:,} nodes in {seconds:.2f} s, {nodes / seconds:,.0f} a second")
    return nodes / seconds


def main() -> None:
    ours = rate(f"Rushi perft {DEPTH}", lambda: perft(Board(), DEPTH))
    theirs = rate(f"python-chess perft {DEPTH}", lambda: chess_perft(chess.Board(), DEPTH))
    print(f"{ours / theirs:.1f} times as many")

    gc.disable()  # As `rushi best` does.
    board, bot = opening(Settings(), Random(1)), Bot(seconds=1, clock=time.process_time)
    depths, times = [], []
    while board.turns_played < 34 and not board.outcome():
        started = time.process_time()
        choice = bot.choose(board)
        times.append(time.process_time() - started)
        depths.append(choice.depth)
        board.push(choice.move)
    print(
        f"{len(depths)} moves at 1 s: depth {min(depths)} to {max(depths)}, "
        f"median {median(depths)}; the longest took {max(times):.3f} s"
    )


if __name__ == "__main__":
    main()
