"""Verdicts for a request's rows, in slices so short that other callers hardly wait."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

from wordcheck.errors import InputError, UserError
from wordcheck.packs.format import MAX_ANSWER
from wordcheck.rows import Row, row_of
from wordcheck.service.referees import Referees, WarmReferee
from wordcheck.verdict import Spelling, Verdict

MAX_ROWS = 1000
MAX_BATCH_SAID = 20_000
MAX_BATCH_CHARACTERS = 250_000
"""Of answers and said words together. One row at its limits fits."""
SLICE_SECONDS = 0.002
# What a said word costs grows with its length: at worst, this many characters take 10 ms.
_RUN_CHARACTERS = 250
_SPELLINGS = {None: Spelling.FORGIVING} | {spelling.value: spelling for spelling in Spelling}
_NO_DEFAULTS = Row()


class Pace:
    """One request's use of the event loop."""

    def __init__(self, queue: asyncio.Lock) -> None:
        self._queue = queue
        self._until = perf_counter() + SLICE_SECONDS

    async def give_way(self) -> None:
        """Long requests queue for their next slice, so that many of them delay no more than one."""
        if perf_counter() >= self._until:
            async with self._queue:
                await asyncio.sleep(0)
            self._until = perf_counter() + SLICE_SECONDS


class Judge:
    def __init__(self, referees: Referees) -> None:
        self.referees = referees
        self._queue = asyncio.Lock()

    def pace(self) -> Pace:
        return Pace(self._queue)

    async def check(self, fields: object) -> object:
        row, spelling = read_row(fields)
        referee = self.referees.current()
        category = await referee.category(row.category)
        return (await _verdict(referee, category.slug, row, spelling, self.pace())).as_dict()

    async def batch(self, fields: object) -> object:
        """Every row is read before any is judged, so a faulty batch costs little."""
        listed = fields.get("rows") if isinstance(fields, dict) else None
        if not isinstance(listed, list):
            raise InputError('A batch is an object with a list of rows, like {"rows": [{...}]}.')
        _within(len(listed), MAX_ROWS, "rows")
        referee, pace = self.referees.current(), self.pace()
        rows, said, characters = [], 0, 0
        for number, each in enumerate(listed, 1):
            await pace.give_way()
            with _naming_row(number):
                row, spelling = read_row(each)
                rows.append(((await referee.category(row.category)).slug, row, spelling))
            said += len(row.said)
            # Text that is too long to be an answer is never read.
            characters += sum(min(len(text), MAX_ANSWER) for text in (row.answer, *row.said))
            _within(said, MAX_BATCH_SAID, "said words")
            _within(characters, MAX_BATCH_CHARACTERS, "characters of answers and said words")
        verdicts = []
        for slug, row, spelling in rows:
            await pace.give_way()
            verdicts.append((await _verdict(referee, slug, row, spelling, pace)).as_dict())
        return {"verdicts": verdicts}


def read_row(fields: object) -> tuple[Row, Spelling]:
    if not isinstance(fields, dict):
        raise InputError('Send a JSON object, like {"answer": "cat", "category": "animals"}.')
    category, spelling = fields.get("category"), fields.get("spelling")
    # `row_of` would refuse this too, but in the words of the command line.
    if category is None or (isinstance(category, str) and not category.strip()):
        raise InputError('No category is given. Name one, like "category": "animals".')
    if not isinstance(spelling, str | None) or spelling not in _SPELLINGS:
        raise InputError('`spelling` must be "forgiving" or "exact".')
    return row_of(fields, _NO_DEFAULTS), _SPELLINGS[spelling]


def _within(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise InputError(f"The batch has over {limit:,} {what}. Split it.")


@contextmanager
def _naming_row(number: int) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise type(error)(f"Row {number}: {error}") from None


async def _verdict(
    referee: WarmReferee, slug: str, row: Row, spelling: Spelling, pace: Pace
) -> Verdict:
    """The first said word that matches decides, so taking them run by run changes no verdict."""
    first, *later = _runs(row.said)
    verdict = referee.check(row.answer, slug, row.letters, first, spelling=spelling)
    for run in later:
        if not verdict.accepted:
            break
        await pace.give_way()
        verdict = referee.check(row.answer, slug, row.letters, run, spelling=spelling)
    return verdict


def _runs(said: tuple[str, ...]) -> list[tuple[str, ...]]:
    runs, start, size = [], 0, 0
    for at, word in enumerate(said):
        if size and size + len(word) > _RUN_CHARACTERS:
            runs.append(said[start:at])
            start, size = at, 0
        size += len(word)
    return [*runs, said[start:]]
