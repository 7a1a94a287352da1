"""The referee page: its files, and the one question that /v1 doesn't answer."""

from pathlib import Path

from fastapi import APIRouter, FastAPI, Request

from wordcheck.judging import judge
from wordcheck.packs.format import MAX_ANSWER
from wordcheck.service.files import add_page
from wordcheck.service.json_routes import JsonRoute
from wordcheck.service.judging import Pace, read_row
from wordcheck.service.packs import Packs, Snapshot
from wordcheck.verdict import Reason


def add_routes(api: FastAPI, packs: Packs) -> None:
    async def same_word(_: Request, fields: object) -> object:
        return {"same": await find_same_word(packs.current(), fields)}

    questions = APIRouter(route_class=JsonRoute, include_in_schema=False)
    questions.post("/page/same-word")(same_word)
    api.include_router(questions)
    add_page(api, Path(__file__).parent)


async def find_same_word(packs: Snapshot, fields: object) -> int | None:
    """The place in a row's `said` of the first word that is one word with its answer.

    A verdict can't always tell, since a table may allow a word that the pack doesn't list.
    """
    row, spelling, _ = read_row(fields)
    category = await packs.category_for(row)
    forms, pace = category.language.word_forms(row.answer[:MAX_ANSWER]), Pace()
    for place, earlier in enumerate(row.said):
        await pace.give_way()
        if forms & category.language.word_forms(earlier[:MAX_ANSWER]):
            return place
        if judge(row.answer, category, None, [earlier], spelling).verdict.reason is Reason.REPEAT:
            return place
    return None
