"""Boxes that open over a game. Their text is shown as it is, never read as markup."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import OptionList, Static

from wordrush.terminal.canvas import text
from wordrush.terminal.words import tr

Answer = TypeVar("Answer")


class Dialog(ModalScreen[Answer]):
    DEFAULT_CSS = """
    Dialog { align: center middle; }
    Dialog > Vertical {
        width: 76; max-width: 100%; height: auto; max-height: 100%;
        padding: 0 1; background: $surface;
        border: round $primary; border-title-style: bold; border-subtitle-color: $foreground;
    }
    Dialog VerticalScroll { height: auto; max-height: 90vh; scrollbar-size-vertical: 1; }
    """

    def __init__(self, heading: str, body: str | Text, keys: str) -> None:
        super().__init__()
        self._heading, self._body, self._keys = heading, body, keys

    def compose(self) -> ComposeResult:
        with Vertical() as box, VerticalScroll():
            box.border_title = Text(self._heading)
            box.border_subtitle = Text(self._keys)
            yield from self.contents()

    def contents(self) -> ComposeResult:
        yield Static(self._body, markup=False)


class HelpDialog(Dialog[None]):
    """A page of text that scrolls: `app.push_screen(HelpDialog("Rules", text))`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,enter,q,question_mark,f1", "dismiss", "Close")
    ]

    def __init__(self, heading: str, body: str | Text) -> None:
        super().__init__(heading, body, "↑↓ scroll · Esc close")


class ChoiceDialog(Dialog[int | None]):
    """One of several, given as its place in the list. None if the player backs out."""

    AUTO_FOCUS = "OptionList"
    DEFAULT_CSS = "ChoiceDialog OptionList { margin-top: 1; max-height: 14; }"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(None)", "Back")]

    def __init__(self, heading: str, question: str, options: Sequence[str]) -> None:
        super().__init__(heading, question, tr("↑↓ move · Enter choose · Esc back"))
        self._options = options

    def contents(self) -> ComposeResult:
        yield from super().contents()
        yield OptionList(*map(text, self._options), compact=True)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self.dismiss(event.option_index)


class ConfirmDialog(Dialog[bool]):
    """A yes or a no: `app.push_screen(ConfirmDialog("Resign?"), callback)`."""

    DEFAULT_CSS = "ConfirmDialog > Vertical { width: 50; padding: 1 2; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y,Y", "dismiss(True)", "Yes"),
        Binding("n,N,escape", "dismiss(False)", "No"),
    ]

    def __init__(self, question: str | Text) -> None:
        super().__init__("", question, "Y yes · N no")
