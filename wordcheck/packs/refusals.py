"""The answers that this user had refused lately, which `pack suggest` offers as entries."""

from contextlib import suppress
from pathlib import Path

from wordcheck.errors import PackError, UserError
from wordcheck.packs.format import FORMAT, Document, Line, is_slug, read_file
from wordcheck.packs.writing import as_spelling, changing, with_lines, write_atomically

KEPT_PER_PACK = 200
_EMPTY = f"format = {FORMAT}\nanswers = '''\n'''\n".encode()


def _read(home: Path, slug: str) -> Document:
    if not is_slug(slug):
        raise PackError(f'"{slug}" is no slug.')
    path = home / "refusals" / f"{slug}.toml"
    return Document(path, read_file(path) if path.exists() else _EMPTY, {"answers": str})


def refused_answers(home: Path, slug: str) -> list[str]:
    """Oldest first; an answer stands as often as it was refused."""
    return [line.spellings[0] for line in _read(home, slug).lines("answers")]


def note_refusal(home: Path, slug: str, answer: str) -> None:
    """A note is a convenience, so failing to make one never interrupts a game."""
    with suppress(UserError, OSError), changing(home):
        notes = _read(home, slug)
        oldest = {line.number for line in list(notes.lines("answers"))[: 1 - KEPT_PER_PACK]}
        text = with_lines(notes, "answers", oldest, [Line((as_spelling(answer),))])
        write_atomically(notes.path, text.encode())


def erase_refusals(home: Path) -> None:
    for path in (home / "refusals").glob("*.toml"):
        try:
            path.unlink()
        except OSError as error:
            raise PackError(f"Can't erase {path}: {error.strerror}.") from None
