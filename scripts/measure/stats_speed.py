"""Time `wordrush stats` and the start of a round, with no history and with 10,000 rounds.

    python scripts/measure/stats_speed.py [--rounds 10000] [--runs 7]

Exits 1 if `stats` takes 1 s, or if history slows the start of a round by more than a tenth.
"""

import argparse
import os
import subprocess
import sys
import time
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from rush_simulate import SimulatedClock
from weak_spots import play
from wordrush.home import referee_at
from wordrush.live import Archive, Library, LivePractice
from wordrush.rush import Drill
from wordrush.rush.record import record_of
from wordrush.store.history import add_round
from wordrush.store.schema import writing

DIFFERENT_ROUNDS = 300
START = ("practice", "--plain", "--player", "Sim", "--category", "animals")


def fill(home: Path, rounds: int) -> None:
    """One player's history: rounds that were really played, stored many times over."""
    clock, random, records = SimulatedClock(), Random(0), []
    live = LivePractice(Library(referee_at(home)), Archive(), Drill("Sim"), seed=0, clock=clock)
    for _ in range(DIFFERENT_ROUNDS):
        round_ = play(live, clock, (), "", random)
        records.append(record_of(round_, 0, "practice", standard=True))
    first = datetime.now().astimezone() - timedelta(hours=rounds)
    with writing(home) as db:
        for number in range(rounds):
            record = records[number % len(records)]
            add_round(db, str(number), record, first + timedelta(hours=number))


def seconds(home: Path, *arguments: str) -> float:
    """The whole command. With no input, practice deals its round and quits."""
    began = time.monotonic()
    subprocess.run(
        [sys.executable, "-m", "wordrush", *arguments],
        env=os.environ | {"WORDRUSH_HOME": str(home)},
        input=b"",
        capture_output=True,
        check=True,
    )
    return time.monotonic() - began


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=7)
    options = parser.parse_args()
    commands = {"stats": ("stats",), "practice": START, "practice --weak": (*START, "--weak")}
    medians = {}
    with TemporaryDirectory() as folder:
        homes = Path(folder, "empty"), Path(folder, "full")
        fill(homes[1], options.rounds)
        for name, command in commands.items():
            # In turns, so that a busy moment falls on both.
            runs = [[seconds(home, *command) for home in homes] for _ in range(options.runs)]
            empty, full = medians[name] = [median(times) for times in zip(*runs, strict=True)]
            print(
                f"{name}: {empty:.2f} s with no history, {full:.2f} s with {options.rounds} rounds"
            )
    print(f"load average: {os.getloadavg()[0]:.1f}")
    empty, full = medians["practice"]
    return 0 if medians["stats"][1] < 1 and full <= 1.1 * empty else 1


if __name__ == "__main__":
    raise SystemExit(main())
