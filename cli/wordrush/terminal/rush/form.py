"""Setting up a table by question and answer, on the screen or in plain lines."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from wordcheck.errors import InputError
from wordcheck.packs.shelf import Shelf
from wordrush.rush.settings import BotLevel, Player, Settings, with_bots
from wordrush.rush.vocabulary import choose_categories
from wordrush.store import games
from wordrush.store.database import StoreError
from wordrush.store.schema import reading, writing
from wordrush.terminal.rush.sitting import GameSitting, default_player

# A form brings back only what it asks about, so that no old option stays on unseen.
ASKED_IN_LINES = ("scoring", "glass", "categories")
ASKED_ON_SCREEN = tuple(field.name for field in fields(Settings) if field.name != "deal_cost")


@dataclass(frozen=True)
class Form:
    """The answers to offer."""

    home: Path
    players: Sequence[Player]
    settings: Settings
    seed: int | None = None

    @classmethod
    def opened(
        cls, home: Path, given: Mapping[str, Any], seed: int | None, *, plain: bool = False
    ) -> "Form":
        """The last table, with the settings `given` as options in place of its own."""
        if "categories" in given:
            choose_categories(
                Shelf(home), Settings(**given)
            )  # A mistake is told before any question.
        table = None
        with suppress(StoreError), reading(home) as db:  # The game will tell of the trouble.
            table = games.remembered_table(db)
        players, settings = table or (
            with_bots([Player(default_player())], [BotLevel.EASY]),
            Settings(),
        )
        asked = ASKED_IN_LINES if plain else ASKED_ON_SCREEN
        kept = {name: getattr(settings, name) for name in asked}
        if "least_sand" in kept:
            kept["least_sand"] = min(settings.least_sand, given.get("glass", settings.glass))
        return cls(home, players, Settings(**{**kept, **given}), seed)

    def submit(self, players: Sequence[Player], settings: Settings) -> GameSitting:
        """Seat the players and remember them, or raise a UserError that says what to change."""
        sitting = GameSitting.begin(self.home, players, settings, self.seed)
        with sitting.playing_on(), writing(self.home) as db:
            games.remember_table(db, players, settings)
        return sitting


def split(text: str) -> tuple[str, ...]:
    return tuple(part.strip() for part in text.split(",") if part.strip())


def number(text: str, what: str) -> float:
    try:
        return float(text)
    except ValueError:
        raise InputError(f"{what} must be a number, not '{text[:20]}'.") from None
