"""What the pack commands share: printing, asking, progress and opening files."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

import typer

from wordcheck import InputError
from wordcheck.inputs import Action, Report, read_limited
from wordcheck.packs.shelf import Shelf
from wordcheck.text import counted, printable
from wordrush.commands.inputs import input_name, opened
from wordrush.commands.options import complete_category
from wordrush.home import referee_at, user_home

PackArgument = Annotated[
    str,
    typer.Argument(
        metavar="SLUG", help="A pack's slug, title or other name.", autocompletion=complete_category
    ),
]
VerboseOption = Annotated[
    bool, typer.Option("--verbose", "-v", help="List all that was merged, changed or skipped.")
]

SHOWN = 5
LONG_WORK = 100_000
"""Characters of text, past which the work takes more than a moment."""


def say(*parts: str | tuple[str, str], err: bool = False) -> None:
    """Prints one line. A part is text, or text with its style; none of it is markup."""
    stream = sys.stderr if err else sys.stdout
    pairs = [(part, "") if isinstance(part, str) else part for part in parts]
    if not stream.isatty():
        print("".join(printable(text) for text, _ in pairs), file=stream)
        return
    from rich.console import Console
    from rich.text import Text

    line = Text.assemble(*((printable(text), style) for text, style in pairs))
    console = Console(file=stream)
    # Lines break between words, but a long path is left whole, so that it can be copied.
    console.print(line, soft_wrap=any(len(word) > console.width for word in line.plain.split()))


def listed(texts: Sequence[object], most: int = 12) -> str:
    more = f" and {len(texts) - most:,} more" if len(texts) > most else ""
    return ", ".join(map(str, texts[:most])) + more


def say_report(report: Report, *, verbose: bool, brief: bool = False) -> None:
    """A `brief` report leaves out what a table of the entries shows."""
    for note in report.notes:
        say(note)
    for action in (Action.MERGED, Action.SKIPPED) if brief else Action:
        if events := sorted(report.events.get(action, []), key=lambda event: event[0]):
            say((f"{action} {len(events):,}:", "bold"))
            for number, what in events if verbose else events[:SHOWN]:
                say((f"  line {number}: ", "dim"), what)
            if len(events) > SHOWN and not verbose:
                say(f"  and {len(events) - SHOWN:,} more, which --verbose lists")


def can_ask() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()


def confirm(situation: str, question: str, otherwise: str, *, force: bool) -> None:
    """Returns only if the user agrees, now or by --force. `otherwise` tells them of that option."""
    if force:
        return
    if not can_ask():
        raise InputError(f"{situation} {otherwise}")
    if not typer.confirm(printable(f"{situation} {question}")):
        say("Nothing was changed.")
        raise typer.Exit(1)


@contextmanager
def working(task: str, *, long: bool = False) -> Iterator[None]:
    """A spinner with the time so far. With no terminal, one line, and only for `long` work."""
    if not sys.stderr.isatty():
        if long:
            say(f"{task}...", err=True)
        yield
        return
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    columns = SpinnerColumn(), TextColumn("{task.description}", markup=False), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        progress.add_task(printable(task))
        yield


def open_shelf() -> Shelf:
    return referee_at(user_home()).shelf


def read_input(file: str) -> tuple[bytes, str]:
    """The bytes of a file or of standard input, and what to call it."""
    name = input_name(file)
    with opened(file) as stream:
        if file == "-" and stream.isatty():
            keys = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
            say(f"Type or paste the words, then press {keys} on a line of its own.", err=True)
        try:
            return read_limited(stream, name), name
        except OSError as error:
            raise InputError(f"Can't read {file}: {error.strerror}. Check its path.") from None


def entries(count: int) -> str:
    return counted(count, "entry", "entries")
