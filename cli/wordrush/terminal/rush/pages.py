"""Pages that stand in for the board: notices and questions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from rich.text import Text

from wordrush.terminal.canvas import fitted, text
from wordrush.terminal.rush.board import Key, paragraphs
from wordrush.terminal.rush.pieces import banner
from wordrush.terminal.theme import MUTED, PANEL, SAND
from wordrush.terminal.words import tr

LONGEST_TYPED = 120

Action = Callable[[], object]


@dataclass(frozen=True)
class Page:
    """Shown in place of the board, which it hides."""

    draw: Callable[[int], list[Text]]  # Given the width.
    keys: Sequence[Key]
    takes_text: bool = False
    interrupts: bool = False  # It opens unasked, while the player may still be typing.


def notice_rows(title: str, lines: Sequence[str], width: int) -> list[Text]:
    large = banner(title, SAND, width) or [text(title, f"bold {SAND}")]
    return [Text(), *large, Text(), *paragraphs(lines, width)]


def edited(typed: str, key: str, characters: str | None) -> str:
    """What is typed, after one more key or paste."""
    if characters:
        return (typed + characters)[:LONGEST_TYPED]
    if key in ("backspace", "ctrl+h"):
        return typed[:-1]
    if key in ("ctrl+w", "ctrl+backspace"):
        return typed[: typed.rstrip().rfind(" ") + 1]
    return "" if key == "ctrl+u" else typed


def typing_row(prompt: Text, typed: str | None, width: int) -> Text:
    """The end of what is typed, and a cursor. None if nobody may type."""
    if typed is not None:
        while typed and prompt.cell_len + text(typed).cell_len >= width:
            typed = typed[1:]
        prompt = prompt + text(typed, "bold") + text("▏", MUTED)
    row = fitted(prompt, width)
    row.stylize_before(f"on {PANEL}")
    return row


def choice_page(
    title: str,
    facts: Sequence[str],
    prompt: str,
    options: Sequence[tuple[str, Action]],
    withdraw: Action | None = None,
) -> Page:
    """Each option is chosen by its number."""
    keys = [
        Key(str(number), f"1-{len(options)}" if number == 1 else "", tr("choose"), choose)
        for number, (_, choose) in enumerate(options, 1)
    ]
    lines = [f"{number}  {option}" for number, (option, _) in enumerate(options, 1)]

    def draw(width: int) -> list[Text]:
        return [*_question_rows(title, facts, prompt, width), *paragraphs(lines, width)]

    return Page(draw, [*keys, *_withdraw_keys(withdraw)])


def yes_no_page(
    title: str,
    facts: Sequence[str],
    prompt: str,
    answered: Callable[[bool], object],
    withdraw: Action | None = None,
    others: Sequence[Key] = (),
) -> Page:
    """The `others` are ways to change the question, and are listed under it."""
    keys = [
        Key("y,Y", tr("Y"), tr("yes"), partial(answered, True)),
        Key("n,N", tr("N"), tr("no"), partial(answered, False)),
    ]

    def draw(width: int) -> list[Text]:
        listed = (text(f"{key.shown}  ", f"bold {SAND}") + text(key.does) for key in others)
        return [*_question_rows(title, facts, prompt, width), Text(), *listed]

    unlisted = (replace(key, shown="") for key in others)
    return Page(draw, [*keys, *unlisted, *_withdraw_keys(withdraw)])


def word_page(
    title: str,
    facts: Sequence[str],
    prompt: str,
    typed: Callable[[], str],
    entered: Action,
    withdraw: Action,
) -> Page:
    def draw(width: int) -> list[Text]:
        box = typing_row(text(" ▶ "), typed(), width)
        return [*_question_rows(title, facts, prompt, width), box]

    keys = [Key("enter", "Enter", tr("judge it"), entered), *_withdraw_keys(withdraw)]
    return Page(draw, keys, takes_text=True)


def _question_rows(title: str, facts: Sequence[str], prompt: str, width: int) -> list[Text]:
    return [
        *notice_rows(title, [*facts, ""] if facts else [], width),
        *paragraphs([prompt], width, f"bold {SAND}"),
    ]


def _withdraw_keys(withdraw: Action | None) -> list[Key]:
    return [Key("escape", "Esc", tr("never mind"), withdraw)] if withdraw else []
