"""The shelf of packs, shipped and the user's: finding them by name and loading them once."""

import os
import zlib
from importlib import import_module
from pathlib import Path

from wordcheck.errors import PackError, UnknownCategoryError
from wordcheck.languages import ENGLISH, Answer
from wordcheck.packs.cache import IndexCache
from wordcheck.packs.category import Category
from wordcheck.packs.differences import Differences, differences_path
from wordcheck.packs.format import MAX_ANSWER, Pack, is_slug, read_file
from wordcheck.text import either

SHIPPED = Path(import_module("wordcheck.categories").__path__[0])
"""The shipped packs, in a folder for each language."""


def shipped_path(slug: str) -> Path:
    """Where a shipped pack of this slug would be. Outside en/, a slug starts with its folder."""
    prefixed = SHIPPED / slug.partition("-")[0]
    return (prefixed if prefixed.is_dir() else SHIPPED / "en") / f"{slug}.toml"


def user_pack_folder(home: Path) -> Path:
    return home / "packs"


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
        self._names: dict[str, str] | None = None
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

    def packs(self) -> tuple[list[Pack], list[PackError]]:
        """Every pack that can be read, and why the others can't."""
        packs, errors = [], []
        for slug in self.slugs():
            try:
                packs.append(self.pack(slug))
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

    def find(self, name: str) -> str:
        """The slug of the pack with this slug, title, singular or other name."""
        if name in self._categories or self.path(name):
            return name
        if len(name) <= MAX_ANSWER:
            names = self._all_names()
            for key in _name_keys(name):
                if key in names:
                    return names[key]
        raise self._unknown(name)

    def category(self, name: str) -> Category:
        if name not in self._categories:
            name = self.find(name)
            if name not in self._categories:
                self._categories[name] = self._load(name)
        return self._categories[name]

    def sources(self, slug: str) -> set[Path]:
        """The files that building this category read or looked for. Not for a cached one."""
        return self._sources[slug]

    def _load(self, slug: str) -> Category:
        if self._cache and (index := self._cache.load(slug)):
            return Category(index)
        from wordcheck.packs.indexing import build_index

        # A cached index is stale once any file that it looked for appears, changes or goes.
        self._looked_for = self._sources[slug] = sources = set[Path]()
        try:
            index = build_index(self.pack(slug), self)
        finally:
            self._looked_for = None
        if self._cache:
            self._cache.save(index, {path: self._checksums.get(path) for path in sources})
        return Category(index)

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

    def _all_names(self) -> dict[str, str]:
        if self._names is None:
            packs = sorted(self.packs()[0], key=lambda pack: pack.shipped)
            named = [(slug, slug) for slug in self.slugs()]
            named += [(pack.title, pack.slug) for pack in packs]
            named += [(name, pack.slug) for pack in packs for name in pack.names]
            keyed = [(_name_keys(name), slug) for name, slug in named]
            # Where two packs could claim a name, the earlier and the more exact one has it.
            self._names = {key: slug for keys, slug in reversed(keyed) for key in keys}
            self._names |= {key: slug for keys, slug in reversed(keyed) for key in keys[:1]}
        return self._names

    def _unknown(self, name: str) -> UnknownCategoryError:
        from rapidfuzz import fuzz, process

        names = self._all_names()
        key = "".join(ENGLISH.split(name[:MAX_ANSWER]))
        scored = process.extract(key, list(names), scorer=fuzz.ratio, score_cutoff=65, limit=9)
        near = [names[found] for found, _, _ in scored]
        near += [slug for found, slug in names.items() if len(key) > 3 and key in found]
        nearest = list(dict.fromkeys(near))[:3]
        hint = f"Did you mean {either(nearest)}? " if nearest else ""
        return UnknownCategoryError(
            f'There is no category "{name[:60]}". {hint}`wordrush categories` lists them all.'
        )


def _name_keys(name: str) -> list[str]:
    phrase = Answer(name.replace("_", " "), ENGLISH)
    return phrase.keys + phrase.singular_keys if phrase.words else []
