"""The lesson, on the board."""

from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType

from wordrush.rushi.board import Board, position_of
from wordrush.rushi.cards import Colour
from wordrush.rushi.lesson import EXERCISES
from wordrush.rushi.moves import Move
from wordrush.terminal.dialogs import ConfirmDialog
from wordrush.terminal.rushi.help import OFFER
from wordrush.terminal.rushi.picker import Picker
from wordrush.terminal.rushi.table import MovingScreen
from wordrush.terminal.theme import GOOD


class LessonScreen(MovingScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("h", "hint", "Hint")]

    def __init__(self) -> None:
        super().__init__(Board())
        self._number = 0
        self.wants_game = False

    def on_mount(self) -> None:
        self._set(0)

    def _set(self, number: int) -> None:
        self._number = number
        self.board = Board(EXERCISES[number].position)
        self.picker = Picker(position_of(self.board))
        self.say()

    def redraw(self) -> None:
        exercise = EXERCISES[self._number]
        heading = f"Lesson {self._number + 1} of {len(EXERCISES)}: {exercise.title}"
        news = Text(exercise.task) if self.picker else Text(f"✓ {exercise.praise}", GOOD)
        if self.remark:
            news.append("\n").append(self.remark)
        ending = "finish" if exercise is EXERCISES[-1] else "go on"
        names = {Colour.BLUE: "you", Colour.GREEN: "teacher"}
        self.show(
            heading, names, self.scene(), news, f"Press Enter or click the board to {ending}."
        )

    def make(self, move: Move) -> None:
        # A wrong move raises, and the learner starts again.
        self.picker = Picker(position_of(self.board))
        self.board = EXERCISES[self._number].attempt(move)
        self.picker = None

    def pick(self, square: int) -> None:
        if self.picker:
            super().pick(square)
        elif self._number + 1 < len(EXERCISES):
            self._set(self._number + 1)
        else:
            self.app.push_screen(ConfirmDialog(OFFER), self._finish)

    def _finish(self, wants_game: bool | None) -> None:
        self.wants_game = bool(wants_game)
        self.dismiss()

    def action_hint(self) -> None:
        if self.picker:
            self.suggest(Move.parse(EXERCISES[self._number].answer))
