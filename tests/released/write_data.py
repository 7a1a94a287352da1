"""Writes home/, files/ and printed.json by using wordrush as a player would. Needs chromium."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

HERE = Path(__file__).resolve().parent
HOME, FILES = HERE / "home", HERE / "files"
WORDRUSH = [sys.executable, "-m", "wordrush"]

# Two words for each letter, so that any board can be played.
GARDEN_TEXT = """
aster azalea begonia bluebell clover crocus dahlia daisy elder elm fern foxglove geranium gorse
heather holly iris ivy jasmine juniper kale knapweed lavender lupin marigold moss nettle
nasturtium oak orchid pansy poppy quince quillwort rose rowan sage snowdrop thistle tulip ulex
umbellifer verbena violet willow wisteria xanthium xyris yarrow yew zinnia zelkova
"""
GARDEN = GARDEN_TEXT.split()
EVERY_FIELD = """format = 1
title = "Our calendar"
names = ["kitchen diary"]
scope = "Days that we keep."
language = "en"
tags = ["family", "children"]
deck = false
sources = ["Model-written."]
includes = ["months"]
also_accepts = ["our-garden"]
implied = ["day"]
setting = ["family"]
refuse = "March"
entries = '''
# Feasts
* pancake day = Shrove Tuesday
* Zoë's birthday
big picnic !
'''
"""
ROWS = [
    *(("our-garden", word) for word in ("Roses", "belladonna", "snapdragon", "wibble", "shed")),
    *(("kitchen diary", word) for word in ("pancake", "Shrove Tuesday", "family big picnic")),
    *(("our-calendar", word) for word in ("Zoe's birthday", "June", "March", "tulip")),
    *(("tvaryny", word) for word in ("кіт", "Їжак", "ведмідь", "стіл")),
    *(("tiere", word) for word in ("Bär", "Loewe", "Tisch")),
    *(("fruits", word) for word in ("zorbleberry", "tomato")),
    ("animals", "snark"),
]
EXPORTED = ("our-garden", "tvaryny")
EXPORTS = ("txt", "csv", "json", "sqlite", "toml")


def run(*arguments, lines=(), exits=(0,)):
    typed = "".join(f"{line}\n" for line in lines)
    done = subprocess.run([*WORDRUSH, *arguments], input=typed, capture_output=True, text=True)
    assert done.returncode in exits, done
    return done.stdout


def play(*arguments, script):
    """Each step of `script` answers a prompt. None stands for a word with a free letter."""
    command, said = [*WORDRUSH, *arguments, "--plain"], set()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, **pipes, text=True, bufsize=1) as game:
        for prompt, reply in script:
            line = next(line for line in game.stdout if re.search(prompt, line))
            if reply is None:
                free = line.rpartition(":")[2].lower().split()
                reply = next(word for word in GARDEN if word[0] in free and word not in said)
                said.add(reply)
            game.stdin.write(f"{reply}\n")
        game.communicate()
    assert game.returncode == 0


def write_packs():
    new = ("pack", "new", "--from", "-", "--all-known")
    run(*new, "our-garden", "--title", "Our garden", "--language", "en", lines=GARDEN)
    run(*new, "tvaryny", "--title", "Тварини", "--language", "uk", lines=["кіт", "їжак", "ведмідь"])
    run(*new, "tiere", "--title", "Tiere daheim", "--language", "de", lines=["Bär", "Löwe", "Maus"])
    run("pack", "add", "our-garden", "--obscure", "deadly nightshade = belladonna")
    run("pack", "install", "-", "--as", "our-calendar", lines=[EVERY_FIELD])
    run("pack", "add", "fruits", "zorbleberry")
    run("pack", "remove", "fruits", "tomato")
    run("pack", "add", "animals", "snark")
    for word in ("hollyhock", "hollyhock", "shed"):
        run("check", word, "-c", "our-garden", exits=(1,))


def write_games():
    word, concede, go_on = ("Free letters", None), ("Free letters", "/concede"), ("Press Enter", "")
    garden = ("-c", "our-garden", "--seed", "1")
    alone = ("practice", "--player", "Ann")
    ruling = [("Free letters", "snapdragon"), ("snapdragon", "/dispute"), ("honour", "y")]
    play(*alone, *garden, "-l", "ABCSTW", script=[word, word, *ruling, ("Remember", "y"), concede])
    play(*alone, *garden, script=[word, word, word, ("Free letters", "wibble")])
    play("practice", "--player", "Zoë", *garden, "--untimed", script=[word, word])
    play(*alone, "--daily", script=[("Free letters", "wibble"), ("wibble", "/end")])
    # Answering the set-up questions leaves a remembered table, and a game with no round played.
    run("play", lines=["Ann, Joseph, medium", "quick", "45", "our-garden"])
    table = ("play", "--player", "Ann", "--player", "Zoë", *garden, "--glass", "120")
    lost = [word, word, concede]
    play(*table, "--scoring", "quick", script=[*lost, go_on, *lost, go_on, *lost])
    play(*table, "--scoring", "quick", "--spelling", "exact", script=lost)
    play(*table, "--spoken", script=[concede])
    play(*table, "--bot", "hard", "--handicap", "Zoë=2", "--oldest", "Ann", script=[word, concede])
    people = ("rushi", "--plain", "--blue", "person", "--green", "person")
    run(*people, lines=["b1c2N", "a5a4S", "resign"])
    run(*people, "--ranks", "6", "--directions", "8", lines=["b1c2N", "quit"])
    run("rushi", "--plain", "--green", "beginner", "--seed", "1", lines=["b1c2N", "quit"])


def write_page_round():
    command = [*WORDRUSH, "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page()
                page.goto(re.search(r"http://[\d.:]+", server.stdout.readline())[0])
                page.get_by_role("searchbox").fill("our-garden")
                page.keyboard.press("Enter")
                page.get_by_label("Letters").fill("RTW", timeout=300_000)
                for count, word in enumerate(["roses", "aster", "wibble"], 1):
                    page.get_by_label("Answer", exact=True).fill(word)
                    page.keyboard.press("Enter")
                    expect(page.locator("#words li")).to_have_count(count, timeout=300_000)
                page.locator("#overrule").click()
                write_json(FILES / "local-storage.json", page.evaluate("({...localStorage})"))
        finally:
            server.terminate()


def write_json(path, value):
    path.write_text(json.dumps(value, ensure_ascii=False, indent=1) + "\n", "utf-8")


def read_back():
    rows = [json.dumps({"category": category, "answer": answer}) for category, answer in ROWS]
    verdicts = run("check", "--batch", "-", "--json", lines=rows, exits=(0, 1)).splitlines()
    own = {path.stem for path in HOME.glob("packs/*.toml")}
    export = ("pack", "export", "--format", "json")
    return {
        "verdicts": list(map(json.loads, verdicts)),
        "packs": [each for each in json.loads(run("categories", "--json")) if each["slug"] in own],
        "exported": {slug: json.loads(run(*export, slug)) for slug in EXPORTED},
        "stats": json.loads(run("stats", "--json")),
        "rounds": run("stats", "--csv", "-").splitlines(),
        "records": {number: run("rushi", "record", number) for number in "123"},
    }


def main():
    FILES.mkdir()
    os.environ["WORDRUSH_HOME"] = str(HOME)
    write_packs()
    write_games()
    for slug in EXPORTED:
        for ending in EXPORTS:
            run("pack", "export", slug, "--output", str(FILES / f"{slug}.{ending}"))
    (FILES / "rushi-record.toml").write_text(run("rushi", "record", "1"), "utf-8")
    write_page_round()
    with tempfile.TemporaryDirectory() as copy:
        os.environ["WORDRUSH_HOME"] = shutil.copytree(HOME, f"{copy}/home")
        write_json(HERE / "printed.json", read_back())
    # The cache is no stored data, and it names this computer's folders.
    shutil.rmtree(HOME / "cache")
    (HOME / ".lock").unlink()


if __name__ == "__main__":
    main()
