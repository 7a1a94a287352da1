"""What goes wrong at real parties, as the players see it."""

import signal
import sys

import pytest
from playwright.sync_api import expect

from browser_support import TV, audit, needs_chromium, tap
from page_support import (
    Wifi,
    an_animal,
    give_up,
    has_turn,
    join,
    on_screen,
    patient_party,
    play_word,
    shows,
    type_answer,
)

pytestmark = needs_chromium
LOST = "The connection is lost"


def lock(page, hidden=True):
    page.evaluate(
        """value => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""",
        hidden,
    )


def test_an_answer_is_neither_lost_nor_judged_twice(party):
    table, wifi, said = party.table(), Wifi(), []
    ann, bo = party.phone("Annabel", prepare=wifi), party.phone("Bo")
    party.start(table)

    # The word arrives, and its verdict is lost on the way back.
    has_turn(ann)
    first = an_animal(ann, said)
    wifi.is_deaf = True
    type_answer(ann, first)
    shows(ann, first, "waiting")
    shows(table, first)
    wifi.drop()
    wifi.restore()
    shows(ann, first)
    assert len(wifi.answers) > 1

    # The word is typed with no Wi-Fi, and the page is reloaded before it is back.
    play_word(bo, said)
    has_turn(ann)
    third = an_animal(ann, said)
    wifi.drop()
    type_answer(ann, third)
    expect(ann.get_by_text("sent as soon as the connection is back")).to_be_visible()
    expect(ann.get_by_text(LOST)).to_be_visible()
    audit(ann)
    ann.reload()
    on_screen(ann, "connecting")
    wifi.restore()
    expect(table.locator(".said .text")).to_have_text(said[::-1])
    expect(ann.get_by_text(LOST)).to_be_hidden()


def test_the_game_waits_for_a_locked_phone_then_skips_it_or_seats_a_bot(party):
    table = party.table()
    ann, bo = party.phone("Annabel"), party.phone("Bo")
    party.start(table)
    has_turn(ann)
    ann.get_by_label("Answer", exact=True).fill("hal")
    lock(ann)
    expect(bo.get_by_role("heading", name="Waiting for Annabel")).to_be_visible()
    assert bo.locator(".cards").count() == 0
    lock(ann, False)
    on_screen(bo, "round")
    expect(ann.get_by_label("Answer", exact=True)).to_have_value("hal")

    # It waits once a round, so this time the sand runs on.
    lock(ann)
    expect(table.locator(".tracks")).to_contain_text("away")
    on_screen(table, "round")
    tap(table, "Skip Annabel")
    tap(table, "Deal")
    on_screen(table, "absence")
    audit(table)
    tap(table, "Let a bot play")
    expect(bo.locator(".tracks")).to_contain_text("Annabel (")
    lock(ann, False)
    expect(bo.locator(".tracks")).not_to_contain_text("Annabel (")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't stop a process.")
def test_a_game_outlasts_a_hung_server_and_a_restart(party, home):
    with patient_party(home) as party.server:
        table = party.table(scoring="quick")
        ann, bo, cy = (party.phone(name) for name in ("Annabel", "Bo", "Cy"))
        party.start(table)
        has_turn(ann)
        word = an_animal(ann, [])
        party.server.process.send_signal(signal.SIGSTOP)
        try:
            type_answer(ann, word)
            shows(ann, word, "waiting")
            expect(table.get_by_text(LOST)).to_be_visible()
        finally:
            party.server.process.send_signal(signal.SIGCONT)
        expect(cy.locator(".said .text")).to_have_text([word])
        give_up(bo)
        tap(table, "Deal")
        play_word(bo, [])
        party.server.process.kill()
        expect(cy.get_by_text(LOST)).to_be_visible()

    with patient_party(home, port=party.server.port):
        for page in (table, ann, bo, cy):
            on_screen(page, "ready")
        expect(cy.get_by_text("Bo starts round 2.")).to_be_visible()
        for _ in range(2):
            tap(table, "Deal")
            give_up(bo)
        tap(table, "Deal")
        give_up(cy)
        tap(table, "See who wins")
        expect(bo.get_by_role("heading", level=1)).to_have_text("Annabel wins after 4 rounds")


def test_a_taken_name_a_latecomer_a_lock_and_a_removal(party):
    table = party.table()
    party.phone("Annabel")
    bo = party.open(f"room={party.code}")
    bo.get_by_label("Your name").fill("ANNABEL")
    bo.keyboard.press("Enter")
    expect(bo.get_by_role("alert")).to_contain_text("Someone here is called")
    join(bo, "Bo")
    party.start(table)

    cy = party.phone("Cy")
    expect(cy.get_by_text("You are watching")).to_be_visible()
    expect(cy.get_by_label("Answer", exact=True)).to_be_hidden()
    table.on("dialog", lambda question: question.accept())
    tap(table, "Menu")
    table.get_by_role("switch", name="Lock the room").click()
    tap(table, "Remove Bo")
    on_screen(bo, "exit")
    audit(bo)
    bo.reload()
    bo.get_by_label("Your name").press("Enter")
    expect(bo.get_by_role("alert")).to_contain_text("locked")

    tap(table, "Back to the lobby")
    expect(cy.locator(".seat", has_text="Cy")).to_have_text("Cy you")


def test_the_host_leaves_and_another_takes_over(party):
    ann = party.open("room")
    join(ann, "Annabel")
    party.code = ann.url[-4:]
    bo = party.phone("Bo")
    expect(bo.get_by_text("Waiting for Annabel, the host")).to_be_visible()
    tap(ann, "Menu")
    tap(ann, "Leave the room")
    on_screen(ann, "home")
    expect(bo.get_by_role("button", name="Add a bot")).to_be_visible()
    expect(bo.locator(".notices")).to_contain_text("Bo")


def test_scanning_again_moves_the_seat_to_the_new_tab(party):
    party.make_room()
    old = party.phone("Annabel")
    new = old.context.new_page()
    new.goto(old.url)
    expect(new.locator(".seat")).to_contain_text("Annabel")
    tap(old, "Go on here")
    on_screen(old, "lobby")
    on_screen(new, "exit")


@pytest.mark.parametrize("code", ["AAAA", "../x?<b>"])
def test_a_room_that_does_not_exist(party, code):
    page = party.open()
    page.get_by_label("Room code").fill(code)
    page.keyboard.press("Enter")
    tap(page, "Type a room's code")
    on_screen(page, "home")


def test_the_table_explains_when_no_phone_connects(party):
    def on_two_networks(page):
        links = [f"http://{host}:8000/#room={party.code}" for host in ("192.0.2.1", "192.0.2.2")]
        page.route(f"**/v1/rooms/{party.code}", lambda route: route.fulfill(json={"links": links}))
        page.clock.install()

    party.make_room()
    table = party.open(f"table={party.code}&key={party.key}", TV, prepare=on_two_networks)
    expect(table.locator(".address")).to_have_text("192.0.2.1:8000")
    expect(table.get_by_alt_text("A QR code")).not_to_have_js_property("naturalWidth", 0)
    table.clock.fast_forward(30_000)
    for advice in ("firewall", "school Wi-Fi", "hotspot"):
        expect(table.locator(".help")).to_contain_text(advice)
    audit(table)
    tap(table, "192.0.2.2")
    expect(table.locator(".address")).to_have_text("192.0.2.2:8000")
