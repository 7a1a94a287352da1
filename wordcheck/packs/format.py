"""A pack's file, parsed. docs/pack-format.md describes the format."""

import re
import stat
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from wordcheck.errors import PackError
from wordcheck.languages import language_for

FORMAT = 1
"""The version that a file is written in, unless it needs a field of a later one."""
NEWEST_FORMAT = 2
DEFAULT_LANGUAGE = "en"
MAX_BYTES = 20_000_000
MAX_ENTRIES = 500_000
MAX_ANSWER = 200
MAX_MEANING = 300

LINE_FIELDS = ("entries", "arguable", "refuse", "meanings")
LAST_LINE = "# End of the pack."
PROMISE = f'# This file is whole if it has the line "{LAST_LINE}"'
"""Written near the top, since a TOML file that is cut between two fields is still valid."""

_TEXT_FIELDS = ("title", "scope", "language", "entries", "refuse")
_LIST_FIELDS = ("names", "tags", "sources", "includes", "also_accepts", "implied", "setting")
_PACK_FIELDS: dict[str, type] = {
    "deck": bool,
    **dict.fromkeys(_TEXT_FIELDS, str),
    **dict.fromkeys(_LIST_FIELDS, list),
    "arguable": str,
    "arguable_packs": list,
    "endings": list,
    "kind": str,
    "towns": list,
    "meanings": str,
}
_FORMAT_2_FIELDS = frozenset(
    {"arguable", "arguable_packs", "endings", "kind", "towns", "meanings", "meant"}
)
KINDS = ("people", "places", "titles", "brands", "words")
_KIND_NAMES = {bool: "true or false", str: "text in quotes", list: 'a list, like ["one", "two"]'}


class EntryLine(NamedTuple):
    """One entry as it is written."""

    spellings: tuple[str, ...]
    well_known: bool = False
    meant: bool = False
    number: int = 0
    meaning: str = ""
    """Not part of the line: a file keeps it under `meanings`."""

    def __str__(self) -> str:
        return "* " * self.well_known + " = ".join(self.spellings) + " !" * self.meant


def parse_line(text: str, number: int = 0) -> EntryLine | None:
    """None for a blank line or a comment."""
    text = text.strip()
    if not text or text[0] == "#":
        return None
    well_known = text[0] == "*"
    meant = text.endswith(" !")
    text = text[well_known : -2 if meant else None]
    return EntryLine(tuple([part.strip() for part in text.split("=")]), well_known, meant, number)


def format_for(fields: Iterable[str]) -> int:
    """The oldest version that has these fields, so that older releases can read what they could."""
    return FORMAT if _FORMAT_2_FIELDS.isdisjoint(fields) else 2


def is_slug(text: str) -> bool:
    """Whether `text` can name a pack's file. No slug can leave its folder."""
    return len(text) <= 60 and text == text.lower() and bool(re.fullmatch(r"[^\W_][\w-]*", text))


def read_file(path: Path) -> bytes:
    try:
        # On Windows, "con.toml" may be the console, where reading would wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise PackError(f"Can't read {path}: it is a folder or a device. Name a file.")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1) if path.stat().st_size > MAX_BYTES else file.read()
    except OSError as error:
        raise PackError(f"Can't read {path}: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise PackError(f"{path} is over the limit of 20 MB. Split it into smaller packs.")
    return data


class Document:
    """A versioned TOML file whose fields are checked and whose lists of words know their lines."""

    def __init__(self, path: Path, data: bytes, kinds: dict[str, type]) -> None:
        import tomllib

        from wordcheck.inputs.encodings import Decoder

        self.path = path
        decoder = Decoder(data, str(path), PackError)
        self.text = decoder.whole(data)
        self.doubtful_encoding = (
            decoder.guess if decoder.guess and not decoder.guess.certain else None
        )
        """Set if the file is not Unicode, and no code page makes real words of all of it."""
        if PROMISE in self.text and f"\n{LAST_LINE}" not in self.text:
            raise self._cut_short(f'end it with the line "{LAST_LINE}"')
        try:
            self.fields: dict[str, Any] = tomllib.loads(self.text)
        except (ValueError, RecursionError) as error:
            raise self._syntax_error(str(error)) from None
        version = self.fields.get("format")
        if type(version) is not int or version < 1:
            raise self.error("format", f"it needs the line `format = {FORMAT}`.")
        if version > NEWEST_FORMAT:
            raise self.error(
                "format",
                f"format {version} is newer than this wordrush reads ({NEWEST_FORMAT}). "
                "Upgrade wordrush.",
            )
        for name, value in self.fields.items():
            if name != "format":
                self._check_field(name, value, kinds)
                if (needed := format_for([name])) > version:
                    raise self.error(name, f"`{name}` needs the line `format = {needed}`.")

    def _check_field(self, name: str, value: object, kinds: dict[str, type]) -> None:
        if name not in kinds:
            raise self.error(name, f"`{name}` is no field. The fields are {', '.join(kinds)}.")
        items = value if isinstance(value, list) else []
        if not isinstance(value, kinds[name]) or not all(isinstance(item, str) for item in items):
            raise self.error(name, f"`{name}` must be {_KIND_NAMES[kinds[name]]}.")
        if isinstance(value, str) and value.count("\n") > MAX_ENTRIES:
            raise self.error(name, f"over the limit of {MAX_ENTRIES:,} entries. Split the pack.")

    def _syntax_error(self, message: str) -> PackError:
        cause = message.partition(" (at ")[0]
        if place := re.search(r"at line (\d+)", message):
            number = int(place[1])
        else:
            # The parser ran off the end, so the last quotes to open were never closed.
            opened = self.text.rfind("'''")
            number = self.text.count("\n", 0, opened if opened >= 0 else -1) + 1
        return PackError(f"{self.path}, line {number}: not valid TOML ({cause}). Mend that line.")

    def _cut_short(self, mend: str) -> PackError:
        last = self.text.rstrip("\n").count("\n") + 1
        return PackError(
            f"{self.path}, line {last}: the file is cut short. Get a whole copy; "
            f"or if nothing is missing, {mend}."
        )

    def line_of(self, field: str) -> int:
        found = re.search(rf"^[ \t]*{re.escape(field)}[ \t]*=", self.text, re.MULTILINE)
        return self.text.count("\n", 0, found.start()) + 1 if found else 1

    def error(self, field: str, problem: str) -> PackError:
        return PackError(f"{self.path}, line {self.line_of(field)}: {problem}")

    def lines(self, field: str) -> Iterator[EntryLine]:
        for number, text in self._numbered(field):
            if line := parse_line(text, number):
                yield line

    @cached_property
    def meanings(self) -> list[EntryLine]:
        """Each has one spelling, and its meaning as one line of text that is safe to show."""
        lines = []
        for number, text in self._numbered("meanings"):
            word, _, meaning = text.partition("=")
            meaning = "".join(filter(str.isprintable, " ".join(meaning.split())[:MAX_MEANING]))
            if meaning and (line := parse_line(word, number)):
                lines.append(line._replace(meaning=meaning))
        return lines

    def _numbered(self, field: str) -> Iterator[tuple[int, str]]:
        first = self.line_of(field)
        # TOML drops a line break that directly follows the opening quotes.
        first += self.text.split("\n", first)[first - 1].endswith(("'''", '"""'))
        return enumerate(self.fields.get(field, "").split("\n"), first)


class Pack(Document):
    """One pack's own file, without what it includes."""

    def __init__(self, path: Path, data: bytes, *, shipped: bool = False) -> None:
        super().__init__(path, data, _PACK_FIELDS)
        field = self.fields.get
        self.slug = path.stem
        self.shipped = shipped
        self.title: str = field("title", "").strip()
        self.scope: str = field("scope", "")
        self.language_code: str = field("language", DEFAULT_LANGUAGE).lower().replace("_", "-")
        self.deck: bool = field("deck", False)
        self.names: list[str] = field("names", [])
        self.tags: list[str] = field("tags", [])
        self.sources: list[str] = field("sources", [])
        self.includes: list[str] = field("includes", [])
        self.also_accepts: list[str] = field("also_accepts", [])
        self.implied: list[str] = field("implied", [])
        self.setting: list[str] = field("setting", [])
        self.arguable_packs: list[str] = field("arguable_packs", [])
        self.endings: list[str] = field("endings", [])
        self.kind: str = field("kind", "")
        self.towns: list[str] = field("towns", [])
        if self.kind and self.kind not in KINDS:
            raise self.error("kind", f"`kind` must be one of {', '.join(KINDS)}, or left out.")
        if not self.title:
            raise self.error("title", 'it needs a title, like `title = "Dinosaurs"`.')
        if not re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]+)*", self.language_code):
            raise self.error("language", '`language` must be a code, like "en", "de" or "uk".')
        self.language = language_for(self.language_code)
        # A file with no promise of a last line shows a cut only by where it stops.
        lacks_entries = "entries" not in self.fields and not self.borrows_from
        if self.text.endswith("\nentries = ''") or (lacks_entries and "\n# One entry" in self.text):
            raise self._cut_short('give it the line `entries = ""`')

    @cached_property
    def entries(self) -> list[EntryLine]:
        return list(self.lines("entries"))

    @cached_property
    def refuse(self) -> list[EntryLine]:
        return list(self.lines("refuse"))

    @cached_property
    def arguable(self) -> list[EntryLine]:
        return list(self.lines("arguable"))

    @property
    def borrows_from(self) -> dict[str, str]:
        """The slug of each pack that this one takes entries from, with the field that names it."""
        fields = ("includes", "also_accepts", "arguable_packs")
        sources: dict[str, str] = {}
        for field in fields:
            for slug in self.fields.get(field, ()):
                sources.setdefault(slug, field)
        return sources
