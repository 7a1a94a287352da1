"""A game being played, for either front end: its bots, its latest news, and saving it."""

from collections.abc import Callable
from random import Random
from threading import Lock

from wordcheck.text import printable
from wordrush.rushi.board import Board, position_of
from wordrush.rushi.bot import Bot, Choice, Level
from wordrush.rushi.cards import Colour
from wordrush.rushi.game import Game
from wordrush.rushi.moves import Move
from wordrush.rushi.record import write_record
from wordrush.rushi.wording import describe_move
from wordrush.store.database import StoreError
from wordrush.store.rushi import SavedGame, SavedGames

# The longest that the bot thinks about a hint, or about an offer of a draw.
ADVICE_SECONDS = 1.0


def last_move(board: Board) -> str:
    moves = board.move_stack
    return describe_move(position_of(board, 1), moves[-1]) if moves else ""


def countdown(board: Board) -> str:
    settings, played = board.settings, board.turns_played
    if played < settings.deadline:
        return f"Deadline in {settings.deadline - played}"
    return f"Game ends in {settings.last_turn - played}"


def first_game() -> Game:
    """The game that the lesson ends by offering."""
    return Game(Board(), {Colour.BLUE: None, Colour.GREEN: Level.BEGINNER})


class CurrentGame:
    """Every change is saved at once. If that fails, `trouble` says why and the game goes on."""

    def __init__(
        self, game: Game, store: SavedGames, rng: Random, saved: SavedGame | None = None
    ) -> None:
        self.game, self.saved = game, saved
        self.trouble = ""
        self._store = store
        self._bots = {level: Bot(level, game.seconds, rng=rng) for level in Level}
        self._adviser = Bot(seconds=min(game.seconds, ADVICE_SECONDS))
        # A search that was told to stop may still be winding down when the next begins.
        self._thinking = Lock()

    def think(self, board: Board, stop: Callable[[], bool] = bool) -> Choice:
        """The choice of the bot whose turn it is, or the best advice for a person."""
        level = self.game.players[board.turn]
        with self._thinking:
            return (self._bots[level] if level else self._adviser).choose(board, stop=stop)

    def play(self, move: Move | str) -> None:
        self.game.play(move)
        self._save()

    def play_for_bot(self, choice: Choice) -> None:
        if choice.lost:
            self.resign(self.game.board.turn)
        else:
            self.play(choice.move)

    def resign(self, colour: Colour) -> None:
        self.game.resign(colour)
        self._save()

    def answer_draw(self, agreed: bool) -> str:
        if not agreed:
            return f"{self.game.board.turn.other} declines the draw."
        self.game.agree_draw()
        self._save()
        return ""

    def undo(self) -> str:
        if not self.game.undo():
            return "There is nothing to take back."
        self._save()
        return "Taken back."

    def farewell(self) -> str:
        if self.trouble or not self.saved:
            return self.trouble
        number = self.saved.number
        if self.game.outcome():
            return f"Saved as game {number}. See it again with: wordrush rushi replay {number}"
        return f"Saved as game {number}. Go on with: wordrush rushi resume {number}"

    def _save(self) -> None:
        game = self.game
        players = " v ".join(game.name(colour) for colour in Colour)
        try:
            self.saved = self._store.save(
                self.saved, players, game.board.turns_played, game.result(), write_record(game)
            )
        except StoreError as error:
            self.trouble = printable(f"Not saved. {error}")
        else:
            self.trouble = ""
