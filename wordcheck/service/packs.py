"""The packs as the user's files have them now. A change reloads only the packs that it touches."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import monotonic

from wordcheck.errors import PackError, UnknownCategoryError
from wordcheck.languages import language_for
from wordcheck.packs.category import Category
from wordcheck.packs.differences import differences_path
from wordcheck.packs.format import DEFAULT_LANGUAGE, Pack
from wordcheck.packs.shelf import Shelf, user_pack_folder
from wordcheck.service.loading import Listing, Memory, build, in_background
from wordcheck.text import printable

LOOK_EVERY = 1.0
"""Seconds between looks at the user's files."""

Stamps = dict[str, list[tuple[object, ...]]]
"""For each slug, the place, size and times of the user's pack and differences."""

_log = logging.getLogger(__name__)


class Packs:
    """Gives each request a snapshot, so that a whole batch is judged by one state of the packs."""

    def __init__(self, home: Path | None) -> None:
        self._home = home
        self._builds = _Builds()
        self._next_look = 0.0
        self._current: Snapshot | None = None
        self._preloading: asyncio.Task[None] | None = None
        self.shipped = Snapshot(None, {}, self._builds)
        """Without the user's own packs and rulings."""

    def current(self) -> "Snapshot":
        if self._current and monotonic() < self._next_look:
            return self._current
        self._next_look = monotonic() + LOOK_EVERY
        stamps = _stamps(self._home)
        if self._current is None or stamps != self._current.stamps:
            self.stop_loading()
            self._current = Snapshot(self._home, stamps, self._builds)
            self._preloading = asyncio.create_task(self._current.preload())
        return self._current

    def loaded(self) -> bool:
        self.current()
        return bool(self._preloading and self._preloading.done())

    def stop_loading(self) -> None:
        if self._preloading:
            self._preloading.cancel()


class _Builds:
    """What snapshots share. A build serves any snapshot that has the same files for its sources."""

    def __init__(self) -> None:
        self.memory = Memory()
        # A slug has at most two: one as it is shipped, and the latest with the user's changes.
        self._latest: dict[tuple[str, bool], tuple[Listing, Stamps]] = {}

    def add(self, listing: Listing, stamps: Stamps) -> None:
        used = _used_by(listing, stamps)
        self._latest[listing.summary.slug, bool(used)] = listing, used

    def find(self, slug: str, stamps: Stamps) -> Listing | None:
        found = (self._latest.get((slug, changed)) for changed in (False, True))
        for listing, used in filter(None, found):
            if used == _used_by(listing, stamps):
                return listing
        return None


class Snapshot:
    """The categories for one state of the user's files. Each is built when it is first needed."""

    def __init__(self, home: Path | None, stamps: Stamps, builds: _Builds) -> None:
        self.stamps = stamps
        self._home = home
        self._builds = builds
        self._shelf = Shelf(home)  # For names alone. It never loads a category.
        self._headers: asyncio.Task[list[Pack]] | None = None
        self._listings: dict[str, Listing] = {}
        self._broken: set[str] = set()
        self._building: dict[str, asyncio.Task[None]] = {}

    async def listing(self, name: str) -> Listing:
        """Raises UnknownCategoryError, or PackError if the category's pack is broken."""
        if name in self._listings:
            return self._listings[name]
        if not self._shelf.path(name):
            await self._all_packs()
        slug = self._shelf.find(name)
        if slug not in self._listings:
            if shared := self._builds.find(slug, self.stamps):
                self._listings[slug] = shared
            else:
                await self._build(slug)
        return self._listings[slug]

    async def category(self, name: str) -> Category:
        while True:
            listing = await self.listing(name)
            if (category := self._builds.memory.get(listing)) is not None:
                return category
            await self._build(listing.summary.slug)

    async def listings(self) -> list[Listing]:
        """The user's own packs, and the shipped ones in the default language."""
        packs = await self._all_packs()
        return await self._playable([p.slug for p in packs if not p.shipped or _is_default(p)])

    async def preload(self) -> None:
        """Packs in other languages wait until they are asked for: each needs its own lexicon."""
        packs = await self._all_packs()
        # Trying a pack that can't be read puts the cause in the log.
        unreadable = set(self._shelf.slugs()) - {pack.slug for pack in packs}
        await self._playable(sorted(unreadable) + [p.slug for p in packs if _is_default(p)])

    async def _playable(self, slugs: list[str]) -> list[Listing]:
        listings = []
        for slug in slugs:
            with suppress(PackError, UnknownCategoryError):
                listings.append(await self.listing(slug))
        return listings

    async def _all_packs(self) -> list[Pack]:
        self._headers = self._headers or asyncio.create_task(in_background(self._read_names))
        return await asyncio.shield(self._headers)

    def _read_names(self) -> list[Pack]:
        # Looking for a name that no pack has makes the shelf gather every pack's names, once.
        with suppress(UnknownCategoryError):
            self._shelf.find("")
        return self._shelf.packs()[0]

    async def _build(self, slug: str) -> None:
        """Callers that want the same pack wait for the same build."""
        if slug not in self._broken:
            if slug not in self._building:
                self._building[slug] = asyncio.create_task(self._build_once(slug))
            await asyncio.shield(self._building[slug])
        if slug in self._broken:
            # The cause names the server's files, so only the server's log gets it.
            raise PackError(
                f'The pack "{slug}", or a ruling on it, can\'t be read. '
                "The server's log says what to mend."
            )

    async def _build_once(self, slug: str) -> None:
        try:
            built = await in_background(partial(build, self._home, slug))
        except (PackError, UnknownCategoryError) as error:
            self._broken.add(slug)
            _log.warning("Left out %s: %s", slug, printable(str(error)))
            return
        finally:
            del self._building[slug]
        listing = self._listings[slug] = built.listing
        self._builds.memory.keep(built)
        # If a file has changed since this snapshot, the build may hold the change. Sharing it
        # could then show a user's new pack to a guest.
        if _used_by(listing, _stamps(self._home)) == _used_by(listing, self.stamps):
            self._builds.add(listing, self.stamps)


def _is_default(pack: Pack) -> bool:
    return pack.language is language_for(DEFAULT_LANGUAGE)


def _used_by(listing: Listing, stamps: Stamps) -> Stamps:
    return {slug: stamps[slug] for slug in listing.sources if slug in stamps}


def _stamps(home: Path | None) -> Stamps:
    stamps: Stamps = {}
    for folder in (user_pack_folder(home), differences_path(home, "any").parent) if home else ():
        for path in folder.glob("*.toml"):
            with suppress(OSError):
                stat = path.stat()
                stamp = path, stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
                stamps.setdefault(path.stem, []).append(stamp)
    return stamps
