"""Take the screenshot in docs/rushi.md, from a real game against the bot.

python scripts/rushi_screenshot.py docs/images/rushi.svg
"""

import asyncio
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from wordrush.rushi import Board, Colour, Level
from wordrush.rushi.game import Game
from wordrush.rushi.screens.app import RushiApp
from wordrush.rushi.screens.play import PlayScreen
from wordrush.rushi.screens.sitting import Sitting
from wordrush.store.rushi import SavedGames


async def screenshot(home: Path) -> str:
    game = Game(Board(), {Colour.BLUE: None, Colour.GREEN: Level.CLUB}, seconds=0.1)
    sitting = Sitting(game, SavedGames(home), Random(1))
    while game.bot_to_move or not all(game.board.locked(colour) for colour in Colour):
        sitting.play(sitting.think(game.board).move)
    app = RushiApp(PlayScreen(sitting, pace=0))
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("tab")
        return app.export_screenshot(title="wordrush rushi")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        Path(sys.argv[1]).write_text(asyncio.run(screenshot(Path(folder))), encoding="utf-8")
