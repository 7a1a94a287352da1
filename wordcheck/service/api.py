"""The routes under /v1, and the application that puts them together with the page."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated

import fastapi
from fastapi import Body, FastAPI, Query, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp

from wordcheck.errors import InputError, UserError
from wordcheck.rows import Row
from wordcheck.service import page, schemas
from wordcheck.service.judging import Judge
from wordcheck.service.referees import Referees
from wordcheck.service.schemas import errors
from wordcheck.service.transport import Json, JsonPosts, refusal

CategoryName = Annotated[
    str, fastapi.Path(description="A slug, title or other name.", examples=["animals"])
]


def create_app(home: Path | None, origins: Sequence[str] = ()) -> ASGIApp:
    """The service for the user's folder `home`. Pages from `origins` may call it too."""
    referees = Referees(home)
    judge = Judge(referees)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        referees.current()
        yield
        referees.stop_loading()

    api = FastAPI(
        title="wordrush",
        summary="A referee for category word games. It keeps no rounds and changes no data.",
        version="1",
        lifespan=lifespan,
        # FastAPI's own pages load their scripts from another site.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    _word_errors(api)
    _add_verdicts(api, judge)
    _add_categories(api, referees)
    page.add_files(api)

    posts = {
        "/v1/check": judge.check,
        "/v1/batch": judge.batch,
        "/page/repeat": lambda fields: page.find_repeat(judge, fields),
    }
    app = JsonPosts(api, posts)
    return CORSMiddleware(app, origins, allow_methods=("GET", "POST")) if origins else app


def _add_verdicts(api: FastAPI, judge: Judge) -> None:
    """`JsonPosts` gets to these POSTs first and makes the same calls; the spec comes from here."""

    @api.post("/v1/check", response_model=schemas.Verdict, responses=errors())
    async def check(
        row: Annotated[schemas.Row, Body(openapi_examples=schemas.CHECK_EXAMPLES)],
    ) -> Json:
        """Judge one answer. A refusal is still a 200."""
        return Json(await judge.check(row.model_dump()))

    @api.post("/v1/batch", response_model=schemas.Verdicts, responses=errors())
    async def batch(
        rows: Annotated[schemas.Batch, Body(openapi_examples=schemas.BATCH_EXAMPLES)],
    ) -> Json:
        """Judge many answers. If a row can't be judged, none is, and the error gives its number."""
        return Json(await judge.batch(rows.model_dump()))


def _add_categories(api: FastAPI, referees: Referees) -> None:
    @api.get("/v1/categories", response_model=list[schemas.Category])
    async def categories() -> Json:
        """List every category that can be played, the user's own too."""
        referee = referees.current()
        loaded = await referee.categories()
        return Json([referee.summaries[each.slug]._asdict() for each in loaded])

    @api.get(
        "/v1/categories/{name}",
        response_model=schemas.CategoryDetails,
        responses=errors(404, 409, 422),
    )
    async def category(name: CategoryName) -> Json:
        """Describe one category."""
        referee = referees.current()
        found = await referee.category(name)
        details = {
            "names": referee.other_names[found.slug],
            "letters": {letter: len(entries) for letter, entries in found.showable().items()},
        }
        return Json(referee.summaries[found.slug]._asdict() | details)

    @api.get(
        "/v1/categories/{name}/answers",
        response_model=schemas.Answers,
        responses=errors(404, 409, 422),
    )
    async def answers(
        name: CategoryName,
        letters: Annotated[
            schemas.Letters,
            Query(description="Without them, every letter that has answers.", examples=["CDE"]),
        ] = "",
        limit: Annotated[
            int, Query(ge=1, le=1000, description="The most for each letter.", examples=[2])
        ] = 10,
    ) -> Json:
        """List well-known answers, for hints and for what a round missed."""
        Row(category=name, letters=letters).checked()
        found = await referees.current().category(name)
        showable = found.showable()
        by_letter = {
            letter: [entry.text for entry in showable.get(letter, ())[:limit]]
            for letter in found.language.board_letters(letters) or showable
        }
        return Json({"category": found.slug, "answers": by_letter})

    @api.get("/v1/health", response_model=schemas.Health)
    async def health() -> Json:
        """Say that this worker is serving."""
        return Json({"status": "ok", "loaded": referees.current().loading.done()})


def _word_errors(api: FastAPI) -> None:
    """Every error is `{"error": "..."}`, FastAPI's own too."""

    @api.exception_handler(UserError)
    async def mistake(_: Request, error: UserError) -> Json:
        return refusal(error)

    @api.exception_handler(RequestValidationError)
    async def bad_parameter(_: Request, error: RequestValidationError) -> Json:
        first = error.errors()[0]
        return refusal(InputError(f"`{first['loc'][-1]}`: {first['msg']}."))

    @api.exception_handler(HTTPException)
    async def no_route(_: Request, error: HTTPException) -> Json:
        message = f"{error.detail}. /openapi.json lists the routes and their methods."
        return Json({"error": message}, error.status_code, error.headers)
