"""The owner's packs in the browser: reading a list, saving it, and opening it again."""

import asyncio
from collections.abc import Mapping

from fastapi import APIRouter, Depends, Request, Response

from wordcheck.errors import InputError
from wordcheck.service.json_routes import MAX_BODY, Json, OwnerOnlyError, read_body, read_json
from wordrush.web import own_packs
from wordrush.web.party import Party
from wordrush.web.routes import is_owner

_PRIVATE = {"Cache-Control": "no-store"}


def pack_routes(party: Party) -> APIRouter:
    def owner_only(request: Request) -> None:
        if not is_owner(party, request):
            raise OwnerOnlyError("Your packs need the owner's key. Open the link in the terminal.")

    routes = APIRouter(
        prefix="/v1/packs",
        dependencies=[Depends(owner_only)],
        generate_unique_id_function=lambda route: route.name,
    )

    @routes.get("")
    async def list_packs() -> Response:
        """List the owner's own packs, with the limits on a new one."""
        limits = {"bytes": MAX_BODY, "entries": own_packs.MOST_ENTRIES}
        listed = await asyncio.to_thread(own_packs.listed, party.home)
        return Json(listed | {"limits": limits}, 200, _PRIVATE)

    @routes.post("/preview")
    async def preview_list(request: Request) -> Response:
        """Say how a list is read, and save nothing. The body is the file; options are the query."""
        data, options = await read_body(request), _options(request.query_params)
        return Json(await asyncio.to_thread(own_packs.preview, party.home, data, options))

    @routes.post("", status_code=201)
    async def save_packs(request: Request) -> Response:
        """Save the packs of a preview, as mended."""
        fields = await read_json(request)
        if not isinstance(fields, dict):
            raise InputError('Send one JSON object, like {"packs": […], "replace": false}.')
        packs, replace = fields.get("packs"), fields.get("replace") is True
        return Json(await asyncio.to_thread(own_packs.save, party.home, packs, replace), 201)

    @routes.get("/{slug}")
    async def open_pack(slug: str) -> Response:
        """Give one of the owner's packs as a preview has it, to be mended."""
        return Json(await asyncio.to_thread(own_packs.opened, party.home, slug), 200, _PRIVATE)

    return routes


def _options(query: Mapping[str, str]) -> dict[str, object]:
    options: dict[str, object] = dict(query)
    if "header" in query:
        options["header"] = {"true": True, "false": False}.get(query["header"], query["header"])
    return options
