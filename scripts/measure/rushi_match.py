"""Play Rushi matches: each random opening twice, with the colours swapped.

    python scripts/measure/rushi_match.py master:alphabeta master:expert --games 100 --seconds 0.1

A side's time is the CPU time of this process, so that a busy machine does not change the result.
Nobody resigns, and a draw is half a point.
"""

import argparse
import gc
import time
from collections import Counter
from collections.abc import Callable
from random import Random

from rushi_rivals import AlphaBeta, advancing, blocking, racing, staying_home
from wordrush.rushi import Board, Bot, Colour, Level, Move, Outcome, Settings

Player = Callable[[Board], Move]
RIVALS = {
    "alphabeta": (racing, 3),
    "home": (staying_home, 2),
    "blocker": (blocking, 2),
    "newcomer": (advancing, 1),
}
OPENING_TURNS = 4


def make_player(name: str, seconds: float, rng: Random) -> Player:
    if name in RIVALS:
        return AlphaBeta(*RIVALS[name], rng)
    bot = Bot(Level(name), seconds, clock=time.process_time, rng=rng)
    return lambda board: bot.choose(board).move


def opening(settings: Settings, rng: Random) -> Board:
    board = Board(settings=settings)
    for _ in range(OPENING_TURNS):
        board.push(rng.choice(board.legal_moves))
    return board


def play(board: Board, players: dict[Colour, Player]) -> Outcome:
    while not (outcome := board.outcome()):
        board.push(players[board.turn](board))
    return outcome


def match(first: Player, second: Player, games: int, settings: Settings, seed: int) -> str:
    """The first player's result."""
    rng = Random(seed)
    results: Counter[str] = Counter()
    endings: Counter[str] = Counter()
    for _ in range(games // 2):
        start = opening(settings, rng)
        for colour in Colour:
            outcome = play(start.copy(), {colour: first, colour.other: second})
            results[{colour: "won", None: "drawn"}.get(outcome.winner, "lost")] += 1
            endings[outcome.ending.value] += 1
    points = (results["won"] + results["drawn"] / 2) / results.total()
    tally = ", ".join(f"{results[result]} {result}" for result in ("won", "drawn", "lost"))
    return f"{points:.1%} ({tally}); ended by {dict(endings)}"


def main() -> None:
    names = [*Level, *RIVALS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", nargs="+", help=f"FIRST:SECOND, from {', '.join(names)}")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=0.1)
    parser.add_argument("--directions", type=int, default=4)
    parser.add_argument("--ranks", type=int, default=5)
    parser.add_argument("--deadline", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    pairs = [pair.split(":") for pair in options.pairs]
    if options.games < 2 or any(len(pair) != 2 or set(pair) - set(names) for pair in pairs):
        parser.error(f"play 2 games or more, between two of {', '.join(names)}")
    settings = Settings(options.directions, options.ranks, options.deadline)
    gc.disable()  # As `rushi best` does.
    for pair in pairs:
        rng = Random(options.seed)
        first, second = (make_player(name, options.seconds, rng) for name in pair)
        result = match(first, second, options.games, settings, options.seed)
        print(f"{pair[0]} against {pair[1]}: {result}", flush=True)


if __name__ == "__main__":
    main()
