"""The application that `wordrush party` runs: the pages, the rooms, and the routes of `serve`."""

from collections.abc import Collection
from functools import partial
from typing import TYPE_CHECKING

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

from wordcheck.errors import UserError
from wordcheck.service import Guard, Packs, v1_routes
from wordcheck.service.json_routes import Json, error_reply
from wordcheck.translation import SOURCE_LANGUAGE, speaker
from wordrush.store.classes import NoSuchClassError
from wordrush.web import pages
from wordrush.web.class_routes import class_routes
from wordrush.web.listening import listening_routes
from wordrush.web.origin import SameOrigin
from wordrush.web.pack_routes import pack_routes
from wordrush.web.party import Party
from wordrush.web.protocol import Code, RoomError
from wordrush.web.routes import Addresses, is_owner, preferred_language, room_routes

if TYPE_CHECKING:
    from wordrush.listening.recogniser import Recogniser

_STATUSES = {Code.NO_ROOM: 404, Code.FULL: 503}


def create_app(
    party: Party,
    addresses: Addresses,
    hosts: Collection[str] = (),
    recogniser: "Recogniser | None" = None,
) -> ASGIApp:
    api = FastAPI(
        title="wordrush party", version="1", docs_url=None, redoc_url=None, redirect_slashes=False
    )
    for kind in (UserError, HTTPException, RequestValidationError, ClientDisconnect):
        api.add_exception_handler(kind, _refusal)
    api.include_router(room_routes(party, addresses))
    api.include_router(class_routes(party))
    api.include_router(pack_routes(party))
    api.include_router(listening_routes(party, recogniser))
    # Loading every pack ahead would slow the first game, which loads its own.
    api.include_router(v1_routes(Packs(party.home, preload=False), partial(is_owner, party)))
    pages.add_routes(api)
    return Guard(SameOrigin(api, hosts), hosts)


async def _refusal(request: Request, error: Exception) -> Json:
    if isinstance(error, UserError):
        error.args = (speaker(preferred_language(request) or SOURCE_LANGUAGE)(error),)
    match error:
        case RoomError():
            return Json({"error": str(error)}, _STATUSES.get(error.code, 422))
        case NoSuchClassError():
            return Json({"error": str(error)}, 404)
        case UserError():
            return error_reply(error)
        case HTTPException():
            return Json({"error": f"{error.detail}."}, error.status_code, error.headers)
        case RequestValidationError():
            first = error.errors()[0]
            return Json({"error": f"`{first['loc'][-1]}`: {first['msg']}."}, 422)
    return Json({"error": "The request was cut short."}, 400)
