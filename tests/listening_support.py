"""Real recordings, from Debian's ktuberling-data, and the real speech model."""

import wave
from pathlib import Path

import pytest

from wordrush import listening
from wordrush.listening.model import model_folder

RECORDINGS = Path("/usr/share/ktuberling/sounds/en")
CAMEL, TOMATO = RECORDINGS / "egypt_camel.ogg", RECORDINGS / "pizzeria_tomato.ogg"
UMBRELLA = RECORDINGS / "umbrella.ogg"

needs_extra = pytest.mark.skipif(
    not listening.is_installed(), reason="It needs the extra `listen`."
)
needs_recordings = pytest.mark.skipif(
    not (listening.is_installed() and CAMEL.exists()),
    reason="It needs the extra `listen`, and Debian's ktuberling-data.",
)


def real_model(tmp_path_factory):
    try:
        return model_folder(tmp_path_factory.getbasetemp() / "speech", print)
    except listening.ListeningError as error:
        pytest.skip(str(error))


def samples_of(path):
    from wordrush.listening.sound import read_recording

    with path.open("rb") as stream:
        return read_recording(stream, path.name)


def as_bytes(samples):
    return (samples * 32767).astype("<i2").tobytes()


def write_wav(path, sound, rate=listening.RATE, channels=1):
    with wave.open(str(path), "wb") as file:
        file.setparams((channels, 2, rate, 0, "NONE", ""))
        file.writeframes(sound)
    return path
