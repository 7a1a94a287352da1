"""Putting messages into a player's language, from the gettext catalogues in locales/."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from wordcheck.errors import InputError
from wordcheck.messages import Message
from wordcheck.text import either, printable

SOURCE_LANGUAGE = "en"
LANGUAGES = {SOURCE_LANGUAGE: "English", "uk": "Ukrainian"}
"""Those that the referee and Word Rush speak. Each but the first has a catalogue."""
LOCALES = Path(__file__).parent / "locales"

# Its translation shows how the language separates thousands and decimals.
SAMPLE_NUMBER = Message("1,234.5")

Say = Callable[[object], str]


class _Number:
    def __init__(self, value: float, sample: str) -> None:
        self._value, self._separators = value, str.maketrans(",.", sample[1] + sample[-2])

    def __format__(self, spec: str) -> str:
        return format(self._value, spec).translate(self._separators)


def spoken_code(tag: str) -> str | None:
    """The language that a tag such as "uk", "uk-UA" or "en_GB" asks for, if we speak it."""
    code = tag.strip().lower().replace("_", "-").partition("-")[0]
    return code if code in LANGUAGES else None


def checked_code(tag: str) -> str:
    if code := spoken_code(tag):
        return code
    known = either([f"{code} ({name})" for code, name in LANGUAGES.items()])
    raise InputError(f'There is no translation for "{printable(tag[:40])}". Choose {known}.')


@cache
def speaker(code: str) -> Say:
    """Words a message, or an error that holds one. Anything else is left as `str` gives it."""
    if code == SOURCE_LANGUAGE:
        return str
    from gettext import GNUTranslations

    with (LOCALES / f"{code}.mo").open("rb") as file:
        catalogue = GNUTranslations(file)
    sample = catalogue.gettext(SAMPLE_NUMBER.template)

    def worded(value: object) -> object:
        if isinstance(value, Exception) and len(value.args) == 1:
            value = value.args[0]
        if isinstance(value, int | float):
            return _Number(value, sample)
        if not isinstance(value, Message):
            return value
        if value.plural:
            count = value.arguments["count"]
            assert isinstance(count, int | float)
            template = catalogue.ngettext(value.template, value.plural, int(count))
        else:
            template = catalogue.gettext(value.template)
        return template.format_map({name: worded(each) for name, each in value.arguments.items()})

    return lambda value: format(worded(value))
