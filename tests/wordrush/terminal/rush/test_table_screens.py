"""Unsure words, children, typed cards and other keyboards, on the full screen."""

import threading
from contextlib import asynccontextmanager
from dataclasses import replace

from textual.events import Key
from textual.widgets import Input, Select

from rush_support import (
    BOARD,
    JOBS,
    SALAD,
    WOODEN,
    few_animals,
    live_game,
    open_form,
    own_words,
    press,
    send,
    shown,
    started,
    wait,
    write_pack,
)
from wordcheck import Referee, Spelling
from wordrush.live import Phase, commands
from wordrush.rush import BotLevel, Player
from wordrush.terminal.rush.app import RushApp
from wordrush.terminal.sleep import SleepWatch


@asynccontextmanager
async def playing(home, *names, **settings):
    live = live_game(home, *(names or ("Annabel", "Bo")), handover=0, **settings)
    async with RushApp(live).run_test(size=(80, 24)) as pilot:
        await press(pilot, "enter")
        live.round.deal = replace(live.round.deal, letters=tuple(BOARD))
        yield pilot, live


async def test_an_unsure_word_is_marked_and_one_vote_strikes_it(home):
    async with playing(home, **own_words(home, JOBS)) as (pilot, live):
        await press(pilot, [*"lab chemist"], "enter")
        assert "? Annabel:" in shown(pilot.app)
        assert "lab chemist?" in shown(pilot.app)
        await press(pilot, "tab")
        assert "Bo: strike it out?" in shown(pilot.app)
        await press(pilot, "y", "n")
        assert "unsure words are refused this round" in shown(pilot.app)
        await press(pilot, "enter")
        assert (live.phase, live.round.turn) == (Phase.ROUND, 0)


async def test_a_lone_person_answers_with_one_key_but_not_by_typing_on(home):
    async with playing(home, "Annabel", BotLevel.EASY, **own_words(home, JOBS)) as (pilot, _):
        await press(pilot, [*"lab chemist"], "enter", [*"gardener"])
        assert "on your honour: let it count?" in shown(pilot.app)
        await wait(pilot, 100)
        await press(pilot, "y")
        assert "Pip is thinking" in shown(pilot.app)


async def test_i_meant_is_one_key_in_the_vote_and_is_remembered(home):
    async with playing(home, spelling=Spelling.EXACT, **own_words(home, SALAD)) as (pilot, _):
        await press(pilot, [*"letis"], "enter", "tab")
        assert "1  I meant lettuce" in shown(pilot.app)
        await press(pilot, "m", [*"turnip"], "enter")
        assert "“turnip” would not count" in shown(pilot.app)
        await press(pilot, "1", "y", "y", "y")
        assert "“letis” is read as lettuce" in shown(pilot.app)
    assert Referee(home).check("letis", "own").entry == "lettuce"


async def test_k_keeps_the_words_of_a_card_with_no_pack(home):
    table = ("Annabel", BotLevel.EASY, "Bo")
    async with playing(home, *table, categories=(), cards=(WOODEN,)) as (pilot, _):
        await press(pilot, [*"chair"], "enter")
        assert "Pip sits out" in shown(pilot.app)
        await wait(pilot, 31)
        await wait(pilot, 1)
        assert "Press K." in shown(pilot.app)
        await press(pilot, "k")
        assert "Kept 1 word" in shown(pilot.app)
    assert Referee(home).check("chair", WOODEN).accepted


async def test_spoken_play_says_how_and_a_typed_word_is_one_turn(home):
    live = live_game(home, "Annabel", "Bo", spoken=True)
    async with RushApp(live).run_test(size=(80, 24)) as pilot:
        assert "Say a word aloud" in shown(pilot.app)
        await press(pilot, "enter")
        live.round.deal = replace(live.round.deal, letters=tuple("MONKEYSAB"))
        await press(pilot, [*"monkey"])
        assert [word.letter for word in live.round.attempts] == ["M"]
        assert "press only its first letter" in shown(pilot.app)
        await wait(pilot, 1)
        await press(pilot, "л")
        assert [word.letter for word in live.round.words] == ["M", "K"]


async def test_letter_keys_work_on_a_cyrillic_layout_and_answers_stay_cyrillic(home):
    async with playing(home, **own_words(home, JOBS)) as (pilot, live):
        await press(pilot, [*"кіт"])
        assert "▶ кіт" in shown(pilot.app)
        await press(pilot, "ctrl+г", [*"lab chemist"], "enter", "tab", "Н", "т", "enter")
        assert (live.phase, live.round.struck) == (Phase.ROUND, {0})
    assert not (home / "differences").exists()


async def test_a_computer_that_slept_wakes_to_a_paused_game(home):
    async with playing(home) as (pilot, live):
        pilot.app.screen.sleep_watch = SleepWatch([live.clock])
        await wait(pilot, 2)
        await wait(pilot, 3600)
        assert "asleep" in shown(pilot.app)
        await press(pilot, "enter")
        assert (live.phase, live.view()["round"]["glass"]["sand"]) == (Phase.ROUND, 16)


async def test_the_screen_goes_on_while_a_pack_loads(home):
    live, may_finish = live_game(home, "Annabel", "Bo"), threading.Event()
    load = live.library.vocabulary
    live.library.vocabulary = lambda card: may_finish.wait(60) and load(card)
    async with RushApp(live).run_test(size=(80, 24)) as pilot:
        for _ in range(2):
            pilot.app.post_message(Key("enter", None))
        while "dealing" not in shown(pilot.app):
            await pilot.pause(0)
        may_finish.set()
        await press(pilot)
        assert "Annabel ▶" in shown(pilot.app)


async def test_the_form_seats_a_child_and_asks_about_a_weak_card(home):
    write_pack(home / "packs", "zorbly-games", JOBS)
    app = RushApp(open_form(home))
    async with app.run_test(size=(80, 24)) as pilot:
        app.screen.query_one("#name1", Input).value = "Mia"
        await pilot.pause()
        app.screen.query_one("#kind1", Select).value = "child"
        await pilot.press("ctrl+t")
        app.focused.value = f"Zorbly card games; {WOODEN}"
        await pilot.pause()
        await pilot.press("enter")
        assert "Zorbly card games" in str(app.screen.query_one("Static").content)
        await pilot.press("down", "enter")
        while app.live is None:
            await pilot.press("enter")
    assert app.live.players[1] == Player("Mia").as_child()
    assert app.live.match.categories.in_play == [f"card:{WOODEN}", "zorbly-games"]
    assert open_form(home).players[1].is_child


async def test_the_form_offers_the_saved_games(home):
    few_animals(home)
    for name in ("Older", "Newer"):
        live = started(live_game(home, name, "Bo"))
        send(live, commands.Concede, 0)
        live.close()
    app = RushApp(open_form(home))
    async with app.run_test(size=(80, 24)) as pilot:
        assert "(2)" in str(app.screen.query_one("#resume").label)
        await pilot.press("ctrl+r", "down", "enter")
        assert (app.live.players[0].name, app.live.game.losers) == ("Older", (0,))
