"""What every command does when its surroundings fail."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from wordcheck import Referee
from wordrush import main
from wordrush.commands import check

WORDRUSH = [sys.executable, "-m", "wordrush"]
CAT = ["check", "cat", "-c", "animals"]
FULL = Path("/dev/full")


@pytest.mark.skipif(not FULL.exists(), reason="needs /dev/full")
@pytest.mark.parametrize(
    "arguments",
    [CAT, ["categories"], ["--help"], ["pack", "show", "months"], ["rushi", "perft", "1"]],
)
def test_output_that_cannot_be_written_is_an_error_and_no_refusal(arguments):
    with FULL.open("w") as full:
        run = subprocess.run(
            [*WORDRUSH, *arguments], stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert run.returncode == 2
    assert run.stderr.startswith("Error: Can't write the output: No space left")
    assert run.stderr.count("\n") == 1


def test_a_closed_pipe_is_no_refusal_and_says_nothing():
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run([*WORDRUSH, *CAT], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (2, b"")


def test_windows_is_not_asked_to_expand_stars_in_arguments(monkeypatch):
    asked = {}
    monkeypatch.setattr(main, "app", lambda **options: asked.update(options))
    monkeypatch.setattr(main.atexit, "register", lambda _: None)
    main.run()
    assert asked["windows_expand_args"] is False


def test_colour_goes_through_typers_echo_which_windows_consoles_need(monkeypatch):
    echoed = []
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr(check.typer, "echo", echoed.append)
    check._say(check._as_text(Referee().check("May", "months")))
    assert echoed[0].startswith("\x1b[32m")
