"""A game between two players: the board, the players, resigning and agreeing a draw."""

from dataclasses import dataclass

from wordrush.rushi.board import Board, position_of
from wordrush.rushi.bot import Choice, Level, check_seconds
from wordrush.rushi.cards import Colour
from wordrush.rushi.errors import IllegalMoveError
from wordrush.rushi.moves import Move
from wordrush.rushi.rules import Ending, Outcome
from wordrush.rushi.wording import describe_outcome

PERSON = "person"
# Before this turn, a bot declines a draw in an even game.
EARLIEST_DRAW = 60


@dataclass
class Game:
    """`players` gives each colour's bot, or None for a person."""

    board: Board
    players: dict[Colour, Level | None]
    seconds: float = 1.0
    # A resignation or an agreed draw.
    settled: Outcome | None = None

    def __post_init__(self) -> None:
        check_seconds(self.seconds)

    def outcome(self) -> Outcome | None:
        return self.settled or self.board.outcome()

    def result(self) -> str:
        """The outcome in words, or nothing while the game goes on."""
        outcome = self.outcome()
        return describe_outcome(position_of(self.board), outcome) if outcome else ""

    def name(self, colour: Colour) -> str:
        level = self.players[colour]
        return f"{level} bot" if level else PERSON

    @property
    def people(self) -> list[Colour]:
        return [colour for colour in Colour if self.players[colour] is None]

    @property
    def bot_to_move(self) -> Level | None:
        return None if self.outcome() else self.players[self.board.turn]

    @property
    def person_to_move(self) -> bool:
        return not self.outcome() and self.board.turn in self.people

    def play(self, move: Move | str) -> None:
        self._check_unfinished()
        self.board.push(move)

    def resign(self, colour: Colour) -> None:
        self._check_unfinished()
        self.settled = Outcome(Ending.RESIGNATION, colour.other)

    def agree_draw(self) -> None:
        self._check_unfinished()
        self.settled = Outcome(Ending.AGREEMENT, None)

    def bot_takes_draw(self, view: Choice) -> bool:
        """Whether the waiting bot agrees to a draw, given its `view` of the mover's position."""
        return view.chances > (0.45 if self.board.turns_played >= EARLIEST_DRAW else 0.75)

    def undo(self) -> bool:
        """Go back to before a person's latest decision. False if there has been none."""
        settled = self.settled
        if settled and (settled.winner is None or settled.winner.other in self.people):
            self.settled = None
            return True
        for moves_ago in range(1, len(self.board.move_stack) + 1):
            if position_of(self.board, moves_ago).mover.colour in self.people:
                for _ in range(moves_ago):
                    self.board.pop()
                self.settled = None
                return True
        return False

    def _check_unfinished(self) -> None:
        if result := self.result():
            raise IllegalMoveError(f"The game is over. {result}")
