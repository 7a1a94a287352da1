"""A new pack: its contents, its slug and title, and the text of its file."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from wordcheck.authoring.entries import plain
from wordcheck.errors import InputError
from wordcheck.inputs import quoted
from wordcheck.packs.format import (
    DEFAULT_LANGUAGE,
    LAST_LINE,
    PROMISE,
    EntryLine,
    Pack,
    format_for,
    is_slug,
)
from wordcheck.packs.writing import meaning_lines

LONGEST_FIELD = 300
_LEGEND = """\
# One entry a line. `wordrush pack lint` checks them.
#   * cat                   well known: bots, hints and fair deals use it
#   ocelot                  accepted from a player all the same
#   hippopotamus = hippo    spellings of one word
#   spitting cobra !        meant as written, whatever the linter thinks
# Case, accents, plurals and typos need no lines of their own.
"""
_MORE_FIELDS = """\
# Take the # off any of these that you want.
# scope = "One line for the players, on what counts."
# names = ["another name for the category"]
# tags = ["children"]
# includes = ["birds"]    # Other packs whose entries belong here too.
"""


class Contents(NamedTuple):
    """A pack's fields and entries, independent of any file format."""

    fields: dict[str, Any]
    lines: list[EntryLine]
    arguable: Sequence[EntryLine] = ()


class PackRequest(NamedTuple):
    """The pack that the user has asked for."""

    path: Path
    title: str | None = None
    language: str | None = None
    all_known: bool = False

    def fields(self) -> dict[str, str]:
        """The fields that the user gave."""
        given = {"title": self.title, "language": self.language}
        return {name: value for name, value in given.items() if value}

    def pack(self, contents: Contents) -> Pack:
        defaults = {"title": title_for(self.path.stem), "language": DEFAULT_LANGUAGE}
        return compose(
            self.path, contents._replace(fields=defaults | contents.fields | self.fields())
        )


def lines_with_meanings(pack: Pack, lines: list[EntryLine]) -> list[EntryLine]:
    """Some of a pack's lines, each with the meaning that the pack's own file gives it."""
    meanings = {line.spellings[0]: line.meaning for line in pack.meanings}
    found = (next(filter(None, map(meanings.get, line.spellings)), "") for line in lines)
    return [line._replace(meaning=meaning) for line, meaning in zip(lines, found, strict=True)]


def safe_text(text: str) -> str:
    """`text` as it may stand in a title or another field."""
    return plain(text)[:LONGEST_FIELD]


def checked_slug(slug: str) -> str:
    if not is_slug(slug):
        example = slug_for(slug) or "my-words"
        raise InputError(
            f"{quoted(slug)} can't be a slug. "
            f'Use up to 60 small letters, digits and hyphens, as in "{example}".'
        )
    return slug


def refuse_reserved_slug(slug: str) -> None:
    """Windows takes these for devices, whatever their ending. Packs travel between systems."""
    if re.fullmatch("con|prn|aux|nul|(?:com|lpt)[0-9¹²³]", slug):
        raise InputError(
            f'Windows can\'t have a file called {slug}. Choose another slug, like "{slug}-words".'
        )


def slug_for(text: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", plain(text).lower()))[:60].rstrip("-")


def title_for(slug: str) -> str:
    return re.sub("[-_]+", " ", slug).strip().capitalize()


def checked_language(code: str) -> str:
    code = code.strip().lower().replace("_", "-")
    if not re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]+)*", code):
        raise InputError(f"{quoted(code)} is no language code. Give one like en, de or uk.")
    return code


def compose(path: Path, contents: Contents) -> Pack:
    """The pack that `path` would hold. With no entries it is a template to fill in."""
    import tomlkit

    fields = {name: value for name, value in contents.fields.items() if value}
    later = {
        "arguable": contents.arguable,
        "refuse": fields.pop("refuse", ()),
        "meanings": meaning_lines([*contents.lines, *contents.arguable]),
    }
    later = {name: lines for name, lines in later.items() if lines}
    parts = [f"format = {format_for(fields | later)}\n{PROMISE}\n{tomlkit.dumps(fields)}"]
    if not contents.lines:
        parts.append(_MORE_FIELDS)
    parts.append(_LEGEND + _block("entries", contents.lines))
    parts += [_block(name, lines) for name, lines in later.items()]
    return Pack(path, "\n".join([*parts, f"{LAST_LINE}\n"]).encode())


def _block(field: str, lines: Sequence[object]) -> str:
    body = re.sub("'{3,}", "'", "".join(f"{line}\n" for line in lines))
    return f"{field} = '''\n{body}'''\n"
