import csv
import json
import subprocess
import sys
from datetime import date

import pytest

from rush_support import (
    answer,
    let_time_pass,
    live_game,
    live_practice,
    practise,
    run,
    send,
    started,
)
from wordrush.live import commands
from wordrush.rush import BotLevel
from wordrush.store import rooms
from wordrush.store.schema import FILE_NAME, reading
from wordrush.store.stats import stats_of


@pytest.fixture
def history(home):
    practise(live_practice(home, "[b]Bo"), 1)
    table = ["--player", "Ann", "--player", "Cyril", "--category", "animals"]
    run("play", *table, lines=["/concede", ""] * 3)
    for words in (2, 4):
        practise(live_practice(home), words)
    untimed = started(live_practice(home, untimed=True, letters="CDS"))
    for word in ("=1+1", "cat", "dog", "cow", "duck", "camel"):
        answer(untimed, word)
    untimed.close()


def stats(*arguments):
    return json.loads(run("stats", "--json", *arguments).stdout)


def test_with_no_history_it_says_how_to_begin(home):
    assert "wordrush practice" in run("stats").stdout
    assert (stats()["rounds"], stats()["accepted"]) == (0, 0)
    assert not home.exists()


def test_totals_for_everyone_and_each_players_own(history):
    assert (stats()["rounds"], stats()["accepted"]) == (4, 12)
    own = stats("--player", "ann")
    [ann] = own["players"]
    assert (own["rounds"], own["accepted"], ann["games"], ann["wins"]) == (3, 11, 1, 1)
    assert ann["categories"] == [
        {"category": "animals", "rounds": 3, "accepted": 11, "best": 4, "average": 3, "pace": 2}
    ]
    assert ann["recent_scores"] == [2, 4]
    assert [day["rounds"] for day in ann["trend"]] == [3]


def test_the_charts(history):
    output = run("stats").stdout
    for part in ("[b]Bo", "Games won: 1 of 1", "By category", "Weakest letters", "Trend", "█"):
        assert part in output
    assert "There is some for Ann" in run("stats", "--player", "Di").stdout


def test_csv_holds_every_round_as_text_and_overwrites_nothing(history, tmp_path):
    path = tmp_path / "rounds.csv"
    run("stats", "--csv", str(path), "--player", "Ann")
    rows = list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))
    assert [row["mode"] for row in rows] == ["game"] * 3 + ["practice"] * 3
    assert (rows[-1]["words"], rows[-1]["refusals"]) == ("cat|dog|cow|duck|camel", "'=1+1")
    assert "exists" in run("stats", "--csv", str(path)).stderr
    assert len(run("stats", "--csv", "-").stdout.splitlines()) == 11


def test_erasing_needs_a_yes(history, home):
    run("stats", "--erase"), run("stats", "--erase", lines=["n"])
    assert stats()["rounds"] == 4
    run("stats", "--erase", "--player", "Ann", lines=["y"])
    assert (stats()["rounds"], stats()["wins"]) == (1, 0)
    assert b"=1+1" not in (home / FILE_NAME).read_bytes()
    run("stats", "--erase", "--yes")
    assert stats()["players"] == []
    assert list((home / "refusals").glob("*.toml")) == []


def test_erasing_takes_the_saved_rooms_and_leaves_the_owners_key(home):
    seating = {
        code: json.dumps({"members": [{"player": None}, {"player": {"name": name}}]})
        for code, name in {"BBBB": "Zoë", "CCCC": "Cyril"}.items()
    }
    rooms.owner_key(home, "kept")
    rooms.change_rooms(home, seating | {"DDDD": "damaged"}, 1)
    run("stats", "--erase", "--player", "ZOË", "--yes")
    assert {code for code, *_ in rooms.rooms_since(home, 0)} == {"CCCC", "DDDD"}
    run("stats", "--erase", "--yes")
    assert rooms.rooms_since(home, 0) == []
    assert b"Cyril" not in (home / rooms.FILE_NAME).read_bytes()
    assert rooms.owner_key(home, "new") == "kept"


def test_a_damaged_store_is_a_message(home):
    home.mkdir()
    (home / FILE_NAME).write_text("junk" * 99)
    result = run("stats")
    assert (result.exit_code, "damaged" in result.stderr) == (2, True)


def test_no_query_walks_through_other_players_rounds(history, home):
    queries = []
    with reading(home) as db:
        with db.tracer(lambda sql, values: queries.append((sql, values))):
            stats_of(db, "Ann", date.today())
        plans = [
            step[-1]
            for sql, values in queries
            for step in db.execute(f"explain query plan {sql}", values)
        ]
    assert sum("COVERING INDEX rounds_summed" in plan for plan in plans) == 3
    assert not [plan for plan in plans if plan.startswith("SCAN rounds")]


def test_an_exported_file_starts_with_a_byte_order_mark_and_a_pipe_does_not(tmp_path):
    run("stats", "--csv", str(tmp_path / "out.csv"))
    assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbfplayer,")
    assert run("stats", "--csv", "-").stdout.startswith("player,")


def test_a_full_disk_leaves_no_part_of_an_export(tmp_path):
    resource = pytest.importorskip("resource")
    result = subprocess.run(
        [sys.executable, "-B", "-m", "wordrush", "stats", "--csv", tmp_path / "out.csv"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert (result.returncode, "Free some space" in result.stderr) == (2, True)
    assert not (tmp_path / "out.csv").exists()


def test_someone_who_has_only_played_games_is_shown_no_practice_figures(home):
    live = started(live_game(home, "Annabel", BotLevel.EASY))
    answer(live)
    let_time_pass(live)
    send(live, commands.Concede, 0)
    live.close()
    said = run("stats").stdout
    assert "Different words, in games and practice: 1" in said
    assert "Practice rounds" not in said
