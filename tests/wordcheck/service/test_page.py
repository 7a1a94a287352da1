import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PATIENCE_MS = 60_000

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="The page's tests need chromium on PATH.")


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser, server):
    """A phone. No test may raise an error in it, or have it ask another site for anything."""
    size = {"width": 360, "height": 740}
    with browser.new_context(viewport=size, is_mobile=True, has_touch=True) as phone:
        phone.set_default_timeout(PATIENCE_MS)
        page, faults, urls = phone.new_page(), [], []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: urls.append(request.url))
        page.goto(server.url)
        yield page
        assert faults == []
        assert [url for url in urls if not url.startswith(f"{server.url}/")] == []


def tap(page, name):
    page.get_by_role("button", name=name).tap()


def pick(page, query):
    page.get_by_role("searchbox").fill(query)
    page.keyboard.press("Enter")
    expect(page.locator("#play")).to_be_visible()


def say(page, word, outcome, message=""):
    before = page.locator("#words li").count()
    page.get_by_label("Answer", exact=True).fill(word)
    tap(page, "Check")
    expect(page.locator("#words li")).to_have_count(before + 1)
    expect(page.locator("#outcome")).to_contain_text(outcome)
    expect(page.locator("#message")).to_contain_text(message)


def test_a_round(page):
    page.get_by_role("searchbox").fill("anim")
    expect(page.locator("#categories strong").first).to_have_text("Animals")
    page.locator("#categories button").first.tap()
    page.get_by_label("Letters").fill("cg")
    say(page, "jiraffe", "Accepted", "giraffe")
    expect(page.locator("#verdict")).to_be_in_viewport(ratio=1)
    say(page, "cats", "Accepted")
    say(page, "Cat", "Refused", "Already said, as cats.")
    say(page, "dog", "Refused", "not C or G")
    expect(page.locator("#count")).to_have_text("2 words count")

    tap(page, "End the round")
    expect(page.locator("#missed dt")).to_have_text(["C", "G"])
    missed = ", ".join(page.locator("#missed dd").all_text_contents()).split(", ")
    assert len(missed) == 10
    assert not {"cat", "giraffe"} & set(missed)

    tap(page, "New round")
    pick(page, "animals")
    say(page, "cat", "Accepted")
    say(page, "dog", "Accepted")


def test_search(page):
    search = page.get_by_role("searchbox")
    search.fill("family slang")
    expect(page.locator("#categories strong").first).to_contain_text("House")
    search.fill("zzz/?#")
    expect(page.get_by_text('No category matches "zzz/?#".')).to_be_visible()


def test_the_table_overrules_both_ways(page):
    pick(page, "animals")
    say(page, "snorkack", "Refused", "not on the list")
    tap(page, "Overrule: allow it")
    expect(page.locator("#outcome")).to_contain_text("Allowed by the table")
    say(page, "Snorkacks", "Refused", "Already said, as snorkack.")

    say(page, "cat", "Accepted")
    tap(page, "Overrule: refuse it")
    say(page, "cats", "Accepted")

    tap(page, "snorkack: Allowed by the table")
    tap(page, "Undo the overruling")
    say(page, "snorkack", "Refused", "not on the list")


def test_a_round_survives_a_reload(page):
    pick(page, "animals")
    page.get_by_label("Letters").fill("CS")
    say(page, "cat", "Accepted")
    say(page, "snorkack", "Refused")
    tap(page, "Overrule")
    page.reload()
    expect(page.locator("#outcome")).to_contain_text("Allowed by the table")
    expect(page.get_by_label("Letters")).to_have_value("CS")
    say(page, "cat", "Refused", "Already said")
    tap(page, "End the round")
    page.reload()
    expect(page.locator("#missed dt")).to_have_text(["C", "S"])


def test_a_word_typed_before_the_last_verdict_came_is_judged_against_it(page):
    pick(page, "animals")
    page.evaluate("""() => {
        for (const word of ["cat", "cats"]) {
            document.getElementById("answer").value = word;
            document.getElementById("check").click();
        }
    }""")
    expect(page.locator("#message")).to_have_text("Already said, as cat.")


def test_changing_the_category_asks_before_dropping_words(page):
    pick(page, "animals")
    say(page, "cat", "Accepted")
    tap(page, "Change the category")
    page.once("dialog", lambda dialog: dialog.dismiss())
    tap(page, "Fruits")
    tap(page, "Back to Animals")
    expect(page.locator("#count")).to_have_text("1 word counts")
    tap(page, "Change the category")
    page.once("dialog", lambda dialog: dialog.accept())
    pick(page, "fruits")
    expect(page.locator("#count")).to_have_text("No words yet")


def test_answers_and_titles_stay_text(page):
    page.get_by_role("searchbox").fill("house <img")
    expect(page.locator("#categories")).to_contain_text("<b>Ours</b> alone.")
    pick(page, "house <img")
    expect(page.locator("#title")).to_have_text("House <img src=x onerror=alert(1)> words")
    say(page, "<u>hi</u>", "Refused", "<u>hi</u>")
    tap(page, "Overrule")
    tap(page, "End the round")
    expect(page.locator("#missed")).to_contain_text("<i>wobble</i>")
    expect(page.locator("#recap-words")).to_contain_text("<u>hi</u>")
    assert page.locator("b, i, u, img[src=x]").count() == 0


def test_a_long_word_does_not_widen_the_page(page):
    pick(page, "animals")
    say(page, "wordrush" * 25, "Refused")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_word_is_kept_when_the_server_is_away(page):
    pick(page, "animals")
    page.route("**/v1/check", lambda route: route.abort(), times=1)
    page.keyboard.type("cat")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("doesn't answer")
    tap(page, "Check")
    expect(page.locator("#outcome")).to_contain_text("Accepted")
    expect(page.get_by_role("alert")).to_be_hidden()


@pytest.mark.parametrize("stored", ["{", "null", '{"version": 1, "screen": "play"}'])
def test_a_damaged_round_gives_a_fresh_one(page, stored):
    page.evaluate("stored => localStorage.setItem('wordrush-round', stored)", stored)
    page.reload()
    pick(page, "animals")
    say(page, "cat", "Accepted")
