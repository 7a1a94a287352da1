"""The page for a table's phone: its files, and the one question that /v1 doesn't answer."""

from pathlib import Path

from fastapi import APIRouter, FastAPI, Request, Response

from wordcheck import sentences
from wordcheck.packs.format import MAX_ANSWER
from wordcheck.service.json_routes import JsonRoute
from wordcheck.service.judging import Pace, read_row
from wordcheck.service.packs import Packs, Snapshot

_FILES = {
    "/": ("index.html", "text/html"),
    "/page/style.css": ("style.css", "text/css"),
    "/page/main.js": ("main.js", "text/javascript"),
    "/page/round.js": ("round.js", "text/javascript"),
    "/page/service.js": ("service.js", "text/javascript"),
    "/page/icon.svg": ("icon.svg", "image/svg+xml"),
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # After an upgrade, a phone must not mix old files with new.
    "Cache-Control": "no-cache",
}


def add_routes(api: FastAPI, packs: Packs) -> None:
    folder = Path(__file__).parent
    contents = {url: ((folder / name).read_bytes(), kind) for url, (name, kind) in _FILES.items()}

    async def file(request: Request) -> Response:
        content, kind = contents[request.scope["path"]]
        return Response(content, headers=_HEADERS, media_type=kind)

    for url in contents:
        api.add_route(url, file, include_in_schema=False)

    async def repeat(_: Request, fields: object) -> object:
        return await find_repeat(packs.current(), fields)

    questions = APIRouter(route_class=JsonRoute, include_in_schema=False)
    questions.post("/page/repeat")(repeat)
    api.include_router(questions)


async def find_repeat(packs: Snapshot, fields: object) -> object:
    """Whether a refused answer is among `said`, as a word that the table allowed may be.

    A verdict can't tell: `not-in-category` and `adjective` come before `repeat`.
    """
    row = read_row(fields).row
    language = (await packs.category(row.category)).language
    forms, pace = language.word_forms(row.answer[:MAX_ANSWER]), Pace()
    for earlier in row.said:
        await pace.give_way()
        if forms & language.word_forms(earlier[:MAX_ANSWER]):
            return {"message": str(sentences.repeat(earlier))}
    return {"message": None}
