"""Word Rush's store. A change to it is a new migration at the end; the old ones never change."""

from contextlib import AbstractContextManager
from pathlib import Path

from sqlite_utils import Database, Migrations

from wordrush.store.database import open_store

FILE_NAME = "word-rush.db"

migrations = Migrations("word-rush")


@migrations()
def create_tables(db: Database) -> None:
    # `player` is always a name's key; `players` has the name as it was last written.
    db.table("players").create({"player": str, "name": str, "played_at": str}, pk="player")
    # A row for each person in each round, of practice or of a game.
    db.table("rounds").create(
        {
            "id": int,
            "uid": str,
            "player": str,
            "mode": str,
            "ended_at": str,  # Local time, with its offset.
            "category": str,
            "letters": str,
            "glass": float,
            "standard": bool,
            "score": int,
            "accepted": int,
            "refused": int,
            "seconds": float,
            "thinking": float,
            "lost": bool,
            "tallies": str,
            "answers": str,
        },
        pk="id",
    )
    db.table("rounds").create_index(["uid", "player"], unique=True)
    db.table("rounds").create_index(["player", "category", "standard", "score"])
    db.table("words").create(
        {"player": str, "category": str, "entry": str, "named": bool},
        pk=("player", "category", "entry"),
    )
    db.table("dailies").create({"player": str, "day": str, "result": str}, pk=("player", "day"))
    db.table("results").create({"game": str, "player": str, "won": bool}, pk=("game", "player"))
    db.table("saved_games").create({"game": str, "saved_at": str, "state": str}, pk="game")
    db.table("preferences").create({"name": str, "value": str}, pk="name")


@migrations()
def index_practice(db: Database) -> None:
    # Each player's rounds in order, with all that `stats` sums, so it need not read the answers.
    columns = ["player", "lost", "id", "category", "ended_at", "glass", "standard", "score"]
    db.table("rounds").create_index([*columns, "accepted", "thinking"], "rounds_summed")


@migrations()
def give_each_language_a_daily(db: Database) -> None:
    db.execute("alter table dailies add column language text not null default 'en'")
    db.table("dailies").transform(pk=("player", "day", "language"))


def reading(home: Path) -> AbstractContextManager[Database]:
    return open_store(home / FILE_NAME, migrations, write=False)


def writing(home: Path) -> AbstractContextManager[Database]:
    return open_store(home / FILE_NAME, migrations, write=True)
