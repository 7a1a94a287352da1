"""What is checked before any route sees a request: its Host, and the size that it declares."""

import asyncio
import re
from collections.abc import Collection
from ipaddress import ip_address

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from wordcheck.errors import InputError
from wordcheck.service.json_routes import Json, TooLargeError, declares_too_much, error_reply

_HOST = re.compile(r"(?:\[(?P<address>[0-9a-f:.]+)\]|(?P<name>[a-z0-9_.-]+))(?::[0-9]{0,5})?")


def _without_port(host: str) -> str | None:
    found = _HOST.fullmatch(host.lower())
    return (found["address"] or found["name"]).removesuffix(".") if found else None


def as_host(text: str) -> str:
    """A value of --allow-host, in the form that `is_allowed_host` compares."""
    given = text.strip()
    wildcard = "*." if given.startswith("*.") else ""
    try:
        # A browser sends a name such as bücher.example in its ASCII form.
        name = _without_port(given.removeprefix(wildcard).encode("idna").decode())
    except UnicodeError:
        name = None
    if not name and given != "*":
        raise InputError(
            f'"{text}" is no host name. Give one like words.example.org, *.example.org or "*".'
        )
    return wildcard + name if name else given


def is_allowed_host(header: str, names: Collection[str]) -> bool:
    """Another site can point a name of its own at this computer, and then read it as that site.

    It can't do so with localhost or an IP address, so those are always allowed.
    """
    if "*" in names:
        return True
    host = _without_port(header)
    if not host:
        return False
    endings = tuple(name[1:] for name in names if name.startswith("*."))
    return host == "localhost" or host in names or host.endswith(endings) or _is_address(host)


def _is_address(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


class Guard:
    """ASGI middleware. `hosts` are the allowed names, as `as_host` gives them."""

    def __init__(self, app: ASGIApp, hosts: Collection[str] = ()) -> None:
        self._app = app
        self._hosts = hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan" and (refusal := self._refusal(scope)):
            await refusal(scope, receive, send)
        elif scope["type"] == "http":
            await self._answer(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    def _refusal(self, scope: Scope) -> ASGIApp | None:
        host = Headers(scope=scope).get("host", "")
        if not is_allowed_host(host, self._hosts):
            message = (
                f'This server does not answer to the name "{host[:100]}". '
                "Use its IP address, or start it with --allow-host and that name."
            )
            return Json({"error": message}, 400) if scope["type"] == "http" else WebSocketClose()
        if scope["type"] == "http" and declares_too_much(scope):
            return error_reply(TooLargeError())
        return None

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        replying = False

        async def noting_send(message: Message) -> None:
            nonlocal replying
            replying = True
            await send(message)

        try:
            await self._app(scope, receive, noting_send)
        except asyncio.CancelledError:
            # uvicorn cancels a request that outlasts a shutdown, and would print a traceback.
            if not replying:
                stopping = Json({"error": "The server is stopping. Send the request again."}, 503)
                await stopping(scope, receive, send)
