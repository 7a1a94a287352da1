"""A new pack: its contents, its slug and title, and the text of its file."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from wordcheck.authoring.entries import plain
from wordcheck.errors import InputError
from wordcheck.inputs import quoted
from wordcheck.packs.format import DEFAULT_LANGUAGE, EntryLine, Pack, format_for, is_slug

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
    version = format_for(fields)
    word_lists = {name: fields.pop(name) for name in ("arguable", "refuse") if name in fields}
    parts = [tomlkit.dumps({"format": version} | fields)]
    if not contents.lines:
        parts.append(_MORE_FIELDS)
    entries = "".join(f"{line}\n" for line in contents.lines)
    parts.append(f"{_LEGEND}entries = '''\n{entries}'''\n")
    for name, texts in word_lists.items():
        body = "".join(f"{text}\n" for text in texts)
        parts.append(f"{name} = '''\n{body}'''\n")
    return Pack(path, "\n".join(parts).encode())
