"""What the screens and plain mode both drive: rounds, joined to the referee and the store."""

import getpass
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar
from uuid import uuid4

from wordcheck import Reason, Referee
from wordcheck.errors import UserError
from wordcheck.packs.differences import remember
from wordcheck.packs.refusals import note_refusal
from wordrush.home import referee_at
from wordrush.rush.dispute import Dispute, open_disputes
from wordrush.rush.game import Game, may_start
from wordrush.rush.hourglass import Clock
from wordrush.rush.match import Match, TableRound
from wordrush.rush.record import record_of
from wordrush.rush.round import Round, judge_by
from wordrush.rush.settings import Player, Settings, seat_of, tidy_name
from wordrush.rush.vocabulary import choose_categories, load_vocabulary
from wordrush.store import games, history
from wordrush.store.database import StoreError
from wordrush.store.schema import reading, writing

AnyRound = TypeVar("AnyRound", bound=Round)


def default_player() -> str:
    try:
        return tidy_name(getpass.getuser().capitalize())
    except (OSError, KeyError, UserError):
        return "Player"


def new_seed() -> int:
    return secrets.randbelow(10**9)


class Sitting(ABC, Generic[AnyRound]):
    """One stretch at the keyboard. `round` exists from the first `deal`."""

    round: AnyRound
    spoken = False

    def __init__(self, home: Path, referee: Referee, clock: Clock) -> None:
        self.home, self.referee, self.clock = home, referee, clock
        self.dealt = False
        self.trouble = ""  # Why the store last failed, until it works again.
        self._noted: set[tuple[str, str]] = set()

    @abstractmethod
    def deal(self) -> None:
        """Lay out the next round, with the sand not yet running."""

    @abstractmethod
    def save(self) -> None:
        """Store how things stand, after a round has ended or a dispute has reopened it."""

    @abstractmethod
    def leave(self) -> list[str]:
        """Put things away on quitting. Returns what is worth leaving on the terminal."""

    def disputes(self) -> list[Dispute]:
        return open_disputes(self.round)

    def remember(self, word: str, *, accept: bool) -> str:
        """Keep a ruling among the user's differences, and say how that went."""
        vocabulary = self.round.deal.vocabulary
        try:
            remember(self.home, vocabulary.slug, word, accept, vocabulary.language)
            self.referee.shelf.forget()
            self.referee.warm(vocabulary.slug)
        except UserError as error:
            return f"That can't be remembered. {error}"
        verb = "counts" if accept else "doesn't count"
        title = vocabulary.title
        return f"From now on “{word}” {verb} in {title}. `wordrush pack undo` takes that back."

    @contextmanager
    def playing_on(self) -> Iterator[None]:
        """A store that fails is reported, and stops no game."""
        try:
            yield
        except StoreError as error:
            self.trouble = f"Playing on without saving. {error}"

    def note_refusals(self, uid: str) -> None:
        for attempt in self.round.attempts:
            refused = attempt.reason is Reason.NOT_IN_CATEGORY and attempt.seat in self.round.people
            if refused and (uid, attempt.text) not in self._noted:
                self._noted.add((uid, attempt.text))
                note_refusal(self.home, self.round.deal.vocabulary.slug, attempt.text)


class GameSitting(Sitting[TableRound]):
    def __init__(
        self, home: Path, referee: Referee, clock: Clock, match: Match, uid: str | None = None
    ) -> None:
        super().__init__(home, referee, clock)
        self.match = match
        self.uid = uid or uuid4().hex
        self.spoken = match.game.settings.spoken
        self.tied: list[int] = []  # Seats that might start, until we know who is oldest.
        self.earlier_winners: list[str] = []  # Of the games before this rematch.
        self._unsaved = False

    @classmethod
    def begin(
        cls,
        home: Path,
        players: Sequence[Player],
        settings: Settings,
        seed: int | None = None,
        oldest: str | None = None,
        clock: Clock = time.monotonic,
    ) -> "GameSitting":
        referee = referee_at(home)
        game = Game(tuple(players), settings, first=0)
        tied = may_start(players)
        if oldest is not None and (seat := seat_of(oldest, players)) in tied:
            tied = [seat]
        slugs = choose_categories(referee.shelf, settings)
        seed = new_seed() if seed is None else seed
        sitting = cls(home, referee, clock, Match.begin(replace(game, first=tied[0]), slugs, seed))
        sitting.tied = tied if len(tied) > 1 else []
        return sitting

    @classmethod
    def resume(cls, home: Path, clock: Clock = time.monotonic) -> "GameSitting":
        with reading(home) as db:
            saved = games.last_saved_game(db)
        if saved is None:
            raise UserError("There is no game to resume. Start one with `wordrush play`.")
        return cls(home, referee_at(home), clock, saved[1], uid=saved[0])

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def decoy(self) -> str | None:
        """The title on the side of the top category card that is in view."""
        try:
            slug = self.match.categories.in_view
            return slug and self.referee.shelf.pack(slug).title
        except UserError:
            return None

    def let_start(self, seat: int) -> None:
        self.match.game = replace(self.game, first=seat)
        self.tied = []

    def deal(self, handover: float = 0.0) -> None:
        """`handover` is the pause that suits the way of playing, if the settings name none."""
        if self._unsaved:
            self.save()
        elif not self.game.losers:
            with self.playing_on(), writing(self.home) as db:
                games.save_game(db, self.uid, self.match)
        judge_of = partial(judge_by, self.referee, spelling=self.game.settings.spelling)
        self.round = self.match.deal(partial(load_vocabulary, self.referee), judge_of, self.clock)
        if self.game.settings.handover is None:
            self.round.handover = handover
        self.dealt = True

    def score(self) -> None:
        """Quick, so that a result can be shown before the slower `save`."""
        self.match.score(self.round)
        self._unsaved = True

    def save(self) -> None:
        self.score()
        self._unsaved = False
        round_, uid = self.round, f"{self.uid} {self.round.number}"
        with self.playing_on():
            with writing(self.home) as db:
                history.drop_round(db, uid)
                for seat in round_.game.still_in if round_.ending else ():
                    if seat in round_.people:
                        record = record_of(round_, seat, "game", lost=seat == round_.turn)
                        history.add_round(db, uid, record, datetime.now().astimezone())
                games.save_game(db, self.uid, self.match)
            self.trouble = ""
        self.note_refusals(uid)

    def rematch(self) -> None:
        if self._unsaved:
            self.save()
        self.earlier_winners.append(self.game.players[self.game.standings[0]].name)
        self.match, self.uid, self.dealt = self.match.rematch(), uuid4().hex, False

    def leave(self) -> list[str]:
        if self._unsaved:
            self.save()
        if not self.dealt or self.game.winner is not None or self.trouble:
            return []
        return ["The game is saved. Go on with: wordrush play --resume"]
