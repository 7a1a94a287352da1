"""The first screen: set up a game, go on with one, or learn."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Footer, OptionList, Static
from textual.widgets.option_list import Option

from wordcheck.text import printable
from wordrush.rushi.board import Board
from wordrush.rushi.bot import Level
from wordrush.rushi.cards import CHOICES, Colour, Face, Settings
from wordrush.rushi.game import PERSON, Game
from wordrush.store.rushi import SavedGame
from wordrush.terminal.rushi.drawing import draw_card
from wordrush.terminal.theme import MUTED, SAND

Value = TypeVar("Value")

_LABELS = {
    "Blue": "Blue, who begins",
    "Green": "Green",
    "directions": "Aims of a single",
    "ranks": "Ranks",
    "deadline": "Deadline, in turns",
}


def _banner() -> Text:
    faces = (Face.E, Face.CORNER, Face.SIDE, Face.SIDE, Face.CORNER, Face.W)
    cards = [draw_card(list(Colour)[index // 3], face) for index, face in enumerate(faces)]
    rows = [Text(" ").join(row) for row in zip(*cards, strict=True)]
    title = Text("R U S H I", f"bold {SAND}")
    return Text("\n").join([title, *rows, Text("Lock six cards on the far row.", MUTED)])


class MenuScreen(Screen[None]):
    """Starts from the players and settings of `proposal`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "change(-1)", "Change", key_display="←→"),
        Binding("right", "change(1)", show=False),
        Binding("q,escape", "app.quit", "Quit"),
    ]

    class Chosen(Message):
        """A new game or a saved one. With neither, the lesson was chosen."""

        def __init__(self, game: Game | SavedGame | None) -> None:
            super().__init__()
            self.game = game

    def __init__(self, proposal: Game) -> None:
        super().__init__()
        self._seconds = proposal.seconds
        self._players = dict(proposal.players)
        self._settings = {name: getattr(proposal.board.settings, name) for name in CHOICES}
        self._unfinished: SavedGame | None = None

    def compose(self) -> ComposeResult:
        with Vertical(id="menu"):
            yield Static(_banner(), id="banner")
            yield OptionList()
        yield Footer()

    def on_mount(self) -> None:
        self._fill()

    def offer(self, unfinished: SavedGame | None) -> None:
        self._unfinished = unfinished
        self._fill()

    def _fill(self, highlight: str = "new") -> None:
        options: list[Option | None] = [Option("New game", "new")]
        if saved := self._unfinished:
            label = f"Resume game {saved.number}: {saved.players}, turn {saved.turns + 1}"
            options.append(Option(Text(printable(label)), "resume"))
        options += Option("Learn to play, in five moves", "lesson"), None
        values = {
            c.value: f"{level} bot" if level else PERSON for c, level in self._players.items()
        }
        for name, value in {**values, **self._settings}.items():
            options.append(Option(f"{_LABELS[name]:<24}◄ {value:^14} ►", name))
        menu = self.query_one(OptionList).set_options(options)
        menu.highlighted = menu.get_option_index(highlight)

    def action_change(self, step: int) -> None:
        option = self.query_one(OptionList).highlighted_option
        name = option.id if option else None
        if name is None or name not in _LABELS:
            return
        if name in CHOICES:
            self._settings[name] = _along(CHOICES[name], self._settings[name], step)
        else:
            self._players[Colour(name)] = _along((None, *Level), self._players[Colour(name)], step)
        self._fill(name)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_id == "new":
            board = Board(settings=Settings(**self._settings))
            self.post_message(self.Chosen(Game(board, dict(self._players), self._seconds)))
        elif event.option_id in _LABELS:
            self.action_change(1)
        else:
            self.post_message(
                self.Chosen(self._unfinished if event.option_id == "resume" else None)
            )


def _along(choices: Sequence[Value], value: Value, step: int) -> Value:
    return choices[(choices.index(value) + step) % len(choices)]
