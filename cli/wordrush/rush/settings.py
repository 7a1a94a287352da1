"""Who plays, and by which settings. Both refuse values that make no game."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from wordcheck import Spelling
from wordcheck.messages import Message
from wordcheck.packs.format import DEFAULT_LANGUAGE
from wordcheck.translation import checked_code, speaker
from wordrush.rush import mistakes

FEWEST_PLAYERS, MOST_PLAYERS = 2, 6
LONGEST_NAME = 24
STANDARD_GLASS = 30.0
LONGEST_GLASS = 600.0
LARGEST_HANDICAP = 10
CHILD_HANDICAP = 2.0
MOST_CARDS = 2000
# Short, so that a person is usually the one to start.
BOT_NAMES = Message("Pip Zed Bix Rho Tok Vex Nub")


class Scoring(StrEnum):
    LAST_STANDING = "last-standing"
    QUICK = "quick"


class BotLevel(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class UnsureWords(StrEnum):
    """What becomes of a word that no pack lists, but that may well belong."""

    STAND = "stand"
    REFUSE = "refuse"


def tidy_name(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not name:
        raise mistakes.empty_name()
    if len(name) > LONGEST_NAME:
        raise mistakes.long_name(name, LONGEST_NAME)
    # Joiners are part of how Persian and Indic names, and some emoji, are written.
    if not name.replace("\u200c", "").replace("\u200d", "").isprintable():
        raise mistakes.unprintable_name(name)
    return name


def name_key(name: str) -> str:
    """Names with the same key are one player: "Zoë" and "ZOË"."""
    return tidy_name(name).casefold()


@dataclass(frozen=True)
class Player:
    name: str
    bot: BotLevel | None = None
    handicap: float = 1.0  # Their sand lasts this many times as long.
    spelling: Spelling | None = None  # With None, the table's.

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", tidy_name(self.name))
        if not 1 <= self.handicap <= LARGEST_HANDICAP:
            raise mistakes.bad_handicap(self.name, self.handicap, LARGEST_HANDICAP)

    @property
    def is_child(self) -> bool:
        return self.spelling is Spelling.LENIENT and self.handicap > 1

    def as_child(self) -> "Player":
        """With lenient spelling and, unless they have one already, a handicap."""
        handicap = self.handicap if self.handicap > 1 else CHILD_HANDICAP
        return replace(self, handicap=handicap, spelling=Spelling.LENIENT)


@dataclass(frozen=True)
class Settings:
    scoring: Scoring = Scoring.LAST_STANDING
    glass: float = STANDARD_GLASS
    deal_cost: float = 40.0  # Percent of the sand.
    least_sand: float = 0.0
    handover: float | None = None  # Seconds. With None, the front end chooses.
    fair_deals: bool = True
    new_seats: bool = False
    spoken: bool = False
    spelling: Spelling = Spelling.FORGIVING
    categories: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    own_packs: bool = False
    themes: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()  # As the cards word them. One that finds no pack is still played.
    unsure: UnsureWords = UnsureWords.STAND
    language: str = DEFAULT_LANGUAGE  # Of the deck, its letter cards, and a card with no pack.

    def __post_init__(self) -> None:
        object.__setattr__(self, "language", checked_code(self.language))
        for setting, value, least, most in (
            ("glass", self.glass, 1, LONGEST_GLASS),
            ("deal_cost", self.deal_cost, 0, 90),
            ("least_sand", self.least_sand, 0, self.glass),
            ("handover", self.handover or 0, 0, 30),
        ):
            if not least <= value <= most:  # This also refuses nan.
                raise mistakes.out_of_range(setting, value, least, most)
        if len(self.cards) > MOST_CARDS:
            raise mistakes.too_many_cards(MOST_CARDS)

    @property
    def plays_deck(self) -> bool:
        return not (self.categories or self.tags or self.own_packs or self.themes or self.cards)


def with_bots(
    people: Sequence[Player], levels: Sequence[BotLevel], language: str = DEFAULT_LANGUAGE
) -> tuple[Player, ...]:
    """The people, then a bot of each level under a name that nobody has."""
    _check_count(len(people) + len(levels))
    taken = {name_key(person.name) for person in people}
    names = (name for name in speaker(language)(BOT_NAMES).split() if name_key(name) not in taken)
    return (*people, *(Player(next(names), level) for level in levels))


def check_table(players: Sequence[Player]) -> None:
    _check_count(len(players))
    keys = [name_key(player.name) for player in players]
    for player, key in zip(players, keys, strict=True):
        if keys.count(key) > 1:
            raise mistakes.same_name(player.name)


def seat_of(name: str, players: Sequence[Player]) -> int:
    for seat, player in enumerate(players):
        if name_key(player.name) == name_key(name):
            return seat
    raise mistakes.unknown_name(name, (player.name for player in players))


def _check_count(count: int) -> None:
    if not FEWEST_PLAYERS <= count <= MOST_PLAYERS:
        raise mistakes.wrong_count(count, FEWEST_PLAYERS, MOST_PLAYERS)
