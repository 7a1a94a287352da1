"""Word Rush: its rules and bots. What it takes to set up a game or a practice is named here."""

from wordrush.rush.practice import Drill, Mode
from wordrush.rush.settings import (
    STANDARD_GLASS,
    BotLevel,
    Player,
    Scoring,
    Settings,
    UnsureWords,
    name_key,
    seat_of,
    tidy_name,
    with_bots,
)

__all__ = [
    "STANDARD_GLASS",
    "BotLevel",
    "Drill",
    "Mode",
    "Player",
    "Scoring",
    "Settings",
    "UnsureWords",
    "name_key",
    "seat_of",
    "tidy_name",
    "with_bots",
]
