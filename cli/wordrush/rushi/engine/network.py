"""The evaluation: a network of one hidden layer, worked out inside a single Python integer.

Each hidden unit is a 15-bit lane of the integer, so one addition updates all of them. A lane's
top bit is set while its unit is positive, which makes a mask that zeroes the others. Even lanes
count for the mover and odd lanes against, and since 2**15 is -1 modulo 2**15 + 1, one remainder
adds them all up.
"""

import gzip
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from wordrush.rushi.cards import Settings
from wordrush.rushi.engine.features import Features, clock_features

FORMAT = "rushi network 1"
LANE = 15
SIGN = LANE - 1
MODULUS = (1 << LANE) + 1
# An extra lane holds this, so that the remainder of a negative score does not wrap round.
ZERO = (1 << SIGN) - 1
# A score is the log-odds of taking the point, times this.
SCALE = 400


class Network:
    """`weights` has a row for each of `Features.rows()` and an even number of columns."""

    def __init__(self, settings: Settings, weights: Sequence[Sequence[int]]) -> None:
        self.features = Features(settings)
        width = len(weights[0])
        size = len(self.features.names)
        rows = [_pack(row) for row in weights]
        self.mover, self.waiter, clock = rows[:size], rows[size : 2 * size], rows[2 * size :]
        self.signs = _pack([1 << SIGN] * (width + 1))
        rest = self.signs + (ZERO << LANE * width)
        self.clock = [
            rest + sum(row for row, holds in zip(clock, facts, strict=True) if holds)
            for facts in (
                clock_features(turn, settings.deadline) for turn in range(settings.last_turn + 1)
            )
        ]


def _pack(row: Sequence[int]) -> int:
    packed = 0
    for weight in reversed(row):
        packed = (packed << LANE) + weight
    return packed


def dump_weights(settings: Settings, weights: Sequence[Sequence[int]]) -> bytes:
    rows = zip(Features(settings).rows(), weights, strict=True)
    lines = [FORMAT, *("\t".join([name, *map(str, row)]) for name, row in rows)]
    return gzip.compress("\n".join(lines).encode(), mtime=0)


def parse_weights(settings: Settings, data: bytes) -> list[list[int]]:
    version, *lines = gzip.decompress(data).decode().split("\n")
    if version != FORMAT:
        raise ValueError(f"Expected {FORMAT!r}, not {version!r}.")
    rows = {name: list(map(int, row)) for name, *row in (line.split("\t") for line in lines)}
    return [rows[name] for name in Features(settings).rows()]


def shipped_weights(settings: Settings) -> list[list[int]]:
    name = f"ranks{settings.ranks}-directions{settings.directions}.tsv.gz"
    return parse_weights(settings, (files("wordrush.rushi.engine.networks") / name).read_bytes())


@cache
def shipped_network(settings: Settings) -> Network:
    return Network(settings, shipped_weights(settings))
