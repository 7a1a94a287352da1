"""Whichever bytes of a store go bad, every command says so or plays on."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from rush_support import live_game, live_practice, practise, run, send, started
from wordrush.live import commands
from wordrush.store import rushi, schema

WORD_RUSH = [
    ("stats",),
    ("stats", "--json"),
    ("stats", "--csv", "-"),
    ("play", "--saved"),
    ("play", "--resume", "--plain"),
    ("play", "--plain"),
    ("practice", "--plain", "--weak", "-c", "animals", "--player", "Ann"),
]
RUSHI = [("rushi", "games"), ("rushi", "record"), ("rushi", "resume", "--plain")]


@pytest.fixture(params=[schema.FILE_NAME, rushi.FILE_NAME])
def store(request, home):
    """A store with something in it, and the commands that read it."""
    if request.param == rushi.FILE_NAME:
        run("rushi", "--plain", "--green", "person", lines=["b1c2N"])
        return home / request.param, RUSHI
    practise(live_practice(home), 2)
    live = started(live_game(home, "Annabel", "Bo"))
    send(live, commands.Concede, 0)
    live.archive.save_table(live.players, live.game.settings)
    live.close()
    return home / request.param, WORD_RUSH


def assert_no_crash(path, data, calls):
    for call in calls:
        path.write_bytes(data)
        result = run(*call)
        assert result.exit_code in (0, 2), (call, result.exception)


def test_a_schema_that_is_no_text_is_reported_and_left_alone(store):
    path, calls = store
    # SQLite quotes the bad byte in its error, which Python then fails to decode.
    data = path.read_bytes().replace(b"CREATE TABLE", b"CREATE \xd2ABLE")
    for call in calls[:3]:
        path.write_bytes(data)
        result = run(*call)
        assert (result.exit_code, path.read_bytes()) == (2, data)
        assert "damaged" in result.stderr
    assert_no_crash(path, data, calls[3:])


@pytest.mark.parametrize("junk", ["x'd2ff'", "'?'", "7"])
def test_a_value_of_the_wrong_kind_in_any_column(store, junk):
    path, calls = store
    sound = path.read_bytes()
    query = """select m.name, c.name from sqlite_master m, pragma_table_info(m.name) c
        where m.type = 'table' and not (c.pk and c.type = 'INTEGER')"""
    with closing(sqlite3.connect(path)) as db:
        columns = db.execute(query).fetchall()
    for table, column in columns:
        path.write_bytes(sound)
        with closing(sqlite3.connect(path)) as db, db:
            db.execute(f'update or ignore "{table}" set "{column}" = {junk}')
        needs_play = table in ("saved_games", "preferences", "games") or column == "tallies"
        assert_no_crash(path, path.read_bytes(), calls if needs_play else calls[:3])


def test_flipped_bytes(store):
    path, calls = store
    sound, random = path.read_bytes(), Random(1)
    used = [at for at, byte in enumerate(sound) if byte]
    for _ in range(25):
        data = bytearray(sound)
        for at in random.sample(used, 2):
            data[at] = random.randrange(256)
        assert_no_crash(path, bytes(data), calls[:4])
