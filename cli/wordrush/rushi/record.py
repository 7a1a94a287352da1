"""A game's record: TOML that a person can read, and that is checked move by move when read."""

import textwrap
import tomllib
from typing import Any

from wordcheck.errors import InputError
from wordcheck.text import either
from wordrush.rushi.board import Board, position_of
from wordrush.rushi.bot import Level
from wordrush.rushi.cards import CHOICES, STANDARD, Colour, Settings
from wordrush.rushi.errors import NotationError, quoted
from wordrush.rushi.game import PERSON, Game
from wordrush.rushi.notation import write_position

FORMAT = 1
# This is ten times the length of the longest game's record.
MAX_LENGTH = 30_000
_TYPES: dict[str, tuple[type, ...]] = {
    **dict.fromkeys(("format", *CHOICES), (int,)),
    **dict.fromkeys(("blue", "green", "start", "moves", "ended"), (str,)),
    "seconds": (float, int),
}
_RESIGNATIONS = {f"{colour} resigned": colour for colour in Colour}
_AGREED = "draw agreed"


def write_record(game: Game) -> str:
    board = game.board
    moves = textwrap.fill(" ".join(map(str, board.move_stack)), 72)
    lines = [
        f"# Rushi. {game.result() or 'Unfinished.'}",
        f"format = {FORMAT}",
        *(f'{colour.lower()} = "{game.players[colour] or PERSON}"' for colour in Colour),
        f"seconds = {game.seconds}",
        *(f"{name} = {getattr(board.settings, name)}" for name in CHOICES),
        f'start = "{write_position(position_of(board, len(board.move_stack)))}"',
        f'moves = """\n{moves}\n"""',
    ]
    if game.settled:
        winner = game.settled.winner
        ended = f"{winner.other} resigned" if winner else _AGREED
        lines.append(f'ended = "{ended}"')
    return "\n".join(lines) + "\n"


def read_record(text: str) -> Game:
    fields = _read_fields(text)
    players = {colour: _read_player(fields, colour.lower()) for colour in Colour}
    place = "settings"
    try:
        settings = Settings(**{name: fields.get(name, getattr(STANDARD, name)) for name in CHOICES})
        place = "start"
        board = Board(fields.get("start"), settings)
        place = "seconds"
        game = Game(board, players, fields.get("seconds", 1.0))
        for number, move in enumerate(fields["moves"].split(), 1):
            place = f"move {number}, {quoted(move)}"
            game.play(move)
        place = "ended"
        if "ended" in fields:
            _settle(game, fields["ended"])
    except InputError as error:
        raise NotationError(f"In the record's {place}: {error}") from error
    return game


def _read_fields(text: str) -> dict[str, Any]:
    if len(text) > MAX_LENGTH:
        raise NotationError(f"This is no Rushi record: it is over {MAX_LENGTH:,} characters long.")
    try:
        fields = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise NotationError(f"This is no Rushi record, as it isn't TOML: {error}.") from error
    if isinstance(version := fields.get("format"), int) and version > FORMAT:
        raise NotationError("The record's format is from a newer wordrush. Upgrade to read it.")
    if version != FORMAT or "moves" not in fields:
        raise NotationError(f'A Rushi record needs the fields format = {FORMAT} and moves = "…".')
    for name, value in fields.items():
        if name not in _TYPES:
            raise NotationError(f"A record has no field {quoted(name)}: use {either([*_TYPES])}.")
        if type(value) not in _TYPES[name]:
            wanted = "text in quotes" if str in _TYPES[name] else "a plain number"
            raise NotationError(f"In the record's {name}: write {wanted}.")
    return fields


def _read_player(fields: dict[str, Any], field: str) -> Level | None:
    name, names = fields.get(field, PERSON), [PERSON, *Level]
    if name not in names:
        raise NotationError(f"In the record's {field}: write {either(names)}, not {quoted(name)}.")
    return None if name == PERSON else Level(name)


def _settle(game: Game, ended: str) -> None:
    if ended == _AGREED:
        game.agree_draw()
    elif ended in _RESIGNATIONS:
        game.resign(_RESIGNATIONS[ended])
    else:
        raise NotationError(f"Write {either([*_RESIGNATIONS, _AGREED])}, not {quoted(ended)}.")
