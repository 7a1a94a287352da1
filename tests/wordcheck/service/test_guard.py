import pytest
from fastapi import FastAPI, WebSocket
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from wordcheck import InputError
from wordcheck.service import Guard, as_host, is_allowed_host

NAMES = [as_host(name) for name in ("Words.example:8000", "*.home.example", "bücher.example")]


@pytest.mark.parametrize(
    "host",
    [
        *("words.example", "WORDS.example.:80", "tv.home.example", "xn--bcher-kva.example"),
        *("localhost:8000", "127.0.0.1", "192.168.1.20:8000", "[::1]:8000"),
    ],
)
def test_an_allowed_host(host):
    assert is_allowed_host(host, NAMES)


@pytest.mark.parametrize(
    "host",
    [
        *("", "other.example", "words.example.other.example", "nothome.example", "home.example"),
        *("127.0.0.1.other.example", "localhost@other.example", "localhost:x", "[words]"),
    ],
)
def test_a_refused_host(host):
    assert not is_allowed_host(host, NAMES)
    assert is_allowed_host(host, [as_host("*")])


@pytest.mark.parametrize("given", ["", "*.", "a*.example", "a b", "a..b", "http://words.example"])
def test_what_is_no_host_name(given):
    with pytest.raises(InputError, match="is no host name"):
        as_host(given)


def test_a_websocket_is_checked_too():
    app = FastAPI()

    @app.websocket("/")
    async def greet(websocket: WebSocket):
        await websocket.accept()
        await websocket.send_text("hello")

    client = TestClient(Guard(app, NAMES))
    with client.websocket_connect("ws://words.example/") as websocket:
        assert websocket.receive_text() == "hello"
    with pytest.raises(WebSocketDisconnect), client.websocket_connect("ws://other.example/"):
        pass
