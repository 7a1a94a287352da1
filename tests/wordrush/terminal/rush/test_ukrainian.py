"""Whole games in Ukrainian, on the full screen and in plain lines."""

import re

from rush_support import live_game, open_form, open_word, press, run, shown, wait
from wordcheck.languages import language_for
from wordrush.live import Phase
from wordrush.terminal.keyboard import card_letter
from wordrush.terminal.lines import yes_or_no
from wordrush.terminal.rush import font
from wordrush.terminal.rush.app import RushApp
from wordrush.terminal.words import speaking

NAMES = {
    "WORD",
    "RUSH",
    "Word",
    "Rush",
    "Enter",
    "Tab",
    "Esc",
    "Ctrl",
    "wordrush",
    "play",
    "resume",
}


def english_in(screen):
    return set(re.findall("[A-Za-z]{2,}", screen)) - NAMES


async def test_a_whole_game_on_the_full_screen(home):
    settings = {"language": "uk", "categories": ("uk-animals",), "handover": 0}
    live, screens = live_game(home, "Оксана", "Тарас", **settings), []
    with speaking("uk"):
        async with RushApp(live).run_test(size=(80, 24)) as pilot:

            async def sees(words, *keys):
                await press(pilot, *keys)
                screens.append(shown(pilot.app))
                assert words in screens[-1]

            await sees("Раунд 1 починає Оксана.")
            await sees("ТВАРИНИ", "enter")
            assert font.big(live.round.free_letters[0])[1] in screens[-1]
            await sees("зараховано на", [*open_word(live.round)], "enter")
            await sees("Картка під годинником", "escape")
            await sees("немає в списку", "enter", [*live.round.free_letters[0] + "щщщз"], "enter")
            await sees("Т так  Н ні", "tab", "1")
            # "н" is on the key marked Y, and must still mean no.
            await sees("так і не зараховано", "н", "н")
            await press(pilot, "enter")
            while live.phase is not Phase.OVER:
                await wait(pilot, 60)
                await sees("програє раунд")
                await wait(pilot, 5)
                await press(pilot, "enter")
            await sees("Оксана перемагає за 3 раунди")
    assert english_in("\n".join(screens)) == set()


async def test_the_form(home):
    with speaking("uk"):
        async with RushApp(open_form(home, language="uk")).run_test(size=(80, 24)) as pilot:
            await pilot.pause()
            screen = pilot.app.export_screenshot().replace("&#160;", " ")
            for words in ("Хто грає?", "легкий бот", "на вибування"):
                assert words in screen
            assert pilot.app.screen.active_bindings["ctrl+t"].binding.description == "своя картка"


def test_a_plain_game_is_resumed_in_its_language():
    table = ["--player", "Оксана", "--bot", "easy", "-c", "uk-animals", "--seed", "1"]
    begun = run("play", *table, "--language", "uk", lines=["/здатися", ".йгше"]).output
    assert "Оксана та Жук (легкий)" in begun
    assert "Гру збережено" in begun
    ended = run("play", "--resume", lines=["/здатися", "", "/concede"]).output
    assert ended.splitlines()[-1] == "Перемагає Жук"
    assert english_in(begun + ended) == set()


def test_practice_and_its_recap():
    options = ["--language", "uk", "-c", "uk-animals", "-l", "КЛ", "--untimed", "--player", "Оля"]
    said = run("practice", *options, lines=["коти", "/підказка", "/кінець"]).output
    assert "Результат: 1 слово" in said
    assert english_in(said) == set()


def test_mistakes_are_told_in_the_language():
    assert "не 1" in run("play", "--language", "uk", "--player", "Оля").output
    refused = run("play", "--language", "ua")
    assert (refused.exit_code, "uk (Ukrainian)" in refused.output) == (2, True)


def test_every_letter_has_a_large_shape_of_its_own():
    alphabet = language_for("uk").alphabet.upper()
    assert len({font.big(letter) for letter in alphabet}) == 33


def test_keys_work_on_either_layout():
    assert [card_letter(key, "КЛЖ") for key in "rR;л"] == [*"ккжл"]
    assert yes_or_no("н") is True
    with speaking("uk"):
        assert [yes_or_no(typed) for typed in ("т", "так", "y", "н", "ні", "n")] == [
            *[True] * 3,
            *[False] * 3,
        ]
