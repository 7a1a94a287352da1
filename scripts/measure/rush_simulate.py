"""Bots play Word Rush on a simulated clock, with the real referee and the deck.

    python scripts/measure/rush_simulate.py [--games 10000] [--pairs 1000] [--category NAME]...

Exits 1 unless every game has one winner, each level beats the one below in 70% of games, and no
seat among equals is further than 5 points from its even share.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise
from random import Random
from statistics import mean

from wordcheck import Referee, Spelling
from wordrush.rush.deck import choose_categories
from wordrush.rush.game import Game
from wordrush.rush.match import Match
from wordrush.rush.settings import MOST_PLAYERS, BotLevel, Scoring, Settings, with_bots
from wordrush.rush.vocabulary import judge_by, load_vocabulary

# A table of six has had all but one put out by then.
MOST_ROUNDS = 3 * MOST_PLAYERS - 1


@dataclass
class SimulatedClock:
    now: float = 0.0

    def __call__(self) -> float:
        return self.now


class Simulation:
    def __init__(self, referee: Referee, categories: Sequence[str] = ()) -> None:
        self.slugs = choose_categories(referee.shelf, Settings(categories=tuple(categories)))
        self._vocabulary_of = cache(partial(load_vocabulary, referee))
        self._judge_of = partial(judge_by, referee, spelling=Spelling.FORGIVING)

    def play(
        self, levels: Sequence[BotLevel], scoring: Scoring, seed: int, first: int = 0
    ) -> Match:
        game = Game(with_bots([], levels), Settings(scoring=scoring), first)
        match = Match.begin(game, self.slugs, seed)
        while match.game.winner is None and len(match.game.losers) < MOST_ROUNDS:
            round_ = match.deal(self._vocabulary_of, self._judge_of)
            round_.play_out()
            match.score(round_)
        return match

    def mixed_game(self, seed: int) -> Match:
        """Consecutive seeds go through every table size and both variants."""
        levels = Random(seed).choices(list(BotLevel), k=2 + seed % (MOST_PLAYERS - 1))
        return self.play(levels, list(Scoring)[seed % 2], seed)

    def win_rate(self, better: BotLevel, worse: BotLevel, games: int) -> float:
        """Each starts half of the games."""
        scoring = Scoring.LAST_STANDING
        played = (self.play([better, worse], scoring, seed, seed % 2) for seed in range(games))
        return mean(match.game.winner == 0 for match in played)

    def seat_shares(self, level: BotLevel, seats: int, games: int) -> list[float]:
        """The first seat always starts."""
        played = (self.play([level] * seats, Scoring.LAST_STANDING, seed) for seed in range(games))
        wins = Counter(match.game.winner for match in played)
        return [wins[seat] / games for seat in range(seats)]


def has_one_winner(game: Game) -> bool:
    """Worked out afresh from the losses, so that it doesn't just ask the rules again."""
    losses = [game.losers.count(seat) for seat in range(len(game.players))]
    outs_needed = 1 if game.settings.scoring is Scoring.QUICK else len(losses) - 1
    leaders = [seat for seat, count in enumerate(losses) if count == min(losses)]
    return max(losses) == 3 and losses.count(3) >= outs_needed and leaders == [game.winner]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="games at mixed tables")
    parser.add_argument("--pairs", type=int, default=1000, help="games for each comparison")
    parser.add_argument("--category", action="append", default=[])
    options = parser.parse_args()
    simulation, met = Simulation(Referee(), options.category), []

    ended = rounds = words = 0
    for match in map(simulation.mixed_game, range(options.games)):
        ended += has_one_winner(match.game)
        rounds, words = rounds + len(match.game.losers), words + len(match.said)
    met.append(ended == options.games)
    print(f"{ended} of {options.games} games had one winner, on {len(simulation.slugs)} categories")
    print(f"{words / max(rounds, 1):.1f} words a round", flush=True)

    for worse, better in pairwise(BotLevel):
        rate = simulation.win_rate(better, worse, options.pairs)
        met.append(rate >= 0.7)
        print(f"{better} beats {worse}: {rate:.1%}", flush=True)

    for level, seats in [
        *((level, 2) for level in BotLevel),
        *((BotLevel.MEDIUM, n) for n in (3, 4, 6)),
    ]:
        shares = simulation.seat_shares(level, seats, options.pairs)
        met.append(all(abs(share - 1 / seats) <= 0.05 for share in shares))
        print(f"{seats} {level} bots, wins by seat:", *(f"{s:.1%}" for s in shares), flush=True)
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
