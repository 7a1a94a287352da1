"""The routes under /v1 that a party adds to those of `serve`."""

import asyncio
import io
from collections.abc import Callable, Sequence
from datetime import date
from ipaddress import ip_address

import segno
from fastapi import APIRouter, Request, Response, WebSocket

from wordcheck.errors import InputError
from wordcheck.service.json_routes import Json, OwnerOnlyError, read_json
from wordcheck.translation import spoken_code
from wordrush.store import stats
from wordrush.store.schema import reading
from wordrush.web.joining import is_secret
from wordrush.web.party import Party
from wordrush.web.sockets import serve_socket

Addresses = Callable[[], Sequence[str]]
"""Gives the URLs at which phones reach this server just now, the likeliest first."""


def is_owner(party: Party, request: Request) -> bool:
    """A wrong key is refused. Taken for a guest's, it would lose a game's history unseen."""
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        return False
    if not is_secret(key.strip(), party.owner_key):
        raise OwnerOnlyError("That is not the owner's key. Open the link in the terminal again.")
    return True


def preferred_language(request: Request) -> str | None:
    """The first that we speak of those in Accept-Language, which browsers list best first."""
    tags = (
        each.partition(";")[0] for each in request.headers.get("Accept-Language", "").split(",")
    )
    return next(filter(None, map(spoken_code, tags)), None)


def room_routes(party: Party, addresses: Addresses) -> APIRouter:
    routes = APIRouter(prefix="/v1", generate_unique_id_function=lambda route: route.name)

    def links(request: Request, code: str) -> list[str]:
        # A caller on another computer has found an address that works.
        own = [] if _is_local(request.url.hostname or "") else [_base(request)]
        return [f"{base}#room={code}" for base in dict.fromkeys([*own, *addresses()])]

    @routes.get("/party")
    async def about_party() -> Response:
        """Say which language the party was started in, if one was given."""
        return Json({"language": party.language})

    @routes.post("/rooms", status_code=201)
    async def open_room(request: Request) -> Response:
        """Open a room. Every setting is optional."""
        for_owner, headers = is_owner(party, request), request.headers
        has_body = "Transfer-Encoding" in headers or headers.get("Content-Length", "0") != "0"
        settings = await read_json(request) if has_body else {}
        if not isinstance(settings, dict):
            raise InputError("Send the settings as one JSON object, or {} for the usual ones.")
        options = party.usual_options(preferred_language(request)).changed(settings)
        room = await party.open(options, for_owner=for_owner)
        return Json({"code": room.code, "key": room.key}, 201)

    @routes.websocket("/rooms/{code}")
    async def room_socket(socket: WebSocket, code: str) -> None:
        await serve_socket(party, socket, code)

    @routes.get("/rooms/{code}")
    async def find_room(request: Request, code: str) -> Response:
        """Say whether a room is open, and give the links that join it."""
        room = party.find(code).room
        about = {"code": room.code, "phase": room.phase, "mode": room.options.mode}
        return Json(about | {"locked": room.locked, "links": links(request, room.code)})

    @routes.get("/rooms/{code}/qr.svg")
    async def qr_code(request: Request, code: str, link: int = 0) -> Response:
        """Draw one of the room's links as a QR code."""
        code = party.find(code).room.code
        found = links(request, code) or [f"{_base(request)}#room={code}"]
        if link not in range(len(found)):
            raise InputError(f"`link` must be from 0 to {len(found) - 1}.")
        drawn = io.BytesIO()
        segno.make_qr(found[link]).save(drawn, "svg", scale=8, light="#fff", omitsize=True)
        return Response(drawn.getvalue(), 200, {"Cache-Control": "no-cache"}, "image/svg+xml")

    @routes.get("/stats")
    async def history(request: Request, player: str | None = None) -> Response:
        """Give the owner what `wordrush stats --json` prints."""
        if not is_owner(party, request):
            raise OwnerOnlyError("The history needs the owner's key.")

        def read() -> object:
            with reading(party.home) as db:
                names = stats.names_like(db, player)
                return stats.report([stats.stats_of(db, name, date.today()) for name in names])

        return Json(await asyncio.to_thread(read), 200, {"Cache-Control": "no-store"})

    return routes


def _base(request: Request) -> str:
    scheme = "https" if request.headers.get("X-Forwarded-Proto") == "https" else "http"
    return f"{scheme}://{request.url.netloc}/"


def _is_local(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost"
