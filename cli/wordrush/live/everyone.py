"""A game of everyone at once in progress: commands in, and a view for each seat out."""

import math
from copy import deepcopy
from dataclasses import replace
from datetime import datetime
from uuid import uuid4

from wordcheck.messages import Message
from wordrush.live import checks, commands
from wordrush.live.archive import HomeArchive
from wordrush.live.commands import TABLE, Command, CommandError
from wordrush.live.library import Library
from wordrush.live.play import Clock
from wordrush.live.view import Phase
from wordrush.rush.everyone.game import EveryoneGame
from wordrush.rush.everyone.round import EveryoneRound
from wordrush.rush.settings import Player
from wordrush.store import classes

FOR_PLAYERS = (commands.Answer, commands.Concede)
FOR_HOST = (
    *(commands.Pause, commands.Resume, commands.EndRound),
    *(commands.Allow, commands.ScoreRound, commands.Next),
)


class ClassArchive(HomeArchive):
    def save_class(self, uid: str, game: EveryoneGame) -> None:
        """`game` is a copy, since it is written while play goes on."""
        now = datetime.now().astimezone()

        def write() -> None:
            classes.save_class(self.home, uid, game, now)
            self.trouble = None

        self._write(write)


class LiveEveryone:
    """As with `LivePlay`, nothing happens by itself, and who is the host is the caller's to check.

    With no archive, no report is kept.
    """

    def __init__(
        self,
        library: Library,
        archive: ClassArchive | None,
        game: EveryoneGame,
        clock: Clock,
        uid: str | None = None,
    ) -> None:
        self.library, self.archive, self.game, self.clock = library, archive, game, clock
        self.uid = uid or uuid4().hex
        self.round: EveryoneRound | None = None  # Only while it is being played.
        self.revision = 0  # It grows with each change that all can see.
        self.moves = 0  # It grows with each answer, which only its author and the table see.
        self.checkpoint = self._copy()  # The game as a restart finds it.
        self._dealt: EveryoneRound | None = None

    @property
    def players(self) -> list[Player]:
        return self.game.players

    @property
    def phase(self) -> Phase:
        if self.round:
            return Phase.PAUSED if self.round.glass.since is None else Phase.ROUND
        if not self.game.sheets:
            return Phase.READY
        if not self.game.sheets[-1].is_scored:
            return Phase.VOTE
        return Phase.OVER if self.game.is_over else Phase.RESULT

    @property
    def next_event_at(self) -> float:
        return self.round.glass.runs_out_at if self.round else math.inf

    def advance(self, now: float) -> None:
        if self.phase is Phase.ROUND and self.round:
            is_done = self.round.done and self.round.done.issuperset(self.game.names)
            if is_done or now >= self.next_event_at:
                self._end_round(self.round)

    def seat(self, player: Player) -> None:
        if self.game.seat(player, list(self.round.heard) if self.round else ()):
            self._players_changed()

    def unseat(self, seat: int) -> None:
        """They leave the standings. What they gave stays in the report."""
        del self.game.players[seat]
        self._players_changed()

    def can(self, seat: int | None) -> list[str]:
        return [kind.name for kind in (*FOR_PLAYERS, *FOR_HOST) if not self.objection(kind, seat)]

    def objection(self, kind: type[Command], seat: int | None) -> Message | None:
        if kind not in FOR_PLAYERS and kind not in FOR_HOST:
            return Message("That is not part of this game.")
        if self.phase is Phase.VOTE and kind is commands.Next:
            return None
        if kind in FOR_PLAYERS and self.phase is Phase.VOTE:
            return checks.against_phase(kind, Phase.RESULT)
        if objection := checks.against_phase(kind, self.phase):
            return objection
        if kind in FOR_PLAYERS and self.round:
            if seat is TABLE or seat not in range(len(self.players)):
                return Message("Only a player with a seat can do that.")
            if self.players[seat].name in self.round.done:
                return Message("You have finished this round.")
        return None

    def deal(self) -> None:
        """Do the slow part of `Next` ahead. Raises UserError if no pack can be dealt."""
        game, library = self.game, self.library
        if self._dealt is None and self.round is None and len(game.sheets) < game.rounds:
            self._dealt = game.deal(
                library.vocabulary, lambda card: library.judge(card, game.settings.spelling)
            )

    def send(self, command: Command) -> None:
        """Advance to the command's time, and then carry it out or raise CommandError."""
        self.advance(min(command.at, self.clock()))
        if objection := self.objection(type(command), command.seat):
            raise CommandError(objection)
        if self.round is None:
            self._between_rounds(command)
        elif type(command) in FOR_PLAYERS:
            assert command.seat is not None
            self._move(self.round, self.players[command.seat], command)
        elif isinstance(command, commands.EndRound):
            self._end_round(self.round)
        else:
            glass, is_pause = self.round.glass, isinstance(command, commands.Pause)
            now = self.clock()
            self.round.glass = glass.on_its_side(command.at) if is_pause else glass.running(now)
            self.revision += 1

    def close(self) -> None:
        """Wait until all is stored."""
        if self.archive:
            self.archive.flush()

    def _move(self, round_: EveryoneRound, player: Player, command: Command) -> None:
        if isinstance(command, commands.Answer):
            round_.answer(player, command.text)
        else:
            round_.done.add(player.name)
        self.moves += 1
        self.advance(-math.inf)  # That may have been the last player to finish.

    def _between_rounds(self, command: Command) -> None:
        if self.phase is Phase.VOTE:
            self._rule(command)
        if isinstance(command, commands.Next):
            self.deal()
            self.round, self._dealt = self._dealt, None
            if self.round:
                self.round.glass = self.round.glass.running(self.clock())
            self.revision += 1

    def _rule(self, command: Command) -> None:
        sheet = self.game.sheets[-1]
        if not isinstance(command, commands.Allow):
            sheet = replace(sheet, is_scored=True)
        elif command.question is None:
            every = tuple(question.word for question in sheet.questions)
            sheet = replace(sheet, allowed=every if command.allow else ())
        elif command.question in range(len(sheet.questions)):
            sheet = sheet.ruled(sheet.questions[command.question].word, allow=command.allow)
        else:
            raise CommandError(Message("There is no such unsure word."))
        self.game.sheets[-1] = sheet
        self.checkpoint = replace(self.checkpoint, sheets=list(self.game.sheets))
        self._save()

    def _end_round(self, round_: EveryoneRound) -> None:
        self.game.sheets.append(round_.sheet(self.game.names))
        self.round, self.checkpoint = None, self._copy()
        self._save()

    def _players_changed(self) -> None:
        self.checkpoint = replace(self.checkpoint, players=list(self.players))
        self.revision += 1

    def _save(self) -> None:
        self.revision += 1
        if self.archive:
            self.archive.save_class(self.uid, self.checkpoint)

    def _copy(self) -> EveryoneGame:
        game = self.game
        letters, categories = deepcopy((game.letters, game.categories))
        players, sheets = list(game.players), list(game.sheets)
        return replace(game, letters=letters, categories=categories, players=players, sheets=sheets)
