"""Keeping one player's crude words off the other screens."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from wordcheck.languages import ENGLISH, Language, language_for
from wordcheck.translation import LANGUAGES
from wordrush.live import Phase, View

_STAND_INS = str.maketrans("013457@$!", "oieastasi")
_WORD = re.compile(r"[\w@$]+(?:[!\u00ad\u200b-\u200d\u2060\u0300-\u036f]+[\w@$]+)*")
_SPELT_OUT = re.compile(r"\b\w(?:[ .*_-]+\w\b){2,}")
_STRETCHED = re.compile(r"(.)\1{2,}")
_CAPITAL_WITHIN = re.compile(r"(?<=[a-z])(?=[A-Z])")
_NOT_LATIN = re.compile(r"[^\W\d_a-zA-Z\u00c0-\u024f]")
# These parts of a view hold nothing that a player typed as an answer.
_LEFT_ALONE = ("category", "players", "letters", "free", "missed", "can")


def is_crude(text: str, language: Language = ENGLISH) -> bool:
    return masked(text, language) != text or _is_crude(text, language)


@lru_cache(maxsize=8192)
def masked(text: str, language: Language) -> str:
    """`text` with only the first letter left of each crude word, in any screen's language."""

    def mask(found: re.Match[str]) -> str:
        return _dots(found[0]) if _is_crude(found[0], language) else found[0]

    return _WORD.sub(mask, _SPELT_OUT.sub(mask, text))


def for_others(view: View) -> View:
    """A game's view with crude words masked, except in the list of its seat's own answers."""
    round_ = view["round"]
    language = language_for(round_["category"]["language"]) if round_ else ENGLISH
    answers = round_["answers"] if round_ else []
    crude = {
        text
        for answer in answers
        for text in (answer["text"], answer["word"])
        if is_crude(text, language)
    }
    if view["phase"] is Phase.ROUND and not crude:
        return view  # This is most views, and then all that was typed is among the answers.
    # Some are crude only as a whole, or by the entry that they were read as: "shitt".
    whole = {answer["text"] for answer in answers if {answer["text"], answer["word"]} & crude}
    whole = {text for text in whole if text and masked(text, language) == text}

    def clean(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: v if key in _LEFT_ALONE else clean(v) for key, v in value.items()}
        if isinstance(value, list):
            return [clean(each) for each in value]
        if type(value) is not str:
            return value
        for text in whole:
            value = re.sub(rf"(?i)(?<!\w){re.escape(text.strip())}(?!\w)", "•••", value)
        return masked(value, language)

    cleaned: View = clean(view)
    if cleaned["round"]:
        pairs = zip(answers, cleaned["round"]["answers"], strict=True)
        own = view["seat"]
        cleaned["round"]["answers"] = [raw if raw["seat"] == own else safe for raw, safe in pairs]
    return cleaned


@lru_cache(maxsize=8192)
def _is_crude(text: str, language: Language) -> bool:
    languages = {language, ENGLISH}
    if _NOT_LATIN.search(text):  # Other words need not wait for another dictionary to load.
        languages.update(map(language_for, LANGUAGES))
    return any(each.is_crude(form) for form in set(_readings(text)) for each in languages)


def _readings(text: str) -> Iterator[str]:
    """The text, and what it may be a disguise of: "sh1t", "s.h.i.t", "shiiit", "BigShit99"."""
    yield text
    yield _CAPITAL_WITHIN.sub(" ", re.sub(r"[\d_]+", " ", text))
    if any(map(str.isalpha, text)):
        plain = text.lower().translate(_STAND_INS)
        if _SPELT_OUT.fullmatch(text):
            plain = "".join(filter(str.isalpha, plain))
        yield _STRETCHED.sub(r"\1", plain)
        yield _STRETCHED.sub(r"\1\1", plain)


def _dots(word: str) -> str:
    return f"{word[0]}•••"
