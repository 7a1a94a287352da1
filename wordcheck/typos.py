"""Which entry, if any, a misspelt answer plainly meant.

Candidates are proposed by sound and then weighed: a long answer is evidence for one, slips are
evidence against, and an entry is the likelier the better known it is and the smaller its pack.
"""

from math import log
from typing import NamedTuple

from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

from wordcheck import lexicon
from wordcheck.category import Category, Numbers
from wordcheck.slips import slip_cost
from wordcheck.sounds import onset, sounds_of

PER_LETTER = 2.0
PER_LATE_LETTER = 1.0
EARLY_LETTERS = 8
NEEDED = 0.0
BY_EAR = 2.0
BY_EAR_SLIPS = 1.2
OBSCURE = 1.0
PER_ZIPF = 0.7
CROWDING = 0.8
RARE_WORD = 3.0
COMMON_STRING = 2.0
WORD_FOR_WORD = 5.0
NAME_ZIPF = 3.0
CLOSE_CALL = 1.5
_CANDIDATES = 5
_SHORTEST = 3


class Guess(NamedTuple):
    odds: float
    key: str
    numbers: Numbers
    cost: float


def guess(words: list[str], category: Category) -> list[Guess]:
    """The best reading first, then any that are nearly as good. Empty if nothing is plain."""
    typed = "".join(words)
    if len(typed) < _SHORTEST:
        return []
    doubt = _doubt(words, category) if category.english else 0.0
    if doubt is None:
        return []
    index = category.index
    early = min(len(typed), EARLY_LETTERS)
    evidence = PER_LETTER * early + PER_LATE_LETTER * (len(typed) - early) - NEEDED - doubt
    sound = sounds_of([typed], category.english)[0]

    guesses = []
    for key, key_sound in _candidates(typed, sound, category):
        cost = slip_cost(key, typed)
        if cost > BY_EAR and key_sound:
            cost = min(cost, BY_EAR + BY_EAR_SLIPS * slip_cost(key_sound, sound))
        if cost < evidence:
            numbers = index.exact.get(key) or index.loose[key]
            odds = evidence - cost - _surprise(key, numbers[0], category)
            if odds > 0 and (len(words) == 1 or _keeps_real_words(words, key, cost, category)):
                guesses.append(Guess(odds, key, numbers, cost))
    guesses.sort(reverse=True)
    return [each for each in guesses if each.odds > guesses[0].odds - CLOSE_CALL]


def _doubt(words: list[str], category: Category) -> float | None:
    """How much it counts against a typo that this is a word already; None if it rules one out."""
    if len(words) > 1:
        return 0.0
    word = lexicon.look_up(words[0])
    if word and word.everyday:
        return None
    zipf = lexicon.zipf(words[0])
    if word and word.name and zipf >= NAME_ZIPF:
        return None
    return RARE_WORD * bool(word) + COMMON_STRING * max(0.0, zipf - 2.5)


def _candidates(typed: str, sound: str, category: Category) -> list[tuple[str, str]]:
    """Keys near `typed`, each with its sound if it was found by that."""
    index = category.index
    sounds, keys = index.by_onset.get(onset(sound), ((), ()))
    reach = 1 if len(typed) < 5 else 2 if len(typed) < 8 else 3
    near = extract(sound, sounds, scorer=OSA.distance, score_cutoff=reach, limit=_CANDIDATES)
    found = [
        (keys[at], key_sound) for key_sound, distance, at in near if distance <= near[0][1] + 1
    ]
    if near and near[0][1] == 0:
        return found
    # A slip on the first letter puts the entry in another group.
    rest = typed[1:]
    restarts = [rest, rest[0] + typed[0] + rest[1:]]
    restarts += [start + tail for start in category.initials for tail in (rest, typed)]
    return found + [
        (key, "") for key in restarts if key in index.exact and key not in index.refused
    ]


def _surprise(key: str, number: int, category: Category) -> float:
    """How unlikely it is that a player would think of this entry at all."""
    if category.index.well_known[number]:
        return CROWDING * log(category.well_known_count + 20)
    unfamiliar = 3.5 - min(max(lexicon.zipf(key), 1.5), 4.0) if category.english else 0.0
    return CROWDING * log(len(category) + 20) + OBSCURE + PER_ZIPF * unfamiliar


def _keeps_real_words(words: list[str], key: str, cost: float, category: Category) -> bool:
    """In a phrase too, an everyday word is taken as typed, unless the slip is slight.

    "Grisly bear" and "sea loin" are typos; "cat food" is no "cat flea", however long the phrase.
    """
    if cost <= WORD_FOR_WORD or not category.english:
        return True
    changed = [lexicon.look_up(word) for word in words if word not in key]
    return not all(word and (word.everyday or word.name) for word in changed)
