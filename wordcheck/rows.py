"""One request for a verdict, as a batch or a command line gives it."""

from collections.abc import Mapping
from typing import NamedTuple

from wordcheck.errors import InputError
from wordcheck.text import printable
from wordcheck.translation import checked_code, spoken_code

MAX_SAID = 1000
MAX_LETTERS = 200
FIELDS = ("answer", "category", "letters", "said", "card", "language")


class Row(NamedTuple):
    answer: str = ""
    category: str = ""
    letters: str = ""
    said: tuple[str, ...] = ()
    card: str = ""
    """A card's wording, in place of a category."""
    language: str = ""
    """Of the verdict's sentence, and of a card with no pack. With none, English."""
    carried: tuple[tuple[str, str], ...] = ()
    """A batch's other columns that go through to its results, each with its heading."""

    def checked(self) -> "Row":
        """The row itself, unless it can't be judged."""
        if not (self.category or self.card):
            raise InputError("No category is given. Name one with --category, or give a --card.")
        if self.category and self.card:
            raise InputError("Both a category and a card are given. Leave one out.")
        if len(self.said) > MAX_SAID:
            raise InputError(f"There are over {MAX_SAID:,} said words. Give one round's only.")
        if len(self.letters) > MAX_LETTERS:
            raise InputError(f"`letters` is over {MAX_LETTERS} characters. Give the board's only.")
        if self.letters.strip() and not any(map(str.isalpha, self.letters)):
            raise InputError(f'"{self.letters}" holds no letters. Give the free ones, like CDE.')
        return self._replace(language=checked_code(self.language)) if self.language else self


def row_of(fields: Mapping[str, object], defaults: Row) -> Row:
    """Fields that are absent or empty come from `defaults`; unknown ones are ignored."""
    if fields.get("answer") is None:
        raise InputError('The row has no answer. Give one, like {"answer": "cat"}.')
    said = fields.get("said")
    if isinstance(said, str):
        said = [word for word in said.split("|") if word.strip()]
    letters = fields.get("letters")
    if isinstance(letters, list):
        letters = "".join(_texts("letters", letters))
    category, card = (_text(name, fields.get(name)).strip() for name in ("category", "card"))
    if not (category or card):
        category, card = defaults.category, defaults.card
    return Row(
        answer=_text("answer", fields["answer"]),
        category=category,
        card="" if category else card,
        letters=_text("letters", letters) or defaults.letters,
        said=_texts("said", said) or defaults.said,
        language=_language_of(fields) or defaults.language,
    ).checked()


def unread_language(fields: Mapping[str, object]) -> str | None:
    """A note if a row's `language` is ignored. It may be the caller's own, so it is no error."""
    given = str(fields.get("language") or "").strip()
    if not given or _language_of(fields):
        return None
    return f'There is no translation for the language "{printable(given[:40])}", so it is ignored.'


def _language_of(fields: Mapping[str, object]) -> str | None:
    given = fields.get("language")
    return spoken_code(given) if isinstance(given, str) else None


def _text(name: str, value: object) -> str:
    if value is not None and not isinstance(value, str):
        raise InputError(f"`{name}` must be text, in quotes.")
    return value or ""


def _texts(name: str, value: object) -> tuple[str, ...]:
    if value is None:
        return ()
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise InputError(f'`{name}` must be a list of texts, like ["cat", "dog"].')
    return tuple(value)
