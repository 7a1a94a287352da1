"""Cutting an English card's wording down to what it asks for, by the lists in card-words.txt."""

from functools import cache

from wordcheck.languages.english import lexicon
from wordcheck.languages.english.splitting import keys_of
from wordcheck.languages.language import KINDS_OF
from wordcheck.languages.lexicon_files import word_list

_THING = "thing"


def _words(section: str) -> frozenset[str]:
    return word_list("en/card-words.txt", section)


def card_terms(words: list[str]) -> list[frozenset[str]]:
    """The terms of a card's words, and then those without "types of" or a last word like "titles".

    "Things found in the kitchen", "Kitchen items" and "In a kitchen" all give {thing, kitchen}.
    """
    rest = _without_openings(words)
    terms = [_THING] if rest[:1] and rest[0] in _words("placing") else []
    at = 0
    while at < len(rest):
        size, term = _term_at(rest, at)
        terms += term
        at += size
    if not terms:
        # "Famous people" is all filler, but must still ask for something.
        return [frozenset([_singular(rest[-1])])] if rest else []
    openings = map(_singular, words[: len(words) - len(rest)])
    if any(word in _words("kinds") for word in openings):
        terms.append(KINDS_OF)
    elif terms[1:] and terms[-1] in _words("kinds"):
        terms[-1] = KINDS_OF
    soft = terms[1:] and (terms[-1] == KINDS_OF or terms[-1] in _words("soft"))
    return [frozenset(each) for each in ([terms, terms[:-1]] if soft else [terms])]


def card_words() -> frozenset[str]:
    phrases = _words("openings") | _words("thing") | _words("filler") | _same().keys()
    words = {word for phrase in phrases for word in phrase.split("-")}
    return frozenset(words.union(filter(None, map(lexicon.plural, words))))


def _without_openings(words: list[str]) -> list[str]:
    while len(words) > 1:
        first = _singular(words[0])
        if len(words) > 2 and f"{first}-{words[1]}" in _words("openings"):
            words = words[2:]
        elif words[0] in _words("openings") or words[0] in ("a", "an", "the"):
            words = words[1:]
        else:
            break
    return words


def _term_at(words: list[str], at: int) -> tuple[int, list[str]]:
    """How many words the next term takes up, and what it stands for."""
    for size in (3, 2):
        if len(words) >= at + size and (same := _same().get("-".join(words[at : at + size]))):
            return size, same
    word = words[at]
    if word in _words("filler") or (word in ("out", "up") and words[at - 1] == "made"):
        return 1, []
    single = _singular(word)
    if single in _words("thing"):
        return 1, [_THING]
    return 1, _same().get(word) or _same().get(single) or keys_of([single])[-1:]


def _singular(word: str) -> str:
    if word in _words("kinds"):
        return word  # "Species" is not several of "specie".
    real = sorted(
        filter(lexicon.look_up, lexicon.singulars(word)), key=lambda it: not lexicon.is_everyday(it)
    )
    nouns = [each for each in real if (found := lexicon.look_up(each)) and "n" in found.classes]
    return (nouns or real or [word])[0]


@cache
def _same() -> dict[str, list[str]]:
    groups = (group.split("=") for group in _words("same"))
    return {word: first.split("-") for first, *others in groups for word in (first, *others)}
