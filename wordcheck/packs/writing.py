"""Changing files so that a crash, or a second writer, loses nothing."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from wordcheck.errors import InputError, PackError
from wordcheck.files import delete_drafts, unwritable
from wordcheck.languages.folding import fold
from wordcheck.packs.format import (
    LAST_LINE,
    MAX_ANSWER,
    Document,
    EntryLine,
    format_for,
    parse_line,
)

if TYPE_CHECKING:
    from filelock import BaseFileLock


@contextmanager
def changing(home: Path) -> Iterator[None]:
    """Holds off other writers to the user's packs while a file is read, changed and written."""
    from filelock import Timeout

    try:
        home.mkdir(parents=True, exist_ok=True)
        held = _lock(home.absolute()).acquire(timeout=10)
    except Timeout:
        raise PackError(f"Another wordrush is changing {home}. Try again when it ends.") from None
    except OSError as error:
        raise unwritable(home, error) from None
    with held:
        # These two are written only under the lock, so any draft there is a killed writer's.
        for folder in ("packs", "differences"):
            delete_drafts(home / folder, older_than=None)
        for folder in ("edits", "refusals"):
            delete_drafts(home / folder)
        yield


@cache
def _lock(home: Path) -> "BaseFileLock":
    """One lock for each folder, shared so that `changing` can be nested without a deadlock."""
    from filelock import FileLock

    return FileLock(home / ".lock")


def delete_file(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise PackError(f"Can't delete {path}: {error.strerror}. Check its permissions.") from None


def as_spelling(text: str) -> str:
    """`text` without anything that an entry line would read as a mark: *, #, = or a final !."""
    seen = "".join(each for each in " ".join(text.replace("=", " ").split()) if each.isprintable())
    spelling = re.sub("'{3,}", "'", re.sub(" +!", "!", seen)).lstrip("*# ").rstrip()
    if not any(map(str.isalnum, fold(spelling))):
        raise InputError(f'"{text[:40]}" has no letters, so it can\'t be an entry.')
    if len(spelling) > MAX_ANSWER:
        raise InputError(f'"{text[:40]}…" is over {MAX_ANSWER} characters. Shorten it.')
    return spelling


def _escaped(body: str) -> str:
    return re.sub(r'[\\"\x00-\x08\x0b-\x1f\x7f]', lambda found: f"\\u{ord(found[0]):04x}", body)


def with_lines(
    document: Document, field: str, drop: set[int], add: Sequence[EntryLine | str]
) -> str:
    """The document's text without the lines numbered in `drop`, and with `add` ending `field`.

    Everything else, comments included, stays as the user wrote it.
    """
    import tomlkit

    if guess := document.doubtful_encoding:
        raise PackError(
            f'{document.path} is not UTF-8, and "{guess.example()}" may be misread, so it was '
            "left as it is. Save it as UTF-8 in your editor, and try again."
        )
    numbers = (line.number for line in document.lines(field))
    kept = [
        text
        for text in document.fields.get(field, "").removesuffix("\n").split("\n")
        if parse_line(text) is None or next(numbers) not in drop
    ]
    body = "".join(f"{line}\n" for line in [*(kept if kept != [""] else []), *add])
    # The last line is taken off and put back, so that a new field comes before it.
    text, last_line, rest = document.text.rpartition(f"\n{LAST_LINE}")
    if rest.strip():
        text, last_line, rest = document.text, "", ""
    toml = tomlkit.parse(text)
    literal = "'''" not in body and body.replace("\n", "").replace("\t", "").isprintable()
    # Parsed, since tomlkit's versions differ on the line break that follows the opening quotes.
    toml[field] = tomlkit.value(f"'''\n{body}'''" if literal else f'"""\n{_escaped(body)}"""')
    if (needed := format_for([field])) > document.fields["format"]:
        toml["format"] = needed
    return tomlkit.dumps(toml) + last_line + rest


def meaning_lines(lines: Sequence[EntryLine]) -> list[str]:
    return [f"{line.spellings[0]} = {line.meaning}" for line in lines if line.meaning]


def with_meanings(document: Document, drop: set[str], lines: Sequence[EntryLine]) -> str:
    """The document's text with the meanings of `lines`, and without those of the words `drop`."""
    drop = drop.union(*(line.spellings for line in lines if line.meaning))
    old = {line.number for line in document.meanings if line.spellings[0] in drop}
    new = meaning_lines(lines)
    return with_lines(document, "meanings", old, new) if old or new else document.text
