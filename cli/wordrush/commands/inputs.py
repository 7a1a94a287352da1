"""Opening the file that a command is given."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from wordcheck import InputError


def input_name(file: str) -> str:
    """What to call the file in a message."""
    return "The input" if file == "-" else file


@contextmanager
def opened(name: str) -> Iterator[io.BufferedReader]:
    """The file's bytes as they arrive; - is standard input."""
    if name == "-":
        if sys.stdin is None:
            raise InputError("The input is closed. Pipe something in, or name a file.")
        yield cast(io.BufferedReader, sys.stdin.buffer)
        return
    try:
        file = Path(name).open("rb")  # noqa: SIM115
    except OSError as error:
        raise InputError(f"Can't read {name}: {error.strerror}. Check its path.") from None
    with file:
        yield file
