"""The routes by which a page on this computer has the referee listen. No sound is stored."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from ipaddress import ip_address
from typing import TYPE_CHECKING

from fastapi import APIRouter, Request, Response
from starlette.exceptions import HTTPException

from wordcheck.service.json_routes import Json
from wordrush.listening import NOTHING, RATE, Hearing
from wordrush.live.ear import Question
from wordrush.web.joining import is_secret
from wordrush.web.party import Party
from wordrush.web.room_loop import RoomLoop

if TYPE_CHECKING:
    from wordrush.listening.recogniser import Recogniser

MOST_SECONDS = 6
MOST_BYTES = MOST_SECONDS * RATE * 2
MOST_WAITING = 4


def listening_routes(party: Party, recogniser: "Recogniser | None") -> APIRouter:
    routes = APIRouter(prefix="/v1", generate_unique_id_function=lambda route: route.name)
    thread, places = ThreadPoolExecutor(1), asyncio.Semaphore(MOST_WAITING)

    def room_for(request: Request, code: str) -> RoomLoop:
        if recogniser is None:
            raise HTTPException(404, "This server isn't listening. Start it with --listen")
        if not _is_from_here(request):
            raise HTTPException(403, "Sound is taken only from the computer that runs wordrush")
        loop = party.find(code)
        key = request.headers.get("Authorization", "").removeprefix("Bearer ").strip()
        if not (is_secret(key, loop.room.key) or is_secret(key, party.owner_key)):
            raise HTTPException(403, "Listening needs the room's key or the owner's")
        return loop

    def hear(sound: bytes, question: Question) -> Hearing:
        from wordrush.listening.sound import from_bytes

        assert recogniser is not None
        return recogniser.hear(from_bytes(sound), question.category, question.letters)

    @routes.get("/listening")
    async def listening(request: Request) -> Response:
        """Say whether this server listens, and whether it would take the caller's sound."""
        return Json({"listens": recogniser is not None, "here": _is_from_here(request)})

    @routes.post("/rooms/{code}/speaking")
    async def start_speaking(request: Request, code: str) -> Response:
        """In practice, say that the player has begun to speak."""
        loop = room_for(request, code)
        if live := loop.room.live:
            await loop.between_messages(partial(live.ear.start_speaking, party.clock()))
        return Json({"speaking": bool(live and live.ear.speech)})

    @routes.post("/rooms/{code}/sound")
    async def take_sound(request: Request, code: str, answer: int | None = None) -> Response:
        """Hear the tap with this number, or else the speech in practice."""
        loop = room_for(request, code)
        sound, arrived = await _read(request), party.clock()
        if places.locked():
            raise HTTPException(429, "The referee is still hearing earlier words")
        live, question = loop.room.live, None
        if live:
            question = live.ear.speech if answer is None else live.ear.take_tap(answer)
        if not (live and question):
            raise HTTPException(409, "No word is waiting to be heard")
        hearing = NOTHING
        try:
            async with places:
                running = asyncio.get_running_loop()
                hearing = await running.run_in_executor(thread, hear, sound, question)
        finally:
            settle = partial(live.ear.hear, question, hearing, arrived - question.at)
            await loop.between_messages(settle)
        return Json({"certainty": hearing.certainty})

    return routes


async def _read(request: Request) -> bytes:
    sound = bytearray()
    async for chunk in request.stream():
        sound += chunk
        if len(sound) > MOST_BYTES:
            raise HTTPException(413, f"Send at most {MOST_SECONDS} seconds of sound")
    return bytes(sound)


def _is_from_here(request: Request) -> bool:
    """A proxy on this computer passes on other computers' calls, and says so in a header."""
    if request.client is None or {"forwarded", "x-forwarded-for"} & set(request.headers):
        return False
    try:
        return ip_address(request.client.host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return False
