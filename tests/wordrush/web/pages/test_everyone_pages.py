"""A class of thirty on the pages. One pupil has a browser, and the rest have sockets."""

import csv
import io
import os
from pathlib import Path
from random import Random

from playwright.sync_api import expect

from browser_support import audit, needs_chromium, press, tap
from class_support import with_pack
from page_support import an_animal, on_screen, shows, type_answer
from party_support import Phone

pytestmark = needs_chromium

NAMES = """Amara Ben Chloé Dmytro Ella Finn Grace Hassan Isla Jonas Kateryna Liam Maya Noah Olivia
Priya Quinn Rosa Sam Tariq Uma Viktor Willow Xavier Yasmin Zoë Maria-Magdalena Leo <b>Mo""".split()  # noqa: SIM905
MEANINGS = {
    **{"cat": "кіт", "dog": "пес", "elephant": "слон", "giraffe": "жирафа", "otter": "видра"},
    **{"horse": "кінь", "rabbit": "кролик", "squirrel": "білка", "wolf": "вовк", "fox": "лис"},
    **{"bear": "ведмідь", "mouse": "миша", "hedgehog": "їжак", "badger": "борсук"},
}
LINES = "\n".join(f"{word} = {meaning}" for word, meaning in MEANINGS.items())
ENTRIES = "\n".join(MEANINGS)
PACK = f"""format = 2
title = "Animals, week 3"
entries = '''{ENTRIES}'''
meanings = '''{LINES}'''
"""


def fill_the_room(party):
    pupils = [Phone(party.server.port, party.code).join(name=name) for name in NAMES]
    for pupil in pupils:
        party.stack.enter_context(pupil.socket)
    return pupils


def give(pupil, words):
    for word in words:
        pupil.send("answer", text=word, id=word)
        pupil.read("ack")


def test_a_class_plays_a_whole_list_and_the_teacher_sees_who_knew_what(party):
    with_pack(party.server.home, PACK)
    table = party.table(categories=["my-zoo"])
    table.get_by_label("Everyone at once").click()
    tap(table, "Settings")
    table.get_by_label("The whole list").click()
    table.get_by_label("1", exact=True).click()
    table.get_by_label("300").click()
    expect(table.get_by_label("300")).to_be_checked()
    tap(table, "Done")
    ann, pupils = party.phone("Ann"), fill_the_room(party)
    expect(table.get_by_role("heading", name="30 players")).to_be_visible()
    audit(table)
    party.start(table)

    random = Random(1)
    for pupil in pupils:
        give(pupil, random.sample([*list(MEANINGS)[:10], "squirel", "rabit"], random.randint(1, 7)))
    for word in ("hedgehog", "jiraf", "elephent"):
        on_screen(ann, "round")
        type_answer(ann, word)
    shows(ann, "elephant")
    expect(table.locator(".progress li", has_text="Ann")).to_have_text("Ann2")
    assert "hedgehog" not in table.content()
    audit(table)
    audit(ann)

    press(table, "End the round")
    expect(table.locator("#named li", has_text="hedgehog")).to_have_text("hedgehogїжакAnn")
    expect(table.locator("#missed bdi")).to_have_text(["bear", "mouse", "badger"])
    expect(ann.locator("#own-score")).to_contain_text("You have 3 points")
    expect(ann.get_by_text("it is spelt giraffe")).to_be_visible()
    expect(ann.get_by_text("Who knew what")).to_be_hidden()
    audit(table)
    audit(ann)

    press(table, "Who knew what")
    expect(table.locator(".grid tbody tr")).to_have_count(len(MEANINGS))
    expect(table.locator(".grid thead th").nth(2)).to_have_text("<b>Mo")
    expect(table.locator(".nobody bdi")).to_have_text(["bear", "mouse", "badger"])
    expect(table.get_by_text("jiraf → giraffe (refused)")).to_be_visible()
    audit(table)
    if folder := os.environ.get("WORDRUSH_TEST_PICTURES"):
        table.pdf(path=Path(folder, "report.pdf"), prefer_css_page_size=True)
    with table.expect_download() as download:
        tap(table, "Download CSV")
    rows = list(csv.reader(io.StringIO(Path(download.value.path()).read_text("utf-8-sig"))))
    assert ["Ann", "3", "2", "jiraf → giraffe | elephent → elephant"] in [row[:4] for row in rows]

    ann.goto(table.url)
    expect(ann.get_by_role("alert")).to_contain_text("owner's key")
    table.once("dialog", lambda question: question.accept())
    tap(table, "Erase this class")
    expect(table.get_by_text("There are no classes yet")).to_be_visible()


def test_a_party_plays_with_letters_and_the_host_rules_on_unsure_words(party):
    table = party.table(mode="everyone")
    ann, pupils = party.phone("Ann"), fill_the_room(party)
    party.start(table)
    word = an_animal(ann, said := [])
    type_answer(ann, word)
    shows(ann, word)
    ann.reload()
    shows(ann, word)
    for pupil in pupils[:5]:
        give(pupil, [an_animal(ann, said)])
    tap(ann, "I have finished")
    expect(table.get_by_role("img", name="Finished")).to_be_visible()
    audit(table)
    tap(table, "End the round")
    expect(ann.locator("#own-score")).to_have_text("You have 2 points, and are in place 1.")
    audit(table)

    table = party.table(mode="everyone", categories=["jobs"], whole_list=True)
    bo = party.phone("Bo")
    party.start(table)
    for word in ("moon plumber", "zoo chemist"):
        on_screen(bo, "round")
        type_answer(bo, word)
        shows(bo, word, "unsure")
    tap(bo, "I have finished")
    table.get_by_label("zoo chemist").click()
    expect(table.get_by_label("zoo chemist")).to_be_checked()
    audit(table)
    tap(table, "Score the round")
    expect(bo.locator("#own-score")).to_contain_text("You have 2 points")
