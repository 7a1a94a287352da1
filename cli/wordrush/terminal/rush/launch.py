"""Running a game or a practice on the full screen, or in plain lines.

Textual is slow to import, so it is left until a screen is certain.
"""

from collections.abc import Iterable

from wordcheck.text import printable
from wordrush.live import LiveGame, LivePractice
from wordrush.terminal.lines import Lines, has_screen
from wordrush.terminal.rush.form import Form
from wordrush.terminal.rush.plain_game import play_plainly
from wordrush.terminal.rush.plain_practice import PlainPractice


def play(first: LiveGame | Form, *, plain: bool) -> None:
    """Given a form, it first asks who plays."""
    if plain:
        _take_leave(play_plainly(first))
        return
    from wordrush.terminal.rush.app import RushApp

    _take_leave(RushApp(first).play())


def practise(live: LivePractice, *, plain: bool) -> None:
    live.deal()  # A mistake in the options is reported before any screen opens.
    if plain or not has_screen():
        PlainPractice(live, Lines()).run()
        return
    from wordrush.terminal.rush.app import RushApp

    _take_leave(RushApp(live).play())


def _take_leave(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line))
