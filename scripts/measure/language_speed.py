"""Times verdicts outside English, on a file like referee_accuracy.py's: cold, then warm."""

import argparse
import csv
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from referee_speed import BARE_TYPER, WORDRUSH, run
from wordcheck import Referee

Row = dict[str, str]


def cold(rows: list[Row], folder: Path, home: Path, rounds: int) -> None:
    (folder / "bare.py").write_text(BARE_TYPER)
    typo = next(row for row in rows if row["kind"] == "typo")
    check = [*WORDRUSH, "check", "--category", typo["category"]]
    commands = {
        "bare Typer command": [sys.executable, str(folder / "bare.py"), "word"],
        "check of an entry": [*check, typo["means"]],
        "check of a typo": [*check, typo["answer"]],
    }
    first, _ = run(commands["check of a typo"], home)
    runs = [[run(command, home)[0] for command in commands.values()] for _ in range(rounds)]
    medians = [statistics.median(each) for each in zip(*runs, strict=True)]
    print(f"Cold start on {typo['category']}, median of {rounds}")
    names = [*commands, "the first ever, filling the cache"]
    for name, seconds in zip(names, [*medians, first], strict=True):
        print(f"  {name:36}{seconds * 1000:6.0f} ms {seconds / medians[0]:5.2f}x")


def warm(rows: list[Row], home: Path) -> None:
    referee, times = Referee(home), []
    for slug in sorted({row["category"] for row in rows}):
        referee.warm(slug)
        said = [entry.text for entry in referee.shelf.category(slug).entries()[:5]]
        own = [row for row in rows if row["category"] == slug]
        answers = [text for row in own for text in (row["answer"], row["means"]) if text]
        for answer in answers:
            start = time.thread_time()
            referee.check(answer, slug, said=said)
            times.append((time.thread_time() - start) * 1e6)
    percentiles = statistics.quantiles(times, n=100)
    print(f"{len(times):,} warm verdicts, with five words said, in processor time")
    print(f"  median {percentiles[49]:.0f} µs, 99th percentile {percentiles[98]:.0f} µs")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path)
    parser.add_argument("--packs", type=Path, help="a folder of packs that are not shipped")
    parser.add_argument("--rounds", type=int, default=21)
    options = parser.parse_args()
    with options.answers.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    with tempfile.TemporaryDirectory() as name:
        home = Path(name) / "home"
        if options.packs:
            shutil.copytree(options.packs, home / "packs")
        cold(rows, Path(name), home, options.rounds)
        warm(rows, home)


if __name__ == "__main__":
    main()
