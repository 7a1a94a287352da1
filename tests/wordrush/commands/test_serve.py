import errno
import io
import socket

import pytest
import segno
from typer.testing import CliRunner

from wordcheck.service import server
from wordrush.commands.serve import announce
from wordrush.main import app


def serve(*options):
    return CliRunner().invoke(app, ["serve", *options])


@pytest.fixture(autouse=True)
def bound(monkeypatch):
    """The addresses that the command would have served on."""
    addresses = []

    def run(listener, *_):
        addresses.append(listener.getsockname())
        return True

    monkeypatch.setattr(server, "run", run)
    return addresses


def test_it_binds_to_loopback_and_says_how_to_let_phones_in(bound):
    result = serve("--port", "0")
    [(host, port)] = bound
    assert (result.exit_code, host) == (0, "127.0.0.1")
    assert f"http://127.0.0.1:{port}/" in result.stdout
    assert "--host 0.0.0.0" in result.stdout
    assert "█" not in result.stdout


def test_a_port_in_use():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = serve("--port", str(port))
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"Port {port} is in use" in result.stderr


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        ("create_server", OSError(errno.EACCES, ""), "over 1023"),
        ("create_server", OSError(errno.EADDRNOTAVAIL, ""), "no address of this computer"),
        ("getaddrinfo", socket.gaierror(), "no address of this computer"),
        ("getaddrinfo", UnicodeError(), "no address of this computer"),
    ],
)
def test_what_the_system_refuses(monkeypatch, call, error, cause):
    def refuse(*_, **__):
        raise error

    monkeypatch.setattr(socket, call, refuse)
    result = serve("--port", "0")
    assert result.exit_code == 2
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--port", "65536", "65535"),
        ("--port", "-1", "--port"),
        ("--workers", "0", "--workers"),
        ("--host", "", "no address"),
        ("--allow-host", "https://words.example/", "is no host name"),
        ("--allow-origin", "game.example", "is no origin"),
    ],
)
def test_a_wrong_option(bound, option, value, cause):
    result = serve("--port", "0", option, value)
    assert (result.exit_code, bound) == (2, [])
    assert cause in result.stderr


def test_the_local_network_gets_its_address_and_a_qr_code(capsys):
    announce("0.0.0.0", 8000, ["192.168.1.20", "10.0.0.7"])
    printed = capsys.readouterr().out
    code = io.StringIO()
    segno.make_qr("http://192.168.1.20:8000/").terminal(code, compact=True)
    assert "open http://192.168.1.20:8000/\n" + code.getvalue() in printed
    assert "try http://10.0.0.7:8000/" in printed
    assert "0.0.0.0" not in printed


def test_a_terminal_without_blocks_gets_the_address_alone(monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), encoding="latin-1")
    monkeypatch.setattr("sys.stdout", terminal)
    announce("::", 8000, ["fd00::7"])
    assert b"open http://[fd00::7]:8000/\nAnyone" in terminal.buffer.getvalue()


def test_no_network(capsys):
    announce("0.0.0.0", 8000, [])
    assert "on no network" in capsys.readouterr().out
