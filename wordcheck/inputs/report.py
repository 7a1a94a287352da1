"""What an import did with a file, so that nothing is changed or left out in silence."""

from dataclasses import dataclass, field
from enum import StrEnum


class Action(StrEnum):
    MERGED = "Merged"
    CHANGED = "Changed"
    SKIPPED = "Skipped"


@dataclass
class Report:
    notes: list[str] = field(default_factory=list)
    """How the file was read, with the option that would read it otherwise."""
    events: dict[Action, list[tuple[int, str]]] = field(default_factory=dict)
    """Each has the line or row that it happened on."""

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def merge(self, number: int, text: str, into: str) -> None:
        self._add(Action.MERGED, number, f"{quoted(text)} into {quoted(into)}")

    def change(self, number: int, text: str, into: str) -> None:
        self._add(Action.CHANGED, number, f"{quoted(text)} to {quoted(into)}")

    def skip(self, number: int, text: str, why: str) -> None:
        self._add(Action.SKIPPED, number, f"{quoted(text)} ({why})" if text else why)

    def _add(self, action: Action, number: int, what: str) -> None:
        self.events.setdefault(action, []).append((number, what))


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 50 else f'"{text[:49]}…"'
