"""Second windows, closed terminals, and quitting early."""

import json
import os
import signal
import subprocess
import sys

import pytest

from rush_support import (
    answer,
    few_animals,
    kept_in,
    live_game,
    live_practice,
    piped,
    read_until,
    run,
    send,
    started,
)
from wordrush.live import LiveGame, commands
from wordrush.rush import BotLevel, Player, with_bots


def stats():
    return json.loads(run("stats", "--json").stdout)


def lose(live, rounds=1):
    for _ in range(rounds):
        send(started(live), commands.Concede, live.round.turn)
    live.archive.flush()


def second_window(home, first):
    library, archive = kept_in(home)
    uid, match = archive.last_game()
    return LiveGame(library, archive, match, uid, first.clock)


def test_a_finished_game_outlasts_a_window_that_resumed_it(home):
    first = live_game(home, "Annabel", "Bo")
    lose(first)
    second = second_window(home, first)
    lose(first, 2)
    lose(second)
    assert (stats()["games"], stats()["wins"]) == (2, 1)
    assert [len(each.match().game.losers) for each in second.archive.saved_games()] == [2]
    assert len(run("stats", "--csv", "-").stdout.splitlines()) == 1 + 2 * 4


def test_two_windows_that_play_on_keep_a_game_each(home):
    first = live_game(home, "Annabel", "Bo", "Cy")
    lose(first)
    second = second_window(home, first)
    for live in (second, first, first, second, second):
        lose(live)
    assert [len(each.match().game.losers) for each in first.archive.saved_games()] == [4, 3]


def test_one_window_that_resumes_keeps_one_game(home):
    first = live_game(home, "Annabel", "Bo")
    lose(first)
    lose(second_window(home, first))
    assert len(first.archive.saved_games()) == 1


def test_quitting_after_being_knocked_out_keeps_the_result(home):
    live = live_game(home, *with_bots([Player("Annabel")], [BotLevel.EASY] * 2))
    lose(live, 3)
    assert "bots played the rest" in str(live.close()[0])
    assert (stats()["games"], stats()["wins"], live.archive.saved_games()) == (1, 0, [])


def test_practice_is_stored_word_by_word_for_a_window_that_gets_no_warning(home):
    live = started(live_practice(home))
    for _ in range(2):
        answer(live)
    live.archive.flush()
    assert (stats()["rounds"], stats()["accepted"]) == (1, 2)
    assert live.archive.form_of("Ann").shown == {}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals.")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_a_signal_ends_practice_as_quitting_does(home, name):
    few_animals(home)
    with piped("practice", "--plain", "-c", "animals", "-l", "CD", "--untimed") as process:
        process.stdin.write("cat\ndzzqxjvqk\n")
        read_until(process, "refused")
        process.send_signal(getattr(signal, name))
        assert read_until(process, "Score") == "Score: 1 word"
        assert process.wait() == 0
    assert "dzzqxjvqk" in run("stats", "--csv", "-").stdout


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such terminal device.")
def test_closing_the_terminal_under_the_full_screen_stores_the_round(home):
    import pty

    few_animals(home)
    window, device = pty.openpty()
    command = [sys.executable, "-m", "wordrush", "practice", "-c", "animals", "-l", "CD"]
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), device)
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "80", "LINES": "24"}
    with subprocess.Popen([*command, "--untimed"], env=environment, **streams) as process:
        os.close(device)
        for wanted, keys in ((b"ANIMALS", b"dzzqxjvqk\r"), (b"list", b"")):
            seen = b""
            while wanted not in seen:
                seen += os.read(window, 65536)
            os.write(window, keys)
        os.close(window)
        process.send_signal(signal.SIGHUP)
    assert "dzzqxjvqk" in run("stats", "--csv", "-").stdout
