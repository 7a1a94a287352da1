import asyncio

import pytest

from wordcheck import Referee
from wordcheck.service import judging
from wordcheck.service.judging import judge_batch, judge_row
from wordcheck.service.packs import Packs

CAT = {"answer": "cat", "category": "pets"}


@pytest.fixture
async def packs(monkeypatch):
    # With slices of no length, the order of events doesn't depend on the machine's speed.
    monkeypatch.setattr(judging, "SLICE_SECONDS", 0)
    shipped = Packs(None).shipped
    await shipped.category("pets")
    return shipped


async def turns_of_the_loop(*requests):
    running, turns = asyncio.gather(*requests), 0
    while not running.done():
        await asyncio.sleep(0)
        turns += 1
    await running
    return turns


async def test_a_batch_gives_way_between_rows(packs):
    assert await turns_of_the_loop(judge_batch(packs, {"rows": [CAT] * 100})) >= 200


async def test_one_row_gives_way_among_its_said_words(packs):
    assert await turns_of_the_loop(judge_row(packs, CAT | {"said": ["9" * 200] * 50})) >= 49


async def test_long_requests_take_their_slices_one_at_a_time(packs):
    batches = [judge_batch(packs, {"rows": [CAT] * 100}) for _ in range(5)]
    assert await turns_of_the_loop(*batches) >= 5 * 200


@pytest.mark.parametrize("before", [0, 1, 82, 83, 84, 166, 500])
async def test_slicing_the_said_words_changes_no_verdict(packs, before):
    said = ["dog"] * before + ["Cats"] + ["dog"] * 100 + ["cat"]
    expected = Referee().check("cat", "pets", said=said).as_dict()
    assert expected["message"] == "Already said, as Cats."
    assert await judge_row(packs, CAT | {"said": said}) == expected
