"""What the page's pack editor asks of the owner's folder. Each call blocks, so use a thread."""

import re
from pathlib import Path, PurePath

from wordcheck.authoring import editing, previewing, slug_for
from wordcheck.errors import InputError, PackError, UnknownCategoryError, UserError
from wordcheck.packs.shelf import Shelf, user_pack_folder

MOST_ENTRIES = 2_000  # In all the packs of one list. The page draws a row for each.
UNTITLED = "My list"
# A note may name a command's flag. The page has a control for that instead.
_ADVICE_ON_A_FLAG = re.compile(r"(?<=\.) (?:For a table, give )?--[a-z].*|; --no-header keeps it")


def listed(home: Path) -> dict[str, object]:
    """The latest first. A pack that can't be read is named among the `problems`."""
    shelf, packs, problems = Shelf(home), [], []
    paths = (path for path in user_pack_folder(home).glob("*.toml") if path.is_file())
    for path in sorted(paths, key=lambda path: path.stat().st_mtime, reverse=True):
        try:
            pack = shelf.pack(path.stem)
        except UserError as error:
            problems.append(str(error))
            continue
        sizes = {"entries": len(pack.entries), "meanings": len(pack.meanings)}
        packs.append({"slug": pack.slug, "title": pack.title, **sizes})
    return {"packs": packs, "problems": problems}


def preview(home: Path, data: bytes, options: dict[str, object]) -> previewing.Preview:
    """`name` among the options is the file's. Without it, the list was pasted."""
    name = str(options.pop("name", ""))
    slug = _slug(str(options.get("title") or PurePath(name).stem))
    seen = previewing.preview(home, slug, data, name or "The list", options)
    _refuse_too_many(sum(len(pack["entries"]) for pack in seen["packs"]))
    seen["notes"] = [_ADVICE_ON_A_FLAG.sub("", note) for note in seen["notes"]]
    for event in seen["events"]:
        event["what"] = _ADVICE_ON_A_FLAG.sub("", event["what"])
    if seen["heading"] and len(seen["packs"]) == 1 and not (name or options.get("title")):
        seen["packs"][0]["title"] = seen["heading"].strip("#*_: ")
    return seen


def opened(home: Path, slug: str) -> previewing.PackPreview:
    if not editing.own_path(home, slug).is_file():
        raise UnknownCategoryError(f"You have no pack {slug}. Choose one from your packs.")
    shelf = Shelf(home)
    pack = shelf.pack(slug)
    _refuse_too_many(len(pack.entries))
    return previewing.pack_preview(pack, shelf)


def save(home: Path, packs: object, replace: bool) -> previewing.Saved:
    """A pack with no slug gets one from its title. PackError says that the slug is taken."""
    for pack in packs if isinstance(packs, list) else ():
        if isinstance(pack, dict):
            if isinstance(pack.get("entries"), list):
                _refuse_too_many(len(pack["entries"]))
            slug = pack["slug"] = pack.get("slug") or _slug(str(pack.get("title") or ""))
            if not replace and isinstance(slug, str) and editing.own_path(home, slug).exists():
                raise PackError(f"You already have a pack {slug}. Change the title, or replace it.")
    return previewing.save(home, packs, replace=replace)


def _slug(title: str) -> str:
    """Never a shipped pack's, which a teacher's own "Animals" would otherwise hide."""
    slug = slug_for(title) or slug_for(UNTITLED)
    return f"my-{slug}" if editing.is_shipped(slug) else slug


def _refuse_too_many(count: int) -> None:
    if count > MOST_ENTRIES:
        raise InputError(
            f"That is {count:,} entries, and this page takes {MOST_ENTRIES:,}. "
            "Split the list, or use `wordrush pack` in a terminal."
        )
