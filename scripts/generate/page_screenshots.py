"""Play on the real pages in Chromium, and save the pictures in docs/images/.

python scripts/generate/page_screenshots.py      # needs chromium on PATH
"""

import base64
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx
import segno
from playwright.sync_api import Browser, Page, expect, sync_playwright

IMAGES = Path(__file__).parents[2] / "docs/images"
PHONE, TV = (360, 700), (1280, 720)
NAMES = ("Grandad", "Mia", "Sam", "Zoë")


@contextmanager
def running(command: str, *options: str) -> Iterator[str]:
    """Yields the first link that the server prints."""
    arguments = [sys.executable, "-m", "wordrush", command, "--host", "127.0.0.1", "--port", "0"]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"WORDRUSH_HOME": home}
        with subprocess.Popen(
            [*arguments, *options], stdout=subprocess.PIPE, text=True, env=environment
        ) as server:
            try:
                assert server.stdout is not None
                yield re.findall(r"http://[^\s,]+", server.stdout.readline())[0]
            finally:
                server.terminate()


def new_page(browser: Browser, size: tuple[int, int]) -> Page:
    return browser.new_page(viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce")


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name).first.press("Enter")


def picture(page: Page, once_there: str) -> bytes:
    page.wait_for_selector(once_there)
    page.evaluate("document.fonts.ready")
    return page.screenshot()


def save_phones(browser: Browser, name: str, pictures: list[bytes]) -> None:
    sources = (f"data:image/png;base64,{base64.b64encode(each).decode()}" for each in pictures)
    images = "".join(f'<img src="{each}" style="border-radius: 20px">' for each in sources)
    sheet = new_page(browser, (len(pictures) * (PHONE[0] + 16) - 16, PHONE[1]))
    sheet.set_content(f'<body style="margin: 0; display: flex; gap: 16px">{images}')
    sheet.screenshot(path=IMAGES / name, omit_background=True)


def referee_page(browser: Browser, link: str) -> None:
    page = new_page(browser, PHONE)
    page.goto(link)
    pictures = [picture(page, "#categories li")]
    press(page, "Animals")
    page.get_by_label("Letters").fill("BCDGHMPS")
    page.keyboard.type("\ncat\nhippo\nsnorkack\nbig dog\njiraffe\n")
    pictures.append(picture(page, "#words li:nth-child(5)"))
    press(page, "End the round")
    save_phones(browser, "service-phone.png", [*pictures, picture(page, "#missed")])


def show_a_home_address(table: Page, code: str) -> None:
    """The server is on loopback, so the picture gets the address of a usual home network."""
    link = f"http://192.168.1.20:8000/#room={code}"
    qr = segno.make(link).svg_inline(border=2, omitsize=True, svgclass=None)
    qr = qr.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"')
    table.route(f"**/v1/rooms/{code}", lambda route: route.fulfill(json={"links": [link]}))
    table.route("**/qr.svg*", lambda route: route.fulfill(body=qr, content_type="image/svg+xml"))


def party_pages(browser: Browser, link: str) -> None:
    site, owner = link.split("#")[0], link.split("owner=")[1]
    client = httpx.Client(
        base_url=site, headers={"Authorization": f"Bearer {owner}"}, trust_env=False
    )
    settings = {"categories": ["animals"], "scoring": "quick", "seed": 4}
    room = client.post("v1/rooms", json=settings).json()
    known = client.get("v1/categories/animals/answers?limit=12", timeout=60).json()["answers"]
    table, phones = new_page(browser, TV), [new_page(browser, PHONE) for _ in NAMES]
    show_a_home_address(table, room["code"])
    table.goto(f"{site}#table={room['code']}&key={room['key']}")
    for phone, name in zip(phones, NAMES, strict=True):
        phone.goto(f"{site}#room={room['code']}")
        phone.get_by_label("Your name").fill(name)
        phone.keyboard.press("Enter")
        phone.wait_for_selector(".seat")
    (IMAGES / "party-lobby.png").write_bytes(picture(table, ".seats li:nth-child(4) bdi"))

    def answer(seat: int, word: str = "") -> None:
        phone = phones[seat]
        expect(phone.locator("#turn")).to_have_text("Your turn!")
        free = phone.locator(".cards .tile:not(.covered)").all_text_contents()
        phone.wait_for_timeout(1500 + 700 * seat)
        phone.keyboard.type(f"{word or known[free[(2 * seat + 3) % 8]].pop()}\n")

    def lose(seat: int) -> None:
        press(phones[seat], "Give up")
        table.wait_for_selector("#result")

    press(table, "Start the game")
    press(table, "Deal")
    answer(0)
    lose(1)
    press(table, "Deal")
    lose(1)
    press(table, "Deal")
    answer(1)
    lose(2)
    press(table, "Deal")
    for seat, word in (
        (2, ""),
        (3, ""),
        (0, ""),
        (1, ""),
        (2, "big dog"),
        (2, ""),
        (3, ""),
        (0, ""),
    ):
        answer(seat, word)
    pictures = [picture(phones[1], ".mine")]
    (IMAGES / "party-table.png").write_bytes(picture(table, ".covered"))
    press(phones[1], "Dispute")
    pictures.append(picture(phones[2], ".ballot"))
    press(phones[1], "Withdraw")
    press(table, "Play on")
    lose(1)
    press(table, "Deal")
    answer(2)
    lose(3)
    press(table, "See who wins")
    save_phones(browser, "party-phones.png", [*pictures, picture(phones[0], ".podium")])


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with running("serve") as link:
            referee_page(browser, link)
        with running("party", "--no-open") as link:
            party_pages(browser, link)


if __name__ == "__main__":
    main()
