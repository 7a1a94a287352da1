"""Times a list becoming a linted pack: `pack new --from` and then `pack lint`, as commands.

The target: 5,000 lines in under 10 s, and ten times as many in at most twelve times as long.
Set WORDRUSH_SPACY_MODEL, or install the model, to time the linter with spaCy.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from wordcheck.languages.english import lexicon
from wordcheck.languages.english import wordnet as nouns
from wordcheck.languages.english.tagger import load_tagger

SMALL, LARGE = 5_000, 50_000
MOST_SECONDS, MOST_RATIO = 10, 12


def messy_list(size: int) -> str:
    """Numbered real words and phrases; some have a note, a typo or an adjective, or come twice."""
    random = Random(size)
    names = sorted({name.text for sense in nouns.senses().values() for name in sense.names})
    words = random.sample(lexicon.everyday_words(), size // 2) + random.sample(names, size // 2)
    random.shuffle(words)
    lines = []
    for number, word in enumerate(words, 1):
        other = random.choice(words)
        slips = [f"{word} (see {other})", word[:-2] + word[-1] + word[-2:-1], f"big {other}", other]
        lines.append(f"{number}. {random.choice(slips) if random.random() < 0.1 else word}\n")
    return "".join(lines)


def seconds(home: str, *arguments: str) -> float:
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-m", "wordrush", "pack", *arguments],
        env=os.environ | {"WORDRUSH_HOME": home},
        capture_output=True,
        text=True,
    )
    taken = time.perf_counter() - start
    if "Made " not in done.stdout and "Linted " not in done.stdout:
        raise SystemExit(done.stderr)
    return taken


def _processor_seconds() -> float:
    """Unlike the time on the clock, this hardly grows when the machine is busy."""
    return os.times().children_user + os.times().children_system


def timed(size: int, runs: int) -> float:
    text, times = messy_list(size), []
    before = _processor_seconds()
    for _ in range(runs):
        with tempfile.TemporaryDirectory() as home:
            path = Path(home) / "list.txt"
            path.write_text(text, encoding="utf-8")
            times.append(
                (seconds(home, "new", "big", "--from", str(path)), seconds(home, "lint", "big"))
            )
    new, lint = median(each[0] for each in times), median(each[1] for each in times)
    processor = (_processor_seconds() - before) / runs
    print(
        f"{size:>6,} lines: new {new:.1f} s + lint {lint:.1f} s = {new + lint:.1f} s "
        f"({processor:.1f} s of processor time)"
    )
    return new + lint


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="The median of this many is taken.")
    runs = max(1, parser.parse_args().runs)
    print("With spaCy's model." if load_tagger() else "Without spaCy's model.")
    small, large = timed(SMALL, runs), timed(LARGE, runs)
    met = small < MOST_SECONDS and large <= MOST_RATIO * small
    print(f"Ratio {large / small:.1f}. The target is {'met' if met else 'missed'}.")
    sys.exit(not met)


if __name__ == "__main__":
    main()
