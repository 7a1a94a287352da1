"""Does `practice --weak` find the weak spots of a simulated player?

    python scripts/measure/weak_spots.py [--rounds 200] [--deals 1000]

The player practises, slow in a tenth of the deck's categories and seldom thinking of B, M or T.
Exits 1 unless --weak then deals both at least twice as often as ordinary practice.
"""

import argparse
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from rush_simulate import SimulatedClock
from wordcheck import Referee
from wordrush.home import referee_at
from wordrush.live import TABLE, CommandError, HomeArchive, Library, LivePractice, Phase, commands
from wordrush.live.dealer import PracticeDealer
from wordrush.rush import Drill, Settings
from wordrush.rush.cards import BOARD_SIZE
from wordrush.rush.deal import Deal
from wordrush.rush.practice import SoloRound

# In a weak category a word takes twice as long; under a weak letter it is a third as likely.
SLOWER, RARER = 2.0, 1 / 3


@dataclass(frozen=True)
class Shares:
    categories: float
    letters: float


def play(
    live: LivePractice, clock: SimulatedClock, slow: Collection[str], letters: str, random: Random
) -> SoloRound:
    """One round, by a player who is weak in the `slow` categories and under `letters`."""
    live.send(commands.Next(TABLE, clock.now))
    round_ = live.round
    assert round_ is not None
    pace = 5 * (SLOWER if round_.deal.vocabulary.slug in slow else 1)
    while live.phase is Phase.ROUND:
        options = round_.open_words(round_.free_letters)
        weights = {w: RARER if x in letters else 1 for x, words in options.items() for w in words}
        if not weights:
            clock.now = live.next_event_at
            live.advance(clock.now)
            break
        clock.now += pace * random.lognormvariate(0, 0.5)
        [word] = random.choices(list(weights), list(weights.values()))
        with suppress(CommandError):  # The sand ran out first.
            live.send(commands.Answer(0, clock.now, word))
    return round_


def dealt_with_and_without(
    home: Path, categories: Collection[str], letters: str, rounds: int, deals: int
) -> tuple[Shares, Shares]:
    """The weak spots' shares of ordinary deals, and of weak ones."""
    clock, random, drill = SimulatedClock(), Random(0), Drill("Sim")
    library, archive = Library(referee_at(home)), HomeArchive(home)
    live = LivePractice(library, archive, drill, seed=0, clock=clock)
    for _ in range(rounds):
        play(live, clock, categories, letters, random)

    def shares(dealt: Sequence[Deal]) -> Shares:
        weak_categories = sum(deal.vocabulary.slug in categories for deal in dealt)
        weak_cards = sum(letter in letters for deal in dealt for letter in deal.letters)
        return Shares(weak_categories / deals, weak_cards / deals / BOARD_SIZE)

    form = archive.form_of(drill.player)
    usual, weak = (PracticeDealer(library, drill, Random(1)) for _ in range(2))
    return (
        shares([usual.ordinary() for _ in range(deals)]),
        shares([weak.weak(form)[0] for _ in range(deals)]),
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200, help="rounds of history")
    parser.add_argument("--deals", type=int, default=1000)
    options = parser.parse_args()
    categories = Library(Referee()).categories(Settings())[::10]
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
