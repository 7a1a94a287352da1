"""The application that `wordrush serve` runs: the /v1 routes and the page."""

from collections.abc import Sequence
from pathlib import Path

from fastapi import FastAPI, Request
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp

from wordcheck.service import page
from wordcheck.service.guard import Guard
from wordcheck.service.json_routes import Json
from wordcheck.service.packs import Packs
from wordcheck.service.routes import v1_routes


def create_app(
    home: Path | None, origins: Sequence[str] = (), hosts: Sequence[str] = ("*",)
) -> ASGIApp:
    """The service for the user's folder `home`. Pages from `origins` may call it too."""
    api = FastAPI(
        title="wordrush",
        summary="A referee for category word games. It keeps no rounds and changes no data.",
        version="1",
        # FastAPI's own pages load their scripts from another site.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )

    @api.exception_handler(HTTPException)
    async def no_route(_: Request, error: HTTPException) -> Json:
        message = f"{error.detail}. /openapi.json lists the routes and their methods."
        return Json({"error": message}, error.status_code, error.headers)

    packs = Packs(home)
    api.include_router(v1_routes(packs))
    page.add_routes(api, packs)
    app = Guard(api, hosts)
    return CORSMiddleware(app, origins, allow_methods=("GET", "POST")) if origins else app
