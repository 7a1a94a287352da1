"""Take the screenshot in docs/rushi.md, from a game that the bot plays for both sides.

python scripts/generate/rushi_screenshot.py rushi.svg
rsvg-convert rushi.svg -o docs/images/rushi.png
"""

import asyncio
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from wordrush.rushi import Board, Bot, Colour, Level
from wordrush.rushi.game import Game
from wordrush.store.rushi import SavedGames
from wordrush.terminal.rushi.app import RushiApp
from wordrush.terminal.rushi.current_game import CurrentGame
from wordrush.terminal.rushi.play import PlayScreen


async def screenshot(home: Path) -> str:
    game = Game(Board(), {Colour.BLUE: None, Colour.GREEN: Level.CASUAL})
    current = CurrentGame(game, SavedGames(home), Random(1))
    bot = Bot(Level.CASUAL, rng=Random(2))
    while game.bot_to_move or not all(game.board.locked(colour) for colour in Colour):
        current.play(bot.choose(game.board).move)
    app = RushiApp(PlayScreen(current, pace=0))
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("tab")
        svg = app.export_screenshot(title="wordrush rushi")
    # A common font with every arrow, and spaces that rsvg-convert will keep.
    return svg.replace("Fira Code", "DejaVu Sans Mono").replace(
        "<svg ", '<svg xml:space="preserve" ', 1
    )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        Path(sys.argv[1]).write_text(asyncio.run(screenshot(Path(folder))), encoding="utf-8")
