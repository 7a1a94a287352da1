"""The routes under /v1, for `serve` or any other FastAPI application to include."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import APIRouter, Body, FastAPI, Path, Query, Request

from wordcheck.packs.cards import search
from wordcheck.packs.category import Category, Entry
from wordcheck.rows import Row
from wordcheck.service import schemas
from wordcheck.service.json_routes import Json, JsonRoute, OwnerOnlyError
from wordcheck.service.judging import judge_batch, judge_row
from wordcheck.service.packs import Packs, Snapshot
from wordcheck.service.schemas import described_as, errors
from wordcheck.service.unknown_fields import warnings_about

IsOwner = Callable[[Request], bool]

CategoryName = Annotated[
    str, Path(description="A slug, title or other name.", examples=["animals"])
]


def v1_routes(packs: Packs, is_owner: IsOwner = lambda _: True) -> APIRouter:
    """A caller who is not the owner gets the shipped packs alone, and no lists of answers."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        packs.current()  # This starts loading them.
        yield
        packs.stop_loading()

    def packs_for(request: Request) -> Snapshot:
        return packs.current() if is_owner(request) else packs.shipped

    routes = APIRouter(
        prefix="/v1",
        route_class=JsonRoute,
        lifespan=lifespan,
        generate_unique_id_function=lambda route: route.name,
    )

    @routes.post("/check", response_model=schemas.Verdict, responses=errors())
    async def check(
        request: Request,
        row: Annotated[
            object, described_as(schemas.Row), Body(openapi_examples=schemas.CHECK_EXAMPLES)
        ],
    ) -> object:
        """Judge one answer. A refusal is still a 200."""
        return await judge_row(packs_for(request), row)

    @routes.post("/batch", response_model=schemas.Verdicts, responses=errors())
    async def batch(
        request: Request,
        rows: Annotated[
            object, described_as(schemas.Batch), Body(openapi_examples=schemas.BATCH_EXAMPLES)
        ],
    ) -> object:
        """Judge many answers. If a row can't be judged, none is, and the error gives its number."""
        return await judge_batch(packs_for(request), rows)

    @routes.get("/categories", response_model=list[schemas.Category])
    async def categories(
        request: Request,
        language: Annotated[
            str, Query(description="Only the packs in this language.", examples=["en"])
        ] = "",
    ) -> Json:
        """List the English categories and the user's own, or those of one language."""
        summaries = await packs_for(request).summaries(language.lower() or None)
        return Json([each._asdict() for each in summaries])

    @routes.get("/cards", response_model=schemas.Cards, responses=errors(422))
    async def cards(
        request: Request,
        q: Annotated[
            schemas.Wording,
            Query(description="A card's wording, or its start.", examples=["Types of cheese"]),
        ],
    ) -> Json:
        """Search for the pack that fits a card."""
        snapshot = packs_for(request)
        card = await snapshot.card(q)
        matches = [each._asdict() for each in search(await snapshot.names(), q)]
        taken = card.taken.slug if card.taken else None
        return Json({"taken": taken, "message": str(card.message), "matches": matches})

    @routes.get(
        "/categories/{name}",
        response_model=schemas.CategoryDetails,
        responses=errors(404, 409, 422),
    )
    async def category(request: Request, name: CategoryName) -> Json:
        """Describe one category."""
        snapshot = packs_for(request)
        listing = await snapshot.listing(name)
        known = await _well_known(await snapshot.category(name))
        letters = {letter: len(entries) for letter, entries in known.items()}
        return Json(listing.summary._asdict() | {"names": listing.names, "letters": letters})

    @routes.get(
        "/categories/{name}/answers",
        response_model=schemas.Answers,
        responses=errors(404, 409, 422),
    )
    async def answers(
        request: Request,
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
        if not is_owner(request):
            raise OwnerOnlyError("The lists of answers need the owner's key.")
        Row(category=name, letters=letters).checked()
        found = await packs.current().category(name)
        known = await _well_known(found)
        wanted = found.language.board_letters(letters) or known
        by_letter = {
            letter: [entry.text for entry in known.get(letter, ())[:limit]] for letter in wanted
        }
        warnings = warnings_about(request.query_params, ("letters", "limit"))
        return Json({"category": found.slug, "answers": by_letter, **warnings})

    @routes.get("/health", response_model=schemas.Health)
    async def health() -> Json:
        """Say that this worker is serving."""
        return Json({"status": "ok", "loaded": packs.loaded()})

    return routes


async def _well_known(category: Category) -> dict[str, tuple[Entry, ...]]:
    # The first call may have to read a language's word frequencies, which takes a second.
    return await asyncio.to_thread(category.showable)
