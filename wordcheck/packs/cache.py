"""Built indexes kept between runs, so that a cold `check` is quick. Safe to delete at any time."""

import marshal
import os
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from wordcheck.files import read_checked, write_checked
from wordcheck.languages import lexicon_files
from wordcheck.packs.category import Index

Table = TypeVar("Table", bound=dict[str, Any])

SOURCE_FOLDERS = (Path(__file__).parent.parent, lexicon_files.ROOT)
# Each index lists the packs that it was built from, so other packs need not be looked at.
_UNRELATED_FOLDERS = ("__pycache__", "categories")


def checksum(path: Path) -> int | None:
    """By content, since an edit can keep a file's size and time. None if it can't be read."""
    try:
        return zlib.crc32(path.read_bytes())
    except OSError:
        return None


def _code_stamp() -> int:
    """Changes with whatever builds an index: Python, this package and the lexicons."""
    files = {file for folder in SOURCE_FOLDERS for file in _files_under(str(folder))}
    return zlib.crc32(ascii((sys.version, sorted(files))).encode())


def _files_under(folder: str) -> Iterator[tuple[str, int, int]]:
    """The path, size and time of each file, in subfolders too."""
    for file in os.scandir(folder):
        if file.is_file():
            yield file.path, file.stat().st_size, file.stat().st_mtime_ns
        elif file.is_dir() and file.name not in _UNRELATED_FOLDERS:
            yield from _files_under(file.path)


class IndexCache:
    def __init__(self, folder: Path, home: Path | None) -> None:
        self._folder = folder
        lexicon_files.keep_built_tables_in(folder)
        self._stamp = (_code_stamp(), str(home))

    def load(self, slug: str) -> Index | None:
        with suppress(ValueError, EOFError, TypeError):
            if data := read_checked(self._folder / f"{slug}.index"):
                stamp, files, fields = marshal.loads(data)
                if stamp == self._stamp and all(
                    checksum(Path(name)) == then for name, then in files.items()
                ):
                    return Index(*fields)
        return None

    def save(self, index: Index, files: dict[Path, int | None]) -> None:
        """`files` are those that the index was built from, and those that it looked for."""
        named = {str(path): then for path, then in files.items()}
        data = marshal.dumps((self._stamp, named, tuple(index)))
        write_checked(self._folder / f"{index.slug}.index", data)

    def table(self, name: str, source: object, build: Callable[[], Table]) -> Table:
        """A table of plain values, which is built again when `source` is no longer the same."""
        path, stamp = self._folder / name, (self._stamp, zlib.crc32(ascii(source).encode()))
        with suppress(ValueError, EOFError, TypeError):
            if data := read_checked(path):
                then, table = marshal.loads(data)
                if then == stamp:
                    return cast(Table, table)
        built = build()
        write_checked(path, marshal.dumps((stamp, built)))
        return built
