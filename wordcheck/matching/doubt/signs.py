"""What the signs of doubt share."""

from wordcheck.languages import Answer, Language
from wordcheck.matching.reading import Ground, Reading

COMMON_ZIPF = 2.5


def unlisted(answer: Answer, ground: Ground, like: str = "") -> Reading:
    return Reading(answer.key, (), doubt=ground, like=like)


def is_common(word: str, language: Language) -> bool:
    return language.look_up(word) is not None or language.zipf(word) >= COMMON_ZIPF
