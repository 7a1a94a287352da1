"""The shelf of packs, shipped and the user's: finding them by name and loading them once."""

import gc
import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from wordcheck.errors import PackError, UnknownCategoryError
from wordcheck.packs.cache import IndexCache, checksum
from wordcheck.packs.category import Category, Index
from wordcheck.packs.differences import DIFFERENCES, Differences, differences_path
from wordcheck.packs.format import MAX_ANSWER, Pack, is_slug, read_file
from wordcheck.packs.headings import Heading, Listed, heading_of, read_contents
from wordcheck.packs.names import Names
from wordcheck.text import either

if TYPE_CHECKING:
    from wordcheck.packs.cards import Card

Read = TypeVar("Read")
_MOST_REMEMBERED = 5000
_OWN_PACKS = "packs"

SHIPPED = Path(import_module("wordcheck.categories").__path__[0])
"""The shipped packs, in a folder for each language."""
_FIRST_PACKS = SHIPPED / "first-packs.txt"


def shipped_folders() -> list[Path]:
    return list(_folders_in(SHIPPED).values())


@cache
def _first_slugs() -> frozenset[str]:
    return frozenset(_FIRST_PACKS.read_text(encoding="utf-8").partition("\n")[2].split())


def shipped_path(slug: str) -> Path:
    """Where a shipped pack of this slug would be. Outside en/, a slug starts with its folder."""
    folders = _folders_in(SHIPPED)
    return folders.get(slug.partition("-")[0], folders["en"]) / f"{slug}.toml"


@cache
def _folders_in(root: Path) -> dict[str, Path]:
    found = {path.name: path for path in sorted(root.glob("[a-z]*")) if path.is_dir()}
    return {"en": root / "en"} | found


def user_pack_folder(home: Path) -> Path:
    return home / _OWN_PACKS


class Shelf:
    """A user's pack hides a shipped one of the same slug, so an upgrade never takes it away."""

    def __init__(self, home: Path | None = None, cache: Path | None = None) -> None:
        self.home = home
        self._cache = IndexCache(cache, home) if cache else None
        self.forget()

    def forget(self) -> None:
        """Drop what is loaded, so that changes to the files count."""
        self._packs: dict[Path, Pack] = {}
        self._categories: dict[str, Category] = {}
        self._names: Names | None = None
        self._found: dict[str, str] = {}
        self._cards: dict[str, Card] = {}
        self._contents: dict[Path, dict[str, Listed]] = {}
        self._unchanged: dict[str, Listed | None] = {}
        self._listings: dict[str, set[str]] = {}
        self._checksums: dict[Path, int] = {}
        self._looked_for: set[Path] | None = None
        self._sources: dict[str, set[Path]] = {}

    def slugs(self) -> list[str]:
        own = user_pack_folder(self.home).glob("*.toml") if self.home else ()
        files = (*SHIPPED.glob("*/*.toml"), *own)
        return sorted({path.stem for path in files if is_slug(path.stem)})

    def path(self, slug: str) -> Path | None:
        if not is_slug(slug):
            return None
        if self.home and self._exists(path := user_pack_folder(self.home) / f"{slug}.toml"):
            return path
        return path if self._exists(path := shipped_path(slug)) else None

    def pack(self, slug: str) -> Pack:
        path = self.path(slug)
        if path is None:
            raise self._unknown(slug)
        return self._pack_at(path)

    def shipped_pack(self, slug: str) -> Pack:
        """The shipped pack, even if one of the user's hides it."""
        return self._pack_at(shipped_path(slug))

    def packs(self) -> tuple[list[Pack], list[PackError]]:
        """Every pack that can be read, and why the others can't."""
        return self._each(self.pack)

    def heading(self, slug: str) -> Heading:
        listed = self._unhidden(slug)
        return listed.heading if listed else heading_of(self.pack(slug))

    def headings(self) -> tuple[list[Heading], list[PackError]]:
        """Like `packs`, but without the entries, and so far quicker."""
        return self._each(self.heading)

    def as_shipped(self, slug: str) -> Listed | None:
        """What the generated table says of a pack, unless the user or an edit has changed it."""
        listed = self._unhidden(slug)
        changed = self._users_files(DIFFERENCES)
        for source in (*listed.sources, *listed.arguable_sources) if listed else ():
            if source in changed or not self._listed(source):
                return None
        return listed

    def _unhidden(self, slug: str) -> Listed | None:
        hidden = slug in self._users_files(_OWN_PACKS)
        return None if hidden or not is_slug(slug) else self._listed(slug)

    def _users_files(self, folder: str) -> set[str]:
        """The slugs in one of the user's folders. Asking for each of hundreds is too slow."""
        if folder not in self._listings:
            files = (self.home / folder).glob("*.toml") if self.home else ()
            self._listings[folder] = {path.stem.lower() for path in files}
        return self._listings[folder]

    def _listed(self, slug: str) -> Listed | None:
        if slug not in self._unchanged:
            path = shipped_path(slug)
            if path.parent not in self._contents:
                self._contents[path.parent] = read_contents(path.parent)
            listed = self._contents[path.parent].get(slug)
            self._unchanged[slug] = listed if listed and listed.checksum == checksum(path) else None
        return self._unchanged[slug]

    def _each(self, read: Callable[[str], Read]) -> tuple[list[Read], list[PackError]]:
        packs, errors = [], []
        for slug in self.slugs():
            try:
                packs.append(read(slug))
            except PackError as error:
                errors.append(error)
            except UnknownCategoryError:
                continue  # A dangling link, or a file deleted a moment ago.
        return packs, errors + self._misnamed()

    def _misnamed(self) -> list[PackError]:
        files = sorted(user_pack_folder(self.home).glob("[!.]*.toml")) if self.home else []
        return [
            PackError(f"{path} has no slug for a name. Use small letters, digits and hyphens.")
            for path in files
            if not is_slug(path.stem)
        ]

    def included(self, pack: Pack, slug: str) -> Pack:
        """Shipped packs include only shipped ones, whatever a user has called their own."""
        shipped = shipped_path(slug) if is_slug(slug) else None
        path = shipped if pack.shipped or slug == pack.slug else self.path(slug)
        if path is None or not self._exists(path):
            raise pack.error(
                pack.borrows_from[slug],
                f'there is no pack "{slug}" to include. `wordrush categories` lists the slugs.',
            )
        return self._pack_at(path)

    def differences(self, slug: str) -> Differences:
        path = differences_path(self.home or Path(), slug)
        if self.home and self._exists(path):
            return Differences(path, self._read(path))
        return Differences(path)

    @property
    def names(self) -> Names:
        if self._names is None:
            self._names = Names(self.slugs(), self.headings()[0], _first_slugs(), self._cache)
        return self._names

    def find(self, name: str) -> str:
        """The slug of the pack with this slug, title or other name, or a card's wording of one."""
        if name not in self._found:
            slug = self._find(name) if len(name) <= MAX_ANSWER else None
            if slug is None:
                raise self._unknown(name)
            if len(self._found) > _MOST_REMEMBERED:
                self._found.clear()
            self._found[name] = slug
        return self._found[name]

    def _find(self, name: str) -> str | None:
        if path := self.path(name):
            later = path == shipped_path(name) and name not in _first_slugs()
            has_own = self.home and any(user_pack_folder(self.home).glob("*.toml"))
            return (self.names.own(name) if later and has_own else None) or name
        return self.names.exact(name) or self.names.reworded(name)

    def category(self, name: str) -> Category:
        """The category that a user means by `name`. A slug from the shelf goes to `by_slug`."""
        return self.by_slug(self.find(name))

    def card(self, wording: str) -> "Card":
        """The pack that a card's wording finds, if any, and others that might be meant."""
        from wordcheck.packs.cards import take

        if wording not in self._cards:
            if len(self._cards) > _MOST_REMEMBERED:
                self._cards.clear()
            self._cards[wording] = take(self.names, wording)
        return self._cards[wording]

    def by_slug(self, slug: str) -> Category:
        if slug not in self._categories:
            self._categories[slug] = self._load(slug)
        return self._categories[slug]

    def is_loaded(self, slug: str) -> bool:
        return slug in self._categories

    def sources(self, slug: str) -> set[Path]:
        """The files that building this category read or looked for. Not for a cached one."""
        return self._sources[slug]

    def _load(self, slug: str) -> Category:
        with without_collecting_garbage():
            if self._cache and is_slug(slug) and (index := self._cache.load(slug)):
                return Category(index)
        index = self.build(slug)
        if self._cache:
            self._cache.save(
                index, {path: self._checksums.get(path) for path in self.sources(slug)}
            )
        return Category(index)

    def build(self, slug: str) -> Index:
        """A pack's index, built afresh and not kept."""
        from wordcheck.packs.indexing import build_index

        # A cached index is stale once any file that it looked for appears, changes or goes.
        self._looked_for = self._sources[slug] = set[Path]()
        try:
            with without_collecting_garbage():
                return build_index(self.pack(slug), self)
        finally:
            self._looked_for = None

    def _exists(self, path: Path) -> bool:
        if self._looked_for is not None:
            self._looked_for.add(path)
        # Unlike Path.exists, this takes a folder that can't be entered for an empty one.
        return os.path.exists(path)  # noqa: PTH110

    def _read(self, path: Path) -> bytes:
        data = read_file(path)
        self._checksums[path] = zlib.crc32(data)
        return data

    def _pack_at(self, path: Path) -> Pack:
        if path not in self._packs:
            self._packs[path] = Pack(path, self._read(path), shipped=path.parent.parent == SHIPPED)
        return self._packs[path]

    def _unknown(self, name: str) -> UnknownCategoryError:
        from wordcheck.packs.cards import search

        near = [match.slug for match in search(self.names, name)]
        nearest = list(dict.fromkeys(self.names.spelt_like(name[:MAX_ANSWER]) + near))[:3]
        hint = f"Did you mean {either(nearest)}? " if nearest else ""
        return UnknownCategoryError(
            f'There is no category "{name[:60]}". {hint}`wordrush categories` lists them all. '
            'With no pack, it can still be played as a card (--card, or "card" in a row).'
        )


@contextmanager
def without_collecting_garbage() -> Iterator[None]:
    """An index is many small objects that all stay in use, so sweeping them only wastes time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
