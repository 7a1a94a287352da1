"""All that depends on a language. Code outside this folder asks a `Language`, never which one."""

from functools import lru_cache

from wordcheck.languages.english import English
from wordcheck.languages.language import Language, Role, Word
from wordcheck.languages.other import OtherLanguage
from wordcheck.languages.phrase import Answer, Phrase

__all__ = [
    "ANY_LANGUAGE",
    "ENGLISH",
    "Answer",
    "Language",
    "Phrase",
    "Role",
    "Word",
    "language_for",
]

ENGLISH = English("en")
"""The language of the shipped deck, and of a pack that names none."""
ANY_LANGUAGE = OtherLanguage("und")
"""For text whose language is not known. It folds case, and assumes nothing else."""


@lru_cache(maxsize=256)
def language_for(code: str) -> Language:
    """The language with a code such as "en", "en-gb" or "de". Regions share one language."""
    base = code.partition("-")[0]
    return ENGLISH if base == "en" else OtherLanguage(base)
