"""Building categories away from the event loop, and holding them in little memory."""

import asyncio
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from wordcheck.judging import judge
from wordcheck.packs.catalogue import Summary, summary
from wordcheck.packs.category import Category, Index, Numbers
from wordcheck.packs.shelf import Shelf


def _give_way() -> None:
    """Keeps this thread from taking the core each time that the event loop reads or writes."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


# There is one thread, so a caller's pack never competes with more than one background load.
_loader = ThreadPoolExecutor(1, "pack-loader", initializer=_give_way)
_NUMBERS: dict[Numbers, Numbers] = {}

Result = TypeVar("Result")


async def in_background(work: Callable[[], Result]) -> Result:
    return await asyncio.wrap_future(_loader.submit(work))


@dataclass(frozen=True, eq=False)
class Listing:
    """One build of a category, ready for a verdict."""

    category: Category
    summary: Summary
    names: list[str]
    sources: frozenset[str]
    """The slugs of the packs that it was built from, its own included."""


def build(home: Path | None, slug: str) -> Listing:
    # A shelf keeps all that it has read, so each build gets a shelf of its own.
    shelf = Shelf(home)
    category = Category(_sharing_words(shelf.by_slug(slug).index))
    judge("zzzzzzzz", category)  # This loads what the first typo would otherwise wait for.
    sources = frozenset(path.stem for path in shelf.sources(slug))
    return Listing(category, summary(shelf, slug), shelf.pack(slug).names, sources)


def _sharing_words(index: Index) -> Index:
    """Most words are in several packs. With each held only once, all the packs fit in memory."""

    def words(texts: list[str]) -> list[str]:
        return list(map(sys.intern, texts))

    def table(keys: dict[str, Numbers]) -> dict[str, Numbers]:
        return {sys.intern(key): _NUMBERS.setdefault(at, at) for key, at in keys.items()}

    return index._replace(
        spellings=words(index.spellings),
        exact=table(index.exact),
        loose=table(index.loose),
        by_initial={initial: words(keys) for initial, keys in index.by_initial.items()},
        by_onset={
            onset: (words(sounds), words(keys)) for onset, (sounds, keys) in index.by_onset.items()
        },
    )
