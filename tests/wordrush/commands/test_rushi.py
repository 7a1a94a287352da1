import subprocess
import sys

import pytest
from typer.testing import CliRunner

from rushi_support import BLUE_WINS, GREEN_IS_LOST, MUST_PASS, START
from wordrush.main import app
from wordrush.rushi import Board
from wordrush.rushi.lesson import EXERCISES

PEOPLE = ("--plain", "--green", "person")


def rushi(*arguments, typed=()):
    return CliRunner().invoke(app, ["rushi", *arguments], input="\n".join([*typed, ""]))


def test_perft_prints_only_the_count():
    assert rushi("perft", "2").stdout == "3136\n"
    assert rushi("perft", "3", "--position", MUST_PASS).stdout == "37\n"
    assert rushi("perft", "1", "--directions", "8").stdout == "112\n"


def test_perft_is_interrupted_cleanly(monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("wordrush.rushi.rules._legal", interrupted)
    result = rushi("perft", "12")
    assert (result.exit_code, result.stdout) == (130, "")
    assert "Interrupted" in result.stderr


def test_best_never_resigns():
    result = rushi("best", "--position", GREEN_IS_LOST)
    assert result.stdout.strip() in map(str, Board(GREEN_IS_LOST).legal_moves)


def test_a_batch_keeps_a_line_for_each_position():
    result = rushi("best", "--batch", "-", typed=[BLUE_WINS, "\x1b[2J" * 999, "", MUST_PASS])
    first, error, last = result.stdout.splitlines()
    assert (first, last, result.exit_code) == ("b4c5", "pass", 2)
    assert error.startswith("error: line 2:")
    assert error.isprintable()


def test_a_batch_answers_each_line_before_the_next_is_sent():
    command = [sys.executable, "-m", "wordrush", "rushi", "best", "--batch", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
        for position, move in ((BLUE_WINS, "b4c5"), (MUST_PASS, "pass")):
            print(position, file=bot.stdin, flush=True)
            assert bot.stdout.readline() == move + "\n"
    assert bot.returncode == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["perft", "1", "--position", START.replace(" b ", " g ")], "Field 3"),
        (["perft", "--", "-1"], "0 or more"),
        (["best", "--seconds", "nan"], "Seconds must"),
        (["best", "--batch", "-", "--position", START], "not both"),
        (["best", "--batch", "no such file"], "Can't read"),
        (["best", "--position", "LLLLLL/6/6/2s1p1/l1ll1l Xa g - 61"], "game is over"),
        (["--ranks", "9"], "5, 6 or 7"),
        (["--ranks", "6", "perft", "1"], "--ranks does nothing"),
        (["resume"], "no unfinished game"),
        (["record", "7"], "no game 7"),
        (["replay", "."], "Can't read"),
    ],
)
def test_a_wrong_call_names_its_cause(arguments, cause):
    result = rushi(*arguments)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_a_plain_game_is_left_resumed_recorded_and_replayed(tmp_path):
    first = rushi(*PEOPLE, typed=["b1b2N", "b1c2N", "a5a4S", "undo", "position", "quit"]).stdout
    assert "not at b2" in first
    assert "sxppxs/6/6/2N3/N1PPXN Xa g - 1" in first
    assert "wordrush rushi resume 1" in first
    assert "Blue wins: Green resigned" in rushi("resume", typed=["resign"]).stdout
    assert "is over" in rushi("resume", "1").stderr
    assert "person v person, 1 played. Blue wins" in rushi("games").stdout
    record = tmp_path / "game.toml"
    record.write_text(rushi("record").stdout)
    replayed = rushi("replay", str(record)).stdout
    assert "1. b1c2N" in replayed
    assert replayed == rushi("replay", "1").stdout


def test_plain_hints_lists_and_draws():
    typed = ["hint", "moves", "help", "draw", "n", "draw", "y"]
    said = rushi(*PEOPLE, "--position", BLUE_WINS, typed=typed).stdout
    for part in ("Hint: b4c5", "@b4", "Never twice", "Green declines", "A draw, by agreement"):
        assert part in said


def test_the_bot_opens_as_blue_and_waits_for_the_person():
    said = rushi("--blue", "beginner").stdout
    assert "Green: person" in said
    assert "Turn 2. Deadline in 99. Green to move." in said


def test_two_bots_finish_a_game_and_a_seed_repeats_it():
    bots = ("--blue", "beginner", "--green", "casual", "--seed", "3", "--seconds", "60")
    first, second = (rushi(*bots).stdout.splitlines() for _ in range(2))
    assert first[:-1] == second[:-1]
    assert first[-1].endswith("replay 1")


def test_the_plain_lesson():
    said = rushi("lesson", typed=["@a1", "hint", *(step.answer for step in EXERCISES)]).stdout
    for part in ("not the one asked for", "Hint: f1f2", "You have won!", "Play one now", "Now try"):
        assert part in said


def test_the_lesson_leads_into_a_game_whose_moves_work_on_a_cyrillic_layout():
    said = rushi("lesson", typed=[*(step.answer for step in EXERCISES), "y", "и1с2Т"]).stdout
    assert "1. b1c2N" in said.partition("Play one now")[2]
