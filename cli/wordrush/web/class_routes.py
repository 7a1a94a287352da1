"""The routes of "who knew what". Only the owner's key opens them."""

import asyncio
from typing import Literal

from fastapi import APIRouter, Depends, Request, Response

from wordcheck.service.json_routes import Json, OwnerOnlyError
from wordrush.spreadsheets import csv_text
from wordrush.store import classes
from wordrush.store.class_grid import grid_rows
from wordrush.web.party import Party
from wordrush.web.routes import is_owner

_PRIVATE = {"Cache-Control": "no-store"}
_MOST_DIGITS = 18


def class_routes(party: Party) -> APIRouter:
    async def for_owner(request: Request) -> None:
        if not is_owner(party, request):
            raise OwnerOnlyError("Reports need the owner's key. Open the link in the terminal.")
        # A round that has just ended may not have been written yet.
        for game in [room.everyone for room in party.rooms if room.has_owner and room.everyone]:
            await asyncio.to_thread(game.close)

    routes = APIRouter(
        prefix="/v1/classes",
        dependencies=[Depends(for_owner)],
        generate_unique_id_function=lambda route: route.name,
    )

    @routes.get("")
    async def list_classes() -> Response:
        """List the games of everyone at once that are kept, the latest first."""
        found = await asyncio.to_thread(classes.list_classes, party.home)
        return Json({"classes": found}, 200, _PRIVATE)

    @routes.get("/{which}")
    async def class_report(which: str) -> Response:
        """Say who knew what. `which` is a class's number, or a view's `report`."""
        report = await asyncio.to_thread(classes.class_report, party.home, _named(which))
        return Json(report, 200, _PRIVATE)

    @routes.get("/{which}/grid.csv")
    async def class_grid(which: str, separator: Literal[",", ";"] = ",") -> Response:
        """Give the grid of pupils by words, for a spreadsheet."""
        report = await asyncio.to_thread(classes.class_report, party.home, _named(which))
        name = {"Content-Disposition": f'attachment; filename="class-{report["number"]}.csv"'}
        text = csv_text(grid_rows(report), separator)
        return Response(text.encode("utf-8-sig"), 200, _PRIVATE | name, "text/csv")

    @routes.delete("/{which}")
    async def erase_class(which: str) -> Response:
        """Erase a class for good. A room that is still showing it goes back to its lobby."""
        erased = await asyncio.to_thread(classes.erase_classes, party.home, _named(which))
        for room in party.rooms:
            if room.everyone and room.everyone.uid in erased:
                room.play(None)
                party.find(room.code).wake()
        return Json({"erased": len(erased)}, 200, _PRIVATE)

    return routes


def _named(which: str) -> int | str:
    return int(which) if which.isdecimal() and len(which) <= _MOST_DIGITS else which
