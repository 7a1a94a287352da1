"""Practice and the daily."""

from playwright.sync_api import expect

from browser_support import audit, needs_chromium, press, tap
from page_support import an_animal, join, on_screen, shows, type_answer

pytestmark = needs_chromium


def test_practice_with_its_recap_and_charts(party):
    page = party.open(f"owner={party.server.owner}")
    press(page, "Practice")
    press(page, "Change the category")
    page.get_by_role("searchbox").fill("animals")
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_be_hidden()
    page.get_by_role("switch", name="Untimed").check()
    audit(page)
    join(page, "Solveig")
    said = []
    for _ in range(3):
        type_answer(page, an_animal(page, said))
        shows(page, said[-1])
    expect(page.locator("#turn")).to_have_text("3 words")
    press(page, "Hint")
    expect(page.locator(".remark")).to_contain_text("Hint:")
    audit(page)

    press(page, "End the round")
    expect(page.get_by_role("heading", level=1)).to_have_text("3 words in Animals")
    expect(page.locator(".bars").first.locator("bdi")).to_have_text(said)
    expect(page.locator("#missed dd").first).not_to_be_empty()
    expect(page.get_by_role("heading", name="Weakest letters")).to_be_visible()
    audit(page)
    press(page, "Play again")
    expect(page.locator("#turn")).to_have_text("0 words")

    page.goto(f"{party.server.url}/#stats")
    expect(page.locator(".totals div", has_text="Different words")).to_have_text("Different words3")
    audit(page)


def test_a_guest_plays_the_daily_and_copies_the_result(party):
    page = party.open(permissions=["clipboard-read"])
    expect(page.get_by_role("link", name="Stats")).to_be_hidden()
    tap(page, "The daily")
    join(page, "Gus")
    expect(page.locator(".target")).to_contain_text("Par")
    category = page.locator("#title").inner_text()
    tap(page, "End the round")
    on_screen(page, "recap")
    audit(page)
    tap(page, "Copy")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "Word Rush daily" in copied
    assert category in copied
