"""All that a user stored with the release opens whole, through the commands."""

import csv
import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from typer.testing import CliRunner

from released.comparing import missing
from service_support import serving
from wordrush.main import app

HERE = Path(__file__).parent
PRINTED = json.loads((HERE / "printed.json").read_text("utf-8"))
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


@pytest.fixture(autouse=True)
def _released_folder(home):
    shutil.copytree(HERE / "home", home)


def run(*arguments, lines=(), exits=(0,)):
    typed = "".join(f"{line}\n" for line in lines)
    result = CliRunner().invoke(app, arguments, input=typed, catch_exceptions=False)
    assert result.exit_code in exits, result.output
    return result.stdout


def without(fields, *names):
    return {name: value for name, value in fields.items() if name not in names}


def test_packs_and_differences_give_the_same_verdicts():
    rows = [{"answer": v["answer"], "category": v["category"]} for v in PRINTED["verdicts"]]
    printed = run("check", "--batch", "-", "--json", lines=map(json.dumps, rows), exits=(0, 1))
    # The wording is free to change, and a word that no pack knows may gain a letter.
    expected = [without(v, "message", "" if v["entry"] else "letter") for v in PRINTED["verdicts"]]
    assert missing(expected, list(map(json.loads, printed.splitlines()))) == []


def test_own_packs_are_listed():
    listed = {each["slug"]: each for each in json.loads(run("categories", "--json"))}
    expected = {each["slug"]: each for each in PRINTED["packs"]}
    # This one includes a shipped pack, which may grow.
    expected["our-calendar"] = without(expected["our-calendar"], "entries", "well_known")
    assert missing(expected, listed) == []


def test_differences_are_listed_and_can_be_taken_back():
    listed = re.findall(r"(accept|refuse) +(\w+)", run("pack", "differences"))
    accepted = [("accept", word) for word in ("snapdragon", "snark", "zorbleberry")]
    assert sorted(listed) == [*accepted, ("refuse", "tomato")]
    run("pack", "undo", "fruits", "zorbleberry")
    run("check", "zorbleberry", "-c", "fruits", exits=(1,))


def test_refusals_are_suggested():
    run("check", "hollyhock", "-c", "our-garden", exits=(1,))
    suggested = run("pack", "suggest", "our-garden")
    assert re.search(r"hollyhock +refused 3 times", suggested)
    assert re.search(r"shed +refused 1 time", suggested)


def exported(slug):
    return json.loads(run("pack", "export", slug, "--format", "json"))


@pytest.mark.parametrize("slug", PRINTED["exported"])
def test_a_pack_keeps_every_entry_when_it_is_edited(slug):
    run("pack", "add", slug, "zzz")
    run("pack", "remove", slug, "zzz")
    assert missing(without(PRINTED["exported"][slug], "format"), exported(slug)) == []


@pytest.mark.parametrize("ending", ["txt", "csv", "json", "sqlite", "toml"])
@pytest.mark.parametrize("slug", PRINTED["exported"])
def test_an_export_installs_whole(slug, ending):
    run("pack", "install", str(HERE / "files" / f"{slug}.{ending}"), "--as", "copy")
    assert missing(without(PRINTED["exported"][slug], "format"), exported("copy")) == []


def test_statistics():
    # A streak depends on today's date.
    players = [without(player, "daily_streak") for player in PRINTED["stats"]["players"]]
    today = json.loads(run("stats", "--json"))
    assert missing(PRINTED["stats"] | {"players": players}, today) == []
    assert all("daily_streak" in player for player in today["players"])
    assert "Zoë" in run("stats")


def test_every_round_of_the_history():
    today = csv.DictReader(run("stats", "--csv", "-").splitlines())
    assert missing(list(csv.DictReader(PRINTED["rounds"])), list(today)) == []


def test_a_new_round_joins_the_history():
    practice = ("practice", "--plain", "--player", "Ann", "-c", "our-garden", "-l", "RT")
    run(*practice, "--untimed", lines=["rose"])
    today = json.loads(run("stats", "--json"))
    assert (today["rounds"], today["accepted"], today["wins"]) == (5, 9, 1)


@pytest.mark.parametrize(
    ("kept", "shown"),
    [
        (0, ["quick game: Ann, Joseph and Pip (medium)", "Round 1: Our garden"]),
        (1, ["quick game: Ann and Zoë", "Round 2: Our garden", "Ann blue, Zoë Start"]),
        (2, ["last standing: Ann and Zoë", "Say a word", "Ann blue, Zoë Start"]),
        (3, ["Ann, Zoë ×2 and Pip (hard)", "Zoë blue", "T C C P I W H Q P", "Zoë's turn"]),
    ],
    ids=["not begun", "quick", "spoken", "with a bot and a handicap"],
)
def test_a_saved_game_resumes(home, kept, shown):
    # A bare --resume takes the latest game, so the later ones are taken out of the copy.
    with closing(sqlite3.connect(home / "word-rush.db")) as db, db:
        games = db.execute("select game from saved_games order by saved_at").fetchall()
        db.executemany("delete from saved_games where game = ?", games[kept + 1 :])
    printed = run("play", "--plain", "--resume")
    assert [text for text in shown if text not in printed] == [], printed


def test_the_last_table_is_offered_again():
    printed = run("play", "--plain", lines=[""] * 6)
    offers = ("[Ann, Joseph, medium]", "[quick]", "[45]", "[our-garden]")
    assert [offer for offer in offers if offer not in printed] == [], printed


@pytest.mark.parametrize("number", PRINTED["records"])
def test_a_rushi_game_keeps_its_record(number):
    assert run("rushi", "record", number) == PRINTED["records"][number]


def test_a_rushi_game_goes_on():
    assert len(re.findall("Unfinished", run("rushi", "games"))) == 2
    run("rushi", "resume", "2", "--plain", lines=["a6a5S", "quit"])
    assert "b1c2N a6a5S" in run("rushi", "record", "2")


def test_a_rushi_record_replays():
    printed = run("rushi", "replay", str(HERE / "files" / "rushi-record.toml"), "--plain")
    assert "2. a5a4S" in printed
    assert "Green wins: Blue resigned." in printed


@pytest.mark.skipif(not CHROMIUM, reason="The page's tests need chromium on PATH.")
def test_the_page_goes_on_with_its_round(home):
    stored = json.loads((HERE / "files" / "local-storage.json").read_text("utf-8"))
    items = [{"name": name, "value": value} for name, value in stored.items()]
    expect.set_options(timeout=60_000)
    with serving(home, preload=False) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        state = {"origins": [{"origin": server.url, "localStorage": items}]}
        page = browser.new_context(storage_state=state).new_page()
        page.goto(server.url, timeout=60_000)
        # "wibble" counts because the table overruled the referee.
        for text in ("Our garden", "roses", "aster", "wibble", "2 words count"):
            expect(page.locator("body")).to_contain_text(
                text, use_inner_text=True, ignore_case=True
            )
        expect(page.get_by_label("Letters")).to_have_value("RTW")
        page.get_by_label("Answer", exact=True).fill("rose")
        page.keyboard.press("Enter")
        expect(page.locator("body")).to_contain_text("Already said, as roses.")
