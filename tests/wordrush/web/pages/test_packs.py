"""Bringing in a list, and mending it."""

from playwright.sync_api import expect

from browser_support import audit, needs_chromium, press, tap
from page_support import join, on_screen, type_answer

pytestmark = needs_chromium

LIST = "der Hund - dog\ndie Katze - <b>cat</b>\ndas Pferd - horse\ndie Maus - mouse\nder Hund - dog"


def values(page, field):
    return page.locator(f".entries .{field}").evaluate_all("boxes => boxes.map(box => box.value)")


def test_a_pasted_list_is_mended_saved_and_played(party):
    page = party.open(f"owner={party.server.owner}")
    press(page, "Your packs")
    page.get_by_label("Paste your list").fill(LIST)
    audit(page)
    press(page, "Read the list")
    expect(page.get_by_role("heading", name="4 words")).to_be_visible()
    page.get_by_label("Title", exact=True).fill("<i>Haustiere</i>")
    page.get_by_text("Columns and separators").click()
    audit(page)
    tap(page, "Remove word 1")
    tap(page, "Add a word")
    page.keyboard.type("Igel")
    page.keyboard.press("Tab")
    page.keyboard.type("hedgehog")
    press(page, "Save the pack")
    pack = page.get_by_role("region", name="<i>Haustiere</i>")
    expect(pack).to_contain_text("4 words · 4 meanings")
    audit(page)

    pack.get_by_role("button", name="Edit").click()
    on_screen(page, "pack-editor")
    assert "hedgehog" in values(page, "meaning")
    tap(page, "Your packs")
    pack.get_by_role("button", name="Play in turns").click()
    on_screen(page, "lobby")
    expect(page.get_by_role("button", name="Categories")).to_contain_text("<i>Haustiere</i>")


def test_a_dropped_file_is_read_by_the_columns_that_are_chosen(party):
    page = party.open(f"packs&owner={party.server.owner}")
    expect(page.get_by_text("Up to 1 MB and 2,000 words")).to_be_visible()
    drop = """text => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "Farben.csv"));
        dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    }"""
    page.evaluate(drop, "x" * 1_000_001)
    expect(page.get_by_role("alert")).to_contain_text("over 1 MB")
    page.evaluate(drop, "English,German\nblue,blau\nred,rot\n")
    page.get_by_text("Columns and separators").click()
    for column, first in (("English", "blue"), ("German", "blau")):
        page.get_by_label("Column of words").select_option(column)
        expect(page.get_by_label("Word 1", exact=True)).to_have_value(first)
    assert values(page, "meaning") == ["blue", "red"]
    expect(page.get_by_label("Title", exact=True)).to_have_value("Farben")


def test_a_guest_has_no_packs(party):
    page = party.open()
    on_screen(page, "home")
    expect(page.get_by_role("link", name="Your packs")).to_be_hidden()
    page.goto(f"{party.server.url}/#packs")
    expect(page.get_by_role("alert")).to_contain_text("owner's key")
    expect(page.get_by_label("Paste your list")).to_be_hidden()


def test_a_saved_list_is_drilled_by_its_meanings_and_practised_whole(party):
    page = party.open(f"packs&owner={party.server.owner}")
    words = {"apple": "Apfel", "pear": "Birne"}
    page.get_by_label("Paste your list").fill("der Apfel - apple\ndie Birne - pear")
    tap(page, "Read the list")
    page.get_by_label("Language of the words").select_option("de")
    expect(page.get_by_label("Word 1", exact=True)).to_have_value("Apfel = der Apfel")
    page.get_by_label("Title", exact=True).fill("Obst")
    tap(page, "Save the pack")
    page.get_by_role("region", name="Obst").get_by_role("button", name="Practice").click()
    expect(page.get_by_role("radio", name="Meanings")).to_be_checked()
    audit(page)
    join(page, "Mia")
    missed = page.locator("#task").inner_text()
    (other,) = words.keys() - {missed}
    type_answer(page, "Banane")
    expect(page.locator(".latest")).to_contain_text(f"{words[missed]}. It will come back.")
    audit(page)
    for meaning in (other, missed):
        expect(page.locator("#task")).to_have_text(meaning)
        type_answer(page, words[meaning])
    expect(page.get_by_role("heading", level=1)).to_have_text("1 of 2 right first time")
    audit(page)

    page.goto(f"{party.server.url}/#practice")
    page.get_by_role("radio", name="Whole list").check()
    page.get_by_role("switch", name="Untimed").check()
    join(page, "Mia")
    type_answer(page, "Birne")
    expect(page.locator("#progress")).to_have_text("1 of 2")
    press(page, "Hint")
    expect(page.locator(".remark")).to_have_text("Hint: it means “apple”.")
    press(page, "End the round")
    expect(page.get_by_text("Apfel: apple")).to_be_visible()
