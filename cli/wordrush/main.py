"""The entry point. A command's module is imported only when that command is called for."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from wordcheck.errors import UserError
from wordcheck.text import printable
from wordrush import __version__

COMMANDS = ("check", "categories", "play", "practice", "stats", "pack", "rushi", "serve")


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


app = typer.Typer(cls=LazyCommands, no_args_is_help=True, pretty_exceptions_enable=False)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"wordrush {__version__}")
        raise typer.Exit


@app.callback(epilog='Example: wordrush check "cat" --category animals')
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
    for stream in (sys.stdout, sys.stderr):
        # A terminal that can't show a character must not cost the player a verdict.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="wordrush")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
