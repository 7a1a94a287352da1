"""Sound as the recogniser takes it: from a recording, or from a microphone's bytes."""

from typing import BinaryIO

import av
import numpy as np
from numpy.typing import NDArray

from wordcheck.messages import Message
from wordrush.listening.errors import ListeningError
from wordrush.listening.hearing import LONGEST, RATE

Samples = NDArray[np.float32]
"""One channel at `RATE`, from -1 to 1."""

# FFmpeg also reads playlists, which would make it open other files and addresses.
_FORMATS = "wav,ogg,flac,mp3,aiff,mov,matroska"


def from_bytes(sound: bytes) -> Samples:
    return np.frombuffer(sound, "<i2", len(sound) // 2).astype(np.float32) / np.float32(32768)


def resampled(sound: bytes, rate: int) -> bytes:
    if rate == RATE or not sound:
        return sound
    frame = av.AudioFrame.from_ndarray(np.frombuffer(sound, np.int16)[None], "s16", "mono")
    frame.sample_rate = rate
    resampler = av.AudioResampler("s16", "mono", RATE)
    parts = (*resampler.resample(frame), *resampler.resample(None))
    return b"".join(part.to_ndarray().tobytes() for part in parts)


def read_recording(stream: BinaryIO, name: str) -> Samples:
    """It stops reading as soon as the recording proves too long."""
    resampler = av.AudioResampler("s16", "mono", RATE)
    sound = bytearray()
    try:
        with av.open(_Unnamed(stream), "r", options={"format_whitelist": _FORMATS}) as container:
            for frame in container.decode(audio=0):
                for part in resampler.resample(frame):
                    sound += part.to_ndarray().tobytes()
                if len(sound) > 2 * RATE * LONGEST:
                    raise ListeningError(
                        Message(
                            "{file} is longer than {limit} seconds. Cut it down to the answer.",
                            file=name,
                            limit=LONGEST,
                        )
                    )
            for part in resampler.resample(None):
                sound += part.to_ndarray().tobytes()
    except (av.FFmpegError, IndexError, ValueError, OSError) as error:
        raise ListeningError(
            Message("{file} is not sound that can be read. Give a WAV or Ogg file.", file=name)
        ) from error
    return from_bytes(bytes(sound))


class _Unnamed:
    """A stream without its name, so that FFmpeg goes by what it holds and not by its ending."""

    def __init__(self, stream: BinaryIO) -> None:
        self.read = stream.read
        if stream.seekable():
            self.seek, self.tell = stream.seek, stream.tell
