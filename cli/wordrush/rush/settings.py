"""Who plays, and by which settings. Both refuse values that make no game."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from wordcheck import Spelling
from wordcheck.errors import InputError

FEWEST_PLAYERS, MOST_PLAYERS = 2, 6
LONGEST_NAME = 24
STANDARD_GLASS = 30.0
LONGEST_GLASS = 600.0
# Short, so that a person is usually the one to start.
BOT_NAMES = ("Pip", "Zed", "Bix", "Rho", "Tok", "Vex", "Nub")


class Scoring(StrEnum):
    LAST_STANDING = "last-standing"
    QUICK = "quick"


class BotLevel(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def require_between(what: str, value: float, least: float, most: float, unit: str = "") -> None:
    if not least <= value <= most:  # Also true of nan.
        raise InputError(f"{what} must be from {least:g} to {most:g}{unit}, not {value:g}.")


def tidy_name(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not name:
        raise InputError("A player's name can't be empty.")
    if len(name) > LONGEST_NAME:
        raise InputError(f"'{name[:LONGEST_NAME]}…' is too long: use {LONGEST_NAME} characters.")
    # Joiners are part of how Persian and Indic names, and some emoji, are written.
    if not name.replace("\u200c", "").replace("\u200d", "").isprintable():
        raise InputError(f"The name '{name}' has control characters. Leave them out.")
    return name


def name_key(name: str) -> str:
    """What makes two spellings of a name one player."""
    return tidy_name(name).casefold()


@dataclass(frozen=True)
class Player:
    name: str
    bot: BotLevel | None = None
    handicap: float = 1.0  # Their sand lasts this many times as long.

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", tidy_name(self.name))
        require_between(f"{self.name}'s handicap", self.handicap, 1, 10)


@dataclass(frozen=True)
class Settings:
    scoring: Scoring = Scoring.LAST_STANDING
    glass: float = STANDARD_GLASS
    deal_cost: float = 40.0  # Percent of the sand.
    least_sand: float = 0.0
    handover: float | None = None  # Seconds. None leaves it to the way of playing.
    fair_deals: bool = True
    new_seats: bool = False
    spoken: bool = False
    spelling: Spelling = Spelling.FORGIVING
    categories: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    own_packs: bool = False

    def __post_init__(self) -> None:
        require_between("The glass", self.glass, 1, LONGEST_GLASS, " seconds")
        require_between("The deal's cost", self.deal_cost, 0, 90, " percent")
        require_between("The least sand", self.least_sand, 0, self.glass, " seconds")
        require_between("The handover", self.handover or 0, 0, 30, " seconds")

    @property
    def plays_deck(self) -> bool:
        return not (self.categories or self.tags or self.own_packs)


def with_bots(people: Sequence[Player], levels: Sequence[BotLevel]) -> tuple[Player, ...]:
    """The people, then a bot of each level under a name that nobody has."""
    _check_count(len(people) + len(levels))
    taken = {name_key(person.name) for person in people}
    names = (name for name in BOT_NAMES if name_key(name) not in taken)
    return (*people, *(Player(next(names), level) for level in levels))


def check_table(players: Sequence[Player]) -> None:
    _check_count(len(players))
    keys = [name_key(player.name) for player in players]
    for player, key in zip(players, keys, strict=True):
        if keys.count(key) > 1:
            raise InputError(f"Two players are called {player.name}. Give each a different name.")


def seat_of(name: str, players: Sequence[Player]) -> int:
    for seat, player in enumerate(players):
        if name_key(player.name) == name_key(name):
            return seat
    names = ", ".join(player.name for player in players)
    raise InputError(f"Nobody at the table is called {name}. The players are {names}.")


def _check_count(count: int) -> None:
    seats = f"Word Rush seats {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {count}."
    if count < FEWEST_PLAYERS:
        raise InputError(f"{seats} Add a player or a bot, or play alone with `wordrush practice`.")
    if count > MOST_PLAYERS:
        raise InputError(f"{seats} Leave some out, or play in teams.")
