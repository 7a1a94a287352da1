"""Opening a SQLite file so that trouble with it is reported and never made worse."""

import sqlite3
import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from sqlite_utils import Database, Migrations

from wordcheck.errors import UserError

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Stored = TypeVar("Stored", bound="DataclassInstance")
# SQLite passes on most damage inside a row or the schema, so it shows only as the value is used.
GARBLED = (ValueError, TypeError, LookupError, AttributeError, OverflowError, AssertionError)
# Transactions last milliseconds, so a longer wait means that something else holds the file.
BUSY_SECONDS = 3.0


class StoreError(UserError):
    """The store can't be used. A game says so and plays on."""


@contextmanager
def open_store(path: Path, migrations: Migrations, *, write: bool) -> Iterator[Database]:
    """One short transaction on the store at `path`, migrated to this release.

    Reading a store that doesn't exist gives an empty one and creates no file.
    """
    try:
        if write:
            path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size == 1:
            # SQLite takes a file of one byte for an empty store, and would write over it.
            raise sqlite3.DatabaseError("file is not a database")
        target = path if write or path.exists() else ":memory:"
        with closing(sqlite3.connect(target, timeout=BUSY_SECONDS)) as connection:
            db = Database(connection, execute_plugins=False)
            # Taking the write lock first keeps two games from migrating at once, or deadlocking.
            db.execute("BEGIN IMMEDIATE" if write or migrations.pending(db) else "BEGIN")
            _migrate(db, migrations, path)
            yield db
            db.commit()
    except (sqlite3.Error, OSError) as error:
        raise StoreError(f"Can't use {path}: {_explain(error)}") from error
    except UserError:
        raise
    except GARBLED as error:
        traceback.clear_frames(error.__traceback__)  # A half-read query would keep its lock.
        raise StoreError(f"Can't use {path}: {_damaged('a row is garbled')}") from error


def undamaged(row: Stored) -> Stored:
    """For use inside `open_store`, which reports a stored value of the wrong type as damage."""
    for field in fields(row):
        value, kind = getattr(row, field.name), field.type
        # JSON and SQLite both give 2.0 back as 2.
        is_number = isinstance(value, int) and isinstance(0.0, kind)  # type: ignore[arg-type]
        if not isinstance(value, kind) and not is_number:  # type: ignore[arg-type]
            raise TypeError(field.name)
    return row


def _migrate(db: Database, migrations: Migrations, path: Path) -> None:
    # The file's format version is the number of migrations applied to it.
    known = len(migrations.pending(Database(memory=True, execute_plugins=False)))
    applied = len(migrations.applied(db))
    if applied > known:
        raise StoreError(f"{path} was written by a newer wordrush. Upgrade wordrush to use it.")
    if applied < known:
        migrations.apply(db)


def _explain(error: sqlite3.Error | OSError) -> str:
    if isinstance(error, OSError):
        return f"{error.strerror}. Set WORDRUSH_HOME to a folder that you can write to."
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_FULL:
        return "the disk is full. Free some space."
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return "another program holds it. Close that program."
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM):
        return "it is read-only. Fix its permissions, or set WORDRUSH_HOME to another folder."
    if code == sqlite3.SQLITE_IOERR:
        return "the disk failed or is full. Free some space, or set WORDRUSH_HOME."
    return _damaged(str(error))


def _damaged(how: str) -> str:
    return f"it is damaged ({how}). It was left as it is; move it away to start afresh."
