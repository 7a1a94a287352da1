import io
import os
import sys

import pytest

from wordrush.terminal.lines import LONGEST_LINE, Lines, yes_or_no


@pytest.fixture
def pipe(monkeypatch):
    reader, writer = os.pipe()
    with os.fdopen(reader, encoding="utf-8") as stdin, os.fdopen(writer, "wb", buffering=0) as feed:
        monkeypatch.setattr("sys.stdin", stdin)
        yield feed


def test_a_wait_times_out_and_any_bytes_make_a_line(pipe):
    lines = Lines()
    assert lines.read(0) is None
    pipe.write("é熊\r\n".encode() + b"\xff\n" + b"x" * 20_000 + b"\nlast")
    pipe.close()
    assert [lines.read().text for _ in range(4)] == ["é熊", "\ufffd", "x" * LONGEST_LINE, "last"]
    for _ in range(2):
        with pytest.raises(EOFError):
            lines.read()


def test_escapes_are_printed_as_text(pipe, capsys):
    lines = Lines()
    pipe.write(b"\x1b[2J\nYes\n")
    pipe.close()
    assert lines.confirm("\x1b[2J?")
    assert capsys.readouterr().out == "\\x1b[2J? (y/n)\n" * 2
    with pytest.raises(EOFError):
        lines.read()


class WindowsConsole(io.RawIOBase):
    """Like Python's own, which reads UTF-16 from the console and gives UTF-8."""

    def __init__(self, typed):
        self._data = io.BytesIO(typed.encode())

    def readable(self):
        return True

    def readinto(self, buffer):
        return self._data.readinto(memoryview(buffer)[:3])  # It may split a character.


def test_a_windows_console_is_not_read_in_its_code_page(monkeypatch):
    stdin = io.TextIOWrapper(io.BufferedReader(WindowsConsole("їжак\r\n")), encoding="utf-8")
    monkeypatch.setattr(WindowsConsole, "fileno", lambda _: 0)
    monkeypatch.setattr("os.read", lambda *_: "їжак\r\n".encode("cp866"))
    monkeypatch.setattr("sys.stdin", stdin)
    assert Lines().read().text == "їжак"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1251"])
def test_a_windows_pipe_may_hold_utf8_or_the_code_page(pipe, encoding):
    sys.stdin.reconfigure(encoding="cp1251")
    pipe.write("їжак\r\n".encode(encoding))
    assert Lines().read().text == "їжак"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("н", True), ("Т", False), ("так", True), ("ні", False), ("нет", False), ("кіт", None)],
)
def test_yes_and_no_on_a_cyrillic_layout(typed, meant):
    assert yes_or_no(typed) is meant
