"""The packs as the user's files have them now. A change reloads only the packs that it touches."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import monotonic

from wordcheck.errors import PackError, UnknownCategoryError
from wordcheck.packs.cards import Card
from wordcheck.packs.catalogue import Summary, in_language, summary
from wordcheck.packs.category import Category, card_with_no_pack
from wordcheck.packs.differences import differences_path
from wordcheck.packs.format import DEFAULT_LANGUAGE
from wordcheck.packs.names import Names
from wordcheck.packs.shelf import Shelf, user_pack_folder
from wordcheck.rows import Row
from wordcheck.service.loading import Listing, build, in_background
from wordcheck.text import printable

LOOK_EVERY = 1.0
"""Seconds between looks at the user's files."""

Stamps = dict[str, list[tuple[object, ...]]]
"""For each slug, the place, size and times of the user's pack and differences."""

_log = logging.getLogger(__name__)


class Packs:
    """Gives each request a snapshot, so that a whole batch is judged by one state of the packs."""

    def __init__(self, home: Path | None, *, preload: bool = True) -> None:
        """Without `preload`, each pack is built only when a request needs it."""
        self._home, self._preload = home, preload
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
            self._builds.drop_outdated(stamps)
            self._current = Snapshot(self._home, stamps, self._builds)
            if self._preload:
                self._preloading = asyncio.create_task(self._current.preload())
        return self._current

    def loaded(self) -> bool:
        self.current()
        return self._preloading is None or self._preloading.done()

    def stop_loading(self) -> None:
        if self._preloading:
            self._preloading.cancel()


class _Builds:
    """What snapshots share. A build serves any snapshot that has the same files for its sources."""

    def __init__(self) -> None:
        # A slug has at most two: one as it is shipped, and the latest with the user's changes.
        self._latest: dict[tuple[str, bool], tuple[Listing, Stamps]] = {}

    def add(self, listing: Listing, stamps: Stamps) -> None:
        used = _used_by(listing, stamps)
        self._latest[listing.summary.slug, bool(used)] = listing, used

    def drop_outdated(self, stamps: Stamps) -> None:
        """Those from a user's file that has since changed or gone can never be used again."""
        for key, (listing, used) in list(self._latest.items()):
            if used and used != _used_by(listing, stamps):
                del self._latest[key]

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
        self._names: asyncio.Task[Names] | None = None
        self._listings: dict[str, Listing] = {}
        self._broken: set[str] = set()
        self._building: dict[str, asyncio.Task[None]] = {}

    async def names(self) -> Names:
        self._names = self._names or asyncio.create_task(in_background(self._read_names))
        return await asyncio.shield(self._names)

    async def find(self, name: str) -> str:
        """The slug that `name` means. Raises UnknownCategoryError."""
        await self.names()
        return self._shelf.find(name)

    async def card(self, wording: str) -> Card:
        await self.names()
        return self._shelf.card(wording)

    async def category_for(self, row: Row) -> Category:
        if not row.card:
            return await self.category(row.category)
        card = await self.card(row.card)
        if card.taken:
            return await self._category(card.taken.slug)
        return card_with_no_pack(card.wording, row.language or DEFAULT_LANGUAGE)

    async def listing(self, name: str) -> Listing:
        """Raises UnknownCategoryError, or PackError if the category's pack is broken."""
        return await self._listing(await self.find(name))

    async def category(self, name: str) -> Category:
        return await self._category(await self.find(name))

    async def summaries(self, language: str | None = None) -> list[Summary]:
        """With no language, the user's own packs and the shipped ones in the default language."""
        summaries = []
        for heading in in_language((await self.names()).headings.values(), language):
            if self._shelf.as_shipped(heading.slug):
                summaries.append(summary(self._shelf, heading.slug))
            else:
                summaries += [each.summary for each in await self._playable([heading.slug])]
        return sorted(summaries)

    async def preload(self) -> None:
        """Packs in other languages wait until they are asked for: each needs its own lexicon."""
        headings = (await self.names()).headings
        # Trying a pack that can't be read puts the cause in the log.
        unreadable = sorted(set(self._shelf.slugs()) - set(headings))
        default = in_language(headings.values(), DEFAULT_LANGUAGE)
        await self._playable(unreadable + [each.slug for each in default])

    async def _listing(self, slug: str) -> Listing:
        if slug not in self._listings:
            if shared := self._builds.find(slug, self.stamps):
                self._listings[slug] = shared
            else:
                await self._build(slug)
        return self._listings[slug]

    async def _category(self, slug: str) -> Category:
        return (await self._listing(slug)).category

    async def _playable(self, slugs: list[str]) -> list[Listing]:
        listings = []
        for slug in slugs:
            with suppress(PackError, UnknownCategoryError):
                listings.append(await self._listing(slug))
        return listings

    def _read_names(self) -> Names:
        """Does the slow parts of finding a name now, away from the event loop."""
        for slug in self._shelf.slugs():
            self._shelf.as_shipped(slug)
        self._shelf.card("warm up")
        return self._shelf.names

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
            listing = await in_background(partial(build, self._home, slug))
        except (PackError, UnknownCategoryError) as error:
            self._broken.add(slug)
            _log.warning("Left out %s: %s", slug, printable(str(error)))
            return
        finally:
            del self._building[slug]
        self._listings[slug] = listing
        # If a file has changed since this snapshot, the build may hold the change. Sharing it
        # could then show a user's new pack to a guest.
        if _used_by(listing, _stamps(self._home)) == _used_by(listing, self.stamps):
            self._builds.add(listing, self.stamps)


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
