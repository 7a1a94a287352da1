"""The speech recogniser, an optional extra. Importing this loads none of its libraries."""

import sys
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from wordcheck.messages import Message
from wordrush.listening.errors import ListeningError
from wordrush.listening.hearing import LANGUAGE, NOTHING, RATE, Certainty, Hearing
from wordrush.listening.model import Tell, model_folder, unusable

if TYPE_CHECKING:
    from wordrush.listening.recogniser import Recogniser

__all__ = [
    "LANGUAGE",
    "NOTHING",
    "RATE",
    "Certainty",
    "Hearing",
    "ListeningError",
    "is_installed",
    "load_recogniser",
    "require_extra",
]

_LIBRARIES = ("faster_whisper", "safetensors", "sounddevice")


def is_installed() -> bool:
    return all(map(find_spec, _LIBRARIES))


def require_extra() -> None:
    if not is_installed():
        raise ListeningError(
            Message(
                "Listening needs the extra `listen`. In wordrush's folder, run: {command}",
                command=f'{sys.executable} -m pip install -e ".[listen]"',
            )
        )


def load_recogniser(home: Path, tell: Tell) -> "Recogniser":
    """`tell` is told before a slow first use. Raises ListeningError."""
    require_extra()
    from wordrush.listening.recogniser import Recogniser
    from wordrush.listening.whisper import Whisper

    folder = model_folder(home / "cache", tell)
    try:
        return Recogniser(Whisper(folder))
    except Exception as error:  # The tokenizer raises a plain Exception for a damaged file.
        raise unusable(folder, error) from error
