"""What an import found in a file and did with it, so that nothing happens in silence."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from wordcheck.text import either


class Item(NamedTuple):
    """One word or phrase as the file has it, before it is made into an entry."""

    number: int
    text: str
    group: str = ""
    meaning: str = ""


class Action(StrEnum):
    MERGED = "Merged"
    CHANGED = "Changed"
    SKIPPED = "Skipped"
    DOUBTED = "Kept, but no player would type"


@dataclass
class Report:
    notes: list[str] = field(default_factory=list)
    """How the file was read, with the option that would read it otherwise."""
    events: dict[Action, list[tuple[int, str]]] = field(default_factory=dict)
    """Each has the line or row that it happened on."""
    columns: list[str] = field(default_factory=list)
    """A table's headings, with its number for a column that has none."""
    sheets: list[str] = field(default_factory=list)
    title: str = ""
    """The first line that was skipped as the list's title."""

    def note(self, text: str) -> None:
        """Of notes that differ only in their example, the first is enough."""
        start = text.partition(", such as ")[0]
        if not any(note.partition(", such as ")[0] == start for note in self.notes):
            self.notes.append(text)

    def merge(self, number: int, text: str, into: str) -> None:
        self._add(Action.MERGED, number, f"{quoted(text)} into {quoted(into)}")

    def change(self, number: int, text: str, *into: str) -> None:
        made = either([quoted(each) for each in into], "and")
        self._add(Action.CHANGED, number, f"{quoted(text)} to {made}")

    def skip(self, number: int, text: str, why: str) -> None:
        self._add(Action.SKIPPED, number, f"{quoted(text)} ({why})" if text else why)

    def doubt(self, number: int, text: str, why: str) -> None:
        self._add(Action.DOUBTED, number, f"{quoted(text)} ({why})")

    def _add(self, action: Action, number: int, what: str) -> None:
        self.events.setdefault(action, []).append((number, what))


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 50 else f'"{text[:49]}…"'
