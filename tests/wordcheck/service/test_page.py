import pytest
from playwright.sync_api import expect

from browser_support import (
    AXE,
    audit,
    chromium,
    device,
    needs_chromium,
    press,
    resize,
    tap,
)

pytestmark = needs_chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser, lazy_server):
    with device(browser, lazy_server.url) as phone:
        yield phone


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
    expect(page.get_by_text("No pack matches “zzz/?#”.")).to_be_visible()


def test_a_slow_search_says_that_it_is_searching(page):
    page.route("**/v1/cards?*", lambda route: None)  # The request is held until the route goes.
    with page.expect_request("**/v1/cards?*"):
        page.get_by_role("searchbox").fill("fruit")
    expect(page.get_by_text("Searching…")).to_be_visible()
    page.unroute("**/v1/cards?*")
    expect(page.locator("#categories strong").first).to_have_text("Fruits")
    expect(page.get_by_text("Searching…")).to_be_hidden()


def test_a_card_finds_its_pack_or_is_judged_by_the_table(page):
    pick(page, "Types of fruit")
    expect(page.locator("#title")).to_have_text("Fruits")
    tap(page, "Change the category")
    page.get_by_role("searchbox").fill("Things my uncle hoards")
    tap(page, "Play “Things my uncle hoards”")
    page.get_by_label("Letters").fill("RS")
    say(page, "radios", "Unsure")
    say(page, "radio", "Refused", "Already said")
    say(page, "lamps", "Refused", "not R or S")
    tap(page, "End the round")
    expect(page.locator("#recap-words")).to_have_text("radios")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_the_table_overrules_both_ways(page):
    pick(page, "animals")
    say(page, "snorkack", "Refused", "not on the list")
    tap(page, "Overrule: allow it")
    expect(page.locator("#outcome")).to_contain_text("Allowed by the table")
    say(page, "Snorkacks", "Refused", "Already said, as snorkack.")

    say(page, "cat", "Accepted")
    tap(page, "Overrule: refuse it")
    say(page, "cats", "Refused", "The table has ruled out “cat”")

    tap(page, "snorkack: Allowed by the table")
    tap(page, "Undo the overruling")
    expect(page.locator("#count")).to_have_text("No words count")
    say(page, "snorkack", "Refused", "not on the list")


@pytest.mark.parametrize(
    ("first", "second"), [("dog", "dogs"), ("hippo", "hippopotamus"), ("giraffe", "jiraffe")]
)
def test_no_overruling_makes_a_word_count_twice(page, first, second):
    pick(page, "animals")
    say(page, first, "Accepted")
    say(page, second, "Refused", "Already said")
    tap(page, "Overrule: allow it")
    expect(page.get_by_role("alert")).to_contain_text(f"“{first}” counts already")

    tap(page, f"{first}: Accepted")
    tap(page, "Overrule: refuse it")
    tap(page, f"{second}: Refused")
    tap(page, "Overrule: allow it")
    expect(page.locator("#outcome")).to_contain_text("Allowed by the table")
    tap(page, f"{first}: Refused by the table")
    tap(page, "Undo the overruling")
    expect(page.get_by_role("alert")).to_contain_text(f"“{second}” counts already")
    expect(page.locator("#count")).to_have_text("1 word counts")


def test_an_unsure_word_stands_until_the_table_refuses_it(page):
    pick(page, "jobs")
    say(page, "harbour chemist", "Unsure", "It stands unless")
    expect(page.locator("#count")).to_have_text("1 word counts")
    audit(page)
    say(page, "chemist", "Refused", "Already said")
    tap(page, "harbour chemist: Unsure")
    tap(page, "Overrule: refuse it")
    expect(page.locator("#count")).to_have_text("No words count")
    say(page, "harbour chemists", "Refused", "ruled out")


def test_a_word_read_leniently_blocks_its_right_spelling(page):
    pick(page, "vegetables")
    say(page, "letis", "Refused")
    page.get_by_role("switch", name="Lenient spelling").check()
    say(page, "letis", "Accepted", "lettuce")
    page.get_by_role("switch", name="Lenient spelling").uncheck()
    say(page, "lettuce", "Refused", "Already said")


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
    pick(page, "family slang")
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


def test_words_wait_for_a_hung_server_and_none_is_lost(page):
    pick(page, "animals")
    say(page, "cat", "Accepted")
    hung = []
    page.route("**/v1/check", lambda route: hung.append(route))
    for word in ("dog", "dogs", "emu"):
        page.keyboard.type(f"{word}\n")
    expect(page.locator("#outcome")).to_have_text("Waiting")
    expect(page.locator("#verdict")).to_contain_text("dog, dogs, emu")

    page.route("**/v1/check", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("doesn't answer")
    expect(page.locator("#verdict")).to_contain_text("dog, dogs, emu")
    audit(page)
    page.unroute_all(behavior="ignoreErrors")
    expect(page.locator("#words li")).to_have_text(["emu", "dogs", "dog", "cat"])
    expect(page.locator("#count")).to_have_text("3 words count")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_lists_load_after_an_outage(page):
    # With the page's timers stopped, only the button can ask again.
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    page.route("**/v1/categories", lambda route: route.abort(), times=1)
    page.reload()
    tap(page, "Try again")
    tap(page, "Fruits")

    page.route("**/answers?*", lambda route: route.abort(), times=1)
    tap(page, "End the round")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    page.clock.run_for(5000)
    expect(page.locator("#missed")).to_contain_text("apple")


def test_back_goes_up_a_screen(page):
    pick(page, "animals")
    say(page, "cat", "Accepted")
    tap(page, "End the round")
    page.reload()
    page.go_back()
    expect(page.locator("#count")).to_have_text("1 word counts")
    page.go_back()
    tap(page, "Back to Animals")
    expect(page.locator("#count")).to_have_text("1 word counts")


def test_a_double_tap_on_new_round_picks_nothing(page):
    pick(page, "animals")
    tap(page, "End the round")
    # Both taps are made at once, since a loaded machine would part two real ones.
    tapped = page.get_by_role("button", name="New round").evaluate("""button => {
        const [first, second] = [1, 2].map(
            detail => new MouseEvent("click", { bubbles: true, detail, clientX: 99, clientY: 300 }),
        );
        button.dispatchEvent(first);
        const category = document.querySelector("#categories button");
        category.dispatchEvent(second);
        return category.textContent;
    }""")
    assert tapped
    expect(page.get_by_role("heading", name="Pick a category")).to_be_visible()


def test_every_screen_is_accessible_and_works_by_keyboard(page):
    expect(page.locator("#categories li").first).to_be_visible()
    pick(page, "family slang")
    press(page, "Change the category")
    page.get_by_role("searchbox").fill("anim")
    expect(page.locator("#categories strong").first).to_have_text("Animals")
    audit(page)
    press(page, "Animals")
    page.get_by_label("Letters").fill("WMWMWMWMC")
    page.keyboard.type("\nwombat\nblue car\n")
    expect(page.locator("#words li")).to_have_count(2)
    audit(page)
    for text in (1.3, 2):
        resize(page, 320, 568, text)
        assert page.get_by_label("Letters").evaluate("box => box.scrollWidth <= box.clientWidth")
    press(page, "End the round")
    expect(page.locator("#missed dt")).to_have_count(3)
    audit(page)
    press(page, "New round")
    expect(page.get_by_role("heading", name="Pick a category")).to_be_focused()


@pytest.mark.skipif(not AXE.exists(), reason="Audits leave axe-core out until `npm ci` is run.")
@pytest.mark.parametrize(
    ("fault", "found"),
    [
        ("document.querySelector('main').append(document.createElement('button'))", "button-name"),
        ("document.querySelector('h1').style.width = '30rem'", "leaves the screen"),
    ],
)
def test_an_audit_notices_a_fault(page, fault, found):
    pick(page, "animals")
    page.evaluate(fault)
    with pytest.raises(AssertionError, match=found):
        audit(page)


@pytest.mark.parametrize("stored", ["{", "null", '{"version": 1, "screen": "play"}'])
def test_a_damaged_round_gives_a_fresh_one(page, stored):
    page.evaluate("stored => localStorage.setItem('wordrush-round', stored)", stored)
    page.reload()
    pick(page, "animals")
    say(page, "cat", "Accepted")
