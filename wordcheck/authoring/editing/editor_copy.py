"""A copy of a file for the user's editor, which replaces the file only if it is valid."""

import os
import zlib
from pathlib import Path
from typing import Self

from wordcheck.authoring.editing.changes import own_path
from wordcheck.errors import PackError
from wordcheck.files import write_atomically
from wordcheck.packs.differences import Differences, differences_path
from wordcheck.packs.format import Pack, read_file
from wordcheck.packs.writing import changing, delete_file


class EditorCopy:
    """On leaving, the copy is deleted unless it holds unsaved edits or may still be open.

    Its name comes from what the file holds, so the next edit of the same file finds it again.
    """

    def __init__(self, home: Path, slug: str) -> None:
        self._home = home
        self.path = self.file_of(home, slug)
        self._kind = Pack if self.path == own_path(home, slug) else Differences
        self._saved = self._current()
        self.copy = home / "edits" / f"{slug}-{zlib.crc32(self._saved):08x}.toml"
        self.resumed = False
        """Whether the copy holds edits from an earlier time."""
        self.may_be_open = False

    @staticmethod
    def file_of(home: Path, slug: str) -> Path:
        own = own_path(home, slug)
        return own if own.exists() else differences_path(home, slug)

    def __enter__(self) -> Self:
        if self.copy.exists() and (left := read_file(self.copy)) != self._saved:
            try:
                self._kind(self.copy, left)
                self.resumed = True
                return self
            except PackError:
                # Broken edits stay where the user was told to find them.
                self.copy = self.copy.with_stem(f"{self.copy.stem}-{os.urandom(2).hex()}")
        write_atomically(self.copy, self._saved)
        return self

    def __exit__(self, *_: object) -> None:
        if not self.may_be_open and self.copy.exists() and read_file(self.copy) == self._saved:
            delete_file(self.copy)

    def save(self) -> bool:
        """Whether there was anything to save."""
        data = read_file(self.copy)
        if data == self._saved:
            return False
        kept = f"Nothing was saved to {self.path}; your edits are in {self.copy}."
        try:
            self._kind(self.copy, data)
        except PackError as error:
            raise PackError(f"{error} {kept}") from None
        with changing(self._home):
            if self._current() != self._saved:
                raise PackError(f"The file changed while you were editing. {kept}")
            write_atomically(self.path, data)
        self._saved = data
        return True

    def _current(self) -> bytes:
        return read_file(self.path) if self.path.exists() else Differences(self.path).text.encode()
