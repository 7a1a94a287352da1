"""Times the referee side by side with what it must match: start-up, verdicts, batch memory.

Give it a file like referee_accuracy.py's to time real typos of animals. Without one, it makes
some up.
"""

import argparse
import csv
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne
from symspellpy import SymSpell, Verbosity

from referee_accuracy import made_up
from wordcheck import Referee
from wordcheck.packs.catalogue import catalogue

BARE_TYPER = "import typer\n\ndef main(word: str):\n    print(word)\n\ntyper.run(main)\n"
WORDRUSH = [sys.executable, "-c", "from wordrush.main import run; run()"]
# A child starts with its parent's peak memory, so a small process must start the measured one.
LAUNCHER = """
import os, subprocess, sys, time
start = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(time.perf_counter() - start, usage.ru_maxrss / 1024)
sys.exit(os.waitstatus_to_exitcode(status))
"""


def run(command: list[str], home: Path) -> tuple[float, float]:
    """A fresh process's seconds, and its peak memory in MB (as Linux counts it)."""
    environment = os.environ | {"WORDRUSH_HOME": str(home)}
    launch = [sys.executable, "-S", "-c", LAUNCHER, *command]
    seconds, megabytes = subprocess.check_output(launch, env=environment).split()
    return float(seconds), float(megabytes)


def start_up(folder: Path, largest: str, right: str, rounds: int) -> None:
    typo = right[:3] + right[2:]
    (folder / "bare.py").write_text(BARE_TYPER)
    check = [*WORDRUSH, "check"]
    commands = {
        "bare Typer command": [sys.executable, str(folder / "bare.py"), "word"],
        "check of a typo, animals": [*check, "jiraffe", "--category", "animals"],
        "check by a card's wording": [*check, "brie", "--card", "Types of cheese"],
        f"check of a typo, {largest}": [*check, typo, "--category", largest],
    }
    firsts = {
        f"first ever check, {largest}": [*check, right, "--category", largest],
        "first ever typo, animals": commands["check of a typo, animals"],
        "first ever categories": [*WORDRUSH, "categories"],
    }
    runs: dict[str, list[tuple[float, float]]] = {name: [] for name in commands | firsts}
    for number in range(rounds):
        for name, command in commands.items():
            runs[name].append(run(command, folder / "home"))
        for name, command in firsts.items():
            runs[name].append(run(command, folder / f"new {number} {name}"))
    bare = statistics.median(seconds for seconds, _ in runs["bare Typer command"])
    print(f"Cold start, median of {rounds}")
    for name, results in runs.items():
        seconds, megabytes = map(statistics.median, zip(*results, strict=True))
        print(f"  {name:42}{seconds * 1000:6.0f} ms {seconds / bare:5.2f}x {megabytes:4.0f} MB")


def timings(call: Callable[[str], object], answers: list[str]) -> list[float]:
    """Microseconds for each answer."""
    results = []
    for answer in answers:
        start = time.perf_counter()
        call(answer)
        results.append((time.perf_counter() - start) * 1e6)
    return results


def slipped(word: str, rng: random.Random) -> str:
    at = rng.randrange(len(word))
    return word[:at] + rng.choice(["", word[at] * 2, rng.choice("aeiourst")]) + word[at + 1 :]


def warm_verdicts(referee: Referee, slug: str, rng: random.Random) -> None:
    words = [entry.text for entry in rng.sample(referee.shelf.category(slug).entries(), 2000)]
    answers = words + [slipped(word, rng) for word in words]
    answers += [made_up(rng.randint(3, 12), rng) for _ in words]
    answers += [f"big {slipped(word, rng)}" for word in words]
    referee.warm(slug)
    times = timings(
        partial(referee.check, category=slug, letters="BCDFGMPS", said=words[:5]), answers
    )
    size = len(referee.shelf.category(slug))
    print(f"Warm verdicts on {slug} ({size:,} entries), with letters and five words said")
    percentiles = statistics.quantiles(times, n=100)
    print(f"  median {percentiles[49]:.0f} µs, 99th percentile {percentiles[98]:.0f} µs")


def against_scans(referee: Referee, typos: list[str], rounds: int) -> None:
    entries = referee.shelf.category("animals").entries()
    words = [entry.text.lower() for entry in entries]
    symspell = SymSpell(max_dictionary_edit_distance=2)
    for word in words:
        symspell.create_dictionary_entry(word, 1)
    referee.warm("animals")
    rivals: dict[str, Callable[[str], object]] = {
        "whole verdict": lambda typo: referee.check(typo, "animals"),
        "rapidfuzz scan": lambda typo: extractOne(typo, words, scorer=OSA.distance, score_cutoff=2),
        "symspellpy look-up": lambda typo: symspell.lookup(typo, Verbosity.TOP, 2),
    }
    means: dict[str, list[float]] = {name: [] for name in rivals}
    for _ in range(rounds):
        for name, call in rivals.items():
            means[name].append(statistics.fmean(timings(call, typos)))
    print(f"Mean over {len(typos)} animal typos ({len(words):,} entries), median of {rounds}")
    for name, results in means.items():
        print(f"  {name:20}{statistics.median(results):6.0f} µs")


def batch_memory(folder: Path, rng: random.Random) -> None:
    print("Peak memory of a batch of different answers")
    for rows in (10_000, 100_000):
        answers = (made_up(rng.randint(4, 10), rng) for _ in range(rows))
        lines = (json.dumps({"answer": answer, "category": "animals"}) for answer in answers)
        (folder / "batch.jsonl").write_text("\n".join(lines))
        command = [*WORDRUSH, "check", "--batch", str(folder / "batch.jsonl"), "--json"]
        seconds, megabytes = run(command, folder / "home")
        print(f"  {rows:7,} rows {megabytes:6.1f} MB {seconds:5.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path, nargs="?")
    parser.add_argument("--rounds", type=int, default=21)
    options = parser.parse_args()
    rng = random.Random(1)
    referee = Referee()
    largest = max(catalogue(referee.shelf)[0], key=lambda summary: summary.entries).slug
    if options.answers:
        with options.answers.open(encoding="utf-8", newline="") as file:
            rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
            typos = [r["answer"] for r in rows if (r["category"], r["kind"]) == ("animals", "typo")]
    else:
        known = [entry for entry in referee.shelf.category("animals").entries() if entry.well_known]
        typos = [slipped(entry.text, rng) for entry in known]
    known = [entry for entry in referee.shelf.category(largest).entries() if entry.well_known]
    longest = max((entry.text for entry in known), key=len)

    with tempfile.TemporaryDirectory() as name:
        start_up(Path(name), largest, longest, options.rounds)
        warm_verdicts(referee, largest, rng)
        against_scans(referee, typos, options.rounds)
        batch_memory(Path(name), rng)


if __name__ == "__main__":
    main()
