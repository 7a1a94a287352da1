"""A real recording, through Chromium's fake microphone, to the real model."""

from itertools import count

import pytest
from playwright.sync_api import expect, sync_playwright

from browser_support import CHROMIUM, PATIENCE_MS, TV, audit, needs_chromium, tap
from listening_support import CAMEL, as_bytes, needs_recordings, real_model, samples_of, write_wav
from page_support import join, on_screen
from party_support import partying
from rush_support import REFEREE, players
from wordrush.listening import RATE
from wordrush.live import Archive, Library, LiveGame, commands
from wordrush.rush import Settings
from wordrush.web.listening import MOST_BYTES

pytestmark = [needs_chromium, needs_recordings]
ALLOWED = {"permissions": ["microphone"]}


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    """Its microphone says "camel" over and over."""
    sound = as_bytes(samples_of(CAMEL)) + bytes(RATE)
    recording = write_wav(tmp_path_factory.mktemp("sound") / "camel.wav", sound)
    fake = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-audio-capture={recording}"]
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=fake)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDRUSH_SPEECH_MODEL", str(real_model(tmp_path_factory)))
        with partying(tmp_path_factory.mktemp("party") / "home", "--listen") as started:
            yield started


def let_it_speak(page):
    """Wait on the browser's sound clock, which falls behind on a loaded machine."""
    page.evaluate("""async () => {
        const clock = new AudioContext();
        while (clock.currentTime < 2.5) await new Promise(done => setTimeout(done, 50));
        clock.close();
    }""")


def seed_that_deals(letter):
    library, settings = Library(REFEREE), Settings(categories=("animals",))
    for seed in count():
        game = LiveGame.begin(library, Archive(), players("Annabel", "Bo"), settings, seed=seed)
        game.send(commands.Next(None, 0))
        if letter in game.round.deal.letters:
            return seed


def tap_card(page, letter):
    page.locator(".cards button:enabled", has_text=letter).first.click()


def test_the_table_hears_a_word_and_flags_its_repeat(party):
    party.make_room(seed=seed_that_deals("C"))
    table = party.open(f"table={party.code}&key={party.key}", TV, **ALLOWED)
    ann, bo = party.phone("Annabel"), party.phone("Bo")
    tap(table, "Listen")
    expect(table.get_by_role("button", name="Listening")).to_be_visible()
    party.start(table)
    expect(bo.get_by_text("only the computer that runs the game can listen")).to_be_visible()
    let_it_speak(table)
    tap_card(ann, "C")
    expect(bo.locator(".said").first).to_contain_text("Heard “camel”.")
    bo.locator(".cards button:enabled").filter(has_not_text="C").first.click()
    let_it_speak(table)
    tap_card(ann, "C")
    expect(bo.locator(".said.unsure").first).to_contain_text("It stands unless disputed.")
    audit(table)
    audit(bo)
    tap(bo, "Dispute")
    expect(bo.get_by_role("textbox")).to_have_value("camel")


def test_holding_the_button_speaks_a_word_in_practice(party):
    party.make_room(mode="practice", letters="CD", handover=None)
    page = party.open(f"owner={party.server.owner}", **ALLOWED)
    page.goto(f"{party.server.url}/#room={party.code}")
    page.evaluate(
        """async ([code, key]) => (await import("./pages/memory.js"))
            .keepRoom({ code, key, isTable: false, seats: [] })""",
        [party.code, party.key],
    )
    page.reload()
    join(page, "Ann")
    on_screen(page, "round")
    tap(page, "Listen")
    page.get_by_role("button", name="Hold to speak").hover()
    page.mouse.down()
    let_it_speak(page)
    page.mouse.up()
    expect(page.locator(".said.accepted")).to_contain_text("camel")
    audit(page)


def test_a_refused_microphone_is_explained(party):
    table = party.table()
    table.context.grant_permissions([])
    tap(table, "Listen")
    expect(table.get_by_text("The microphone is blocked.")).to_be_visible()


def test_sound_needs_a_key_this_computer_and_a_word_to_hear(server):
    def status(key, size=100, **headers):
        headers["Authorization"] = f"Bearer {key}"
        path = f"/v1/rooms/{server.code}/sound?answer=0"
        return server.client.post(path, content=bytes(size), headers=headers).status_code

    assert [status(key) for key in (server.key, server.owner, "wrong")] == [409, 409, 403]
    assert status(server.key, Forwarded="for=unknown") == 403
    assert [status(server.key, MOST_BYTES + extra) for extra in (0, 1)] == [409, 413]
