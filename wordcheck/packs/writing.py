"""Changing files so that a crash, or a second writer, loses nothing."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wordcheck.errors import InputError, PackError
from wordcheck.folding import fold
from wordcheck.packs.format import MAX_ANSWER, Document, Line, parse_line


def write_atomically(path: Path, data: bytes) -> None:
    """Readers see the old file or the new one, never a part."""
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    except OSError as error:
        raise _unwritable(path, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def changing(home: Path) -> Iterator[None]:
    """Holds off other writers to the user's packs while a file is read, changed and written."""
    from filelock import FileLock, Timeout

    try:
        home.mkdir(parents=True, exist_ok=True)
        held = FileLock(home / ".lock").acquire(timeout=10)
    except Timeout:
        raise PackError(f"Another wordrush is changing {home}. Try again when it ends.") from None
    except OSError as error:
        raise _unwritable(home, error) from None
    with held:
        yield


def _unwritable(path: Path, error: OSError) -> PackError:
    return PackError(
        f"Can't write {path}: {error.strerror}. Check the space and permissions there."
    )


def as_spelling(text: str) -> str:
    """`text` as it can stand on an entry line, where it must never be read as a mark."""
    seen = "".join(each for each in " ".join(text.replace("=", " ").split()) if each.isprintable())
    spelling = re.sub("'{3,}", "'", re.sub(" +!", "!", seen)).lstrip("*# ").rstrip()
    if not any(map(str.isalnum, fold(spelling, english=False))):
        raise InputError(f'"{text[:40]}" has no letters, so it can\'t be an entry.')
    if len(spelling) > MAX_ANSWER:
        raise InputError(f'"{text[:40]}…" is over {MAX_ANSWER} characters. Shorten it.')
    return spelling


def with_lines(document: Document, field: str, drop: set[int], add: list[Line]) -> str:
    """The document's text without the lines numbered in `drop`, and with `add` ending `field`.

    Everything else, comments included, stays as the user wrote it.
    """
    import tomlkit

    numbers = (line.number for line in document.lines(field))
    kept = [
        text
        for text in document.fields.get(field, "").removesuffix("\n").split("\n")
        if parse_line(text) is None or next(numbers) not in drop
    ]
    body = "".join(f"{line}\n" for line in [*(kept if kept != [""] else []), *add])
    toml = tomlkit.parse(document.text)
    literal = "'''" not in body and body.replace("\n", "").replace("\t", "").isprintable()
    toml[field] = tomlkit.string("\n" + body, literal=literal, multiline=True)
    return tomlkit.dumps(toml)
