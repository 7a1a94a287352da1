"""Who knew what, from `wordrush stats`."""

import csv
import io
import json
import sqlite3
from contextlib import closing

import pytest

from class_support import played_class
from rush_support import run
from wordrush.live import TABLE, commands

FIRST = {"Zoë": ["cats", "elephent", "jiraf", "car"], "Bo": ["Elephant", "hippo"]}
SECOND = {"Bo": ["dog", "elephent"], "Cy": []}
GERMAN = 'format = 1\ntitle = "Essen"\nlanguage = "de"\nentries = """\nKäse\nApfel\nBrot\n"""\n'


def report(number=1):
    return json.loads(run("stats", "--class", str(number), "--json").stdout)


def test_the_grid_the_words_that_nobody_named_and_each_pupils_misspellings(home):
    played_class(home, FIRST, SECOND)
    (home / "packs" / "my-zoo.toml").unlink()
    (grid,) = report()["grids"]
    assert grid["pupils"] == ["Bo", "Cy", "Zoë"]
    assert {row["word"]: row["knew"] for row in grid["words"]} == {
        "elephant": ["named", "no", "misspelt"],
        "cat": ["no", "no", "named"],
        "dog": ["named", "no", "no"],
        "hippopotamus": ["named", "no", "no"],
        "giraffe": ["no", "no", "tried"],
        "otter": ["no", "no", "no"],
    }
    assert grid["nobody_named"] == ["giraffe", "otter"]
    assert report()["pupils"][2] == {
        "name": "Zoë",
        "points": 3,
        "words": 2,
        "misspellings": [
            {"text": "elephent", "word": "elephant", "counted": True},
            {"text": "jiraf", "word": "giraffe", "counted": False},
        ],
    }
    lines = run("stats", "--class", "1").stdout.splitlines()
    assert " 3  Zoë  3 points; misspelt elephent (elephant), jiraf (giraffe)" in lines
    assert "elephant       2  +.~" in lines
    assert "Nobody named: giraffe, otter (a river animal)" in lines


def test_a_missing_accent_is_a_misspelling_but_an_article_or_a_plural_is_not(home):
    played_class(home, {"Ann": ["Kase", "das Brot"], "Bo": ["der Käse", "Äpfel"]}, pack=GERMAN)
    slips = [[slip["text"] for slip in pupil["misspellings"]] for pupil in report()["pupils"]]
    assert slips == [["Kase"], []]


@pytest.mark.parametrize("separator", [",", ";"])
def test_the_csv_opens_in_excel_as_text(home, tmp_path, separator):
    names = {"=1+1": ["otter"], "a;=2,@b": [], "007": [], "Zoë": ["elephent"]}
    played_class(home, names)
    path = tmp_path / "class.csv"
    run("stats", "--class", "1", "--csv", str(path), "--separator", separator)
    assert path.read_bytes().startswith(b"\xef\xbb\xbfPupil")
    text = path.read_text("utf-8-sig")
    rows = list(csv.reader(io.StringIO(text), delimiter=separator))
    assert rows[0][:6] == ["Pupil", "Points", "Words", "Misspellings", "elephant", "otter"]
    assert [row[0] for row in rows[1:4]] == ["'007", "'=1+1", "a;'=2,'@b"]
    assert rows[4][:6] == ["Zoë", "2", "1", "elephent → elephant", "1", "0"]
    assert (rows[6][:7], rows[7][5]) == (["Named by", "", "", "", "1", "1", "0"], "a river animal")


def test_an_erased_class_is_gone_though_its_game_goes_on(home):
    live = played_class(home, FIRST)
    played_class(home, {"Di": ["dog"]})
    assert "Nothing was erased" in run("stats", "--class", "1", "--erase", lines=["n"]).stdout
    run("stats", "--class", "1", "--erase", "--yes")
    live.send(commands.Next(TABLE, 0))
    live.send(commands.EndRound(TABLE, 0))
    live.close()
    assert "Zoë".encode() not in (home / "classes.db").read_bytes()
    (line,) = run("stats", "--classes").stdout.splitlines()
    assert line.startswith("Class 2: Zoo, ") and line.endswith(", 1 pupil")
    assert "all classes (1)" in run("stats", "--erase", "--yes").stdout
    assert "No classes yet" in run("stats", "--classes").stdout


@pytest.mark.parametrize(
    ("change", "number", "words"),
    [
        ("rounds = 1", "2", "no such class"),
        ("rounds = 1", "9" * 30, "no such class"),
        ("format = 2", "1", "newer wordrush"),
        ("game = '{\"seed\": []}'", "1", "damaged"),
    ],
)
def test_a_class_that_cannot_be_opened_says_why(home, change, number, words):
    played_class(home, FIRST)
    with closing(sqlite3.connect(home / "classes.db")) as db, db:
        db.execute(f"update classes set {change}")
    result = run("stats", "--class", number)
    assert result.exit_code == 2 and words in result.stderr
