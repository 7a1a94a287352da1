import signal

import ifaddr
import pytest

from wordcheck import InputError
from wordcheck.service.server import as_origin, network_addresses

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
