"""All that depends on a language. Code outside this folder asks a `Language`, never which one."""

from functools import lru_cache
from importlib import import_module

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
# Each is imported when it is first asked for, so that no language slows another.
_MODULES = {"uk": ("ukrainian", "Ukrainian")}


@lru_cache(maxsize=256)
def language_for(code: str) -> Language:
    """The language with a code such as "en", "en-gb" or "de". Regions share one language."""
    base = code.partition("-")[0]
    if base != code:
        return language_for(base)
    if code in _MODULES:
        module, name = _MODULES[code]
        language: Language = getattr(import_module(f"{__name__}.{module}"), name)(code)
        return language
    return ENGLISH if code == "en" else OtherLanguage(code)
