"""How well and how quickly the referee hears real recordings of single words.

The recordings are those of Debian's ktuberling-data and tuxpaint-stamps-default. Every second word
is for tuning, and the others are for the figures.
"""

import argparse
import itertools
import time
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wordcheck import Spelling
from wordcheck.judging import judge
from wordcheck.packs.category import Category
from wordrush.home import referee_at, user_home
from wordrush.listening.hearing import NOTHING, RATE, Certainty
from wordrush.listening.model import model_folder
from wordrush.listening.recogniser import Evidence, Recogniser, Thresholds
from wordrush.listening.sound import Samples, read_recording
from wordrush.listening.whisper import Whisper

# A word is a member of the first of these that lists it.
PACKS = (
    *("animals", "foods", "body-parts", "clothing", "accessories", "vehicles"),
    *("things-in-space", "plants", "buildings", "toys", "jobs", "herbs-and-spices"),
)
# Where a file's name is not what is said.
SAID = {
    "nandou": "nandu",
    "tucan": "toucan",
    "wildboar": "wild boar",
    "broccolli": "broccoli",
    "sphynx": "sphinx",
    "palmtree": "palm tree",
    "fallingstar": "falling star",
    "mountaingoat": "mountain goat",
}
CHATTER_DOWN = 15  # Decibels.
BEFORE, AFTER = 1.5, 0.7  # Seconds of the room around a word.


class Clip(NamedTuple):
    title: str  # The halves go by it, so that two voices saying one word are in the same half.
    word: str
    samples: Samples


class Trial(NamedTuple):
    kind: str
    word: str
    samples: Samples
    category: Category
    letter: str


def clips_in(share: Path) -> list[Clip]:
    files = [
        *((path.stem.split("_")[-1], path) for path in share.glob("ktuberling/sounds/en/*.ogg")),
        *((_stamp(path), path) for path in share.glob("tuxpaint/stamps/**/*_desc.ogg")),
    ]
    clips = []
    for title, path in sorted(files):
        word = path.stem.removesuffix("_desc").split("_")[-1]
        with path.open("rb") as stream:
            clips.append(Clip(title, SAID.get(word, word), read_recording(stream, path.name)))
    return clips


def _stamp(path: Path) -> str:
    """The stamp's description, without its article."""
    name = path.name.removesuffix("_desc.ogg")
    description = path.with_name(f"{name}.txt")
    if not description.exists():
        return name
    return description.read_text("utf-8").splitlines()[0].rstrip(".").split(" ", 1)[1].lower()


def in_room(clip: Clip, others: Sequence[Clip]) -> Samples:
    """The word amid a little hiss, and amid three people's talk if there are `others`."""
    random = np.random.default_rng(zlib.crc32(clip.word.encode()))
    room = np.pad(clip.samples, (int(BEFORE * RATE), int(AFTER * RATE)))
    level = _level(clip.samples)
    room += random.normal(0, level / 300, len(room)).astype(np.float32)
    if others := [each for each in others if each.word != clip.word]:
        chatter = np.zeros_like(room)
        for _ in range(3):
            talk = [others[at].samples for at in random.integers(len(others), size=16)]
            stream = np.concatenate([each / _level(each) for each in talk])
            chatter += stream[random.integers(RATE) :][: len(room)]
        room += chatter * (level / _level(chatter) / 10 ** (CHATTER_DOWN / 20))
    return room


def _level(samples: Samples) -> float:
    return float(np.sqrt((samples**2).mean()))


def noises() -> Iterator[tuple[str, Samples]]:
    random, seconds = np.random.default_rng(1), np.arange(3 * RATE) / RATE
    white = random.normal(0, 1, len(seconds))
    spectrum, pitch = np.fft.rfft(white), np.fft.rfftfreq(len(white), 1 / RATE) + 20
    sounds = {
        "silence": 0 * white,
        "white": white,
        "pink": np.fft.irfft(spectrum / pitch**0.5),
        "brown": np.fft.irfft(spectrum / pitch),
        "hum": sum(np.sin(2 * np.pi * 50 * n * seconds) / n for n in range(1, 9)),
        "beep": np.sin(2 * np.pi * 880 * seconds) * (seconds % 1 < 0.3),
        "taps": white * np.exp(-60 * (seconds % 0.4)),
    }
    for (name, sound), peak in itertools.product(sounds.items(), (0.01, 0.1, 0.8)):
        yield name, (sound * peak / max(np.abs(sound).max(), 1e-9)).astype(np.float32)


def trials(clips: Sequence[Clip], packs: Sequence[Category]) -> Iterator[Trial]:
    for clip in clips:
        letter, quiet = clip.word[0].upper(), in_room(clip, ())
        verdicts = [(pack, judge(clip.word, pack, spelling="exact").verdict) for pack in packs]
        if own := next((pack for pack, verdict in verdicts if verdict.accepted), None):
            yield Trial("quiet", clip.word, quiet, own, letter)
            yield Trial("chatter", clip.word, in_room(clip, clips), own, letter)
        # The largest pack that refuses it has the most entries to mistake it for.
        refusing = [pack for pack, v in verdicts if not v.accepted and not v.unsure]
        yield Trial("non-member", clip.word, quiet, max(refusing, key=len), letter)
    for name, samples in noises():
        yield Trial("noise", name, samples, packs[0], "E")


def outcome(trial: Trial, evidence: Evidence | None, thresholds: Thresholds) -> str:
    hearing = thresholds.decide(evidence) if evidence else NOTHING
    if hearing.certainty is not Certainty.SURE:
        return hearing.certainty.value
    heard, said = (
        judge(text, trial.category, spelling=Spelling.EXACT).verdict.entry
        for text in (hearing.text, trial.word)
    )
    return "right" if heard == said else "wrong"


def report(results: Sequence[tuple[Trial, Evidence | None]], thresholds: Thresholds) -> list[str]:
    counts: dict[str, Counter[str]] = {}
    for trial, evidence in results:
        counts.setdefault(trial.kind, Counter())[outcome(trial, evidence, thresholds)] += 1
    return [
        f"{kind} ({each.total()}): "
        + ", ".join(f"{name} {n} ({n / each.total():.0%})" for name, n in each.most_common())
        for kind, each in sorted(counts.items())
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=Path, default=Path("/usr/share"), help="Where they are.")
    parser.add_argument("--tune", action="store_true", help="Try thresholds on the tuning half.")
    parser.add_argument("--misses", action="store_true", help="List what was misheard.")
    options = parser.parse_args()
    clips = clips_in(options.share)
    if not clips:
        parser.error("Install ktuberling-data and tuxpaint-stamps-default, or give --share.")
    half = sorted({clip.title for clip in clips})[0 if options.tune else 1 :: 2]
    packs = [referee_at(user_home()).shelf.by_slug(slug) for slug in PACKS]
    recogniser = Recogniser(Whisper(model_folder(user_home() / "cache", print)))
    results, seconds = [], []
    for trial in trials([clip for clip in clips if clip.title in half], packs):
        began = time.process_time()
        evidence = recogniser.weigh(trial.samples, trial.category, trial.letter)
        if trial.kind != "noise":
            seconds.append(time.process_time() - began)
        results.append((trial, evidence))
        is_member = trial.kind in ("quiet", "chatter")
        result = outcome(trial, evidence, Thresholds())
        if options.misses and (result != "right" if is_member else result == "wrong"):
            print(trial.kind, trial.word, trial.category.slug, result, evidence)
    print(*report(results, Thresholds()), sep="\n")
    median, slow = np.percentile(seconds, (50, 95))
    print(f"Processor time a word: median {median:.2f} s, 95th percentile {slow:.2f} s")
    if options.tune:
        for name, step in itertools.product(vars(Thresholds()), (0.7, 1.3)):
            value = getattr(Thresholds(), name) * step
            other = replace(Thresholds(), **{name: value})
            print(f"\n{name} = {value:.2f}", *report(results, other), sep="\n")


if __name__ == "__main__":
    main()
