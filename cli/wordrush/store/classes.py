"""Games of everyone at once, kept for their reports. Only the file's user may read it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict

from sqlite_utils import Database, Migrations

from wordcheck.errors import UserError
from wordcheck.messages import Message
from wordrush.rush.everyone.game import EveryoneGame
from wordrush.rush.everyone.report import Report, pupils_of, report_of
from wordrush.store import rooms
from wordrush.store.database import StoreError, open_store

if TYPE_CHECKING:
    from pydantic import TypeAdapter

FILE_NAME = "classes.db"
GAME_FORMAT = 1
_LISTED = ("number", "played_at", "title", "pupils", "rounds")
_LARGEST_NUMBER = 2**63 - 1

migrations = Migrations("classes")


@migrations()
def create_tables(db: Database) -> None:
    # An erased class keeps only its number and uid, so that a room can't write it back.
    columns = {"number": int, "uid": str, "played_at": str, "title": str, "pupils": int}
    db.table("classes").create(columns | {"rounds": int, "format": int, "game": str}, pk="number")
    db.table("classes").create_index(["uid"], unique=True)


class NoSuchClassError(UserError):
    pass


class ClassListing(TypedDict):
    number: int
    played_at: str  # Local time, with its offset.
    title: str
    pupils: int
    rounds: int


class ClassReport(Report):
    format: int
    number: int
    played_at: str
    title: str


def game_to_json(game: EveryoneGame) -> str:
    return _adapter().dump_json(game).decode()


def game_from_json(text: str, game_format: int) -> EveryoneGame:
    """Raises ValueError if the text is damaged."""
    if game_format > GAME_FORMAT:
        raise StoreError("That class is from a newer wordrush. Upgrade wordrush to open it.")
    return _adapter().validate_json(text)


def save_class(home: Path, uid: str, game: EveryoneGame, now: datetime) -> None:
    title = ", ".join(dict.fromkeys(sheet.title for sheet in game.sheets))
    facts = [title, len(pupils_of(game.sheets)), len(game.sheets), GAME_FORMAT, game_to_json(game)]
    with _opened(home, write=True) as db:
        db.execute(
            """insert into classes (uid, played_at, title, pupils, rounds, format, game)
            values (?1, ?2, ?3, ?4, ?5, ?6, ?7) on conflict (uid) do update
            set title = ?3, pupils = ?4, rounds = ?5, format = ?6, game = ?7
            where game is not null""",
            [uid, now.isoformat(timespec="seconds"), *facts],
        )


def list_classes(home: Path) -> list[ClassListing]:
    """The latest first."""
    with _opened(home, write=False) as db:
        select = f"select {', '.join(_LISTED)} from classes where game is not null"
        return [
            ClassListing(
                number=number, played_at=_date(at), title=title, pupils=pupils, rounds=rounds
            )
            for number, at, title, pupils, rounds in db.execute(f"{select} order by number desc")
        ]


def class_report(home: Path, which: int | str) -> ClassReport:
    """`which` is a class's number, or the uid of its game."""
    with _opened(home, write=False) as db:
        number = _number_of(db, which)
        select = "select played_at, title, format, game from classes where number = ?"
        played_at, title, game_format, text = db.execute(select, [number]).fetchone()
        report = report_of(game_from_json(text, game_format).sheets)
        return {
            "format": GAME_FORMAT,
            "number": number,
            "played_at": _date(played_at),
            "title": title,
            **report,
        }


def erase_classes(home: Path, which: int | str | None) -> list[str]:
    """Erase one class or, with None, all, and any saved room that holds one. Gives their uids."""
    with _opened(home, write=(home / FILE_NAME).exists()) as db:
        number = None if which is None else _number_of(db, which)
        chosen = "game is not null and (?1 is null or number = ?1)"
        uids = [uid for (uid,) in db.execute(f"select uid from classes where {chosen}", [number])]
        blanks = ", ".join(f"{column} = null" for column in (*_LISTED[1:], "game"))
        db.execute(f"update classes set {blanks} where {chosen}", [number])
    if uids:
        rooms.erase_rooms_holding(home, uids)
    return uids


def _number_of(db: Database, which: int | str) -> int:
    column = "number" if isinstance(which, int) else "uid"
    if isinstance(which, str) or 0 < which <= _LARGEST_NUMBER:
        select = f"select number from classes where {column} = ? and game is not null"
        if found := db.execute(select, [which]).fetchone():
            return int(found[0])
    raise NoSuchClassError(
        Message("There is no such class. `wordrush stats --classes` lists those that are kept.")
    )


def _date(stored: str) -> str:
    return datetime.fromisoformat(stored).isoformat()  # A garbled one is reported as damage.


@cache
def _adapter() -> "TypeAdapter[EveryoneGame]":
    from pydantic import TypeAdapter

    return TypeAdapter(EveryoneGame)


@contextmanager
def _opened(home: Path, *, write: bool) -> Iterator[Database]:
    path = home / FILE_NAME
    if write:
        with suppress(OSError):  # `open_store` then says what is wrong.
            home.mkdir(parents=True, exist_ok=True)
            path.touch(0o600, exist_ok=False)
    with open_store(path, migrations, write=write) as db:
        db.execute("pragma secure_delete = on")
        yield db
