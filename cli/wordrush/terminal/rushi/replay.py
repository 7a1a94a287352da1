"""Stepping through a recorded game."""

from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType

from wordrush.rushi.board import position_of
from wordrush.rushi.cards import Colour
from wordrush.rushi.game import Game
from wordrush.terminal.rushi.current_game import last_move
from wordrush.terminal.rushi.drawing import Scene
from wordrush.terminal.rushi.table import TableScreen


class ReplayScreen(TableScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", "Back"),
        Binding("right,space,enter", "step(1)", "Forward"),
        Binding("home", "step(-1000)", "Start"),
        Binding("end", "step(1000)", "End"),
        Binding("escape", "leave", show=False),
    ]

    def __init__(self, game: Game) -> None:
        super().__init__(game.board.copy())
        self._game = game

    def on_mount(self) -> None:
        self.action_step(-len(self.board.move_stack))

    def action_step(self, steps: int) -> None:
        game, board, moves = self._game, self.board, self._game.board.move_stack
        wanted = max(0, min(len(board.move_stack) + steps, len(moves)))
        while len(board.move_stack) > wanted:
            board.pop()
        for move in moves[len(board.move_stack) : wanted]:
            board.push(move)
        ending = game.result() or "The game is unfinished."
        self.show(
            f"Replay · move {wanted} of {len(moves)}",
            {colour: game.name(colour) for colour in Colour},
            Scene(position_of(board), self.last_played()),
            Text(last_move(board)),
            ending if wanted == len(moves) else "Step through the game with ← and →.",
        )
