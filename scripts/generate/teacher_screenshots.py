"""Go through a teacher's week on the real pages, and save the pictures of docs/teachers.md.

python scripts/generate/teacher_screenshots.py      # needs chromium on PATH

The pupils are made up, and their answers are drawn at random.
"""

import json
import shutil
from contextlib import ExitStack
from random import Random

from playwright.sync_api import Browser, Page, sync_playwright
from websockets.sync.client import ClientConnection, connect

from page_screenshots import IMAGES, PHONE, TV, new_page, picture, press, running, save_phones

LIST = """Woche 3: Tiere

der Hund, -e - dog
die Katze, -n - cat
das Pferd, -e - horse
die Maus, Mäuse - mouse
der Vogel, Vögel - bird
die Kuh, Kühe - cow
das Schwein, -e - pig
der Bär, -en - bear
das Kaninchen - rabbit
der Fuchs, Füchse - fox
die Ente, -n - duck
das Eichhörnchen - squirrel
die Schildkröte, -n - tortoise
der Igel - hedgehog
"""
# The likeliest first, with a learner's slips among them.
ANSWERS = (
    *("Hund", "die Katze", "Maus", "Pferd", "Kuh", "Vogel", "Bar", "Schwein", "Ente", "Fuchs"),
    *("Kaninschen", "Schwien", "Eichhornchen"),
)
PUPILS = (
    *("Amara", "Ben", "Chloé", "Dmytro", "Ella", "Finn", "Grace", "Hassan", "Isla", "Jonas"),
    *("Kate", "Liam", "Maya", "Noah", "Olivia", "Priya", "Quinn", "Rosa", "Sam", "Tariq"),
    *("Uma", "Viktor", "Willow", "Yasmin"),
)


def ask(socket: ClientConnection, reply: str, **message: str) -> None:
    socket.send(json.dumps(message))
    while (heard := json.loads(socket.recv(60)))["type"] != reply:
        assert heard["type"] != "error", heard


def save(name: str, page: Page, once_there: str) -> None:
    (IMAGES / f"teacher-{name}.png").write_bytes(picture(page, once_there))


def join(page: Page, name: str) -> None:
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")


def bring_in_the_list(table: Page) -> None:
    table.get_by_label("Paste your list").fill(LIST)
    press(table, "Read the list")
    table.set_viewport_size({"width": 900, "height": 900})
    save("list", table, ".entries")
    table.set_viewport_size({"width": TV[0], "height": TV[1]})
    press(table, "Save the pack")


def play_with_the_class(browser: Browser, table: Page, site: str) -> bytes:
    """Returns the picture of a pupil's phone."""
    press(table, "Play with the class")
    table.wait_for_selector("#lobby")
    code, random, phone = table.url.split("=")[1], Random(3), new_page(browser, PHONE)
    phone.goto(f"{site}#room={code}")
    join(phone, "Mia")
    phone.wait_for_selector("#lobby")
    with ExitStack() as stack:
        url = f"{site.replace('http', 'ws')}v1/rooms/{code}"
        sockets = [stack.enter_context(connect(url, proxy=None, max_queue=None)) for _ in PUPILS]
        for socket, name in zip(sockets, PUPILS, strict=True):
            ask(socket, "joined", type="join", name=name)
        press(table, "Start the game")
        press(table, "Deal")
        phone.wait_for_selector("#answer")
        for socket in sockets:
            skill = random.uniform(0.7, 1.2)
            for place, word in enumerate(ANSWERS):
                if random.random() < skill - place / len(ANSWERS) * 0.9:
                    ask(socket, "ack", type="answer", text=word, id=word)
        for word in ("der Hund", "Katze", "Kerze", "Mäuse", "Schwien"):
            phone.keyboard.type(f"{word}\n")
        answering = picture(phone, ".latest .accepted :text('Schwein')")
        save("class", table, ".progress li")
        press(table, "End the round")
        table.get_by_text("Who knew what").first.press("Enter")
        table.set_viewport_size({"width": TV[0], "height": 1000})
        save("report", table, ".grid")
    return answering


def drill(browser: Browser, link: str) -> list[bytes]:
    phone = new_page(browser, PHONE)
    phone.goto(link)
    press(phone, "Practice")
    join(phone, "Mia")
    words = {line.split(" - ")[1]: line.split()[1].strip(",") for line in LIST.splitlines()[2:]}
    for number in range(6):
        word = "Kerze" if number in (2, 5) else words[phone.locator("#task").inner_text()]
        phone.keyboard.type(f"{word}\n")
        phone.wait_for_function(
            "count => document.querySelectorAll('.said.accepted, .said.refused').length > count",
            arg=number,
        )
    asking = picture(phone, ".latest .refused")
    press(phone, "End the round")
    return [asking, picture(phone, "#recap")]


def main() -> None:
    with sync_playwright() as playwright, running("party", "--no-open") as link:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        site, owner = link.split("#")[0], link.split("owner=")[1]
        packs, table = f"{site}#packs&owner={owner}", new_page(browser, TV)
        table.set_default_timeout(120_000)  # A language loads slowly on a busy machine.
        table.goto(packs)
        bring_in_the_list(table)
        answering = play_with_the_class(browser, table, site)
        save_phones(browser, "teacher-phones.png", [answering, *drill(browser, packs)])


if __name__ == "__main__":
    main()
