"""Opening the port, and running uvicorn on it."""

import errno
import multiprocessing
import re
import signal
import socket
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import uvicorn
from uvicorn.supervisors import Multiprocess

from wordcheck.errors import InputError
from wordcheck.service.api import create_app
from wordcheck.service.connections import LimitedConnection

# What a browser puts in its Origin header; it leaves out a scheme's usual port.
_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://([a-z0-9_.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?")
_USUAL_PORT = re.compile(r"^(http://.*):80$|^(https://.*):443$")

_UVICORN_OPTIONS: dict[str, Any] = {
    "log_level": "warning",
    "access_log": False,
    "proxy_headers": False,
    "server_header": False,
    "http": LimitedConnection,
    "ws": "none",
    # Longer than load balancers keep an idle connection, so that they close it first.
    "timeout_keep_alive": 75,
    "timeout_graceful_shutdown": 5,
}


def as_origin(text: str) -> str:
    origin = _USUAL_PORT.sub(r"\1\2", text.strip().lower().removesuffix("/"))
    if origin != "*" and not _ORIGIN.fullmatch(origin):
        raise InputError(
            f'"{text}" is no origin. Give a scheme and a host, like https://example.org, or "*".'
        )
    return origin


def listen(host: str, port: int) -> socket.socket:
    """Callers that come while the workers are starting wait in this socket's queue."""
    if not host.strip():
        raise _not_ours(host)  # Some systems read an empty host as every network.
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise _not_ours(host) from None
    family, _, _, _, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    try:
        listener = socket.create_server(address, family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(
                f"Port {port} is in use. Stop the program that has it, or give another --port."
            ) from None
        if error.errno == errno.EACCES:
            raise InputError(f"You may not open port {port}. Give a --port over 1023.") from None
        raise _not_ours(host) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _not_ours(host: str) -> InputError:
    return InputError(
        f'"{host}" is no address of this computer. '
        "Give --host 127.0.0.1 for this computer alone, or 0.0.0.0 for the local network too."
    )


def uvicorn_config(app: Any, **options: Any) -> uvicorn.Config:
    """The settings of `serve`, with its limits on stalled clients. `options` override them."""
    return uvicorn.Config(app, **(_UVICORN_OPTIONS | options))


def run(
    listener: socket.socket, home: Path, origins: Sequence[str], hosts: Sequence[str], workers: int
) -> bool:
    """Serve until interrupted. False if the server could not start."""
    app = partial(create_app, home, origins, hosts)
    if workers > 1:
        # uvicorn calls this in each worker, once a second.
        watch = {"callback_notify": _stop_if_orphaned, "timeout_notify": 0}
        Multiprocess(uvicorn_config(app, factory=True, workers=workers, **watch), [listener]).run()
        return True
    server = uvicorn.Server(uvicorn_config(app, factory=True, workers=1))
    with suppress(KeyboardInterrupt):
        server.run([listener])
    return server.started


async def _stop_if_orphaned() -> None:
    """A parent that is killed can't stop its workers, and they would keep the port for ever."""
    parent = multiprocessing.parent_process()
    if parent and not parent.is_alive():
        signal.raise_signal(signal.SIGTERM)
