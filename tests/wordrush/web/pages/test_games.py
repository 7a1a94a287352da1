"""Whole games, with each screen audited on the way."""

import re

from playwright.sync_api import expect

from browser_support import audit, needs_chromium, press, resize, tap
from page_support import (
    an_animal,
    free_letters,
    give_up,
    has_turn,
    join,
    on_screen,
    play_word,
    shows,
    type_answer,
)

pytestmark = needs_chromium
# A fair board of vegetables has one of these letters.
MISSPELT = {
    "B": ("brokly", "broccoli"),
    "C": ("cabij", "cabbage"),
    "L": ("letis", "lettuce"),
    "M": ("mushrum", "mushroom"),
    "P": ("pumkn", "pumpkin"),
    "S": ("spinij", "spinach"),
}


def test_a_game_on_a_table_and_three_phones(party):
    table = party.table(scoring="quick")
    assert table.url.endswith(f"#table={party.code}")
    ann = party.open(f"room={party.code}")
    audit(ann)
    join(ann, "Annabel")
    bo, cy = party.phone("Bo"), party.phone("<b>Cy")
    expect(table.locator(".seat bdi")).to_have_text(["Annabel", "Bo", "<b>Cy"])
    audit(table)
    audit(bo)
    press(table, "Start the game")
    on_screen(table, "ready")
    audit(table)
    press(table, "Deal")

    # Bo types ahead, and Enter neither sends the word early nor loses it.
    said = []
    type_answer(bo, "<i>zzz")
    first = play_word(ann, said)
    shows(table, first)
    expect(table.locator(".covered")).to_have_text(first[0].upper())
    has_turn(bo)
    expect(bo).to_have_title("Your turn!")
    bo.keyboard.press("Enter")
    shows(table, "<i>zzz", "refused")
    second = play_word(bo, said)
    has_turn(cy)
    audit(table)
    audit(cy)

    # Everyone votes at once, with the board hidden.
    press(cy, f"Dispute {second}")
    on_screen(table, "vote")
    assert table.locator(".cards").count() == 0
    audit(ann)
    press(ann, "Yes, strike it")
    tap(bo, "No, it stands")
    expect(table.get_by_text("Still to vote: <b>Cy.")).to_be_visible()
    audit(table)
    tap(cy, "Yes, strike it")
    expect(table.locator(".ruling")).to_contain_text("struck out")
    audit(table)
    tap(table, "Just this once")
    press(table, "Play on")
    has_turn(bo)
    expect(bo.locator(".felt").get_by_text("is struck out")).to_have_count(1)
    give_up(bo)
    expect(table.get_by_role("heading", level=1)).to_have_text("Bo loses the round")
    audit(table)
    audit(ann)
    assert table.locator("b, i").count() == 0

    tap(table, "Deal")
    give_up(bo)
    tap(table, "Deal")
    play_word(bo, [])
    give_up(cy)
    tap(table, "Deal")
    said = []
    play_word(cy, said)
    play_word(ann, said)
    give_up(bo)
    tap(table, "See who wins")
    expect(table.get_by_role("heading", level=1)).to_have_text("Annabel wins after 4 rounds")
    expect(ann.get_by_text("You win!")).to_be_visible()
    audit(table)
    audit(ann)
    press(table, "Rematch")
    on_screen(cy, "ready")

    table.goto(f"{party.server.url}/#stats")
    table.get_by_role("radio", name="Annabel").check()
    expect(table.locator(".totals div", has_text="Wins")).to_have_text("Wins1")


def test_phones_alone_with_a_bot_and_settings(party):
    ann = party.open()
    audit(ann)
    press(ann, "Start a game")
    join(ann, "Annabel")
    code = ann.url[-4:]
    bo = party.open()
    bo.get_by_label("Room code").fill(code.lower())
    bo.keyboard.press("Enter")
    join(bo, "Bo")

    press(ann, "Add a bot")
    press(ann, "Easy bot")
    press(ann, re.compile("^Bo"))
    ann.get_by_role("radio", name="×2").click()
    audit(ann)
    ann.keyboard.press("Escape")
    press(ann, "Settings")
    ann.get_by_role("radio", name="Quick game").click()
    ann.get_by_role("radio", name="60").click()
    audit(ann)
    press(ann, "Done")
    # A short list is as good to audit as the whole deck's, and far quicker.
    listed = party.server.client.get("/v1/categories").json()
    few = [each for each in listed if each["slug"] in ("animals", "fruits")]
    ann.route("**/v1/categories", lambda route: route.fulfill(json=few))
    press(ann, "Categories")
    tap(ann, re.compile("^Food$"))
    expect(bo.locator(".doors")).to_contain_text("Food")
    audit(ann)
    tap(ann, "Use the whole deck")
    ann.get_by_role("searchbox").fill("types of animal")
    ann.keyboard.press("Enter")
    expect(bo.locator(".doors")).to_contain_text("Animals")
    press(ann, "Done")
    expect(bo.locator(".doors")).to_contain_text("Quick game · 60")
    expect(bo.locator(".seat")).to_contain_text(["host", "×2", "Easy bot"])
    expect(bo.get_by_role("button", name="Start the game")).to_be_hidden()
    audit(ann)
    tap(ann, "Invite")
    expect(ann.locator("dialog .code")).to_have_text(code)
    audit(ann)
    tap(ann, "Close")

    party.start(ann)
    tap(bo, "Pause")
    on_screen(ann, "pause")
    tap(ann, "Menu")
    audit(ann)


def test_the_board_the_sand_and_the_box_stay_above_the_keyboard(party):
    table = party.table(categories=["things-in-a-kitchen"])
    ann, _ = party.phone("Annabel"), party.phone("Bo")
    party.start(table)
    has_turn(ann)
    type_answer(ann, "qqq")
    shows(ann, "qqq", "refused")
    box = ann.get_by_label("Answer", exact=True)
    expect(box).to_be_focused()
    expect(box).to_have_attribute("autocorrect", "off")
    expect(box).to_have_attribute("spellcheck", "false")
    # What is left of a large phone, a small one, and one on its side.
    for size in ((390, 420), (320, 290), (740, 190)):
        resize(ann, *size)
        for part in ("h1", ".cards", ".seconds", ".gauge", ".latest", "#answer"):
            expect(ann.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_hourglass_runs_flips_and_moves(party):
    table = party.table()
    ann, _ = party.phone("Annabel", reduced_motion="no-preference"), party.phone("Bo")
    party.start(table)
    glass = ann.locator(".board .hourglass")
    expect(glass.locator(".stream")).to_be_attached()
    expect(ann.get_by_role("timer")).not_to_have_text(ann.get_by_role("timer").inner_text())
    assert float(glass.get_attribute("data-share")) > 0.5
    play_word(ann, [])
    expect(ann.locator(".flips")).to_have_css("animation-name", "flip")
    assert float(glass.get_attribute("data-share")) < 0.5
    ann.wait_for_function("""() => {
        const [glass, card] = [".glass-place", ".covered"].map(
            part => document.querySelector(part).getBoundingClientRect(),
        );
        return Math.hypot(glass.x - card.x, glass.y - card.y) < 2;
    }""")


def test_sound_plays_until_it_is_muted(party):
    table = party.table()
    count_notes = """() => {
        const start = OscillatorNode.prototype.start;
        window.notes = 0;
        OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
    }"""
    table.evaluate(count_notes)
    table.keyboard.press("Tab")
    party.phone("Annabel")
    table.wait_for_function("() => notes > 0")
    tap(table, "Mute")
    table.reload()
    expect(table.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")
    table.evaluate(count_notes)
    table.keyboard.press("Tab")
    party.phone("Bo")
    expect(table.locator(".seat bdi")).to_have_count(2)
    assert table.evaluate("notes") == 0


def test_people_share_one_device(party):
    table = party.table(handover=30)
    phone = party.phone("Annabel")
    tap(phone, "Add a player here")
    join(phone, "Bo")
    party.start(table)
    word = play_word(phone, [])
    expect(phone.locator("#turn")).to_have_text("Pass it to Bo")
    expect(phone.locator(".cards .back")).to_have_count(9)
    audit(phone)
    tap(phone, "I'm ready")
    phone.reload()
    expect(phone.locator("#turn")).to_have_text("Bo, your turn!")

    tap(phone, f"Dispute {word}")
    for name in ("Annabel", "Bo"):
        expect(phone.locator(".ballot h2")).to_contain_text(name)
        tap(phone, "No, it stands")
    expect(phone.locator(".ruling")).to_contain_text("Bo has no more disputes")


def test_spoken_play(party):
    table = party.table(spoken=True)
    ann, bo = party.phone("Annabel"), party.phone("Bo")
    party.start(table)
    has_turn(ann)
    word = an_animal(ann, [])
    audit(ann)
    press(ann, re.compile(f"^{word[0].upper()}$"))
    has_turn(bo)
    assert len(free_letters(bo)) == 8
    tap(bo, "Dispute")
    bo.get_by_label("Type the word").fill(word)
    audit(bo)
    bo.keyboard.press("Enter")
    expect(table.get_by_text("The referee accepts it")).to_contain_text(word, ignore_case=True)
    expect(ann.locator(".ballot")).to_contain_text("strike it out?")


def test_a_typed_card_is_judged_by_the_table_and_kept(party):
    table = party.table(categories=[])
    ann, bo = party.phone("Annabel"), party.phone("Bo")
    tap(table, "Categories")
    table.get_by_role("searchbox").fill("Things my uncle hoards")
    tap(table, "Play “Things my uncle hoards”")
    tap(table, "Done")
    party.start(table)
    word = an_animal(ann, [])
    type_answer(ann, word)
    shows(table, word, "unsure")
    audit(bo)
    give_up(bo)
    tap(table, "Keep the words")
    expect(table.locator(".remark")).to_contain_text("pack")


def test_a_childs_seat_and_i_meant(party):
    table = party.table(categories=["vegetables"], spelling="exact")
    ann, bo = party.phone("Annabel"), party.phone("Bo")
    tap(table, re.compile("^Bo"))
    table.get_by_role("switch", name="A child's seat").click()
    expect(bo.locator(".seat").last).to_contain_text("×2 · Lenient spelling")
    tap(table, "Done")
    party.start(table)
    has_turn(ann)
    letter = next(each for each in free_letters(ann) if each in MISSPELT)
    typed, meant = MISSPELT[letter]
    type_answer(ann, typed)
    tap(ann, f"Dispute {typed}")
    tap(ann, f"I meant “{meant}”")
    expect(bo.locator(".category-card")).to_contain_text(meant)
    audit(ann)
    for phone in (ann, bo):
        tap(phone, "Yes, it counts")
    tap(table, "Play on")
    shows(table, meant)
