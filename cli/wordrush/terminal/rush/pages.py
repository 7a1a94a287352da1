"""Pages that stand in for the board: notices and questions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from rich.text import Text

from wordrush.terminal.canvas import fitted, text
from wordrush.terminal.rush.board import Key, paragraphs
from wordrush.terminal.rush.hearing import YES, Kind, Question
from wordrush.terminal.rush.pieces import banner
from wordrush.terminal.theme import MUTED, PANEL, SAND


@dataclass(frozen=True)
class Page:
    """Shown in place of the board, which it hides."""

    draw: Callable[[int], list[Text]]  # Given the width.
    keys: Sequence[Key]
    takes_text: bool = False


def notice_rows(title: str, lines: Sequence[str], width: int) -> list[Text]:
    large = banner(title, SAND, width) or [text(title, f"bold {SAND}")]
    return [Text(), *large, Text(), *paragraphs(lines, width)]


def typing_row(prompt: Text, typed: str | None, width: int) -> Text:
    """The end of what is typed, and a cursor. None if nobody may type."""
    if typed is not None:
        while typed and prompt.cell_len + text(typed).cell_len >= width:
            typed = typed[1:]
        prompt = prompt + text(typed, "bold") + text("▏", MUTED)
    row = fitted(prompt, width)
    row.stylize_before(f"on {PANEL}")
    return row


def question_page(
    title: str,
    question: Question,
    answered: Callable[[str], object],
    withdraw: Callable[[], object],
    typed: Callable[[], str],
) -> Page:
    count, takes_text = len(question.options), question.kind is Kind.WORD
    keys = {
        Kind.CHOICE: [
            Key(str(n), f"1-{count}" if n == 1 else "", "choose", partial(answered, str(n)))
            for n in range(1, count + 1)
        ],
        Kind.WORD: [Key("enter", "Enter", "judge it", lambda: answered(typed().strip()))],
        Kind.YES_NO: [
            Key("y,Y", "Y", "yes", partial(answered, YES)),
            Key("n,N", "N", "no", partial(answered, "n")),
        ],
    }[question.kind]
    if question.can_withdraw:
        keys.append(Key("escape", "Esc", "never mind", withdraw))

    def draw(width: int) -> list[Text]:
        return [
            *notice_rows(title, [*question.facts, ""] if question.facts else [], width),
            *paragraphs([question.prompt], width, f"bold {SAND}"),
            *paragraphs([f"{n}  {option}" for n, option in enumerate(question.options, 1)], width),
            *([typing_row(text(" ▶ "), typed(), width)] if takes_text else []),
        ]

    return Page(draw, keys, takes_text)
