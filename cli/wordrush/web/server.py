"""Running the party's server on a port that is already open."""

import asyncio
import gc
import socket
import sys
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import uvicorn

from wordcheck.service import network_addresses, url_of, uvicorn_config
from wordrush.web import limits
from wordrush.web.app import create_app
from wordrush.web.clock import ServerClock
from wordrush.web.party import Party
from wordrush.web.sockets import PING_EVERY, TimedSocket

if TYPE_CHECKING:
    from wordrush.listening.recogniser import Recogniser

# While a thread loads a pack, the event loop waits this many seconds for the interpreter after
# every read and write. There are thousands of those a second, so Python's 5 ms would swamp it.
SWITCH_INTERVAL = 0.00005

Announce = Callable[[str, str], None]
"""Is given the first room's code, and the part after # of the link to its table page."""


def run(
    listener: socket.socket,
    home: Path,
    hosts: Collection[str],
    first_letters: str,
    announce: Announce,
    language: str | None = None,
    recogniser: "Recogniser | None" = None,
) -> bool:
    """Serve until interrupted. False if the server could not start."""
    bound, port = listener.getsockname()[:2]
    party = Party(home, ServerClock(), first_letters, language)
    party.restore()
    # The addresses are read each time, since the cure for a bad network is to join another.
    app = create_app(
        party, lambda: [url_of(ip, port) for ip in network_addresses(bound)], hosts, recogniser
    )
    config = uvicorn_config(
        app,
        ws=TimedSocket,
        ws_max_size=limits.MESSAGE_BYTES,
        ws_ping_interval=PING_EVERY,
        ws_ping_timeout=60,
        ws_per_message_deflate=False,
    )
    server = uvicorn.Server(config)

    async def warm() -> None:
        await party.warm()
        gc.freeze()  # Sweeping the libraries and lexicons for garbage would stall every room.

    async def serve() -> None:
        async with party.running():
            room = await party.table_room()
            announce(room.code, f"table={room.code}&key={room.key}&owner={party.owner_key}")
            await asyncio.gather(server.serve([listener]), warm())

    sys.setswitchinterval(SWITCH_INTERVAL)
    with (
        suppress(KeyboardInterrupt),
        asyncio.Runner(loop_factory=config.get_loop_factory()) as loop,
    ):
        loop.run(serve())
    return server.started
