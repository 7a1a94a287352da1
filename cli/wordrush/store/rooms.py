"""The party's open rooms, and the owner's key. It holds keys, so only its user may read it."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlite_utils import Database, Migrations

from wordrush.rush.settings import name_key
from wordrush.store.database import open_store

FILE_NAME = "rooms.db"

migrations = Migrations("rooms")


@migrations()
def create_tables(db: Database) -> None:
    # `saved_at` is in seconds since 1970. `state` is JSON, with a format number of its own.
    db.table("rooms").create({"code": str, "saved_at": float, "state": str}, pk="code")
    db.table("keys").create({"name": str, "key": str}, pk="name")


def owner_key(home: Path, new_key: str) -> str:
    """The key that was kept or, the first time, `new_key`."""
    with _opened(home) as db:
        db.execute("insert or ignore into keys values ('owner', ?)", [new_key])
        return str(db.execute("select key from keys where name = 'owner'").fetchone()[0])


def rooms_since(home: Path, since: float) -> list[tuple[str, float, str]]:
    """Each room's code, time and state, the latest first. Older rooms are erased."""
    with _opened(home) as db:
        db.execute("delete from rooms where saved_at < ?", [since])
        return db.execute("select * from rooms order by saved_at desc").fetchall()


def change_rooms(home: Path, states: Mapping[str, str | None], now: float) -> None:
    """Keep each room's state under its code. A room with none is erased."""
    with _opened(home) as db:
        for code, state in states.items():
            if state is None:
                db.execute("delete from rooms where code = ?", [code])
            else:
                db.execute("insert or replace into rooms values (?, ?, ?)", [code, now, state])


def erase_rooms_holding(home: Path, uids: Iterable[str]) -> None:
    """Erase the rooms whose saved game is one of these."""
    if (home / FILE_NAME).exists():
        with _opened(home) as db:
            for uid in uids:
                db.execute("delete from rooms where instr(state, ?)", [uid])


def erase_rooms(home: Path, name: str | None) -> None:
    """Erase the rooms that hold this player's name or, with no name, all. The owner's key stays."""
    if not (home / FILE_NAME).exists():
        return
    with _opened(home) as db:
        db.register_function(name_key)
        # The name is sought everywhere, since a game keeps that of a player who has left the room.
        holds_name = """json_valid(state) and exists (select 1 from json_tree(state)
            where key = 'name' and type = 'text' and name_key(atom) = ?1)"""
        db.execute(f"delete from rooms where ?1 is null or {holds_name}", [name and name_key(name)])


@contextmanager
def _opened(home: Path) -> Iterator[Database]:
    path = home / FILE_NAME
    with suppress(OSError):  # `open_store` then says what is wrong.
        home.mkdir(parents=True, exist_ok=True)
        path.touch(0o600, exist_ok=False)
    with open_store(path, migrations, write=True) as db:
        db.execute("pragma secure_delete = on")
        yield db
