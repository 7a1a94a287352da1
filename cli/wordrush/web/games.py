"""Making a room's live game, with the owner's packs and history or with a guest's."""

import gc
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from wordcheck import Referee
from wordcheck.errors import UserError
from wordcheck.messages import Message
from wordcheck.packs.shelf import without_collecting_garbage
from wordrush.home import referee_at
from wordrush.live import Archive, HomeArchive, Library, LiveGame, LivePlay, LivePractice
from wordrush.live.everyone import ClassArchive, LiveEveryone
from wordrush.live.play import Clock
from wordrush.rush import Mode, Player, Settings
from wordrush.rush.everyone.game import EveryoneGame
from wordrush.rush.match import Match
from wordrush.rush.vocabulary import NO_PACK, Vocabulary
from wordrush.web.options import Options
from wordrush.web.protocol import Code, RoomError

# Seconds to pass a phone from one person to the next, unless the settings say otherwise.
HANDOVER = 2.0


@dataclass(frozen=True, eq=False)
class Checkpoint:
    """A game as it stood between two rounds."""

    uid: str
    match: Match


class RoomArchive(Archive):
    """It also holds the latest checkpoint, from which the room comes back after a restart."""

    checkpoint: Checkpoint | None = None

    def save_game(self, uid: str, match: Match, *more: Any, **named: Any) -> None:
        super().save_game(uid, match, *more, **named)
        self.checkpoint = Checkpoint(uid, match)


class _OwnersArchive(RoomArchive, HomeArchive):
    pass


class _ShippedLibrary(Library):
    """Its packs never change, so it need not look through them for each new game."""

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self._chosen = lru_cache(maxsize=256)(super().categories)

    def categories(self, settings: Settings) -> list[str]:
        return list(self._chosen(settings))

    def vocabulary(self, card: str) -> Vocabulary:
        if card in self._vocabularies or card.startswith(NO_PACK):
            return super().vocabulary(card)
        # A pack stays for good. Sweeping hundreds for garbage would stall every room for a second.
        with without_collecting_garbage():
            vocabulary = super().vocabulary(card)
            gc.freeze()
        return vocabulary


class Games:
    """Its methods read packs, so call them away from the event loop, from one thread."""

    def __init__(self, home: Path, clock: Clock) -> None:
        self._home, self._clock = home, clock
        self._shipped = _ShippedLibrary(Referee(cache=home / "cache" / "shipped"))

    def warm(self, language: str) -> None:
        """Load what every pack needs, while the first players are still finding their phones."""
        self._shipped.vocabulary(self._shipped.categories(Settings(language=language))[0])

    def checked(self, options: Options, *, for_owner: bool) -> Options:
        """With categories as slugs. Raises UserError for a pack that the room may not play."""
        library, settings = self._library(for_owner), options.settings
        library.categories(settings)
        if options.mode.is_solo and options.drill("").mode is Mode.MEANINGS:
            library.with_meanings(settings)
        slugs = tuple(dict.fromkeys(map(library.referee.shelf.find, settings.categories)))
        return replace(options, settings=replace(settings, categories=slugs))

    def own_titles(self, options: Options) -> dict[str, str]:
        """Those of the owner's packs in play, by slug. Guests can't look them up."""
        shelf, titles = self._library(for_owner=True).referee.shelf, {}
        # A saved room may name a pack that is gone, or broken.
        for slug in filter(shelf.path, options.settings.categories):
            with suppress(UserError):
                if not (heading := shelf.heading(slug)).shipped:
                    titles[slug] = heading.title
        return titles

    def check_guests_choice(self, before: Settings, after: Settings) -> None:
        """A guest who stands in for the owner may keep the owner's packs in play, but add none."""
        refusal = RoomError(Code.NOT_HOST, Message("Only the room's own host can choose that."))
        if after.own_packs and not before.own_packs:
            raise refusal
        # The shipped packs are asked first, since an error suggests names and lists tags.
        categories = tuple(each for each in after.categories if each not in before.categories)
        tags = tuple(each for each in after.tags if each not in before.tags)
        self._shipped.categories(replace(after, categories=categories, tags=tags, own_packs=False))
        library = self._library(for_owner=True)
        try:
            deck = Settings(language=after.language)
            known = {*library.categories(before), *library.categories(deck)}
            added = set(library.categories(after)) - known
        except UserError:
            raise refusal from None  # The cause may name the owner's files.
        headings, _ = library.referee.shelf.headings()
        if any(each.slug in added and not each.shipped for each in headings):
            raise refusal

    def begin(
        self, options: Options, players: Sequence[Player], seed: int | None, *, for_owner: bool
    ) -> LivePlay[Any]:
        library, archive, clock = self._library(for_owner), self._archive(for_owner), self._clock
        if options.mode.is_solo:
            drill = options.drill(players[0].name)
            return LivePractice(library, archive, drill, seed=seed, clock=clock)
        live = LiveGame.begin(library, archive, players, options.settings, seed=seed, clock=clock)
        return _for_a_room(live)

    def restore(self, checkpoint: Checkpoint, *, for_owner: bool) -> LiveGame:
        library, archive = self._library(for_owner), self._archive(for_owner)
        return _for_a_room(
            LiveGame(library, archive, checkpoint.match, checkpoint.uid, self._clock)
        )

    def begin_everyone(
        self, options: Options, players: Sequence[Player], seed: int | None, *, for_owner: bool
    ) -> LiveEveryone:
        cards = self._library(for_owner).categories(options.settings)
        game = EveryoneGame.begin(players, options.settings, cards, seed)
        game.rounds, game.whole_list = options.rounds, options.whole_list
        return self.take_up_everyone(game, None, for_owner=for_owner)

    def take_up_everyone(
        self, game: EveryoneGame, uid: str | None, *, for_owner: bool
    ) -> LiveEveryone:
        archive = ClassArchive(self._home) if for_owner else None
        return LiveEveryone(self._library(for_owner), archive, game, self._clock, uid)

    def _library(self, for_owner: bool) -> Library:
        if not for_owner:
            return self._shipped
        # Each game has its own, so that it finds packs that were edited since the server began,
        # and so that remembering a ruling makes no other room reload its pack in mid-round.
        library = Library(referee_at(self._home))
        library.shipped = self._shipped
        return library

    def _archive(self, for_owner: bool) -> RoomArchive:
        return _OwnersArchive(self._home) if for_owner else RoomArchive()


def mark_checkpoint(live: LiveGame) -> None:
    """For a game that has not been dealt yet, and so has saved nothing."""
    assert isinstance(live.archive, RoomArchive)
    live.archive.checkpoint = Checkpoint(live.uid, live.match.copy())


def _for_a_room(live: LiveGame) -> LiveGame:
    live.usual_handover = HANDOVER
    mark_checkpoint(live)
    return live
