"""Making a pack that came from someone else safe to store and to show."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from wordcheck.authoring.contents import LONGEST_FIELD, Contents, safe_text
from wordcheck.authoring.entries import plain
from wordcheck.errors import InputError
from wordcheck.inputs import Report
from wordcheck.packs.format import LINE_FIELDS, EntryLine, Pack
from wordcheck.packs.writing import as_spelling, with_lines


def cleaned(contents: Contents, report: Report | None = None) -> Contents:
    """`contents` with nothing that a terminal, or a pack's own syntax, would act on."""
    report = report or Report()
    fields = {name: _safe_field(value) for name, value in contents.fields.items()}
    fields["refuse"] = list(_spellings(fields["refuse"]))
    return Contents(
        {name: value for name, value in fields.items() if value},
        safe_lines(contents.lines, report),
        safe_lines(contents.arguable, report),
    )


def safe_lines(given: Iterable[EntryLine], report: Report) -> list[EntryLine]:
    lines = []
    for line in given:
        spellings = _spellings(line.spellings)
        if not spellings:
            report.skip(line.number, str(line), "no word, or too long")
            continue
        if spellings != line.spellings:
            report.change(line.number, " = ".join(line.spellings), " = ".join(spellings))
        lines.append(line._replace(spellings=spellings, meaning=safe_text(line.meaning)))
    return lines


def _safe_field(value: Any) -> Any:
    if isinstance(value, list):
        return [text for text in map(_safe_field, value) if text]
    return safe_text(value) if isinstance(value, str) else value


def _spellings(texts: Iterable[str]) -> tuple[str, ...]:
    spellings = []
    for text in texts:
        with suppress(InputError):
            spellings.append(as_spelling(plain(text)))
    return tuple(spellings)


def adopted(pack: Pack, path: Path, changes: dict[str, str], report: Report) -> Pack:
    """Someone else's pack file, made safe to store at `path`, with its comments kept."""
    changed: dict[str, Any] = {}
    for name, value in (pack.fields | changes).items():
        safe = value if name in LINE_FIELDS else _safe_field(value)
        if safe != pack.fields.get(name):
            changed[name] = safe
        if safe != value:
            report.note(f"Took control characters or excess length out of its {name}.")
    if pack.deck:
        changed["deck"] = False
        report.note("Left it out of the default deck; `deck = true` in its file would add it.")
    safe_pack = with_fields(pack, changed)
    for field in ("entries", "refuse", "arguable"):
        unsafe = [
            line
            for line in safe_pack.lines(field)
            if not all(text.isprintable() and len(text) <= LONGEST_FIELD for text in line.spellings)
        ]
        if unsafe:
            mended = safe_lines(unsafe, report)
            text = with_lines(safe_pack, field, {line.number for line in unsafe}, mended)
            safe_pack = Pack(pack.path, text.encode())
    # Any control characters that remain are in comments, where `cat` would still print them.
    lines = safe_pack.text.split("\n")
    text = "\n".join(each if each.expandtabs().isprintable() else plain(each) for each in lines)
    return Pack(path, text.encode())


def with_fields(pack: Pack, changes: dict[str, Any]) -> Pack:
    if not changes:
        return pack
    import tomlkit

    document = tomlkit.parse(pack.text)
    document.update(changes)
    return Pack(pack.path, tomlkit.dumps(document).encode())
