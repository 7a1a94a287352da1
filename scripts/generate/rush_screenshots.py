"""Play the real screens on a simulated clock, and save the pictures in docs/images/.

python scripts/generate/rush_screenshots.py      # needs rsvg-convert and the DejaVu fonts
"""

import asyncio
import subprocess
import sys
from pathlib import Path
from random import Random
from xml.sax.saxutils import escape

from rich.cells import cell_len
from textual.pilot import Pilot

sys.path.append(str(Path(__file__).parents[1] / "measure"))

from rush_simulate import SimulatedClock
from wordcheck import Referee
from wordrush.live import Archive, Library, LiveGame, LivePractice
from wordrush.rush import BotLevel, Drill, Player, Settings, with_bots
from wordrush.rush.round import Round
from wordrush.terminal.rush.app import RushApp
from wordrush.terminal.rush.round_screen import RoundScreen

IMAGES = Path(__file__).parents[2] / "docs/images"
CELL_WIDTH, CELL_HEIGHT = 12, 24
# Where in its cell each block character starts and ends, in eighths from the top.
BLOCKS = {"▀": (0, 4), **{block: (7 - n, 8) for n, block in enumerate("▁▂▃▄▅▆▇█")}}


class Camera:
    def __init__(self, pilot: Pilot[None], clock: SimulatedClock) -> None:
        assert isinstance(pilot.app.screen, RoundScreen)
        self.pilot, self.screen, self.clock = pilot, pilot.app.screen, clock
        self.random = Random(4)

    async def wait(self, seconds: float) -> None:
        self.clock.now += seconds
        self.screen.tick(self.clock.now)
        await self.pilot.pause()

    async def until_dealt(self) -> None:
        while self.screen.page:
            await self.pilot.pause(0.01)

    def a_word(self) -> str:
        round_: Round | None = self.screen.live.round
        assert round_ is not None
        options = round_.open_words(round_.free_letters).values()
        return self.random.choice([word for words in options for word in words[:8]])

    async def take_turn(self) -> None:
        if self.screen.player["bot"]:
            await self.wait(self.screen.live.next_event_at - self.clock.now + 0.001)
        else:
            await self.wait(self.screen.round["glass"]["handover"] + self.random.uniform(2.5, 6))
            await self.pilot.press(*self.a_word(), "enter")

    def save(self, name: str) -> None:
        """Blocks are drawn to fill their cells, as a terminal does and Textual's export doesn't."""
        shapes = []
        for row in range(24):
            x, y = 0, row * CELL_HEIGHT
            for text, style, _ in self.screen.canvas.render_line(row):
                assert style and style.color and style.bgcolor
                ink, paper = (c.get_truecolor().hex for c in (style.color, style.bgcolor))
                if style.reverse:
                    ink, paper = paper, ink
                for character in text:
                    shapes.append(_cell(character, x, y, ink, paper, bool(style.bold)))
                    x += CELL_WIDTH * cell_len(character)
        size = f'width="{80 * CELL_WIDTH}" height="{24 * CELL_HEIGHT}"'
        font = 'font-family="DejaVu Sans Mono" font-size="20"'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>{"".join(shapes)}</svg>'
        subprocess.run(["rsvg-convert", "-o", IMAGES / name], input=svg.encode(), check=True)


def _cell(character: str, x: int, y: int, ink: str, paper: str, bold: bool) -> str:
    def block(top: int, bottom: int, colour: str) -> str:
        place = f'x="{x}" y="{y + top * CELL_HEIGHT / 8}" width="{CELL_WIDTH}"'
        return f'<rect {place} height="{(bottom - top) * CELL_HEIGHT / 8}" fill="{colour}"/>'

    if character in BLOCKS:
        return block(0, 8, paper) + block(*BLOCKS[character], ink)
    look = f'fill="{ink}" font-weight="{"bold" if bold else "normal"}"'
    return f'{block(0, 8, paper)}<text x="{x}" y="{y + 19}" {look}>{escape(character)}</text>'


async def picture_play() -> None:
    clock, settings = SimulatedClock(), Settings(categories=("animals",))
    players = with_bots([Player("Joseph"), Player("Zoë")], [BotLevel.MEDIUM])
    live = LiveGame.begin(Library(Referee()), Archive(), players, settings, seed=11, clock=clock)
    async with RushApp(live).run_test(size=(80, 24)) as pilot:
        camera = Camera(pilot, clock)
        for loser in (1, 0, 1):
            await pilot.press("enter")
            await camera.until_dealt()
            while camera.screen.round["turn"] != loser:
                await camera.take_turn()
            await camera.wait(camera.screen.round["glass"]["handover"])
            await pilot.press("ctrl+g")
            await camera.wait(2)
        await pilot.press("enter")
        await camera.until_dealt()
        for _ in range(8):
            await camera.take_turn()
        await camera.wait(2)
        await pilot.press(*camera.a_word()[:3])
        camera.save("play.png")


async def picture_practice() -> None:
    clock = SimulatedClock()
    drill = Drill("Zoë", settings=Settings(categories=("fruits",)))
    live = LivePractice(Library(Referee()), Archive(), drill, seed=3, clock=clock)
    async with RushApp(live).run_test(size=(80, 24)) as pilot:
        await pilot.pause(0.5)
        camera = Camera(pilot, clock)
        await camera.until_dealt()
        for _ in range(9):
            await camera.take_turn()
        await pilot.press(*"big banana", "enter")
        await camera.wait(31)
        camera.save("practice.png")


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    asyncio.run(picture_play())
    asyncio.run(picture_practice())
