from contextlib import asynccontextmanager

import pytest
from textual.events import Key

from rush_support import (
    UKRAINIAN,
    live_game,
    open_form,
    open_word,
    press,
    shown,
    unknown_word,
    wait,
    write_pack,
)
from wordcheck import PackError
from wordrush.rush.settings import BotLevel, Player, Scoring
from wordrush.store.schema import FILE_NAME
from wordrush.terminal.rush.app import RushApp
from wordrush.terminal.rush.game_screen import GameScreen


@asynccontextmanager
async def playing(live):
    async with RushApp(live).run_test(size=(80, 24)) as pilot:
        await press(pilot, "enter")
        yield pilot


async def answer(pilot, word=None):
    await press(pilot, [*(word or open_word(pilot.app.live.round))], "enter")


@pytest.mark.parametrize(("scoring", "rounds"), [(Scoring.LAST_STANDING, 6), (Scoring.QUICK, 4)])
async def test_a_whole_game_and_a_rematch(home, scoring, rounds):
    live = live_game(home, "Anna", "Bo", "Cy", scoring=scoring, handover=0)
    async with playing(live) as pilot:
        while live.game.winner is None:
            while live.round.turn != min(live.game.still_in):
                await answer(pilot)
            await wait(pilot, 31)
            assert "loses the round" in shown(pilot.app)
            assert "Still open" in shown(pilot.app)
            await wait(pilot, 1)
            await press(pilot, "enter")
        assert f"Cy wins after {rounds} rounds" in shown(pilot.app)
        await press(pilot, "r")
        assert "Round 1" in shown(pilot.app)
        assert "Anna ▶" in shown(pilot.app)
        while live.game.winner is None:
            await press(pilot, "ctrl+g")
            await wait(pilot, 1)
            await press(pilot, "enter")
        assert "Games won   Cy 2" in shown(pilot.app)


@pytest.mark.parametrize("word", ["quail", "йорж"])
async def test_a_word_typed_too_early_does_not_quit(home, word):
    async with RushApp(live_game(home, "Anna", "Bo")).run_test(size=(80, 24)) as pilot:
        await press(pilot, [*word])
        assert "^C quit" in shown(pilot.app)
        await press(pilot, "enter")
        assert "Anna ▶" in shown(pilot.app)


async def test_a_bot_answers_while_a_lone_person_types_ahead(home):
    live = live_game(home, "Anna", BotLevel.HARD)
    async with playing(live) as pilot:
        await answer(pilot)
        await press(pilot, [*"ca"], "enter", "ctrl+g")
        assert "Pip is thinking" in shown(pilot.app)
        await wait(pilot, live.round.next_event_at)
        assert "✓ Pip" in shown(pilot.app)
        assert "Anna ▶ ca" in shown(pilot.app)


async def test_when_the_last_person_is_out_enter_shows_who_won(home):
    async with playing(
        live_game(home, "Anna", BotLevel.EASY, Player("Zed", BotLevel.HARD))
    ) as pilot:
        for _ in range(3):
            await press(pilot, "ctrl+g")
            result = shown(pilot.app)
            await wait(pilot, 1)
            await press(pilot, "enter")
        assert "Only bots are left" in result
        assert "wins after" in shown(pilot.app)


async def test_a_save_that_fails_is_reported_on_the_result_without_a_key(home):
    live = live_game(home)
    async with playing(live) as pilot:
        live.archive.flush()
        (home / FILE_NAME).write_text("junk" * 99)
        await press(pilot, "ctrl+g")
        await pilot.app.workers.wait_for_complete()
        assert "Playing on without saving" in shown(pilot.app)


async def test_a_tie_asks_who_is_oldest(home):
    async with playing(live_game(home, "Ann", "Zoë")) as pilot:
        assert "Who is oldest?" in shown(pilot.app)
        await press(pilot, "2", "enter")
        assert "Zoë ▶" in shown(pilot.app)


async def test_an_enter_pressed_in_time_counts_although_it_is_handled_late(home):
    live = live_game(home)
    async with playing(live) as pilot:
        await press(pilot, [*open_word(live.round)])
        enter = Key("enter", None)
        enter.time, live.clock.now = 17.99, 18.2
        pilot.app.screen.on_key(enter)
        assert (len(live.round.words), live.round.ending) == (1, None)


async def test_late_keys_neither_dismiss_the_result_nor_reach_the_next_round(home):
    live = live_game(home)
    async with playing(live) as pilot:
        await press(pilot, [*"s"])
        await wait(pilot, 18)
        for key in (*"quirrel", "enter"):
            await wait(pilot, 0.4)
            await press(pilot, key)
        assert "Ann loses the round" in shown(pilot.app)
        await wait(pilot, 1)
        await press(pilot, "enter")
        assert "Ann ▶ ▏" in shown(pilot.app)


async def test_the_handover_hides_the_board_and_takes_no_keys(home):
    live = live_game(home)
    async with playing(live) as pilot:
        await answer(pilot)
        await press(pilot, "enter", [*"xyz"], "ctrl+g")
        assert "Pass the keyboard to Bo" in shown(pilot.app)
        assert shown(pilot.app).count("╲╱╲╱╲╱╲") == 9
        await wait(pilot, 2)
        assert "Bo ▶ ▏" in shown(pilot.app)
        assert "12 s" in shown(pilot.app)


async def test_a_dispute_hides_the_board_and_can_reopen_a_lost_round(home):
    live = live_game(home)
    async with playing(live) as pilot:
        await answer(pilot, unknown_word(live.round))
        await press(pilot, "tab")
        await wait(pilot, 99)
        assert "Ann: let it count?" in shown(pilot.app)
        assert "╲" not in shown(pilot.app)
        await press(pilot, "escape")
        assert "18 s" in shown(pilot.app)
        await wait(pilot, 18)
        await wait(pilot, 1)
        await press(pilot, "tab", "y", "y", "n", "enter")
        assert "Bo ▶" in shown(pilot.app)
        assert live.game.losers == ()


async def test_spoken_play(home):
    live = live_game(home, spoken=True)
    async with playing(live) as pilot:
        word = open_word(live.round)
        await press(pilot, word[0])
        assert "Bo ▶ Say a word" in shown(pilot.app)
        await press(pilot, "tab", [*word], "enter")
        assert "The referee accepts it" in shown(pilot.app)
        await press(pilot, "n", "n", "enter")
        assert f"Said: 1\n{word}" in "\n".join(x[54:] for x in shown(pilot.app).split("\n"))


async def test_any_text_stays_text_at_any_size(home):
    write_pack(home / "packs", "own", UKRAINIAN, language='"uk"', scope='"[red]x \\u001b[2J"')
    names = ("[b]李雷[/b] 李雷李雷李雷李雷李雷李雷李", "Zoë", "A", "B", "C", "D")
    live = live_game(home, *names, categories=("own",), handover=0)
    async with playing(live) as pilot:
        await answer(pilot)
        await press(pilot, [*"熊" * 60 + "[/]é"], "backspace")
        for page in ("board", "pause", "result"):
            for size in [(40, 12), (8, 3), (200, 60), (80, 24)]:
                await pilot.resize_terminal(*size)
                while pilot.app.screen.canvas.size != size:  # Textual puts a resize off a little.
                    await pilot.pause()
                await pilot.pause()
                assert len(pilot.app.screen.canvas.rows) <= size[1]
            assert max(row.cell_len for row in pilot.app.screen.canvas.rows) == 80
            if page == "board":
                for part in ("✓ [b]李雷[/b]", "[red]x \\x1b[2J", "熊[/]▏", "^C quit"):
                    assert part in shown(pilot.app)
            await press(
                pilot, *{"board": ["escape"], "pause": ["enter", "ctrl+g"], "result": []}[page]
            )


async def test_the_set_up_form_explains_mistakes_and_remembers(home):
    app = RushApp(open_form(home, categories=("animals",)))
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("A", "tab", "tab", "tab", "tab", "a", "enter")
        assert "Two players are called A" in str(app.screen.query_one("#error").content)
        await pilot.press("b", "tab", "tab", "2", "enter")
        assert isinstance(app.screen, GameScreen)
    app.live.close()
    form = open_form(home, glass=9)
    assert form.players == (Player("A"), Player("ab", handicap=2))
    assert (form.settings.categories, form.settings.glass) == (("animals",), 9)


async def test_a_pack_that_cannot_be_dealt_ends_in_a_message(home):
    write_pack(home / "packs", "own", [])
    async with playing(live_game(home, categories=("own",))) as pilot:
        assert isinstance(pilot.app.error, PackError)
