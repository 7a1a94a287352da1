import signal
import subprocess
from types import SimpleNamespace

import pytest

import environment


def test_on_windows_ctrl_c_is_left_to_the_child(monkeypatch):
    def child(command):
        signal.raise_signal(signal.SIGINT)
        return 130

    before = signal.getsignal(signal.SIGINT)
    monkeypatch.setattr(environment, "os", SimpleNamespace(name="nt"))
    monkeypatch.setattr(subprocess, "call", child)
    try:
        with pytest.raises((SystemExit, KeyboardInterrupt)) as ending:
            environment.hand_over("-m", "wordrush")
    finally:
        signal.signal(signal.SIGINT, before)
    assert ending.value.args == (130,)


def test_ctrl_c_during_set_up_says_how_to_go_on(monkeypatch, tmp_path):
    def interrupted(*arguments, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr(environment, "VENV", tmp_path)
    monkeypatch.setattr(environment.venv, "create", interrupted)
    with pytest.raises(SystemExit, match="Run the same command again"):
        environment.prepare()
