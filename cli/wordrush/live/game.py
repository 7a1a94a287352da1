"""A game of Word Rush in progress, from who starts to the rematch."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from secrets import randbelow
from uuid import uuid4

from wordcheck.errors import UserError
from wordcheck.messages import Message
from wordrush.live import commands, game_view, wording
from wordrush.live.archive import Archive
from wordrush.live.commands import Command, CommandError
from wordrush.live.library import Library
from wordrush.live.play import Clock, LivePlay
from wordrush.live.view import Phase, View, Viewer
from wordrush.rush import hints, mistakes
from wordrush.rush.game import Game, may_start
from wordrush.rush.match import Match, TableRound
from wordrush.rush.record import record_of
from wordrush.rush.settings import BotLevel, Player, Settings, seat_of


class LiveGame(LivePlay[TableRound]):
    """`begin` starts a new game. To go on with a saved one, give its match and its `uid`."""

    accepts = (
        *LivePlay.accepts,
        *(commands.TapCard, commands.GiveWord, commands.EndHandover),
        *(commands.ChooseStarter, commands.Rematch, commands.AskForHint),
    )

    def __init__(
        self,
        library: Library,
        archive: Archive,
        match: Match,
        uid: str | None = None,
        clock: Clock = time.monotonic,
    ) -> None:
        super().__init__(library, archive, clock)
        self.match = match
        self.uid = uid or uuid4().hex
        self.spoken = match.game.settings.spoken
        self.usual_handover = 0.0  # Seconds between two people, if the settings name none.
        self.devices: Mapping[int, object] = {}  # By seat. Only those who share one hand it over.
        self._tied: list[int] = []
        self._earlier_winners: list[str] = []  # Of the games before this rematch.
        self._has_dealt = False

    @classmethod
    def begin(
        cls,
        library: Library,
        archive: Archive,
        players: Sequence[Player],
        settings: Settings,
        *,
        seed: int | None = None,
        oldest: str | None = None,
        clock: Clock = time.monotonic,
    ) -> "LiveGame":
        """Raises UserError if the players or the categories make no game."""
        game = Game(tuple(players), settings, first=0)
        tied = may_start(players)
        if oldest is not None and (seat := seat_of(oldest, players)) in tied:
            tied = [seat]
        slugs, seed = library.categories(settings), randbelow(10**9) if seed is None else seed
        match = Match.begin(replace(game, first=tied[0]), slugs, seed)
        if not match.has_playable_card:
            raise mistakes.cards_need_people(str(library.title(slugs[0])))
        live = cls(library, archive, match, clock=clock)
        live._remark = game_view.cards_in_play(match, library.cards(settings))
        live._tied = tied if len(tied) > 1 else []
        return live

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def players(self) -> Sequence[Player]:
        return self.game.players

    @property
    def phase(self) -> Phase:
        return Phase.OVER if self.round is None and self.game.winner is not None else super().phase

    def seat_bot(self, seat: int, level: BotLevel | None) -> None:
        """Let a bot play on for a person, under their name. With no level, they play again."""
        if self.phase is Phase.VOTE:
            raise CommandError(Message("The table is voting."))
        player = replace(self.players[seat], bot=level)
        self.match.game = self.game.with_player(seat, player)
        for round_ in filter(None, (self.round, self._dealt)):
            round_.game = round_.game.with_player(seat, player)
        self._changed()

    def close(self) -> list[Message | str]:
        parting: list[Message | str] = []
        self._ballot = None
        if self.game.only_bots_left:
            # The people's result is settled, and must not wait for a game that nobody resumes.
            with suppress(UserError):
                self.deal()
                winner = self.players[self.game.standings[0]].name
                parting = [Message("The bots played the rest, and {name} won.", name=winner)]
        self.archive.flush()
        if not self._has_dealt or self.game.winner is not None or self.archive.trouble:
            return parting
        return [Message("The game is saved. Go on with: wordrush play --resume")]

    def _deal(self) -> TableRound | None:
        if self.game.only_bots_left:
            self._play_out()
        if self.game.winner is not None:
            return None
        self._tied = []
        if not self.game.losers:
            self.archive.save_game(self.uid, self.match.copy(), 1, ())
        round_ = self._lay_out(self.match)
        if self.game.settings.handover is None:
            round_.handover = self.usual_handover
        round_.devices = self.devices
        self._has_dealt = True
        self._remark = self.library.found_by(self.game.settings, round_.deal.vocabulary)
        if not self.match.has_playable_card:
            self._remark = game_view.FROM_THE_DECK
        self._decoy()  # Its pack is read now, so that showing the result reads no file.
        return round_

    def _lay_out(self, match: Match) -> TableRound:
        judge_of = partial(self.library.judge, spelling=match.game.settings.spelling)
        deck = Settings(language=match.game.settings.language)
        spare = [] if match.has_playable_card else self.library.categories(deck)
        return match.deal(self.library.vocabulary, judge_of, spare)

    def _play_out(self) -> None:
        """Finish the game at once, so that people who are out need not watch the bots think."""
        match = self.match.copy()  # The game stays as it was if no pack can be dealt.
        while match.game.winner is None:
            round_ = self._lay_out(match)
            round_.play_out()
            match.score(round_)
        self.match = match
        self.archive.save_game(self.uid, match.copy(), len(match.game.losers), ())

    def _decoy(self) -> str | None:
        """The title on the side of the top category card that is in view."""
        slug = self.match.categories.in_view
        return self.library.title(slug) if slug and self.match.has_playable_card else None

    def _save(self, round_: TableRound) -> None:
        self.match.score(round_)
        records = [
            record_of(round_, seat, "game", lost=seat == round_.turn)
            for seat in round_.game.still_in
            if round_.ending and seat in round_.people
        ]
        self.archive.save_game(self.uid, self.match.copy(), round_.number, records)

    def _losses(self, seat: int) -> int:
        return self.game.losses(seat)

    def _sits_out(self, seat: int) -> bool:
        round_ = self.round
        return bool(round_ and seat in round_.game.still_in and seat not in round_.playing)

    def _objection(self, kind: type[Command], seat: int | None) -> Message | None:
        objection = super()._objection(kind, seat)
        if not objection and kind is commands.ChooseStarter and not self._tied:
            return Message("It is already settled who starts.")
        has_meanings = self.round and self.round.deal.vocabulary.meanings
        if not objection and kind is commands.AskForHint and not has_meanings:
            return Message("In a game, only a pack with meanings gives hints.")
        return objection

    def _carry_out(self, command: Command) -> None:
        match command:
            case commands.ChooseStarter():
                if command.starter not in self._tied:
                    raise CommandError(Message("Choose one of those who tie for the start."))
                self.match.game, self._tied = replace(self.game, first=command.starter), []
            case commands.AskForHint() if self.round:
                self._remark = wording.hint(hints.at_table(self.round))
            case commands.Rematch():
                self._earlier_winners.append(self.players[self.game.standings[0]].name)
                self.match, self.uid, self._has_dealt = self.match.rematch(), uuid4().hex, False
            case _:
                super()._carry_out(command)

    def _complete(self, view: View, viewer: Viewer) -> None:
        game, round_, phase = self.game, self.round, view["phase"]
        # Once the next round is dealt, the card in view is already that of the round after it.
        between = phase in commands.Next.phases and game.winner is None and self._dealt is None
        result = summary = None
        if round_ and phase is Phase.RESULT:
            refusals = [dispute.attempt for dispute in self._disputes]
            result = game_view.result(round_, game, refusals, viewer)
        if game.winner is not None:
            summary = game_view.summary(self.match, self._earlier_winners, viewer)
        view["game"] = {
            "scoring": game.settings.scoring,
            "scoring_title": viewer.say(game_view.SCORINGS[game.settings.scoring]),
            "new_seats": game.settings.new_seats,
            "number": round_.number if round_ else len(game.losers) + (phase is Phase.READY),
            "starter": game.starter,
            "tied": list(self._tied),
            "next_up": game_view.next_up(game, self._decoy(), viewer) if between else [],
            "ends_next": game.winner is not None or game.only_bots_left,
            "result": result,
            "winner": game.winner,
            "summary": summary,
        }
