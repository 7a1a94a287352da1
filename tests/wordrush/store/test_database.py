import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlite_utils import Migrations

from wordrush.store.database import StoreError, open_store


def release(number):
    migrations = Migrations("test")
    migrations(name="first")(lambda db: db.table("notes").create({"text": str}))
    if number > 1:
        migrations(name="second")(lambda db: db.table("notes").add_column("stars", int))
    return migrations


@pytest.fixture
def path(home):
    return home / "test.db"


def add(path, text="kept", version=1):
    with open_store(path, release(version), write=True) as db:
        db.table("notes").insert({"text": text})


def notes(path, version=1):
    with open_store(path, release(version), write=False) as db:
        return list(db.table("notes").rows)


def test_reading_a_missing_store_creates_nothing(path):
    assert notes(path) == []
    assert not path.parent.exists()


def test_an_older_store_is_migrated_and_a_newer_one_refused(path):
    add(path)
    assert notes(path, version=2) == [{"text": "kept", "stars": None}]
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer wordrush"):
        add(path)
    assert path.read_bytes() == before


def test_a_failure_rolls_the_whole_transaction_back(path):
    add(path)
    with pytest.raises(ZeroDivisionError), open_store(path, release(1), write=True) as db:
        db.table("notes").insert({"text": "lost"})
        db.execute("insert into notes values ('lost too')")
        raise ZeroDivisionError
    assert notes(path) == [{"text": "kept"}]


@pytest.mark.parametrize(
    "damage", [lambda _: b"junk" * 999, lambda data: data[:5000], lambda _: b"x"]
)
def test_a_damaged_file_is_never_overwritten(path, damage):
    add(path)
    path.write_bytes(before := damage(path.read_bytes()))
    for use in (add, notes):
        with pytest.raises(StoreError, match="damaged"):
            use(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("pragma", "message"),
    [("max_page_count = 1", "disk is full"), ("query_only = on", "read-only")],
)
def test_a_full_or_read_only_store_says_which(path, pragma, message):
    add(path)
    with pytest.raises(StoreError, match=message), open_store(path, release(1), write=True) as db:
        db.execute(f"pragma {pragma}")
        db.table("notes").insert({"text": "x" * 100_000})
    assert notes(path) == [{"text": "kept"}]


def test_a_folder_that_cannot_be_made(path):
    path.parent.write_text("a file")
    with pytest.raises(StoreError, match="WORDRUSH_HOME"):
        add(path)


def test_a_store_that_is_held_says_so(path, monkeypatch):
    add(path)
    monkeypatch.setattr("wordrush.store.database.BUSY_SECONDS", 0)
    holder = sqlite3.connect(path)
    holder.execute("begin exclusive")
    with pytest.raises(StoreError, match="another program"):
        add(path)
    holder.close()


def test_writers_that_start_together_all_get_in(path, monkeypatch):
    monkeypatch.setattr("wordrush.store.database.BUSY_SECONDS", 60)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: add(path, str(number)), range(12)))
    assert len(notes(path)) == 12


def test_the_store_loads_no_numpy_and_leaves_it_importable():
    check = "import sys, wordrush.store.database; assert 'numpy' not in sys.modules; import numpy"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
