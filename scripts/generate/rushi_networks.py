"""Tune the Rushi bot's evaluation by self-play.

Each round plays games with the bot's own search, labels every position with a blend of the
search's later scores and the result (TD(lambda)), and fits the network to recent positions.

    python scripts/generate/rushi_networks.py OUT.tsv.gz --minutes 10 [--start EARLIER.tsv.gz]
"""

import argparse
import gc
import os
import random
import time
from collections import Counter
from math import tanh
from pathlib import Path

# The matrices are small, and more threads only get in one another's way.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray

from wordrush.rushi.cards import FILE_NAMES, FILES, OWNED, Colour, Face, Kind, Settings
from wordrush.rushi.engine.features import STAGES, Features, clock_features
from wordrush.rushi.engine.network import SCALE, Network, dump_weights, parse_weights
from wordrush.rushi.engine.search import Search
from wordrush.rushi.rules import Position, make_camp

Floats = NDArray[np.float32]
# The mover's facts, the waiter's, the turn, and the label from -1 to 1.
Sample = tuple[int, int, int, float]

# Before and after the deadline. A blockade's scores agree with one another even when they are all
# wrong, so there the result must count for more, and no random move may break it.
LAMBDAS = (0.85, 0.96)
# A win is worth a little more for coming sooner, or a won game would show no way forward.
DISCOUNT = 0.999
EXPLORATION = 0.03
# A blockade repeats a few positions for a hundred turns, and is cut short after this many.
PATIENCE = 24
ROUND = 20_000
MEMORY = 1_500_000
BATCH = 2048
REUSE = 3


def scattered(settings: Settings, rng: random.Random) -> Position:
    """A random position from late in a game, where blockades and stranding decide."""
    squares = rng.sample(range(FILES, (settings.ranks - 1) * FILES), 2 * FILES)
    locked = rng.choice((2, 3, 4, 4, 5, 5, 5))
    camps = []
    for colour in Colour:
        hand, *stock = rng.sample(list(Counter(OWNED).elements()), FILES + 1)
        files = rng.sample(range(FILES), min(FILES - 1, locked + rng.choice((-1, 0, 0, 1))))
        cards = [(settings.home_rank(colour.other) * FILES + file, Face.LOCKED) for file in files]
        cards += [(squares.pop(), rng.choice(settings.faces(kind))) for kind in stock[len(files) :]]
        camps.append(make_camp(colour, settings, cards, hand, swapped=False))
    return Position(settings, camps[0], camps[1], rng.randrange(30, settings.last_turn - 20))


def self_play(search: Search, depth: int, rng: random.Random) -> tuple[list[Sample], str]:
    """One game's labelled positions, and how it ended."""
    settings = search.armies.settings
    # Late starts teach the deadline. Spells of careless play, and of holding cards back instead
    # of locking them, teach how to meet styles that self-play would not find.
    start = scattered(settings, rng) if rng.random() < 0.35 else Position.start(settings)
    mover, waiter = search.armies.enlist(start.mover), search.armies.enlist(start.waiter)
    turn = start.turns or (rng.randrange(80) if rng.random() < 0.1 else 0)
    careless = [turn + rng.randrange(8 if rng.random() < 0.9 else 40) for _ in range(2)]
    holding = [rng.randrange(30, 120) if rng.random() < 0.12 else 0 for _ in range(2)]
    most_locked = rng.randrange(FILES)
    played: list[tuple[Sample, bool]] = []
    progress = turn
    while (result := search.result(mover, waiter, turn)) is None:
        # With few cards left, depth is cheap, and a block holds only if it is played exactly.
        further = max(0, mover.locks.bit_count() + waiter.locks.bit_count() - 7)
        line = search.best(mover, waiter, turn, depth + further)
        army = line.army
        exploring = rng.random() < EXPLORATION and (turn < settings.deadline or turn < progress + 4)
        if exploring or (turn < careless[turn % 2] and not start.turns):
            choices = search.choices(mover, waiter, turn)
            army = rng.choice(choices[: rng.choice((3, 6, len(choices)))])
        elif turn < holding[turn % 2] and army.locks.bit_count() > most_locked:
            choices = search.choices(mover, waiter, turn)
            army = next((choice for choice in choices if choice.locks == mover.locks), army)
        value = tanh(line.score / SCALE / 2)
        played.append(((mover.facts, waiter.facts, turn, value), army is line.army))
        if army.locks != mover.locks or turn == settings.deadline:
            progress = turn
        mover, waiter, turn = waiter, army, turn + 1
        if turn - progress > PATIENCE and settings.deadline < turn < settings.last_turn - 16:
            turn += (settings.last_turn - turn - rng.randrange(8, 16)) // 2 * 2
    label = float(np.sign(result))
    samples = []
    for (mine, theirs, when, value), followed in reversed(played):
        trust = LAMBDAS[when >= settings.deadline] if followed else 0
        label = trust * DISCOUNT * -label + (1 - trust) * value
        samples.append((mine, theirs, when, label))
    ending = {settings.deadline: "deadline", settings.last_turn: "count"}.get(turn, "six")
    return samples, ending if result else "draw"


def mirrored(name: str) -> str:
    """The same fact with east and west exchanged."""
    match name.split():
        case [side, "locked", files]:
            marks = zip(FILE_NAMES, reversed(files), strict=True)
            return f"{side} locked " + "".join("." if mark == "." else f for f, mark in marks)
        case [side, stage, face, square] if stage in STAGES and face != "hand":
            file = FILE_NAMES[FILES - 1 - FILE_NAMES.index(square[0])]
            return f"{side} {stage} {face.translate(str.maketrans('EW', 'WE'))} {file}{square[1]}"
    return name


def families(name: str) -> list[str]:
    """Broader facts that `name` shares a weight with, so that rare facts learn from common ones."""
    match name.split():
        case [side, "locked", files]:
            locked = files.replace(".", "")
            return [f"{side} {part}" for part in (*locked, *range(len(locked)))]
        case [side, "left", stock]:
            return [f"{side} {kind}#{n}" for kind in Kind for n in range(stock.count(kind))]
        case [side, _, "hand", kind]:
            return [f"{side} hand {kind}"]
        case [side, stage, face, square] if stage in STAGES:
            parts = (square, f"{face} {square}", f"{stage} {square}", f"{face} rank {square[1]}")
            return [f"{side} {part}" for part in parts]
    return []


class Learner:
    """The network in floating point, its recent positions, and Adam's running averages."""

    def __init__(self, settings: Settings, weights: Floats, rng: np.random.Generator) -> None:
        features = Features(settings)
        names = features.rows()
        self.rng, self.size = rng, len(features.names)
        self.mirror = np.array([names.index(mirrored(name)) for name in names])
        shared = sorted({family for name in names for family in families(name)})
        self.sharing = np.zeros((len(names), len(shared)), np.float32)
        for row, name in enumerate(names):
            self.sharing[row, [shared.index(family) for family in families(name)]] = 1
        self.parameters = np.vstack([weights, np.zeros((len(shared), weights.shape[1]), "f")])
        self.mean, self.variance = np.zeros_like(self.parameters), np.zeros_like(self.parameters)
        self.signs = np.resize(np.array([1, -1], np.float32), weights.shape[1])
        turns = range(settings.last_turn)
        self.clock = np.array([clock_features(turn, settings.deadline) for turn in turns], np.uint8)
        self.bytes = (2 * self.size + 7) // 8
        self.facts = np.zeros((MEMORY, self.bytes), np.uint8)
        self.turns = np.zeros(MEMORY, np.int16)
        self.labels = np.zeros(MEMORY, np.float32)
        self.seen = self.steps = 0

    def weights(self) -> Floats:
        own = len(self.sharing)
        weights: Floats = self.parameters[:own] + self.sharing @ self.parameters[own:]
        return weights

    def remember(self, samples: list[Sample]) -> None:
        slots = np.arange(self.seen, self.seen + len(samples)) % MEMORY
        packed = b"".join(
            (mine | theirs << self.size).to_bytes(self.bytes, "little")
            for mine, theirs, _, _ in samples
        )
        self.facts[slots] = np.frombuffer(packed, np.uint8).reshape(len(samples), -1)
        self.turns[slots] = [sample[2] for sample in samples]
        self.labels[slots] = [sample[3] for sample in samples]
        self.seen += len(samples)

    def step(self, rate: float) -> float:
        """Learn from one batch, by cross-entropy. Returns its mean squared error."""
        recent = min(MEMORY, self.seen, ROUND + self.seen // 3)
        slots = (self.seen - 1 - self.rng.integers(recent, size=BATCH)) % MEMORY
        facts = np.unpackbits(self.facts[slots], axis=1, count=2 * self.size, bitorder="little")
        inputs = np.hstack([facts, self.clock[self.turns[slots]]]).astype(np.float32)
        self.steps += 1
        # Every other batch is seen in a mirror, by mirroring the weights.
        view = self.mirror if self.steps % 2 else slice(None)
        hidden = np.maximum(inputs @ self.weights()[view], 0)
        error = np.tanh(hidden @ self.signs / 2) - self.labels[slots]
        gradient = (inputs.T @ ((hidden > 0) * self.signs * error[:, None]))[view] / BATCH
        gradient = np.vstack([gradient, self.sharing.T @ gradient])
        self.mean += 0.1 * (gradient - self.mean)
        self.variance += max(0.002, 1 / self.steps) * (gradient * gradient - self.variance)
        self.parameters -= rate * self.mean / (np.sqrt(self.variance) + 1e-5)
        return float(np.mean(error * error))


def first_weights(settings: Settings, width: int, rng: np.random.Generator) -> Floats:
    """Noise, but for one unit that likes to advance, so that the first games get somewhere."""
    names = Features(settings).rows()
    weights = rng.normal(0, 0.012, (len(names), width)).astype(np.float32)
    for row, name in enumerate(names):
        side, *words = name.split()
        if words and words[0] in (*STAGES, "locked") and words[1] != "hand":
            locked = FILES - words[1].count(".")
            advance = locked * (settings.ranks - 1) if len(words) == 2 else int(words[2][1]) - 1
            weights[row, 0] = advance * (0.2 if side == "mover" else -0.2)
    weights[names.index("always"), :2] = 4
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--start", type=Path, help="a network to go on from")
    parser.add_argument("--minutes", type=float, default=10, help="of CPU time")
    parser.add_argument("--depth", type=int, default=2)
    parser.add_argument("--width", type=int, default=128, help="hidden units, an even number")
    parser.add_argument("--rates", type=float, nargs=2, default=(1e-3, 1e-4), help="first, last")
    parser.add_argument("--ranks", type=int, default=5)
    parser.add_argument("--directions", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    settings = Settings(options.directions, options.ranks)
    rng, generator = random.Random(options.seed), np.random.default_rng(options.seed)
    if options.start:
        earlier = parse_weights(settings, options.start.read_bytes())
        weights: Floats = (np.array(earlier) / SCALE).astype(np.float32)
    else:
        weights = first_weights(settings, options.width, generator)
    learner = Learner(settings, weights, generator)

    def rounded() -> list[list[int]]:
        rows: list[list[int]] = np.rint(learner.weights() * SCALE).astype(int).tolist()
        return rows

    gc.disable()
    first, last = options.rates
    endings: Counter[str] = Counter()
    saved = 0.0
    while (spent := time.process_time() / 60 / options.minutes) < 1:
        search = Search(Network(settings, rounded()))
        samples: list[Sample] = []
        while len(samples) < ROUND:
            game, ending = self_play(search, options.depth, rng)
            samples += game
            endings[ending] += 1
            search.forget()
        learner.remember(samples)
        # The first rounds have few positions to learn from, and must not undo earlier training.
        rate = (first + (last - first) * spent) * min(1, learner.seen / ROUND / 10)
        errors = [learner.step(rate) for _ in range(REUSE * ROUND // BATCH)]
        if spent > saved + 0.05:
            saved = spent
            options.out.write_bytes(dump_weights(settings, rounded()))
            print(f"{learner.seen:,} positions, error {np.mean(errors):.4f}", endings, flush=True)
            endings.clear()
    options.out.write_bytes(dump_weights(settings, rounded()))
    print(f"{learner.seen:,} positions in all")


if __name__ == "__main__":
    main()
