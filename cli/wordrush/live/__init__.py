"""A game or a practice of Word Rush in progress, apart from any screen.

A front end sends `commands` to a `LiveGame` or a `LivePractice`, and draws its `View`.
"""

from wordrush.live import commands
from wordrush.live.archive import Archive, HomeArchive
from wordrush.live.commands import TABLE, CommandError
from wordrush.live.game import LiveGame
from wordrush.live.library import Library
from wordrush.live.play import LivePlay
from wordrush.live.practice import LivePractice
from wordrush.live.view import Phase, View

__all__ = [
    "TABLE",
    "Archive",
    "CommandError",
    "HomeArchive",
    "Library",
    "LiveGame",
    "LivePlay",
    "LivePractice",
    "Phase",
    "View",
    "commands",
]
