"""Verdicts for a request's rows, worked out in short slices so that other callers hardly wait."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import NamedTuple
from weakref import WeakKeyDictionary

from wordcheck.errors import InputError, UserError
from wordcheck.judging import judge
from wordcheck.packs.format import MAX_ANSWER
from wordcheck.rows import FIELDS, Row, row_of, unread_language
from wordcheck.service.packs import Snapshot
from wordcheck.service.unknown_fields import warnings_about
from wordcheck.verdict import Spelling

MAX_ROWS = 1000
MAX_BATCH_SAID = 20_000
MAX_BATCH_CHARACTERS = 250_000
"""Of answers and said words together. One row at its limits fits."""
SLICE_SECONDS = 0.002
# A longer said word takes longer to compare. At worst, this many characters take 10 ms.
_RUN_CHARACTERS = 250
_SPELLINGS = {None: Spelling.FORGIVING} | {spelling.value: spelling for spelling in Spelling}
_NO_DEFAULTS = Row()
_ROW_FIELDS = (*FIELDS, "spelling")
# A lock belongs to one event loop, and tests run many loops in one process.
_queues = WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Lock]()


class Pace:
    """Splits one request's work into slices, and lets other requests run between them."""

    def __init__(self) -> None:
        self._until = perf_counter() + SLICE_SECONDS

    async def give_way(self) -> None:
        """Long requests queue for their next slice, so a short one waits for one slice at most."""
        if perf_counter() >= self._until:
            async with _queues.setdefault(asyncio.get_running_loop(), asyncio.Lock()):
                await asyncio.sleep(0)
            self._until = perf_counter() + SLICE_SECONDS


async def judge_row(packs: Snapshot, fields: object) -> object:
    return await _reply(packs, read_row(fields), Pace())


async def judge_batch(packs: Snapshot, fields: object) -> object:
    """Every row is read before any is judged, so a faulty batch costs little."""
    if not isinstance(fields, dict) or not isinstance(listed := fields.get("rows"), list):
        raise InputError('A batch is an object with a list of rows, like {"rows": [{...}]}.')
    _within(len(listed), MAX_ROWS, "rows")
    pace, requested, said, characters = Pace(), [], 0, 0
    for number, each in enumerate(listed, 1):
        await pace.give_way()
        with _naming_row(number):
            requested.append(read_row(each))
            row = requested[-1].row
            await packs.category_for(row)
        said += len(row.said)
        # The referee doesn't read text that is too long to be an answer, so it costs no more.
        characters += sum(min(len(text), MAX_ANSWER) for text in (row.answer, *row.said))
        _within(said, MAX_BATCH_SAID, "said words")
        _within(characters, MAX_BATCH_CHARACTERS, "characters of answers and said words")
    verdicts = []
    for asked in requested:
        await pace.give_way()
        verdicts.append(await _reply(packs, asked, pace))
    return {"verdicts": verdicts, **warnings_about(fields, ("rows",))}


class RequestRow(NamedTuple):
    row: Row
    spelling: Spelling
    warnings: dict[str, list[str]]


def read_row(fields: object) -> RequestRow:
    if not isinstance(fields, dict):
        raise InputError('Send a JSON object, like {"answer": "cat", "category": "animals"}.')
    spelling = fields.get("spelling")
    named = (fields.get("category"), fields.get("card"))
    # `row_of` would refuse this too, but its message names a command-line option.
    if all(each is None or (isinstance(each, str) and not each.strip()) for each in named):
        raise InputError('No category is given. Name one, like "category": "animals".')
    if not isinstance(spelling, str | None) or spelling not in _SPELLINGS:
        raise InputError('`spelling` must be "forgiving", "exact" or "lenient".')
    row = row_of(fields, _NO_DEFAULTS)
    warnings = warnings_about(fields, _ROW_FIELDS)
    if unread := unread_language(fields):
        warnings = {"warnings": [*warnings.get("warnings", ()), unread]}
    return RequestRow(row, _SPELLINGS[spelling], warnings)


def _within(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise InputError(f"The batch has over {limit:,} {what}. Split it.")


@contextmanager
def _naming_row(number: int) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise type(error)(f"Row {number}: {error}") from None


async def _reply(packs: Snapshot, asked: RequestRow, pace: Pace) -> object:
    """Said words are compared a few at a time. The first match decides, so no verdict changes."""
    row, spelling, warnings = asked
    category = await packs.category_for(row)
    first, *later = _runs(row.said)
    verdict = judge(row.answer, category, row.letters, first, spelling).worded(row.language)
    for run in later:
        if not (verdict.accepted or verdict.unsure):
            break
        await pace.give_way()
        verdict = judge(row.answer, category, row.letters, run, spelling).worded(row.language)
    return {**verdict.as_dict(), **warnings}


def _runs(said: tuple[str, ...]) -> list[tuple[str, ...]]:
    runs, start, size = [], 0, 0
    for at, word in enumerate(said):
        if size and size + len(word) > _RUN_CHARACTERS:
            runs.append(said[start:at])
            start, size = at, 0
        size += len(word)
    return [*runs, said[start:]]
