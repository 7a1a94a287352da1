import os

import pytest

from wordrush.terminal.lines import LONGEST_LINE, Lines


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
