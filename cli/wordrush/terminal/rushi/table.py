"""The screen that shows a board, and the one that also takes a person's move."""

from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Footer, Static

from wordrush.rushi.board import Board, position_of
from wordrush.rushi.cards import FILES, STANDARD, Colour, Face
from wordrush.rushi.errors import IllegalMoveError
from wordrush.rushi.moves import PASS, Move
from wordrush.rushi.wording import advise_move
from wordrush.terminal.dialogs import HelpDialog
from wordrush.terminal.rushi.current_game import countdown
from wordrush.terminal.rushi.drawing import ARROWHEADS, Scene, draw_player, square_at
from wordrush.terminal.rushi.help import SCREEN
from wordrush.terminal.rushi.picker import Picker
from wordrush.terminal.theme import BAD, MUTED, SAND

# With this few turns left, a player who is still at home is warned.
WARNING_TURNS = 24


class TableScreen(Screen[None]):
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark,f1", "help", "Help", key_display="?"),
        Binding("q", "leave", "Leave"),
    ]

    def __init__(self, board: Board) -> None:
        super().__init__()
        self.board = board

    def compose(self) -> ComposeResult:
        # A longer board leaves no room beneath it.
        beneath = self.board.settings.ranks == STANDARD.ranks
        talk = Vertical(Static(id="news"), Static(id="prompt"), Static(id="choices"), id="talk")
        with Vertical(id="table", classes="" if beneath else "long"):
            yield Static(id="heading")
            with Horizontal(id="middle"):
                yield Static(id="board")
                with Vertical(id="side"):
                    yield from (Static(id=name) for name in ("green", "clock", "blue"))
                    if not beneath:
                        yield talk
            if beneath:
                yield talk
        yield Footer()

    def show(
        self, heading: str, names: dict[Colour, str], scene: Scene, news: Text, prompt: str
    ) -> None:
        board = self.board
        self._put("heading", Text.assemble(("RUSHI", f"bold {SAND}"), f"  {heading}"))
        self._put("board", scene.draw())
        for colour in Colour:
            to_move = colour is board.turn and not self.is_over()
            self._put(colour.lower(), draw_player(scene.position, colour, names[colour], to_move))
        last = str(board.move_stack[-1]) if board.move_stack else "none"
        clock = Text.assemble(
            ("Turns played ", MUTED),
            f"{board.turns_played}\n",
            ("Last move ", MUTED),
            f"{last}\n{countdown(board)}",
        )
        if 0 < board.settings.deadline - board.turns_played <= WARNING_TURNS:
            camp = scene.position.mover
            if camp.occupied & camp.home and not self.is_over():
                clock.append(f"\n{camp.colour}: leave home!", f"bold {BAD}")
        self._put("clock", clock)
        self._put("news", news)
        self._put("prompt", Text(prompt))

    def _put(self, name: str, content: Text | Content) -> None:
        widget = self.query_one(f"#{name}", Static)
        if widget.content != content:
            widget.update(content)

    def is_over(self) -> bool:
        return self.board.outcome() is not None

    def last_played(self) -> Move:
        return self.board.move_stack[-1] if self.board.move_stack else PASS

    def action_help(self) -> None:
        self.app.push_screen(HelpDialog("Rushi", SCREEN))

    def action_leave(self) -> None:
        self.dismiss()


class MovingScreen(TableScreen):
    """Subclasses set `picker` when it is a person's turn, and are handed the finished move."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "point('N')", show=False),
        Binding("right", "point('E')", show=False),
        Binding("down", "point('S')", show=False),
        Binding("left", "point('W')", show=False),
        Binding("tab", "cycle(1)", show=False),
        Binding("shift+tab", "cycle(-1)", show=False),
        Binding("enter,space", "choose", "Choose", key_display="↵"),
        Binding("escape", "cancel", show=False),
    ]

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.picker: Picker | None = None
        self.cursor = FILES + 2
        # A hint or a refusal, shown until a square is chosen.
        self.remark = Text()

    def redraw(self) -> None:
        raise NotImplementedError

    def make(self, move: Move) -> None:
        raise NotImplementedError

    def scene(self) -> Scene:
        cursor = self.cursor if self.picker else None
        return Scene(position_of(self.board), self.last_played(), self.picker, cursor)

    def show(
        self, heading: str, names: dict[Colour, str], scene: Scene, news: Text, prompt: str
    ) -> None:
        picker = self.picker
        super().show(heading, names, scene, news, picker.prompt() if picker else prompt)
        # A click on the board can't aim at its edge, so each aim has a button.
        aims = self.board.settings.aims if picker and picker.aim else ()
        buttons = [f"[@click=screen.aim('{aim}')]{ARROWHEADS[aim]} {aim:<2}[/]" for aim in aims]
        rows = (" ".join(buttons[first : first + 4]) for first in range(0, len(buttons), 4))
        self._put("choices", Content.from_markup("\n".join(rows)))

    def say(self, remark: str = "") -> None:
        self.remark = Text(remark, SAND)
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        board = self.query_one("#board")
        if event.widget is board:
            x, y = event.screen_offset - board.region.offset
            if (square := square_at(x, y, self.board.settings.ranks)) is not None:
                self.pick(square)

    def action_point(self, direction: str) -> None:
        picker, aim = self.picker, Face(direction)
        if picker and picker.aim:
            picker.aim = aim
        elif picker and picker.choosing_pointer:
            self.action_cycle(1 if aim in (Face.N, Face.E) else -1)
        elif (square := self.board.settings.neighbour(self.cursor, aim)) is not None:
            self.cursor = square
        self.redraw()

    def action_cycle(self, step: int) -> None:
        if self.picker and self.picker.aim:
            self.picker.turn_aim(step)
        elif self.picker and (lit := self.picker.lit()[::step]):
            self.cursor = next((s for s in lit if (s - self.cursor) * step > 0), lit[0])
        self.redraw()

    def action_choose(self) -> None:
        self.pick(self.cursor)

    def action_aim(self, aim: str) -> None:
        if self.picker and self.picker.aim:
            self.picker.aim = Face(aim)
            self.pick(self.cursor)

    def action_cancel(self) -> None:
        if self.picker:
            self.picker.cancel()
        self.say()

    def pick(self, square: int) -> None:
        if not (picker := self.picker):
            return
        self.remark = Text()
        try:
            if move := picker.choose(square):
                self.cursor = square if move.square is None else move.square
                self.make(move)
            elif picker.choosing_pointer:
                self.cursor = picker.lit()[0]
            else:
                self.cursor = square if picker.square is None else picker.square
        except IllegalMoveError as error:
            self.remark = Text(f"✗ {error}", BAD)
        self.redraw()

    def suggest(self, move: Move) -> None:
        if self.picker:
            self.picker.cancel()
        if move.square is not None:
            self.cursor = move.square
        self.say(f"Hint: {advise_move(move)} ({move}).")
