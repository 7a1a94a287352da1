"""Reading a child's or a learner's spelling, towards the entries that everyone knows.

Each likely entry gets the chance that someone who meant it would write these letters, by ear or
from a poor memory of how it looks. The best one wins if it beats the chance that they are made up.
"""

from functools import lru_cache
from math import exp, log
from typing import NamedTuple

from rapidfuzz.distance import Indel
from rapidfuzz.process import extract

from wordcheck.languages import Answer, Language
from wordcheck.matching.chances import by_ear, by_eye, made_up
from wordcheck.matching.reading import Reading
from wordcheck.packs.category import Category

LEAST_ODDS = 0.3
"""The logarithm of how much likelier than a made-up string the best entry must be."""
RARE_WORD = 1.5
"""How much more is asked of an answer that is itself a rare word."""
PER_ZIPF = 1.4
TOP_ZIPF = 5.0
LEAST_ZIPF = 2.5
PLURAL_SHARE = 0.2
CLOSE_CALL = 1.0
_CANDIDATES = 6
_SHORTEST, _LONGEST = 3, 30


class Target(NamedTuple):
    """One way to write a well-known entry."""

    key: str
    number: int
    sounds: str
    """Its pronunciation, or nothing if the language has none for it."""
    prior: float
    """The logarithm of the chance that a player means it."""


class Targets(NamedTuple):
    each: list[Target]
    keys: list[str]
    respelt: list[str]
    consonants: list[str]


def by_sound(answer: Answer, category: Category, typo: Reading | None) -> Reading | None:
    """`typo` is the reading at the usual level, which stands unless a better one is found."""
    language, typed = category.language, answer.key
    if not _SHORTEST <= len(typed) <= _LONGEST or (typo and typo.describers):
        return typo
    targets = targets_of(category)
    if all(map(language.is_everyday, answer.words)):
        return typo or _homophone(answer, targets)
    candidates = _candidates(typed, targets, language)
    if typo and not any(each.number == typo.numbers[0] for each in candidates):
        least = min((each.prior for each in targets.each), default=0.0)
        spelling = category.text(typo.numbers[0])
        sounds = language.pronunciation(language.split(spelling))
        candidates.append(Target(typo.key, typo.numbers[0], sounds, least))
    floor = made_up(typed, language.habits)
    if all(map(language.look_up, answer.words)):
        floor += RARE_WORD
    scored = sorted(
        ((_odds(each, typed, language) - floor, each) for each in candidates), reverse=True
    )
    if not scored or scored[0][0] < LEAST_ODDS:
        return typo
    numbers = tuple(each.number for odds, each in scored if odds > scored[0][0] - CLOSE_CALL)
    return Reading(scored[0][1].key, numbers, typo=True)


def likely_entries(answer: Answer, category: Category, most: int = 5) -> list[str]:
    """What a player may have meant, the likeliest first, for a table to choose from."""
    language, typed = category.language, answer.key[:_LONGEST]
    candidates = _candidates(typed, targets_of(category), language) if typed else []
    candidates.sort(key=lambda each: -_odds(each, typed, language))
    return list(dict.fromkeys(category.text(each.number) for each in candidates))[:most]


def _odds(target: Target, typed: str, language: Language) -> float:
    chance = by_eye(target.key, typed, language.habits)
    if target.sounds:
        chance = (chance + by_ear(target.sounds, typed, language.sound_spellings)) / 2
    return log(chance) + target.prior


def _homophone(answer: Answer, targets: Targets) -> Reading | None:
    """A real word is taken as typed, unless it sounds just like an entry: "blew" for blue."""
    sounds = answer.language.pronunciation(answer.words)
    alike = (each for each in targets.each if sounds and each.sounds == sounds)
    best = max(alike, key=lambda each: each.prior, default=None)
    return best and Reading(best.key, (best.number,), typo=True)


def _candidates(typed: str, targets: Targets, language: Language) -> list[Target]:
    respelt = language.sounds([typed])[0]
    searches = (
        (typed, targets.keys),
        (respelt, targets.respelt),
        (_consonants(respelt, language), targets.consonants),
    )
    found = {
        at
        for text, choices in searches
        for _, _, at in extract(text, choices, scorer=Indel.normalized_distance, limit=_CANDIDATES)
    }
    return [targets.each[at] for at in sorted(found)]


def _consonants(sound: str, language: Language) -> str:
    return "".join(letter for letter in sound if letter not in language.habits.vowels)


@lru_cache(maxsize=16)
def targets_of(category: Category) -> Targets:
    """The likeliest first, so that they win a tie among the candidates."""
    language, index = category.language, category.index
    weighed = []
    # A quickly written pack marks nothing as well known, and its author means all of it.
    for number in range(len(category)):
        if index.well_known[number] or not category.well_known_count:
            for text in index.spellings[number].split("="):
                words = language.split(text)
                weight = exp(PER_ZIPF * min(max(language.familiarity(text), LEAST_ZIPF), TOP_ZIPF))
                weighed.append((weight, words, number))
                if not text[0].isupper() and (plural := language.plural(words[-1])):
                    weighed.append((weight * PLURAL_SHARE, [*words[:-1], plural], number))
    total = sum(weight for weight, _, _ in weighed)
    each = [
        Target("".join(words), number, language.pronunciation(words), log(weight / total))
        for weight, words, number in sorted(weighed, reverse=True)
    ]
    keys = [target.key for target in each]
    respelt = language.sounds(keys)
    return Targets(each, keys, respelt, [_consonants(sound, language) for sound in respelt])
