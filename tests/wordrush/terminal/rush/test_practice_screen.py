from contextlib import asynccontextmanager

from rush_support import (
    live_practice,
    open_word,
    practise,
    press,
    shown,
    small_deck,
    wait,
    write_list,
)
from wordcheck import Referee
from wordrush.rush.practice import Mode
from wordrush.rush.settings import Settings
from wordrush.store.schema import reading
from wordrush.terminal.rush.app import RushApp


@asynccontextmanager
async def practising(home, **drill):
    async with RushApp(live_practice(home, **drill)).run_test(size=(80, 24)) as pilot:
        while pilot.app.screen.page:
            await pilot.pause()
        yield pilot


async def run_out(pilot):
    await wait(pilot, 31)
    await wait(pilot, 1)


async def test_a_round_its_recap_and_another(home):
    async with practising(home, letters="CD") as pilot:
        await wait(pilot, 2)
        await press(pilot, [*"cat"], "enter", [*"dzzqx"], "enter")
        assert "Score 1" in shown(pilot.app)
        await run_out(pilot)
        for part in ("1 word in Animals", "cat (2.0s)", "dzzqx", "New to you", "Missed"):
            assert part in shown(pilot.app)
        await press(pilot, "a", "1")
        assert Referee(home=home).check("dzzqx", "animals").accepted
        await press(pilot, "enter")
        assert "Score 0" in shown(pilot.app)
        await press(pilot, [*"cat"], "enter", "ctrl+g")
        assert "cat (0.0s)" in shown(pilot.app)
        assert "New to you" not in shown(pilot.app)


async def test_a_round_is_stored_before_its_recap_shows(home):
    async with practising(home) as pilot:
        pilot.app.live.clock.now = 31
        pilot.app.screen.tick(31)
        assert "0 words in" in shown(pilot.app)
        with reading(home) as db:
            assert db.table("rounds").count == 1


async def test_a_dispute_is_on_the_players_honour(home):
    async with practising(home, letters="CD") as pilot:
        await press(pilot, [*"dzzqx"], "enter", "tab")
        assert "on your honour" in shown(pilot.app)
        await press(pilot, "y", "n", "enter", "ctrl+g")
        assert "self-awarded" in shown(pilot.app)


async def test_untimed(home):
    async with practising(home, untimed=True) as pilot:
        await wait(pilot, 9999)
        await press(pilot, "question_mark")
        assert "letters)." in shown(pilot.app)
        await press(pilot, "question_mark")
        await press(pilot, [*pilot.app.live.round.revealed[0]], "enter", "ctrl+g")
        assert "0 words in" in shown(pilot.app)
        assert "hinted" in shown(pilot.app)


async def test_daily(home, tmp_path, monkeypatch):
    small_deck(tmp_path, monkeypatch)
    async with practising(home, mode=Mode.DAILY, settings=Settings()) as pilot:
        par = pilot.app.live.view()["practice"]["par"]
        assert f"Par {par}" in shown(pilot.app)
        await press(pilot, [*open_word(pilot.app.live.round)], "enter")
        await run_out(pilot)
        assert "streak 1" in shown(pilot.app)
    assert str(pilot.app.live.close()[1]) == f"1 word ▁ · par {par}"


async def test_weak(home):
    practise(live_practice(home), 1)
    async with practising(home, mode=Mode.WEAK) as pilot:
        word = pilot.app.live.round.bring_back[0]
        assert f"· {word}" in shown(pilot.app)
        await press(pilot, [*word], "enter")
        assert f"✓ {word}" in shown(pilot.app)


async def test_the_drill_shows_a_meaning_in_place_of_the_cards(home):
    write_list(home, "one", "der Hund - a loyal pet")
    async with practising(
        home, mode=Mode.MEANINGS, settings=Settings(categories=("one",))
    ) as pilot:
        assert "a loyal pet" in shown(pilot.app)
        await press(pilot, [*"Hund"], "enter")
        assert "1 of 1 right first time" in shown(pilot.app)
