"""The files in lexicons/, each read when it is first needed."""

import zlib
from bisect import bisect_right
from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from wordcheck.files import read_checked, write_checked

ROOT = Path(import_module("wordcheck.lexicons").__path__[0])
_BLOCK_BYTES = 4096


class SortedTable:
    """A big sorted file of `word<TAB>value` lines. Parsing is too slow, so it is searched as is."""

    def __init__(self, rows: bytes | memoryview) -> None:
        self._data = data = b"\n" + rows
        last_row = data.rfind(b"\n", 0, -1)
        self._starts = [data.find(b"\n", at) for at in range(0, last_row + 1, _BLOCK_BYTES)]
        self._firsts = [data[at : data.find(b"\t", at) + 1] for at in self._starts]
        self._starts.append(len(data))

    def get(self, word: str) -> bytes | None:
        needle = f"\n{word}\t".encode(errors="replace")
        block = bisect_right(self._firsts, needle)
        at = self._data.find(needle, self._starts[block - 1], self._starts[block])
        if at < 0:
            return None
        at += len(needle)
        return self._data[at : self._data.find(b"\n", at)]


class _Cache:
    folder: Path | None = None


def keep_built_tables_in(folder: Path) -> None:
    """Name a folder for tables that are slow to build. Languages are shared, so this is too."""
    _Cache.folder = folder


def built_table(name: str, build: Callable[[], bytes]) -> SortedTable:
    """A table from the cache folder, or else built now and kept there if that can be done."""
    path = _Cache.folder and _Cache.folder / name
    data = read_checked(path) if path else None
    if data is None:
        data = memoryview(build())
        if path:
            write_checked(path, bytes(data))
    return SortedTable(data)


def installed_stamp(library: str) -> str:
    """A text that changes when `library` is upgraded, found without importing it."""
    spec = find_spec(library)
    installed = Path(spec.origin).stat().st_mtime_ns if spec and spec.origin else 0
    return f"{zlib.crc32(str(installed).encode()):x}"


@cache
def sorted_table(name: str) -> SortedTable:
    return SortedTable((ROOT / name).read_bytes())


@cache
def pairs(name: str) -> dict[str, str]:
    """A file of two columns, parsed whole."""
    cells = (ROOT / name).read_text(encoding="utf-8").replace("\n", "\t").split("\t")
    return dict(zip(cells[::2], cells[1::2], strict=False))


@cache
def word_list(name: str, section: str = "") -> frozenset[str]:
    """The words in a file, or those under its line `[section]`. A # starts a line of comment."""
    text = (ROOT / name).read_text(encoding="utf-8")
    if section:
        text = text.split(f"\n[{section}]\n")[1].partition("\n[")[0]
    lines = (line for line in text.splitlines() if not line.startswith("#"))
    return frozenset(word for line in lines for word in line.split())


def lines_of(name: str) -> list[list[str]]:
    """The words on each line of a file, less its comments."""
    lines = (ROOT / name).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line.strip() and not line.startswith("#")]
