from contextlib import asynccontextmanager, suppress
from random import Random

import pytest
from textual.worker import WorkerCancelled

from rushi_match import make_player
from rushi_support import BLUE_WINS, MUST_PASS, START, game_of
from wordrush.rushi import Board, Colour, Ending, Level, Outcome, Settings, parse_square
from wordrush.rushi.lesson import EXERCISES
from wordrush.rushi.record import read_record
from wordrush.store.rushi import SavedGames
from wordrush.terminal.rushi.app import MenuApp, RushiApp
from wordrush.terminal.rushi.current_game import CurrentGame
from wordrush.terminal.rushi.lesson import LessonScreen
from wordrush.terminal.rushi.play import PlayScreen

AIM_KEYS = {"N": "up", "E": "right", "S": "down", "W": "left"}


@asynccontextmanager
async def playing(game, home):
    current = CurrentGame(game, SavedGames(home), Random(1))
    async with RushiApp(PlayScreen(current, pace=0)).run_test(size=(80, 24)) as pilot:
        yield pilot


def shown(pilot):
    """What is on the terminal."""
    return "\n".join(strip.text for strip in pilot.app.screen._compositor.render_strips())


async def settle(pilot):
    while running := [worker for worker in pilot.app.workers if not worker.is_finished]:
        with suppress(WorkerCancelled):
            await running[0].wait()
    await pilot.pause()


async def click(pilot, *squares):
    for square in squares:
        rank, file = divmod(parse_square(square) if isinstance(square, str) else square, 6)
        top = pilot.app.screen.board.settings.ranks - 1
        await pilot.click("#board", offset=(6 + 9 * file, 1 + 3 * (top - rank)))


async def enter(pilot, move):
    if move.square is None:
        await pilot.press("enter")
        return
    await click(pilot, move.pickup, move.square)
    if move.aim:
        await pilot.press(AIM_KEYS[move.aim], "enter")


async def test_a_whole_game_against_the_bot_is_saved_after_every_move_and_replays(home):
    game, coach = game_of(green=Level.BEGINNER), make_player("newcomer", 0, Random(1))
    game.seconds = 60  # The beginner never needs it, and so plays alike on any machine.
    async with playing(game, home) as pilot:
        while not game.outcome():
            move, played = coach(game.board), len(game.board.move_stack)
            await enter(pilot, move)
            await settle(pilot)
            assert game.board.move_stack[played] == move
            assert SavedGames(home).latest().turns == game.board.turns_played
        assert game.result() in shown(pilot)
        await pilot.press("v", "right", "right", "left")
        assert f"move 1 of {game.board.turns_played}" in shown(pilot)
        await pilot.press("end")
        assert game.result() in shown(pilot)
    assert read_record(SavedGames(home).latest().record).board.position() == game.board.position()


async def test_the_keyboard_chooses_a_square_a_pointer_and_an_aim(home):
    game = game_of()
    async with playing(game, home) as pilot:
        assert shown(pilot).count("◇") == 4 + 1  # Four squares, and the prompt's.
        await pilot.press("enter")
        assert "pick up: b1 or c1?" in shown(pilot)
        await pilot.press("right", "enter", "left", "enter")
        assert [str(move) for move in game.board.move_stack] == ["c1c2W"]
        await pilot.press("tab", "enter", "escape", "u")
        assert game.board.position() == START


async def test_the_mouse_swaps_and_aims_at_a_square_or_by_a_button(home):
    game = game_of()
    async with playing(game, home) as pilot:
        await click(pilot, "a1", "a1", "b1", "a5", "a4")
        await pilot.click("#choices", offset=(6, 0))
        assert [str(move) for move in game.board.move_stack] == ["@a1E", "a5a4E"]
        await click(pilot, "a1")
        assert "twice in a row" in shown(pilot)


@pytest.mark.parametrize(
    ("squares", "reason"),
    [
        (["c3"], "None of your cards points at c3"),
        (["c5"], "Green has a card on c5"),
        (["b1", "b2"], "points at c2 and a2, not at b2"),
    ],
)
async def test_an_illegal_choice_is_explained(home, squares, reason):
    async with playing(game_of(), home) as pilot:
        await click(pilot, *squares)
        assert reason in shown(pilot)


async def test_the_longest_board_fits_and_has_eight_aims(home):
    game = game_of(ranks=7, directions=8)
    async with playing(game, home) as pilot:
        await click(pilot, "f1", "f2")
        assert all(text in shown(pilot) for text in ("7 ", "NW", "Deadline in 100", "  f"))
        await pilot.press("tab", "enter")
        assert str(game.board.move_stack[0]) == "f1f2NE"


async def test_a_forced_pass(home):
    game = game_of(MUST_PASS)
    async with playing(game, home) as pilot:
        assert "Press Enter to pass" in shown(pilot)
        await pilot.press("enter")
        assert "Blue had no move and passed" in shown(pilot)


async def test_hint_resign_undo_and_draw(home):
    game = game_of(BLUE_WINS)
    async with playing(game, home) as pilot:
        await pilot.press("h")
        await settle(pilot)
        assert "Hint: place on c5, picking up b4" in shown(pilot)
        await pilot.press("r", "n", "d", "n")
        assert "Green declines" in shown(pilot)
        await pilot.press("r", "y")
        assert game.outcome() == Outcome(Ending.RESIGNATION, Colour.GREEN)
        await pilot.press("u", "d", "y")
        assert "A draw, by agreement" in shown(pilot)


async def test_two_bots_play_until_one_resigns(home):
    game = game_of("LL1LLL/6/2P3/2s1p1/l1ll1l Pa b - 60", Level.EXPERT, Level.EXPERT)
    game.seconds = 60
    async with playing(game, home) as pilot:
        await settle(pilot)
        assert "Blue wins: Green resigned" in shown(pilot)


async def test_the_screen_answers_while_the_bot_thinks(home):
    game = game_of(green=Level.MASTER)
    game.seconds = 3600
    async with playing(game, home) as pilot:
        await click(pilot, "f1", "f2", "f2")
        assert "Green is thinking" in shown(pilot)
        await pilot.press("u")
        await settle(pilot)
        assert game.board.position() == START


async def test_play_goes_on_when_it_cannot_be_saved(home):
    home.mkdir()
    (home / "rushi.sqlite3").write_text("[bold]not a database" * 100)
    game = game_of()
    async with playing(game, home) as pilot:
        await click(pilot, "f1", "f2", "f2")
        assert "NOT SAVED" in shown(pilot)
        assert game.board.turns_played == 1


async def test_the_lesson_corrects_a_wrong_move_and_can_be_finished():
    app = RushiApp(lesson := LessonScreen())
    async with app.run_test(size=(80, 24)) as pilot:
        await click(pilot, "a2", "a1")
        assert "not the one asked for" in shown(pilot)
        for exercise in EXERCISES:
            await enter(pilot, Board(exercise.position).push(exercise.answer))
            assert exercise.praise[:40] in shown(pilot)
            await pilot.press("enter")
        assert "Play one now" in str(app.screen.query_one("Static").content)
        await pilot.press("н")  # The Y key, on a Cyrillic layout.
    assert (app.return_code, lesson.wants_game) == (0, True)


async def test_the_menu_sets_up_a_game_and_resumes_it(home):
    app = MenuApp(game_of(green=Level.BEGINNER), SavedGames(home), Random(1), pace=0)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press(*["down"] * 3, "left", "down", "down", "right", "home", "enter")
        await pilot.pause()
        assert app.current.game.board.settings == Settings(ranks=6)
        await click(pilot, "f1", "f2", "f2")
        await pilot.press("q")
        await pilot.pause()
        assert "Resume game 1: person v person" in shown(pilot)
        await pilot.press("down", "enter")
        await pilot.pause()
        assert "Green to move" in shown(pilot)
