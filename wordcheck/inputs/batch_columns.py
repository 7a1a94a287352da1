"""The columns of a batch: finding its header, and which heading names which field."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from wordcheck.errors import InputError
from wordcheck.inputs.cells import (
    RARE_SEPARATORS,
    SEPARATORS,
    cells_of,
    is_typed,
    likeliest_separator,
    trimmed,
)
from wordcheck.inputs.headings import WORD_HEADINGS, is_text
from wordcheck.inputs.headings import heading as plain_heading
from wordcheck.inputs.markers import BULLET, NOTE
from wordcheck.inputs.report import quoted
from wordcheck.rows import FIELDS
from wordcheck.text import either

_LONGEST_HEADING = 60
_MOST_NAMED = 20
CARRIED = "carried "
"""Before a carried column's name, to keep it apart from the fields."""
_WORDS = "(?:words?|answers?)"
# These are whole headings, so "Correct answer" and "Used letters" name no field.
_OTHER_HEADINGS = {
    "answer": "(?:(?:your|their|given|typed|(?:player|pupil|student)s?(?: s)?) )?"
    f"(?:{_WORDS}|responses?|guess(?:es)?)(?: given| typed| text)?",
    "category": "categories|category (?:name|slug|title)",
    "letters": "(?:(?:free|available|allowed|open|remaining|board|start|starting) )?letters?"
    "(?: free| available| allowed| left| remaining)?",
    "said": f"(?:{_WORDS} )?(?:already |previously )?(?:said|used|played)"
    f"(?: {_WORDS}| already| before| earlier| so far)?|(?:previous|earlier) {_WORDS}|previous",
}
# In a batch, a column called Name is more likely to hold pupils than answers.
_LIST_HEADINGS = WORD_HEADINGS - {"name", "names"}


class Header(NamedTuple):
    line: int
    separator: str
    cells: list[str]


@lru_cache(maxsize=256)
def _field_of(heading: str) -> tuple[int, str]:
    """How well a heading names a field, from 3 for its own name down to 0, and that field."""
    name = " ".join(re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", heading))).casefold()
    if name in FIELDS:
        return 3, name
    for field, pattern in _OTHER_HEADINGS.items():
        if re.fullmatch(pattern, name):
            return 2, field
    return (1, "answer") if name in _LIST_HEADINGS else (0, "")


def field_of(heading: str) -> str:
    """Empty if the heading names no field."""
    return _field_of(heading[:_LONGEST_HEADING])[1]


def find_header(head: list[str]) -> Header | None:
    """The line that names the most fields, `answer` among them. Lines above it are a title."""
    filled = [(number, line) for number, line in enumerate(head, 1) if line.strip()]
    best, most = None, 0
    for number, line in filled:
        for separator in filter(line.__contains__, SEPARATORS + RARE_SEPARATORS):
            cells = cells_of(line, separator)
            fields = set(map(field_of, cells)) - {""}
            # One heading alone may be an answer in a row, such as "guess,2" or "Answer: cat".
            enough = len(fields) > 1 or (
                separator in SEPARATORS and (number == filled[0][0] or _is_plain_header(cells))
            )
            if "answer" in fields and enough and len(fields) > most:
                best, most = Header(number, separator, cells), len(fields)
    return best


def _is_plain_header(cells: list[str]) -> bool:
    names = [cell.strip() for cell in cells if field_of(cell)]
    return any(name.lower() in ("answer", "answers", "word") or name.istitle() for name in names)


def is_lone_header(head: list[str]) -> bool:
    """Whether the first of these filled lines heads a single column of answers."""
    name = head[0].strip('" ,;') if head else ""
    # A program that pipes in "word" and waits for its verdict must get one.
    may_be_answer = len(head) == 1 and name.islower() and name not in ("answer", "answers")
    return field_of(name) == "answer" and not may_be_answer


def table_separator(head: list[str], name: str) -> str | None:
    """The separator, if these filled lines are a table with no header rather than a list."""
    # "1.<tab>cat" is a numbered list, and a comma in a note divides nothing.
    lines = [NOTE.sub("", BULLET.sub("", line[:2000])) for line in head]
    separator = likeliest_separator(lines)
    rows = [trimmed(cells_of(line, separator)) for line in lines]
    wide = [cells for cells in rows if len(cells) > 1]
    if len(wide) <= len(rows) / 2:
        return None
    has_numbers = any(not any(map(is_text, column)) for column in zip(*wide, strict=False))
    if is_typed("\n".join(lines), separator):
        is_table = has_numbers or (name.lower().endswith(".csv") and len(wide) == len(rows))
    elif len(rows) == 1 and separator != "\t":
        # One line is little to go by: it may be "10,000 Maniacs".
        is_table = name.lower().endswith(".csv") or not is_text(wide[0][-1])
    else:
        is_table = True
    return separator if is_table else None


def no_header(name: str) -> InputError:
    return InputError(
        f"{name} has no header with an `answer` column. Add one, like answer,category; "
        "or list one answer a line and give --category."
    )


class Columns:
    """Chooses the columns to read, and tells `note` once of each that is left unread."""

    def __init__(self, name: str, note: Callable[[str], None], carry: Sequence[str] = ()) -> None:
        self._name, self._note, self._carry = name, note, carry
        self._named: set[str] = set()

    def of_fields(self, headings: Sequence[str]) -> dict[str, int]:
        """The place of each field. If two headings name one field, the closer name has it."""
        places: dict[str, int] = {}
        closeness: dict[str, int] = {}
        named = [_field_of(heading[:_LONGEST_HEADING]) for heading in headings]
        for at, (close, field) in enumerate(named):
            if close > closeness.get(field, 0):
                places[field], closeness[field] = at, close
        for field, at in places.items():
            if named.count(named[at]) > 1:
                raise InputError(f"{self._name} has two `{field}` columns. Rename one.")
        places |= {CARRIED + name: at for name, at in self._carried(headings).items()}
        if len(set(places.values())) < len(headings):
            self._name_unread(each for at, each in enumerate(headings) if at not in places.values())
        return places

    def _carried(self, headings: Sequence[str]) -> dict[str, int]:
        names = list(map(plain_heading, headings)) if self._carry else []
        return {
            each: names.index(plain_heading(each))
            for each in self._carry
            if plain_heading(each) in names
        }

    def require_carried(self, headings: Sequence[str]) -> None:
        for each in self._carry:
            if each not in self._carried(headings):
                names = either([quoted(name.strip()) for name in headings[:_MOST_NAMED] if name])
                raise InputError(f"{self._name} has no column {quoted(each)}. Choose {names}.")

    def _name_unread(self, headings: Iterable[str]) -> None:
        names = dict.fromkeys(quoted(heading.strip()) for heading in headings if heading.strip())
        new = [name for name in names if name not in self._named][: _MOST_NAMED - len(self._named)]
        if new:
            self._named.update(new)
            read = either(list(FIELDS), "and")
            self._note(f"Left {either(new, 'and')} unread. The columns that count are {read}.")

    def of_answers(self, rows: list[list[str]]) -> int:
        """The answers' place in a table with no header, where only one column may hold words."""
        wide = [cells for cells in map(trimmed, rows) if len(cells) > 1]
        places = {at for cells in wide for at, cell in enumerate(cells) if is_text(cell)}
        if not wide:
            return 0
        if len(places) != 1:
            raise no_header(self._name)
        place = places.pop()
        self._note(f"Saw no header, so took the answers from column {place + 1} and left the rest.")
        return place
