"""Does `practice --weak` find the weak spots of a simulated player?

    python scripts/measure/weak_spots.py [--rounds 200] [--deals 1000]

The player practises, slow in a tenth of the deck's categories and seldom thinking of B, M or T.
Exits 1 unless --weak then deals both at least twice as often as ordinary practice.
"""

import argparse
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from rush_simulate import SimulatedClock
from wordcheck import Referee
from wordrush.rush.cards import BOARD_SIZE
from wordrush.rush.practice import Drill, Mode, SoloRound
from wordrush.rush.settings import Settings
from wordrush.rush.vocabulary import choose_categories
from wordrush.terminal.rush.practising import PracticeSitting

# In a weak category a word takes twice as long; under a weak letter it is a third as likely.
SLOWER, RARER = 2.0, 1 / 3


@dataclass(frozen=True)
class Shares:
    categories: float
    letters: float


def play(
    round_: SoloRound, clock: SimulatedClock, slow: bool, letters: str, random: Random
) -> None:
    round_.resume()
    while round_.ending is None:
        options = round_.open_words(round_.free_letters)
        weights = {w: RARER if x in letters else 1 for x, words in options.items() for w in words}
        if not weights:
            clock.now = round_.next_event_at
            round_.advance(clock.now)
            return
        clock.now += 5 * (SLOWER if slow else 1) * random.lognormvariate(0, 0.5)
        round_.answer(random.choices(list(weights), list(weights.values()))[0], clock.now)


def dealt_with_and_without(
    home: Path, categories: Collection[str], letters: str, rounds: int, deals: int
) -> tuple[Shares, Shares]:
    """The weak spots' shares of ordinary deals, and of weak ones."""
    clock, random = SimulatedClock(), Random(0)
    sitting = PracticeSitting(home, Drill("Sim"), 0, clock)
    for _ in range(rounds):
        sitting.deal()
        play(
            sitting.round, clock, sitting.round.deal.vocabulary.slug in categories, letters, random
        )
        sitting.save()

    def shares(mode: Mode) -> Shares:
        sitting = PracticeSitting(home, Drill("Sim", mode), 1, clock)
        weak_categories = weak_cards = 0
        for _ in range(deals):
            sitting.deal()
            weak_categories += sitting.round.deal.vocabulary.slug in categories
            weak_cards += sum(letter in letters for letter in sitting.round.deal.letters)
        return Shares(weak_categories / deals, weak_cards / deals / BOARD_SIZE)

    return shares(Mode.PRACTICE), shares(Mode.WEAK)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200, help="rounds of history")
    parser.add_argument("--deals", type=int, default=1000)
    options = parser.parse_args()
    categories = choose_categories(Referee().shelf, Settings())[::10]
    with TemporaryDirectory() as home:
        usual, weak = dealt_with_and_without(
            Path(home), categories, "BMT", options.rounds, options.deals
        )
    print(
        f"weak categories: {usual.categories:.1%} of deals, and {weak.categories:.1%} with --weak"
    )
    print(f"weak letters: {usual.letters:.1%} of cards, and {weak.letters:.1%} with --weak")
    return 0 if weak.categories >= 2 * usual.categories and weak.letters >= 2 * usual.letters else 1


if __name__ == "__main__":
    raise SystemExit(main())
