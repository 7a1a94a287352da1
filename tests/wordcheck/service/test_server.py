import os
import signal
import socket
from contextlib import ExitStack, suppress

import ifaddr
import pytest

from service_support import wait_until
from wordcheck import InputError
from wordcheck.service import network_addresses
from wordcheck.service.server import as_origin

CAT = {"answer": "cat", "category": "animals"}
ALLOW = "access-control-allow-origin"


def preflight(client, origin):
    asks = {
        "Origin": origin,
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type",
    }
    return client.options("/v1/check", headers=asks)


def test_other_origins_are_not_allowed_unless_named(client):
    assert ALLOW not in preflight(client, "https://game.example").headers
    reply = client.post("/v1/check", json=CAT, headers={"Origin": "https://game.example"})
    assert ALLOW not in reply.headers


@pytest.mark.parametrize("workers", ["1", "2"])
def test_serving_a_named_origin_until_ctrl_c(serve, home, workers):
    with serve(home, "--workers", workers, "--allow-origin", "https://Game.example/") as server:
        client, origin = server.client, "https://game.example"
        assert preflight(client, origin).headers[ALLOW] == origin
        assert ALLOW not in preflight(client, "https://other.example").headers
        for fields, status in ((CAT, 200), ({}, 422)):
            reply = client.post("/v1/check", json=fields, headers={"Origin": origin})
            assert (reply.status_code, reply.headers[ALLOW]) == (status, origin)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(120) == 0
    assert server.log.read_text() == ""
    assert not home.exists()


def test_any_host_is_taken_unless_one_is_named(client, serve, home):
    assert client.get("/v1/health", headers={"Host": "other.example"}).status_code == 200
    with serve(home, "--allow-host", "Words.example") as server:
        assert server.client.get("/", headers={"Host": "words.example:8000"}).status_code == 200
        refused = server.client.post("/v1/check", json=CAT, headers={"Host": "other.example"})
    assert refused.status_code == 400
    assert "--allow-host" in refused.json()["error"]


def test_stalled_clients_stop_neither_the_answers_nor_a_quiet_exit(serve, home):
    resource = pytest.importorskip("resource")

    def few_files():
        resource.setrlimit(resource.RLIMIT_NOFILE, (200, 200))

    head = b"POST /v1/check HTTP/1.1\r\nContent-Length: 99\r\n"
    with serve(home, preexec_fn=few_files) as server, ExitStack() as stalled:
        for sent in [b"", head, head + b"\r\n{"] * 100:
            connection = socket.create_connection(("127.0.0.1", server.port))
            stalled.enter_context(connection).sendall(sent)
            # This keeps the server in step, however slow the machine is.
            assert server.client.get("/v1/health", headers={"Connection": "close"}).is_success
        assert server.client.post("/v1/check", json=CAT).json()["accepted"]
        server.process.terminate()
        server.process.wait(120)
    assert "Traceback" not in server.log.read_text()


@pytest.mark.skipif(os.name != "posix", reason="It cleans up by process group.")
def test_workers_stop_when_their_parent_is_killed(serve, home):
    with serve(home, "--workers", "2", start_new_session=True) as server:
        try:
            server.process.kill()
            wait_until(lambda: port_is_free(server.port))
            # The workers share the parent's output, which ends when the last of them does.
            server.process.stdout.read()
        finally:
            with suppress(ProcessLookupError):
                os.killpg(server.process.pid, signal.SIGKILL)
    assert "Traceback" not in server.log.read_text()


def port_is_free(port):
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("*", "*"),
        ("http://localhost:3000/", "http://localhost:3000"),
        ("https://game.example:443", "https://game.example"),
        ("http://[::1]:80", "http://[::1]"),
    ],
)
def test_an_origin_is_put_as_a_browser_puts_it(given, origin):
    assert as_origin(given) == origin


@pytest.mark.parametrize("given", ["", "game.example", "https://game.example/a", "https://a\nb"])
def test_what_is_no_origin(given):
    with pytest.raises(InputError, match="is no origin"):
        as_origin(given)


@pytest.mark.parametrize(
    ("bound", "addresses"),
    [
        ("127.0.0.1", []),
        ("::1", []),
        ("10.0.0.7", ["10.0.0.7"]),
        ("0.0.0.0", ["192.168.1.20", "10.0.0.7", "172.17.0.1"]),
        ("::", ["fd00::7"]),
    ],
)
def test_where_other_devices_reach_it(monkeypatch, bound, addresses):
    own = ["127.0.0.1", "172.17.0.1", "169.254.3.3", "10.0.0.7", "192.168.1.20"]
    own += [("::1", 0, 0), ("fe80::1", 0, 2), ("fd00::7", 0, 0)]
    adapter = ifaddr.Adapter("net", "net", [ifaddr.IP(ip, 24, "net") for ip in own])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    assert network_addresses(bound) == addresses
