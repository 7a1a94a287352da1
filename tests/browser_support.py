"""Driving the pages in Chromium as a player does, and auditing a screen."""

import math
import os
import shutil
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
AXE = Path(__file__).parents[1] / "node_modules" / "axe-core" / "axe.min.js"
PATIENCE_MS = int(os.environ.get("WORDRUSH_TEST_PATIENCE_MS", 90_000))
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
TV = {"viewport": {"width": 1280, "height": 720}}

needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="The pages' tests need chromium on PATH.")
_pictures = count()


@contextmanager
def chromium():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@contextmanager
def device(browser, url, kind=PHONE, *, prepare=None, **options):
    """A page that may raise no error, break none of its own policy, and ask no other site."""
    with browser.new_context(**{"reduced_motion": "reduce", **kind, **options}) as context:
        context.set_default_timeout(PATIENCE_MS)
        page, faults, urls = context.new_page(), [], []
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda request: urls.append(request.url))
        page.last_tap = (0.0, (0, 0))
        if prepare:
            prepare(page)
        page.goto(url)
        try:
            yield page
        except Exception:
            print(faults, page.locator("body").inner_text())
            raise
        assert faults == []
        site = "/".join(url.split("/")[:3])
        assert [asked for asked in urls if not asked.startswith(f"{site}/")] == []


def _button(page, name):
    return page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first


def tap(page, name):
    """A tap that is never taken for the second half of a double tap."""
    button = _button(page, name)
    spot = button.evaluate("""button => {
        button.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = button.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
    }""")
    when, where = page.last_tap
    if math.dist(spot, where) < 40:
        time.sleep(max(0, when + 0.55 - time.monotonic()))
    button.click()
    page.last_tap = (time.monotonic(), spot)


def press(page, name):
    """Reach a button with the Tab key, and press Enter."""
    button = _button(page, name)
    expect(button).to_be_enabled()
    for _ in range(60):
        if button.evaluate("button => button === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {name}.")


def resize(page, width, height, text=1):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(
        """async text => {
        document.documentElement.style.fontSize = text === 1 ? "" : `${text * 100}%`;
        await new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    }""",
        text,
    )


_LAYOUT_FAULTS = """width => {
    const root = document.querySelector("dialog[open]") ?? document.body;
    const faults = [];
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const isShown = each => each.checkVisibility() && !each.closest(".unseen, .confetti, option");
    for (const each of [...root.querySelectorAll("button, input, h1, p, li")].filter(isShown)) {
        const { left, right } = each.getBoundingClientRect();
        if (left < -1 || right > width + 1) faults.push(`${each.outerHTML} leaves the screen`);
    }
    while (texts.nextNode()) {
        const text = texts.currentNode, range = new Range();
        if (!isShown(text.parentElement)) continue;
        for (const word of text.data.matchAll(/(?<![\\p{L}])\\p{L}{2,8}(?![\\p{L}])/gu)) {
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            if (range.getClientRects().length > 1) faults.push(`"${word[0]}" is broken in two`);
        }
    }
    if (document.documentElement.scrollWidth > width) faults.push("The page scrolls sideways");
    return faults;
}"""
_AXE_FAULTS = """async () => (await axe.run({ resultTypes: ["violations"], preload: false }))
    .violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""


def audit(page):
    """The screen passes axe-core, is still with reduced motion, and fits 320 px with 200% text.

    With WORDRUSH_TEST_PICTURES set to a folder, each size is saved there to be looked at.
    """
    size, faults = page.viewport_size, []
    if AXE.exists():
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text("utf-8"))
        faults += page.evaluate(_AXE_FAULTS)
    if page.evaluate("document.getAnimations().length"):
        faults.append("Something moves, though the player asked for reduced motion")
    name = f"{next(_pictures):02}-{page.evaluate('document.querySelector(`main`).id')}"
    for width, height, text in ((*size.values(), 1), (320, 568, 1), (320, 568, 2)):
        resize(page, width, height, text)
        found = page.evaluate(_LAYOUT_FAULTS, width)
        faults += [f"At {width} px with {text:.0%} text: {fault}" for fault in found]
        if folder := os.environ.get("WORDRUSH_TEST_PICTURES"):
            page.screenshot(path=Path(folder, f"{name}-{width}-{text}.png"), full_page=text > 1)
    resize(page, *size.values())
    assert not faults, "\n".join(faults)
