"""Building categories away from the event loop, and holding them in a bounded amount of memory."""

import asyncio
import os
import pickle
import sys
import zlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

from cachetools import LRUCache

from wordcheck.judging import judge
from wordcheck.packs.catalogue import Summary, summary
from wordcheck.packs.category import Category
from wordcheck.packs.shelf import Shelf

READY_BYTES = 110_000_000
"""For the categories that were used last, which are ready for a verdict."""
COMPRESSED_BYTES = 50_000_000
"""For compressed copies. Unpacking one is far quicker than building it from its pack again."""
# Measured on the shipped packs: an index takes up to this many times the size of its pickle.
_GROWTH = 7


def _give_way() -> None:
    """Keeps this thread from taking the core each time that the event loop reads or writes."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


# There is one thread, so a caller's pack never competes with more than one background load.
_loader = ThreadPoolExecutor(1, "pack-loader", initializer=_give_way)

Result = TypeVar("Result")


async def in_background(work: Callable[[], Result]) -> Result:
    return await asyncio.wrap_future(_loader.submit(work))


@dataclass(frozen=True, eq=False)
class Listing:
    """What is always kept of one build of a category. It is small."""

    summary: Summary
    names: list[str]
    sources: frozenset[str]
    """The slugs of the packs that it was built from, its own included."""


class _Ready(NamedTuple):
    category: Category
    size: int
    """An estimate, in bytes."""


class Build(NamedTuple):
    listing: Listing
    ready: _Ready
    compressed: bytes


def build(home: Path | None, slug: str) -> Build:
    # A shelf keeps all that it has read, so each build gets a shelf of its own.
    shelf = Shelf(home)
    category = shelf.by_slug(slug)
    judge("zzzzzzzz", category)  # This loads what the first typo would otherwise wait for.
    sources = frozenset(path.stem for path in shelf.sources(slug))
    listing = Listing(summary(shelf, slug), shelf.pack(slug).names, sources)
    pickled = pickle.dumps(category.index)
    return Build(listing, _unpickled(pickled), zlib.compress(pickled, 1))


def _unpickled(pickled: bytes) -> _Ready:
    return _Ready(Category(pickle.loads(pickled)), len(pickled) * _GROWTH)


class Memory:
    """When it is full, the category that has gone unused the longest is dropped first."""

    def __init__(self) -> None:
        # A cache refuses an item that is larger than itself, so such an item just fills it.
        self._ready = LRUCache[Listing, _Ready](READY_BYTES, lambda c: min(c.size, READY_BYTES))
        self._compressed = LRUCache[Listing, bytes](
            COMPRESSED_BYTES, lambda data: min(len(data), COMPRESSED_BYTES)
        )

    def keep(self, built: Build) -> None:
        self._compressed[built.listing] = built.compressed
        # A category that nobody has used yet must not push out one that is in use.
        if self._ready.currsize + built.ready.size <= self._ready.maxsize:
            self._ready[built.listing] = built.ready

    def get(self, listing: Listing) -> Category | None:
        with suppress(KeyError):
            return self._ready[listing].category
        if listing not in self._compressed:
            return None
        self._ready[listing] = ready = _unpickled(zlib.decompress(self._compressed[listing]))
        return ready.category
