"""Running a game or a practice on the full screen, or in plain lines.

Textual is slow to import, so it is left until a screen is certain.
"""

import sys
from collections.abc import Iterable
from contextlib import suppress

from wordcheck.text import printable
from wordrush.live import Library, LiveGame, LivePractice
from wordrush.rush import Settings
from wordrush.terminal.lines import Lines, has_screen, signals_interrupt
from wordrush.terminal.rush import cards
from wordrush.terminal.rush.form import Form
from wordrush.terminal.rush.listener import Listener
from wordrush.terminal.rush.plain_game import play_plainly
from wordrush.terminal.rush.plain_practice import PlainPractice
from wordrush.terminal.words import worded


def settle_cards(library: Library, settings: Settings) -> Settings:
    """Ask about each card that only nearly finds a pack. A pipe can't answer, so it is told."""
    if sys.stdin is not None and sys.stdin.isatty():
        with suppress(EOFError):
            return cards.ask_in_lines(library, settings, _ask)
    _print(worded(card.message) for card in cards.weak_cards(library, settings))
    return settings


def _ask(question: str) -> str:
    # `Lines` would go on reading the keyboard, which the full screen is about to need.
    _print(question.split("\n"))
    return input().strip()


def play(first: LiveGame | Form, *, plain: bool, listener: Listener | None = None) -> None:
    """Given a form, it first asks who plays."""
    if plain:
        with signals_interrupt():
            _print(play_plainly(first, listener))
        return
    from wordrush.terminal.rush.app import RushApp

    _print(RushApp(first, listener).play())


def practise(live: LivePractice, *, plain: bool, listener: Listener | None = None) -> None:
    live.deal()  # A mistake in the options is reported before any screen opens.
    if plain or not has_screen():
        with signals_interrupt():
            PlainPractice(live, Lines(), listener).run()
        return
    from wordrush.terminal.rush.app import RushApp

    _print(RushApp(live, listener).play())


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line))
