"""Keeping a referee that knows the user's files as they are now, without making callers wait."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from time import monotonic

from wordcheck.errors import PackError, UnknownCategoryError
from wordcheck.packs.catalogue import Summary, summary
from wordcheck.packs.category import Category
from wordcheck.packs.differences import differences_path
from wordcheck.packs.shelf import user_pack_folder
from wordcheck.referee import Referee
from wordcheck.text import printable

LOOK_EVERY = 1.0
"""Seconds between looks at the user's files."""

_log = logging.getLogger(__name__)
# One thread, taking one pack at a time: a caller's pack waits behind no more than one other.
_loader = ThreadPoolExecutor(1, "pack-loader")


class WarmReferee(Referee):
    """Loads every pack in the background, and first those that callers are waiting for."""

    def __init__(self, home: Path | None) -> None:
        super().__init__(home)
        self.summaries: dict[str, Summary] = {}
        self.other_names: dict[str, list[str]] = {}
        self._loaded: dict[str, Category] = {}
        self._broken: set[str] = set()
        self._names_read = _loader.submit(self._read_names)
        self.loading = asyncio.create_task(self.categories())

    async def category(self, name: str) -> Category:
        """Once this has returned, nothing about the category needs its files again."""
        if name in self._loaded:
            return self._loaded[name]
        if not self._names_read.done():
            await asyncio.shield(asyncio.wrap_future(self._names_read))
        slug = self.shelf.find(name)
        if slug not in self._loaded and slug not in self._broken:
            await asyncio.wrap_future(_loader.submit(self._load, slug))
        if slug in self._broken:
            # The cause names the server's files, so only its own log has that.
            raise PackError(
                f'The pack "{slug}", or a ruling on it, can\'t be read. '
                "The server's log says what to mend."
            )
        return self._loaded[slug]

    async def categories(self) -> list[Category]:
        """All that can be played."""
        categories = []
        for slug in self.shelf.slugs():
            with suppress(PackError, UnknownCategoryError):
                categories.append(await self.category(slug))
        return categories

    def _read_names(self) -> None:
        # Looking for a name that is no slug reads every pack's names, once.
        with suppress(UnknownCategoryError):
            self.shelf.find("")

    def _load(self, slug: str) -> None:
        if slug in self._loaded or slug in self._broken:
            return
        try:
            self.warm(slug)
            self.summaries[slug] = summary(self.shelf, slug)
            self.other_names[slug] = self.shelf.pack(slug).names
        except PackError as error:
            self._broken.add(slug)
            _log.warning("Left out %s: %s", slug, printable(str(error)))
        else:
            category = self.shelf.category(slug)
            category.showable()
            self._loaded[slug] = category


class Referees:
    """A change to the user's packs or rulings brings in a new referee.

    A request keeps the one that it began with, so a batch is judged by one state of the packs.
    """

    def __init__(self, home: Path | None) -> None:
        self._home = home
        self._referee: WarmReferee | None = None
        self._files: set[tuple[object, ...]] = set()
        self._next_look = 0.0

    def current(self) -> WarmReferee:
        if self._referee and monotonic() < self._next_look:
            return self._referee
        self._next_look = monotonic() + LOOK_EVERY
        files = _users_files(self._home) if self._home else set()
        if self._referee is None or files != self._files:
            self.stop_loading()
            self._files, self._referee = files, WarmReferee(self._home)
        return self._referee

    def stop_loading(self) -> None:
        if self._referee:
            self._referee.loading.cancel()


def _users_files(home: Path) -> set[tuple[object, ...]]:
    files: set[tuple[object, ...]] = set()
    for folder in (user_pack_folder(home), differences_path(home, "any").parent):
        for path in folder.glob("*.toml"):
            with suppress(OSError):
                stat = path.stat()
                files.add((path, stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns))
    return files
