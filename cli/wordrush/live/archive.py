"""Where a live game keeps its history and its saved state, if it keeps any."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path
from threading import Event
from typing import NamedTuple
from uuid import uuid4

from wordcheck.errors import UserError
from wordcheck.messages import Message
from wordcheck.packs.refusals import note_refusal
from wordrush.rush.match import Match
from wordrush.rush.record import Record
from wordrush.rush.settings import Player, Settings
from wordrush.rush.weak import Form
from wordrush.store import games, history
from wordrush.store.database import StoreError
from wordrush.store.games import SavedGame
from wordrush.store.schema import reading, writing

# A write waits this many seconds. Otherwise it would compete for the interpreter with showing the
# result that it stores, which doubles the time to paint it.
WRITE_AFTER = 0.05


class Claim(NamedTuple):
    """The id that a game is stored under, and what this window last saw stored there."""

    uid: str
    state: str | None


class Archive:
    """This one keeps nothing. A subclass must not make a game wait for a write."""

    trouble: Message | None = None  # Why the store last failed, until it works again.

    def save_game(self, uid: str, match: Match, number: int, records: Sequence[Record]) -> None:
        """Keep `match`, and put `records` in place of those of its round `number`.

        This is called before the first deal, when a round ends, and when a vote reopens one.
        The match is a copy, from which `LiveGame` can go on.
        """

    def save_practice(self, uid: str, record: Record) -> None:
        """Keep a round as it stands, in place of what was kept of it before."""

    def note_refusals(self, slug: str, answers: Sequence[str]) -> None:
        """Keep answers that the pack lacks, for `pack suggest`."""

    def begin_daily(self, player: str, day: date, language: str) -> tuple[bool, dict[date, str]]:
        """Whether this is the day's first try, and the result of each of the player's dailies."""
        return True, {day: history.NOT_FINISHED}

    def finish_daily(self, player: str, day: date, result: str, language: str) -> None:
        """Keep the result of the day's first try."""

    def past_in(self, player: str, slug: str) -> tuple[int | None, set[str]]:
        """The player's best score in a category, and the entries that they have named in it."""
        return None, set()

    def missed_in(self, player: str, slug: str) -> set[str]:
        """The entries that the player missed when a drill of meanings last asked for them."""
        return set()

    def form_of(self, player: str) -> Form:
        return Form()

    def flush(self) -> None:
        """Wait until all that was saved has been written."""


class HomeArchive(Archive):
    """The store in a user's folder. One thread writes to it in order, while games play on.

    A store that fails sets `trouble`, and stops no game. A read waits for earlier writes.
    """

    def __init__(self, home: Path) -> None:
        self.home = home
        self._writer = ThreadPoolExecutor(1, "archive")
        self._writes: list[Future[None]] = []
        self._flushing = Event()
        self._claims: dict[str, Claim] = {}
        self._round_uids: dict[tuple[str, int], str] = {}

    def save_game(self, uid: str, match: Match, number: int, records: Sequence[Record]) -> None:
        """If another window has played on from the same game, both games are kept."""
        now = datetime.now().astimezone()

        def write() -> None:
            with writing(self.home) as db:
                claim = self._claims.get(uid)
                own = claim.uid if claim else uid
                if claim and games.state_of(db, own) != claim.state:
                    own = uuid4().hex
                round_uid = self._round_uids.get((uid, number), f"{own} {number}")
                history.drop_round(db, round_uid)
                for record in records:
                    history.add_round(db, round_uid, record, now)
                games.save_game(db, own, match)
                claim = Claim(own, games.state_of(db, own))
            self._claims[uid] = claim
            if records:
                self._round_uids[uid, number] = round_uid
            self.trouble = None

        self._write(write)

    def save_practice(self, uid: str, record: Record) -> None:
        now = datetime.now().astimezone()

        def write() -> None:
            with writing(self.home) as db:
                history.add_round(db, uid, record, now)
            self.trouble = None

        self._write(write)

    def note_refusals(self, slug: str, answers: Sequence[str]) -> None:
        def write() -> None:
            for answer in answers:
                note_refusal(self.home, slug, answer)

        self._write(write)

    def begin_daily(self, player: str, day: date, language: str) -> tuple[bool, dict[date, str]]:
        self.flush()
        with self._playing_on(), writing(self.home) as db:
            is_first = history.begin_daily(db, player, day, language)
            return is_first, history.dailies_of(db, player, language)
        return super().begin_daily(player, day, language)

    def finish_daily(self, player: str, day: date, result: str, language: str) -> None:
        def write() -> None:
            with writing(self.home) as db:
                history.finish_daily(db, player, day, result, language)

        self._write(write)

    def past_in(self, player: str, slug: str) -> tuple[int | None, set[str]]:
        self.flush()
        with self._playing_on(), reading(self.home) as db:
            return history.best_score(db, player, slug), history.words_named(db, player, slug)
        return super().past_in(player, slug)

    def missed_in(self, player: str, slug: str) -> set[str]:
        self.flush()
        with self._playing_on(), reading(self.home) as db:
            return history.words_missed(db, player, slug)
        return super().missed_in(player, slug)

    def form_of(self, player: str) -> Form:
        self.flush()
        with self._playing_on(), reading(self.home) as db:
            return history.form_of(db, player)
        return super().form_of(player)

    def saved_games(self) -> list[SavedGame]:
        """The unfinished games, the latest first."""
        self.flush()
        with reading(self.home) as db:
            return games.saved_games(db)

    def take_up(self, saved: SavedGame) -> tuple[str, Match]:
        """The id and state from which `LiveGame` can go on."""
        self._claims[saved.uid] = Claim(saved.uid, saved.state)
        return saved.uid, saved.match()

    def last_game(self, number: int = 1) -> tuple[str, Match]:
        """Take up the game with this place in `saved_games`, counted from 1."""
        saved = self.saved_games()
        if not saved:
            raise UserError(Message("There is no game to resume. Start one with `wordrush play`."))
        if not 1 <= number <= len(saved):
            raise UserError(
                Message(
                    "There is no saved game {number}. List them with `wordrush play --saved`.",
                    number=number,
                )
            )
        return self.take_up(saved[number - 1])

    def last_table(self) -> tuple[tuple[Player, ...], Settings] | None:
        """The players and settings that `save_table` kept."""
        self.flush()
        with self._playing_on(), reading(self.home) as db:
            return games.remembered_table(db)
        return None

    def save_table(self, players: Sequence[Player], settings: Settings) -> None:
        def write() -> None:
            with writing(self.home) as db:
                games.remember_table(db, players, settings)
            self.trouble = None

        self._write(write)

    def flush(self) -> None:
        self._flushing.set()
        try:
            for write in list(self._writes):
                write.result()
        finally:
            self._flushing.clear()

    def _write(self, write: Callable[[], None]) -> None:
        due = time.monotonic() + WRITE_AFTER

        def when_due() -> None:
            self._flushing.wait(max(due - time.monotonic(), 0))
            with self._playing_on():
                write()

        # A write that crashed stays in the list, so that `flush` raises its error.
        kept = [each for each in self._writes if not each.done() or each.exception()]
        self._writes = [*kept, self._writer.submit(when_due)]

    @contextmanager
    def _playing_on(self) -> Iterator[None]:
        try:
            yield
        except StoreError as error:
            self.trouble = Message("Playing on without saving. {cause}", cause=str(error))
