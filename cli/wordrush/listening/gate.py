"""The voice gate. Whisper finds words in any noise, so it is given only a voice, the nearest."""

import numpy as np
from faster_whisper.vad import get_vad_model
from numpy.typing import NDArray

from wordrush.listening.hearing import RATE
from wordrush.listening.sound import Samples

FRAME = 512  # 32 ms, as the detector wants.
VOICED = 0.5
LEAST_VOICED = 3  # Frames.
QUIETEST = 0.001  # A recording with no sample above this is silent.
# Speech this many decibels below the loudest is other people's talk.
FURTHER_OFF = 8
# A word goes on, in its soft syllables, for as long as it stands this far above the room.
ABOVE_THE_ROOM = 5
LONGEST_GAP = 4  # Frames, as before the "k" of "donkey".
BEFORE, AFTER = 5, 6  # Frames kept around a word.
PAUSE = 14  # Frames after a word that show it to be over.
MOST_SECONDS = 5


def nearest_voice(samples: Samples) -> Samples | None:
    """The loudest speech in `samples`, the latest if there is much. None if nobody speaks."""
    frames, words = _words_in(samples)
    kept: Samples = frames[_widened(words, BEFORE, AFTER)].ravel()
    return kept[-MOST_SECONDS * RATE :] if words.any() else None


def has_finished(samples: Samples) -> bool:
    """Whether somebody has spoken, and then stopped."""
    _, words = _words_in(samples)
    return bool(words.any() and not words[-PAUSE:].any())


def _words_in(samples: Samples) -> tuple[Samples, NDArray[np.bool_]]:
    """The sound in frames, and which of them hold the nearest voice."""
    nobody = np.zeros((1, FRAME), np.float32), np.zeros(1, bool)
    if not len(samples) or (peak := np.abs(samples).max()) < QUIETEST:
        return nobody
    # The detector misses a quiet microphone's speech, and a word at the very start.
    levelled = np.pad(samples * (0.5 / peak), (BEFORE * FRAME, -len(samples) % FRAME + FRAME))
    voiced = get_vad_model()(levelled.copy()).ravel() > VOICED
    if voiced.sum() < LEAST_VOICED:
        return nobody
    frames = levelled.reshape(-1, FRAME)
    power = np.convolve((frames**2).mean(axis=1), np.ones(3), "same")
    decibels = 10 * np.log10(power + 1e-9)
    voiced = _widened(voiced, 2, 0)
    loudest = decibels[voiced].max()
    loud = voiced & (decibels > loudest - FURTHER_OFF)
    # A recording that is cut close to its word has no room in it to measure.
    apart = decibels[~_widened(loud, 10, 10) & (power > 0)]
    room = np.percentile(apart, 75) if len(apart) > 20 else -90
    audible = loud | (decibels > max(room + ABOVE_THE_ROOM, loudest - 35))
    stretch = np.cumsum(~_widened(audible, 0, LONGEST_GAP))
    return frames, audible & np.isin(stretch, stretch[loud])


def _widened(marks: NDArray[np.bool_], before: int, after: int) -> NDArray[np.bool_]:
    spread = np.convolve(marks, np.ones(before + after + 1))
    return spread[before : before + len(marks)] > 0
