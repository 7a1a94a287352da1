"""From a pasted German list to the report on a class of 25."""

import csv
import io
from pathlib import Path

from playwright.sync_api import expect

from browser_support import needs_chromium, tap
from page_support import on_screen, shows, type_answer
from party_support import Phone

pytestmark = needs_chromium

LIST = """Woche 5: Tiere

der Hund, -e - dog
die Katze, -n - cat
das Pferd, -e - horse
das Schwein, -e - pig
die Schildkröte, -n - tortoise
"""


def test_a_pasted_list_is_played_by_a_class_and_reported(party):
    table = party.table()
    tap(table, "Categories")
    tap(table, "Bring in your own list")
    table.get_by_label("Paste your list").fill(LIST)
    tap(table, "Read the list")
    expect(table.get_by_label("Language of the words")).to_have_value("de")
    table.get_by_label("Meaning 5").fill("turtle")
    tap(table, "Save the pack")
    pack = table.get_by_role("region", name="Woche 5: Tiere")
    pack.get_by_role("button", name="Play with the class").click()
    on_screen(table, "lobby")
    party.code = table.url.split("=")[1]
    # The longest glass, so that the round doesn't end by itself on a loaded machine.
    key = table.evaluate("JSON.parse(localStorage['wordrush-party']).rooms[0].key")
    host = Phone(party.server.port, party.code).join(table=True, key=key)
    party.stack.enter_context(host.socket)
    host.send("settings", glass=600, id="glass")
    host.read("ack")

    mia = party.phone("Mia")
    expect(mia.locator(".doors")).to_contain_text("Woche 5: Tiere")
    pupils = [Phone(party.server.port, party.code).join(name=f"Kind {n}") for n in range(24)]
    for pupil in pupils:
        party.stack.enter_context(pupil.socket)
    expect(table.get_by_role("heading", name="25 players")).to_be_visible()
    party.start(table)
    for number, pupil in enumerate(pupils):
        for word in ("der Hund", "Katze", "Pferde")[: 1 + number % 3]:
            pupil.send("answer", text=word, id=word)
            pupil.read("ack")
    on_screen(mia, "round")
    type_answer(mia, "Hand")
    shows(mia, "Hand", "refused")
    type_answer(mia, "Schwien")
    shows(mia, "Schwein")

    tap(table, "End the round")
    tap(table, "Who knew what")
    expect(table.locator(".nobody bdi")).to_have_text(["Schildkröte"])
    expect(table.locator(".nobody")).to_contain_text("turtle")
    expect(table.get_by_text("Schwien → Schwein")).to_be_visible()
    with table.expect_download() as download:
        tap(table, "Download CSV")
    text = Path(download.value.path()).read_text("utf-8-sig")
    rows = {row["Pupil"]: row for row in csv.DictReader(io.StringIO(text))}
    named = {"Hund": "24", "Katze": "16", "Pferd": "8", "Schwein": "1", "Schildkröte": "0"}
    assert {word: rows["Named by"][word] for word in named} == named
    assert (rows["Mia"]["Hund"], rows["Mia"]["Schwein"]) == ("0", "1")
