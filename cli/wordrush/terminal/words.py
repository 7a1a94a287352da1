"""The language of the words on screen. A terminal speaks one at a time."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from wordcheck.errors import UserError
from wordcheck.messages import Message
from wordcheck.translation import SOURCE_LANGUAGE, speaker

Value = TypeVar("Value")

_language = ContextVar("language", default=SOURCE_LANGUAGE)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """A mistake that ends the command is put into the language too."""
    before = _language.set(code)
    try:
        yield
    except UserError as error:
        error.args = (worded(error),)
        raise
    finally:
        _language.reset(before)


def worded(message: object) -> str:
    return speaker(_language.get())(message)


def tr(template: str, plural: str = "", /, **arguments: object) -> str:
    """A `Message` that is worded at once, so it is not for a module's constants."""
    return worded(Message(template, plural, **arguments))


def named(typed: str, names: Mapping[Value, Message]) -> Value | None:
    """The value that a player has typed, by its own name or by its translation."""
    for value, name in names.items():
        if typed.lower() in (str(value), worded(name).lower()):
            return value
    return None
