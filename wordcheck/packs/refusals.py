"""The answers that this user had refused lately, which `pack suggest` offers as entries.

Each pack has a text file, one answer a line. Appending needs no lock and barely slows `check`.
"""

import os
from contextlib import suppress
from pathlib import Path

from wordcheck.errors import PackError, UserError
from wordcheck.files import write_atomically
from wordcheck.packs.format import is_slug, read_file
from wordcheck.packs.writing import as_spelling, delete_file

KEPT_PER_PACK = 200
_TRIM_AT_BYTES = 64_000
_HEADING = "# format = 1"


def _path(home: Path, slug: str) -> Path:
    if not is_slug(slug):
        raise PackError(f'"{slug}" is no slug.')
    return home / "refusals" / f"{slug}.txt"


def refused_answers(home: Path, slug: str) -> list[str]:
    """Oldest first; an answer stands as often as it was refused."""
    path = _path(home, slug)
    lines = read_file(path).decode(errors="replace").splitlines() if path.exists() else []
    if lines and lines[0] != _HEADING:
        raise PackError(f"{path} is damaged or from a newer wordrush. Upgrade, or delete it.")
    return [line for line in lines if line and line != _HEADING][-KEPT_PER_PACK:]


def note_refusal(home: Path, slug: str, answer: str) -> None:
    """A note is a convenience, so failing to make one never interrupts a game.

    A file of another format is left alone.
    """
    with suppress(UserError, OSError):
        path, line = _path(home, slug), as_spelling(answer)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a+b") as file:
            size = file.tell()
            file.seek(0)
            if size and file.readline(100).rstrip() != _HEADING.encode():
                return
            file.seek(0, os.SEEK_END)
            file.write((f"{line}\n" if size else f"{_HEADING}\n{line}\n").encode())
        if size > _TRIM_AT_BYTES:
            write_atomically(path, "\n".join([_HEADING, *refused_answers(home, slug), ""]).encode())


def erase_refusals(home: Path, slug: str | None = None) -> None:
    """Those of one pack, or of all."""
    for path in [_path(home, slug)] if slug else (home / "refusals").glob("*.txt"):
        delete_file(path)
