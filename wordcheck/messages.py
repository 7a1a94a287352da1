"""The sentence that goes with each verdict, in a player's words."""

from wordcheck import lexicon
from wordcheck.normalise import split_words
from wordcheck.packs.format import MAX_ANSWER
from wordcheck.text import either, printable

EMPTY = "There is no word in that answer."
TOO_LONG = f"That is too long: an answer has at most {MAX_ANSWER} characters."
SEVERAL = "One answer at a time."


def _opening(text: str) -> str:
    # iPad keeps its small letter.
    return text if text[1:2].isupper() else text[:1].upper() + text[1:]


def accepted(answer: str, entry: str, letter: str) -> str:
    if answer.strip().casefold() == entry.casefold():
        return f"{_opening(entry)} counts, under {letter}."
    return f"Read as {entry.removesuffix('.')}."


def not_in_category(answer: str, title: str) -> str:
    return f'"{printable(answer.strip())}" is not on the list for {title}.'


def own_name(title: str) -> str:
    return f"{title} is the category itself, so name one of its members."


def described(describers: tuple[str, ...], entry: str) -> str:
    head = lexicon.look_up(split_words(entry)[-1])
    is_thing = not entry[0].isupper() and not (head and head.classes[0] in "ar")
    thing = f"the {entry}" if is_thing else entry.removesuffix(".")
    return f"{_opening(' '.join(describers))} only describes {thing}."


def wrong_letter(spelling: str, letter: str, free: tuple[str, ...], typo: bool) -> str:
    subject = f"Read as {spelling}, which" if typo else _opening(spelling)
    return f"{subject} counts under {letter}, not {either(list(free))}."


def repeat(earlier: str) -> str:
    return f"Already said, as {printable(earlier.strip()).removesuffix('.')}."
