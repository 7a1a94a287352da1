"""Rushi's saved games. Each is its record, with a summary for listing."""

from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from sqlite_utils import Database, Migrations

from wordrush.store.database import open_store, undamaged

FILE_NAME = "rushi.sqlite3"
_LARGEST_NUMBER = 2**63 - 1
_COLUMNS = "number, saved_at, players, turns, result, record"

migrations = Migrations("rushi")


@migrations()
def create_games(db: Database) -> None:
    db.execute(
        """CREATE TABLE games (
            number INTEGER PRIMARY KEY,
            saved_at TEXT NOT NULL,
            players TEXT NOT NULL,
            turns INTEGER NOT NULL,
            result TEXT NOT NULL,
            record TEXT NOT NULL
        )"""
    )


@dataclass(frozen=True)
class SavedGame:
    """`result` is empty while the game is unfinished."""

    number: int
    saved_at: str
    players: str
    turns: int
    result: str
    record: str


class SavedGames:
    def __init__(self, home: Path) -> None:
        self._path = home / FILE_NAME

    def save(
        self, earlier: SavedGame | None, players: str, turns: int, result: str, record: str
    ) -> SavedGame:
        """Replace `earlier`. If another window has played on from it, both games are kept."""
        values = datetime.now(UTC).isoformat(), players, turns, result, record
        with open_store(self._path, migrations, write=True) as db:
            number = None
            if earlier:
                unchanged = "SELECT 1 FROM games WHERE number = ? AND record = ?"
                if db.execute(unchanged, [earlier.number, earlier.record]).fetchone():
                    number = earlier.number
            write = f"REPLACE INTO games ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)"
            return SavedGame(db.execute(write, [number, *values]).lastrowid or 0, *values)

    def all(self) -> list[SavedGame]:
        """The latest first."""
        return self._select("ORDER BY saved_at DESC, number DESC")

    def latest(self, *, unfinished: bool = False) -> SavedGame | None:
        where = "WHERE result = ''" if unfinished else ""
        return next(iter(self._select(f"{where} ORDER BY saved_at DESC LIMIT 1")), None)

    def get(self, number: int) -> SavedGame | None:
        if not 0 < number <= _LARGEST_NUMBER:
            return None
        return next(iter(self._select("WHERE number = ?", number)), None)

    def _select(self, clauses: str, *values: int) -> list[SavedGame]:
        with open_store(self._path, migrations, write=False) as db:
            rows = db.execute(f"SELECT {_COLUMNS} FROM games {clauses}", values)
            return [undamaged(SavedGame(*row)) for row in rows]
