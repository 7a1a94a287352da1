"""`wordrush rushi`: play, learn, replay, count moves and ask the bot."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from random import Random
from typing import TYPE_CHECKING, Annotated, BinaryIO

import typer

from wordcheck.errors import InputError
from wordcheck.text import printable
from wordrush import rushi
from wordrush.commands.inputs import opened
from wordrush.home import user_home
from wordrush.rushi import Board, Bot, Colour, Level, Settings
from wordrush.rushi.cards import STANDARD
from wordrush.rushi.engine.network import shipped_network
from wordrush.rushi.game import PERSON, Game
from wordrush.rushi.record import MAX_LENGTH, read_record, write_record

if TYPE_CHECKING:
    from wordrush.store.rushi import SavedGame

app = typer.Typer(add_completion=False)

LONGEST_LINE = 1000
Player = StrEnum("Player", [PERSON, *Level])  # type: ignore[misc]

Position = Annotated[
    str | None, typer.Option(metavar="P", help="Start from this position, in notation.")
]
Seconds = Annotated[float, typer.Option(metavar="S", help="The most that a bot takes for a move.")]
Directions = Annotated[int, typer.Option(metavar="4|8", help="Ways to aim a single arrow.")]
Ranks = Annotated[int, typer.Option(metavar="5|6|7", help="The length of the board.")]
Deadline = Annotated[
    int, typer.Option(metavar="100|200", help="The turn by which home rows must be left.")
]
Plain = Annotated[bool, typer.Option("--plain", help="Use lines of text, not the full screen.")]
Number = Annotated[
    int | None, typer.Argument(metavar="[GAME]", help="A saved game's number; else the latest.")
]


@app.callback(invoke_without_command=True, epilog="Example: wordrush rushi --green club")
def play(
    context: typer.Context,
    blue: Annotated[
        Player | None,
        typer.Option(metavar="WHO", help="Who plays Blue, and begins; a person unless given."),
    ] = None,
    green: Annotated[
        Player | None,
        typer.Option(
            metavar="WHO",
            help=f"Who plays Green: {PERSON}, or the bot at {', '.join(Level)}. "
            "Unless given, the casual bot faces a person, and a person faces a bot.",
        ),
    ] = None,
    seconds: Seconds = 1.0,
    position: Position = None,
    directions: Directions = STANDARD.directions,
    ranks: Ranks = STANDARD.ranks,
    deadline: Deadline = STANDARD.deadline,
    seed: Annotated[int | None, typer.Option(help="Fix the lower levels' slips.")] = None,
    plain: Plain = False,
) -> None:
    """Play Rushi, a race of arrow cards, against a person or the bot."""
    if command := context.invoked_subcommand:
        for option in context.command.params:
            if context.params.get(option.name or "") != option.default:
                raise InputError(f"Before '{command}', --{option.name} does nothing. Put it after.")
        return
    from wordrush.terminal.rushi import launch

    first, second = (None if who in (None, PERSON) else Level(str(who)) for who in (blue, green))
    if green is None and first is None:
        second = Level.CASUAL
    board = Board(position, Settings(directions, ranks, deadline))
    game = Game(board, {Colour.BLUE: first, Colour.GREEN: second}, seconds)
    launch.new_game(game, Random(seed), plain=plain, menu=not (blue or green or position))


@app.command(epilog="Example: wordrush rushi lesson")
def lesson(plain: Plain = False) -> None:
    """Learn to place, swap and lock, in five moves."""
    from wordrush.terminal.rushi import launch

    launch.lesson(plain=plain)


@app.command(epilog="Example: wordrush rushi resume 3")
def resume(number: Number = None, plain: Plain = False) -> None:
    """Go on with a saved game."""
    from wordrush.terminal.rushi import launch

    saved = _saved_game(number, unfinished=True)
    if saved.result:
        raise InputError(
            f"Game {saved.number} is over. See it again with: wordrush rushi replay {saved.number}"
        )
    launch.resume(saved, plain=plain)


@app.command(epilog="Example: wordrush rushi games")
def games() -> None:
    """List the saved games, the latest first."""
    from wordrush.store.rushi import SavedGames

    saved = SavedGames(user_home()).all()
    if not saved:
        typer.echo("No games yet. Start one with: wordrush rushi")
    for game in saved:
        state = game.result or "Unfinished."
        line = (
            f"{game.number:>3}  {game.saved_at[:10]}  {game.players}, {game.turns} played. {state}"
        )
        typer.echo(printable(line))


@app.command(epilog="Example: wordrush rushi record 3 > game.toml")
def record(number: Number = None) -> None:
    """Print a saved game's record."""
    typer.echo(write_record(read_record(_saved_game(number).record)), nl=False)


@app.command(epilog="Example: wordrush rushi replay game.toml")
def replay(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="[GAME|FILE]", help="A saved game's number, or a record; else the latest game."
        ),
    ] = None,
    plain: Plain = False,
) -> None:
    """Step through a saved game or a record."""
    from wordrush.terminal.rushi import launch

    if source is None or re.fullmatch("[0-9]{1,18}", source):
        text = _saved_game(int(source) if source else None).record
    else:
        with opened(source) as file:
            text = file.read(MAX_LENGTH + 1).decode("utf-8-sig", "replace")
    launch.replay(read_record(text), plain=plain)


@app.command(epilog="Example: wordrush rushi perft 3")
def perft(
    depth: Annotated[int, typer.Argument(metavar="DEPTH", help="Moves in each sequence.")],
    position: Position = None,
    directions: Directions = STANDARD.directions,
    ranks: Ranks = STANDARD.ranks,
    deadline: Deadline = STANDARD.deadline,
) -> None:
    """Count the move sequences of exactly DEPTH moves. Ctrl-C stops it."""
    board = Board(position, Settings(directions, ranks, deadline))
    try:
        typer.echo(rushi.perft(board, depth))
    except KeyboardInterrupt:
        typer.echo("Interrupted before the count was finished. Try a smaller depth.", err=True)
        raise typer.Exit(130) from None


@app.command(epilog="Example: wordrush rushi best --seconds 0.5")
def best(
    position: Position = None,
    batch: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Answer each line of this file, or of - for the input."),
    ] = None,
    seconds: Seconds = 1.0,
    directions: Directions = STANDARD.directions,
    ranks: Ranks = STANDARD.ranks,
    deadline: Deadline = STANDARD.deadline,
) -> None:
    """Print the bot's move at full strength. It never resigns."""
    settings, bot = Settings(directions, ranks, deadline), Bot(Level.MASTER, seconds)
    shipped_network(settings)  # Loaded now, it takes nothing from the first move's time.
    if batch is None:
        with _uncollected():
            typer.echo(bot.choose(Board(position, settings)).move)
        return
    if position is not None:
        raise InputError("Give --position or --batch, not both.")
    failed = False
    with opened(batch) as file, _uncollected():
        for number, line in _lines(file):
            try:
                typer.echo(bot.choose(Board(line, settings)).move)
            except InputError as error:
                # On the same stream, so that every position still has its own line.
                typer.echo(printable(f"error: line {number}: {error}"))
                failed = True
    raise typer.Exit(2 if failed else 0)


@contextmanager
def _uncollected() -> Iterator[None]:
    """The search makes no reference cycles, so looking for them would only cost it time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _lines(file: BinaryIO) -> Iterator[tuple[int, str]]:
    """Each line that isn't blank, with its number, as soon as it arrives."""
    for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE), b""), 1):
        if text := line.decode("utf-8-sig", "replace").strip():
            yield number, text
        while len(line) == LONGEST_LINE and not line.endswith(b"\n"):
            line = file.readline(LONGEST_LINE)


def _saved_game(number: int | None, *, unfinished: bool = False) -> "SavedGame":
    from wordrush.store.rushi import SavedGames

    store = SavedGames(user_home())
    if saved := store.latest(unfinished=unfinished) if number is None else store.get(number):
        return saved
    if number is not None:
        raise InputError(f"There is no game {number}. List them with: wordrush rushi games")
    kind = "unfinished" if unfinished else "saved"
    raise InputError(f"There is no {kind} game. Start one with: wordrush rushi")
