"""Writing a new pack's file from its fields and entries."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from wordcheck.authoring.entries import plain
from wordcheck.errors import InputError
from wordcheck.inputs.report import quoted
from wordcheck.packs.format import FORMAT, EntryLine, Pack, is_slug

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
    """A pack apart from any file format."""

    fields: dict[str, Any]
    lines: list[EntryLine]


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
    refuse = [f"{text}\n" for text in fields.pop("refuse", ())]
    parts = [tomlkit.dumps({"format": FORMAT} | fields)]
    if not contents.lines:
        parts.append(_MORE_FIELDS)
    entries = "".join(f"{line}\n" for line in contents.lines)
    parts.append(f"{_LEGEND}entries = '''\n{entries}'''\n")
    if refuse:
        parts.append(f"refuse = '''\n{''.join(refuse)}'''\n")
    return Pack(path, "\n".join(parts).encode())
