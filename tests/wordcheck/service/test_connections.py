import asyncio
import socket
from contextlib import asynccontextmanager, suppress

import pytest
import uvicorn
from fastapi import FastAPI, Request, Response, WebSocket

from wordcheck.service import Guard, listen, uvicorn_config
from wordcheck.service.connections import LimitedConnection

STALL = 0.2
GET = b"GET /quick HTTP/1.1\r\nHost: localhost\r\n\r\n"
POST = b"POST /quick HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n"


@pytest.fixture
def app(monkeypatch):
    monkeypatch.setattr(LimitedConnection, "stall_seconds", STALL)
    app = FastAPI()
    app.state.working = asyncio.Event()

    @app.api_route("/quick", methods=["GET", "POST"])
    async def quick(request: Request):
        while (await request.receive()).get("more_body"):
            pass

    @app.get("/slow")
    async def slow(seconds: float):
        app.state.working.set()
        await asyncio.sleep(seconds)

    @app.get("/large")
    async def large():
        app.state.working.set()
        return Response(bytes(30_000_000))

    @app.websocket("/socket")
    async def slow_socket(websocket: WebSocket):
        await websocket.accept()
        await asyncio.sleep(3 * STALL)
        await websocket.send_text("still here")

    return app


@asynccontextmanager
async def serving(app, sent, **options):
    """`sent` is on its way before the server starts, so a slow machine can't make it late."""
    with listen("127.0.0.1", 0) as listener:
        client = socket.create_connection(listener.getsockname())
        client.sendall(sent)
        reader, writer = await asyncio.open_connection(sock=client)
        server = uvicorn.Server(uvicorn_config(Guard(app), log_config=None, **options))
        running = asyncio.create_task(server.serve([listener]))
        try:
            async with asyncio.timeout(120):
                yield server, reader, writer
        finally:
            writer.close()
            server.should_exit = True
            await running


async def until_closed(reader):
    with suppress(ConnectionError):
        return await reader.read()
    return b""


@pytest.mark.parametrize(
    "sent", [b"", GET[:-2], POST + b"{", GET + GET[:9]], ids=["silent", "head", "body", "second"]
)
async def test_a_client_that_stalls_is_dropped(app, sent):
    async with serving(app, sent, timeout_keep_alive=600) as (_, reader, _):
        assert (await until_closed(reader)).count(b"200 OK") == sent.count(GET)


@pytest.mark.parametrize(
    ("sent", "drip"), [(GET[:-2], b"A: b\r\n"), (GET, b"\r\n")], ids=["headers", "line breaks"]
)
async def test_dripping_bytes_buys_no_time(app, sent, drip):
    async with serving(app, sent, timeout_keep_alive=1) as (_, reader, writer):
        closed = asyncio.create_task(until_closed(reader))
        while not closed.done():
            writer.write(drip)
            await asyncio.sleep(STALL / 4)
        assert closed.result().count(b"200 OK") <= sent.count(GET)


async def test_endless_headers_are_cut_off(app, monkeypatch):
    monkeypatch.setattr(LimitedConnection, "stall_seconds", 600)
    async with serving(app, GET[:-2]) as (_, reader, writer):
        writer.write(b"Long: " + b"x" * 2_000_000)
        assert await until_closed(reader) == b""


async def test_a_client_that_does_not_read_is_dropped(app):
    request = GET.replace(b"quick", b"large")
    async with serving(app, request, timeout_keep_alive=600) as (server, reader, _):
        await app.state.working.wait()
        while server.server_state.connections:
            await asyncio.sleep(0.01)
        assert len(await until_closed(reader)) < 30_000_000


async def test_the_servers_own_slowness_and_an_idle_spell_are_no_stall(app):
    request = GET.replace(b"quick", b"slow?seconds=%f" % (3 * STALL))
    async with serving(app, request) as (_, reader, writer):
        assert b"200 OK" in await reader.readuntil(b"null")
        await asyncio.sleep(3 * STALL)
        writer.write(GET)
        assert b"200 OK" in await reader.readuntil(b"null")


async def test_a_quiet_websocket_is_left_alone(app):
    upgrade = (
        b"GET /socket HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    )
    async with serving(app, upgrade, ws="auto") as (_, reader, _):
        assert (await reader.readuntil(b"still here")).startswith(b"HTTP/1.1 101")


async def test_a_request_that_outlasts_a_shutdown_gets_a_503(app, caplog):
    request = GET.replace(b"quick", b"slow?seconds=600")
    async with serving(app, request, timeout_graceful_shutdown=0) as (server, reader, _):
        await app.state.working.wait()
        server.should_exit = True
        assert (await reader.readuntil(b"}")).startswith(b"HTTP/1.1 503")
    assert "Traceback" not in caplog.text
