"""Playing Word Rush on the party's pages."""

import json

from playwright.sync_api import expect

from browser_support import tap
from party_support import partying

# The server's own tests cover these waits. Here none may end because the machine is loaded.
_PATIENT_SERVER = """
from wordrush.main import run
from wordrush.web import limits
limits.SILENCE = limits.FOR_A_PLAYER = limits.TO_VOTE = limits.TO_JOIN = 600.0
run()
"""

# Enough under each common letter for any board.
ANIMALS = """
ant alligator antelope bear beaver badger cat camel cheetah dog dolphin donkey eagle elephant eel
fox frog ferret goat giraffe gorilla horse hamster hedgehog iguana impala jaguar jellyfish koala
kangaroo lion llama leopard mouse monkey moose newt narwhal otter owl octopus penguin panda parrot
rabbit raccoon reindeer shark sheep squirrel tiger toad turtle vulture walrus wolf weasel yak zebra
""".split()  # noqa: SIM905


def patient_party(home, port=0):
    return partying(home, port=port, program=("-c", _PATIENT_SERVER))


def on_screen(page, name):
    expect(page.locator(f"main#{name}")).to_be_visible()


def join(page, name):
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Your name")).to_be_hidden()


def free_letters(page):
    cards = page.locator(".cards .tile:not(.covered, .back)")
    expect(cards.first).to_be_visible()
    return cards.all_text_contents()


def an_animal(page, said):
    """An animal with a free letter that is not yet in `said`, which it joins."""
    free = free_letters(page)
    said.append(next(word for word in ANIMALS if word[0].upper() in free and word not in said))
    return said[-1]


def has_turn(page):
    expect(page.locator("#turn")).to_contain_text("our turn")


def type_answer(page, word):
    page.get_by_label("Answer", exact=True).fill(word)
    page.keyboard.press("Enter")


def shows(page, word, tone="accepted"):
    expect(page.locator(f".latest .{tone} .text")).to_have_text(word)


def play_word(page, said):
    has_turn(page)
    word = an_animal(page, said)
    type_answer(page, word)
    expect(page.locator(".said.accepted .text", has_text=word).first).to_be_attached()
    return word


def give_up(page):
    has_turn(page)
    tap(page, "Give up")
    on_screen(page, "result")


class Wifi:
    """Stands between one page and the server, and loses what it is told to."""

    def __init__(self):
        self.is_up, self.is_deaf, self.answers, self._sockets = True, False, [], []

    def __call__(self, page):
        page.route_web_socket("**/v1/rooms/*", self._connect)

    def _connect(self, socket):
        if not self.is_up:
            return socket.close()
        server = socket.connect_to_server()
        self._sockets += [socket, server]

        def pass_up(message):
            if json.loads(message)["type"] == "answer":
                self.answers.append(json.loads(message))
            server.send(message)

        socket.on_message(pass_up)
        server.on_message(lambda message: self.is_deaf or socket.send(message))

    def drop(self):
        self.is_up = False
        while self._sockets:
            self._sockets.pop().close()

    def restore(self):
        self.is_up, self.is_deaf = True, False
