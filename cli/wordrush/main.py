"""The entry point. A command's module is imported only when that command is called for."""

import atexit
import gc
import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperGroup

from wordcheck.errors import UserError
from wordcheck.text import printable
from wordrush import __version__

COMMANDS = ("check", "categories", "play", "party", "practice", "stats", "pack", "rushi", "serve")
EPILOG = """Example: wordrush check "cat" --category animals

In PowerShell, --install-completion also sets your execution policy to Unrestricted.
"""


class LazyCommands(TyperGroup):
    """Finds the command NAME as `app` in `wordrush.commands.NAME`."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            return None
        command = typer.main.get_command(import_module(f"wordrush.commands.{cmd_name}").app)
        command.name = cmd_name
        return command

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except UserError as error:
            lines = (printable(line) for line in str(error).split("\n"))
            typer.echo("Error: " + "\n".join(lines), err=True)
            raise typer.Exit(2) from None
        except BrokenPipeError as error:
            _give_up(error)  # Typer would exit 1.


app = typer.Typer(cls=LazyCommands, no_args_is_help=True, pretty_exceptions_enable=False)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"wordrush {__version__}")
        raise typer.Exit


@app.callback(epilog=EPILOG)
def wordrush(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """An offline referee for category word games, with Word Rush and Rushi."""


def run() -> None:
    # Python's last sweep for garbage takes longer than a verdict, and frees nothing of use.
    atexit.register(gc.freeze)
    if sys.stdout is None:
        sys.stdout = io.StringIO()  # The caller closed it, and wants only the exit code.
    for stream in (sys.stdout, sys.stderr):
        # A terminal that can't show a character must not cost the player a verdict.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            # On Windows, Typer would turn an answer such as "* cat" or "what?" into file names.
            app(prog_name="wordrush", windows_expand_args=False)
        finally:
            sys.stdout.flush()
    except OSError as error:
        _give_up(error)


def _give_up(error: OSError) -> NoReturn:
    """Exits 2, since 1 would mean that an answer was refused. A closed pipe needs no message."""
    if not isinstance(error, BrokenPipeError):
        what = f"use {error.filename}" if error.filename else "write the output"
        cause = error.strerror or error
        with suppress(OSError):
            message = f"Error: Can't {what}: {cause}. Check the space and permissions there."
            print(printable(message), file=sys.stderr, flush=True)
    # Python flushes both streams again as it exits, which would fail in the same way.
    for descriptor in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
    sys.exit(2)
