"""Setting up a table by question and answer, on the screen or in plain lines."""

import getpass
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any

from wordcheck.errors import InputError, UserError
from wordcheck.messages import Message
from wordcheck.packs.format import DEFAULT_LANGUAGE
from wordrush.live import HomeArchive, Library, LiveGame
from wordrush.rush import BotLevel, Player, Settings, tidy_name, with_bots
from wordrush.store.games import SavedGame
from wordrush.terminal.words import tr

# A form brings back only the settings that it asks about, so that no old option stays on unseen.
ASKED_IN_LINES = ("scoring", "glass", "categories", "themes", "cards")
ASKED_ON_SCREEN = tuple(
    field.name for field in fields(Settings) if field.name not in ("deal_cost", "language")
)


@dataclass(frozen=True)
class Form:
    """The answers to offer."""

    library: Library
    archive: HomeArchive
    players: Sequence[Player]
    settings: Settings
    seed: int | None = None

    @classmethod
    def opened(
        cls,
        library: Library,
        archive: HomeArchive,
        given: Mapping[str, Any],
        seed: int | None,
        *,
        plain: bool = False,
    ) -> "Form":
        """The last table, with the settings `given` as options in place of its own."""
        if "categories" in given:
            library.categories(Settings(**given))  # A mistake is reported before any question.
        players, settings = archive.last_table() or (
            with_bots(
                [Player(default_player())], [BotLevel.EASY], given.get("language", DEFAULT_LANGUAGE)
            ),
            Settings(),
        )
        asked = ASKED_IN_LINES if plain else ASKED_ON_SCREEN
        kept = {name: getattr(settings, name) for name in asked}
        if "least_sand" in kept:
            kept["least_sand"] = min(settings.least_sand, given.get("glass", settings.glass))
        return cls(library, archive, players, Settings(**{**kept, **given}), seed)

    def saved_games(self) -> list[SavedGame]:
        """A store that can't be read is reported once play begins."""
        try:
            return self.archive.saved_games()
        except UserError:
            return []

    def submit(self, players: Sequence[Player], settings: Settings) -> LiveGame:
        """Seat the players and remember them, or raise a UserError that says what to change."""
        live = LiveGame.begin(self.library, self.archive, players, settings, seed=self.seed)
        self.archive.save_table(players, settings)
        return live


def default_player() -> str:
    try:
        return tidy_name(getpass.getuser().capitalize())
    except (OSError, KeyError, UserError):
        return tr("Player")


def split(text: str, separator: str = ",") -> tuple[str, ...]:
    return tuple(part.strip() for part in text.split(separator) if part.strip())


def number(text: str, what: Message) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        raise InputError(
            Message("{what} must be a number, not '{text}'.", what=what, text=text[:20])
        ) from None
