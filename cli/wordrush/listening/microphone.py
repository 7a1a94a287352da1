"""This computer's microphone. Only its last few seconds are held, and only in memory."""

import time
from collections import deque
from typing import Any

from wordcheck.messages import Message
from wordrush.listening.errors import ListeningError
from wordrush.listening.hearing import RATE
from wordrush.listening.sound import Samples, from_bytes, resampled

BLOCK_SECONDS = 0.05
SECONDS_HELD = 12


class Microphone:
    def __init__(self) -> None:
        self._blocks = deque[tuple[float, bytes]](maxlen=int(SECONDS_HELD / BLOCK_SECONDS))
        self._rate = RATE
        self._stream: Any = None

    def open(self) -> None:
        """Raises ListeningError if there is none, or it can't be used."""
        try:
            import sounddevice
        except OSError as error:
            raise ListeningError(
                Message("The microphone needs PortAudio. On Debian: sudo apt install libportaudio2")
            ) from error
        try:
            # Not every device takes the recogniser's rate, so its own is used.
            self._rate = int(sounddevice.query_devices(kind="input")["default_samplerate"])
        except (sounddevice.PortAudioError, ValueError) as error:
            raise ListeningError(
                Message("No microphone was found. Plug one in, or leave out --listen.")
            ) from error
        try:
            self._stream = sounddevice.RawInputStream(
                self._rate,
                int(self._rate * BLOCK_SECONDS),
                channels=1,
                dtype="int16",
                callback=lambda block, *_: self._blocks.append((time.monotonic(), bytes(block))),
            )
            self._stream.start()
        except sounddevice.PortAudioError as error:
            raise ListeningError(
                Message(
                    "The microphone can't be opened ({cause}). Close other programs that use "
                    "it, and allow this terminal to use it in the system's privacy settings.",
                    cause=error.args[0],
                )
            ) from error

    def close(self) -> None:
        if self._stream:
            self._stream.close()
        self._blocks.clear()

    def between(self, start: float, end: float) -> Samples:
        """By `time.monotonic`."""
        sound = b"".join(block for at, block in self._blocks.copy() if start < at <= end)
        return from_bytes(resampled(sound, self._rate))
