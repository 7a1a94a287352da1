"""The screen on which a game is played."""

import asyncio
from collections.abc import Callable
from threading import Event
from typing import ClassVar

from rich.text import Text
from textual import work
from textual.binding import Binding, BindingType

from wordrush.rushi.board import position_of
from wordrush.rushi.bot import Choice
from wordrush.rushi.cards import Colour
from wordrush.rushi.moves import Move
from wordrush.terminal.dialogs import ConfirmDialog
from wordrush.terminal.rushi.current_game import CurrentGame, last_move
from wordrush.terminal.rushi.picker import Picker
from wordrush.terminal.rushi.replay import ReplayScreen
from wordrush.terminal.rushi.table import MovingScreen
from wordrush.terminal.theme import SAND


class PlayScreen(MovingScreen):
    """A bot takes at least `pace` seconds over a move, so that the eye can follow."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("h", "hint", "Hint"),
        Binding("u", "undo", "Undo"),
        Binding("d", "draw", "Draw"),
        Binding("r", "resign", "Resign"),
        Binding("p", "pause", "Pause"),
        Binding("v", "review", "Replay"),
    ]

    def __init__(self, current: CurrentGame, pace: float) -> None:
        super().__init__(current.game.board)
        self.current, self.game = current, current.game
        self._pace = pace
        self._paused = False
        self._trouble = ""

    def on_mount(self) -> None:
        self._next_turn()

    def is_over(self) -> bool:
        return self.game.outcome() is not None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        game = self.game
        if action in ("hint", "draw", "choose"):
            # Greyed out, not removed, while the bot thinks: the footer would flicker.
            return game.person_to_move or (None if game.people and not self.is_over() else False)
        return {
            "undo": bool(game.people),
            "resign": bool(game.people) and not self.is_over(),
            "pause": not game.people and not self.is_over(),
            "review": self.is_over(),
        }.get(action, True)

    def redraw(self) -> None:
        game, saved = self.game, self.current.saved
        heading = "Game over" if self.is_over() else f"{self.board.turn} to move"
        if self.current.trouble:
            heading += " · NOT SAVED"
        elif saved:
            heading += f" · saved as game {saved.number}"
        news = Text(last_move(self.board))
        if self.remark:
            news.append("\n" * bool(news)).append(self.remark)
        if self.is_over():
            news.append("\n" * bool(news) + game.result(), f"bold {SAND}")
            prompt = "Press V to replay the game, or Q to leave."
        else:
            prompt = (
                "Paused. Press P to go on." if self._paused else f"{self.board.turn} is thinking…"
            )
        names = {colour: game.name(colour) for colour in Colour}
        self.show(heading, names, self.scene(), news, prompt)

    def make(self, move: Move) -> None:
        self.current.play(move)
        self._next_turn()

    def _next_turn(self, remark: str = "") -> None:
        self.workers.cancel_node(self)
        self.picker = Picker(position_of(self.board)) if self.game.person_to_move else None
        if self.current.trouble and self.current.trouble != self._trouble:
            self.notify(self.current.trouble, severity="error", timeout=10, markup=False)
        self._trouble = self.current.trouble
        if self.game.bot_to_move and not self._paused:
            self._think(self._play_for_bot, self._pace)
        self.refresh_bindings()
        self.say(remark)

    def _play_for_bot(self, choice: Choice) -> None:
        self.current.play_for_bot(choice)
        self._next_turn()

    @work(exclusive=True)
    async def _think(self, then: Callable[[Choice], None], pace: float = 0) -> None:
        """Search in a thread, which stops as soon as this worker is cancelled."""
        cancelled = Event()
        try:
            thinking = asyncio.to_thread(self.current.think, self.board.copy(), cancelled.is_set)
            choice, _ = await asyncio.gather(thinking, asyncio.sleep(pace))
        finally:
            cancelled.set()
        then(choice)

    def action_hint(self) -> None:
        self.say("Looking for a good move…")
        self._think(lambda choice: self.suggest(choice.move))

    def action_undo(self) -> None:
        self._next_turn(self.current.undo())

    def action_draw(self) -> None:
        def answer(agreed: bool | None) -> None:
            self._next_turn(self.current.answer_draw(bool(agreed)))

        mover = self.board.turn
        if mover.other in self.game.people:
            question = f"{mover} offers a draw. {mover.other}, do you agree?"
            self.app.push_screen(ConfirmDialog(question), answer)
        else:
            self.say(f"{mover.other} is weighing a draw…")
            self._think(lambda choice: answer(self.game.bot_takes_draw(choice)))

    def action_resign(self) -> None:
        colour = self.board.turn if self.game.person_to_move else self.board.turn.other

        def answer(sure: bool | None) -> None:
            if sure:
                self.current.resign(colour)
            self._next_turn()

        # The game must not end or move on behind the question.
        self.workers.cancel_node(self)
        self.app.push_screen(ConfirmDialog(f"{colour}, do you resign?"), answer)

    def action_pause(self) -> None:
        self._paused = not self._paused
        self._next_turn()

    def action_review(self) -> None:
        self.app.push_screen(ReplayScreen(self.game))
