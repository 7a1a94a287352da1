"""Time `wordrush play` from the outside, through a real terminal device at 80×24.

    python scripts/measure/rush_latency.py [--verdicts 60] [--rounds 20]

A verdict is timed from writing Enter until its text has been painted. A round's end is timed
from the moment at which the sand must have run out until the result has been painted. Exits 1
if either took over 50 ms.
"""

import argparse
import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from statistics import median
from tempfile import TemporaryDirectory

LIMIT = 0.05
ANSWERS = ("jiraffe", "two cats", "zzqxjvqk", "hipopotamus", "elephants", "great white shark")


class Terminal:
    def __init__(self, device: int) -> None:
        self.device = device

    def press(self, keys: str) -> float:
        now = time.monotonic()
        os.write(self.device, keys.encode())
        return now

    def wait_for(self, *texts: str) -> str:
        """Returns the one of `texts` that was painted."""
        painted = b""
        while not any(text.encode() in painted for text in texts):
            if not select.select([self.device], [], [], 60)[0]:
                raise SystemExit(f"{texts} never showed.")
            painted += os.read(self.device, 65536)
        return next(text for text in texts if text.encode() in painted)

    def idle(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while (left := until - time.monotonic()) > 0:
            if select.select([self.device], [], [], left)[0]:
                os.read(self.device, 65536)


@contextmanager
def game(*options: str) -> Iterator[Terminal]:
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
    table = ["--player", "Anna", "--player", "Bo", "--category", "animals", "--handover", "0"]
    with TemporaryDirectory() as home:
        process = subprocess.Popen(
            [sys.executable, "-m", "wordrush", "play", *table, "--seed", "1", *options],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=os.environ | {"WORDRUSH_HOME": home, "TERM": "xterm-256color"},
        )
        try:
            terminal = Terminal(ours)
            terminal.wait_for("Press Enter")
            yield terminal
        finally:
            process.kill()
            process.wait()
            os.close(ours)
            os.close(theirs)


def verdict_delays(count: int) -> Iterator[float]:
    with game("--glass", "600") as terminal:
        terminal.press("\r")
        terminal.wait_for("give up")
        for number in range(count):
            terminal.press(ANSWERS[number % len(ANSWERS)])
            terminal.idle(0.2 + number % 7 / 100)  # So that Enter falls anywhere between frames.
            pressed = terminal.press("\r")
            terminal.wait_for("✓", "✗", "? ")
            yield time.monotonic() - pressed


def ending_delays(count: int) -> Iterator[float]:
    """A spoken word flips the glass to exactly the least sand, 1 s from when its key went down."""
    with game("--spoken", "--glass", "1", "--least-sand", "1", "--deal-cost", "0") as terminal:
        terminal.press("\r")
        terminal.wait_for("give up")
        letters = cycle("scbpmtad")
        while count:
            terminal.idle(0.1)
            pressed = terminal.press(next(letters))
            is_on_board = terminal.wait_for("✓", "✗") == "✓"
            terminal.wait_for("loses the round")
            if is_on_board:
                count -= 1
                yield time.monotonic() - (pressed + 1)
            terminal.idle(1)
            terminal.press("\r")
            if terminal.wait_for("rematch", "give up") == "rematch":
                terminal.press("r")
                terminal.wait_for("give up")


def report(what: str, delays: list[float]) -> bool:
    late = sum(abs(delay) > LIMIT for delay in delays)
    figures = f"median {median(delays) * 1000:.0f} ms, worst {max(delays) * 1000:.0f} ms"
    print(f"{what}: {figures}; {late} of {len(delays)} over 50 ms", flush=True)
    return not late


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--verdicts", type=int, default=60)
    parser.add_argument("--rounds", type=int, default=20)
    options = parser.parse_args()
    verdicts = report("verdict after Enter", list(verdict_delays(options.verdicts)))
    endings = report("result after the sand", list(ending_delays(options.rounds)))
    print(f"load average: {os.getloadavg()[0]:.1f}")
    return 0 if verdicts and endings else 1


if __name__ == "__main__":
    raise SystemExit(main())
