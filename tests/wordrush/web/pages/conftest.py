from contextlib import ExitStack

import pytest

from browser_support import PHONE, TV, chromium, device, tap
from page_support import join, on_screen, patient_party

# The longest glass, so that no round ends by itself on a loaded machine.
SETTINGS = {"categories": ["animals"], "glass": 600, "seed": 1, "handover": 0}


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with patient_party(tmp_path_factory.mktemp("party") / "home") as started:
        yield started


class Party:
    """The devices of one test. The longest name starts, so Annabel goes first."""

    def __init__(self, browser, server, stack):
        self.browser, self.server, self.stack = browser, server, stack

    def open(self, fragment="", kind=PHONE, **options):
        url = f"{self.server.url}/#{fragment}"
        return self.stack.enter_context(device(self.browser, url, kind, **options))

    def make_room(self, **settings):
        owner = {"Authorization": f"Bearer {self.server.owner}"}
        reply = self.server.client.post("/v1/rooms", json=SETTINGS | settings, headers=owner)
        self.code, self.key = reply.json()["code"], reply.json()["key"]

    def table(self, **settings):
        self.make_room(**settings)
        page = self.open(f"table={self.code}&key={self.key}&owner={self.server.owner}", TV)
        on_screen(page, "lobby")
        return page

    def phone(self, name, **options):
        page = self.open(f"room={self.code}", **options)
        join(page, name)
        return page

    def start(self, host):
        tap(host, "Start the game")
        tap(host, "Deal")
        on_screen(host, "round")


@pytest.fixture
def party(browser, server):
    with ExitStack() as stack:
        yield Party(browser, server, stack)
