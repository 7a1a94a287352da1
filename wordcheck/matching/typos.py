"""Which entry, if any, a misspelt answer plainly meant.

Candidates are proposed by sound and then weighed: a long answer is evidence for one, slips are
evidence against, and an entry is the likelier the better known it is and the smaller its pack.
"""

from bisect import bisect_left, bisect_right
from math import log
from typing import NamedTuple

from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

from wordcheck.languages import Language, Phrase
from wordcheck.languages.english.numbers import roman_value
from wordcheck.matching.slips import slip_cost
from wordcheck.packs.category import Category, Numbers

# Weights are on the scale of the costs in slips.py; docs/referee.md says how they were chosen.

# For a typo: its length, and a start or end that no word has.
HEAD_START = 1.0
PER_LETTER = 1.7
EARLY_LETTERS = 8
PER_LATE_LETTER = 1.0
UNSAYABLE = 3.0
# Against it: being a rare word, or a string that people often write.
RARE_WORD = 3.0
COMMON_STRING = 1.0
NAME_ZIPF = 3.0
# Spelling by ear costs this, plus the slips in sound, plus a share of those in letters.
BY_EAR = 2.0
BY_EAR_LETTERS = 0.15
# Against an entry: a crowded pack, not being well known, and being a rare word.
CROWDING = 0.7
OBSCURE = 1.5
PER_ZIPF = 0.7
UNLISTED_ZIPF = 2.2
UNHEARD_OF_ZIPF = 0.0
FAMILIAR_ZIPF = 3.0
MOST_FAMILIAR_RIVALS = 1500
USUAL_ZIPF = 3.5
TOP_ZIPF = 4.5

# The most that real words may be bent: one likely slip, or the same sound.
SLIGHT = 3.5
CLOSE_CALL = 1.5
_CANDIDATES = 5
_SHORTEST = 3
_SHORTEST_PUN = 6


class Guess(NamedTuple):
    odds: float
    key: str
    numbers: Numbers
    cost: float


def guess(phrase: Phrase, category: Category, least: float = 0.0) -> list[Guess]:
    """The best reading first, then any that are nearly as good. Empty if none has `least` odds."""
    typed, language = phrase.key, category.language
    if len(typed) < _SHORTEST:
        return []
    doubt = _doubt(phrase.words, language)
    if doubt is None:
        return _homophones(typed, category)
    if guesses := _weigh(typed, phrase.words, doubt, category, least):
        return guesses
    singular = language.without_plural_ending(typed) or ""
    return _weigh(singular, phrase.words, doubt, category, least) if singular[_SHORTEST:] else []


def _homophones(typed: str, category: Category) -> list[Guess]:
    """Among names that play on words, an everyday word may mean one: "beetles" for the Beatles."""
    index, language = category.index, category.language
    if index.kind not in ("people", "brands") or len(typed) < _SHORTEST_PUN:
        return []
    sound = language.sounds([typed])[0]
    sounds, keys = index.by_onset.get(language.habits.onset(sound), ([], []))
    alike = (key for key, heard in zip(keys, sounds, strict=True) if heard == sound)
    return [
        Guess(0.0, key, index.exact[key], BY_EAR)
        for key in alike
        if key in index.exact and index.well_known[index.exact[key][0]]
        if not language.is_everyday(key) and OSA.distance(key, typed) <= 2
    ]


def _weigh(
    typed: str, words: list[str], doubt: float, category: Category, least: float
) -> list[Guess]:
    language = category.language
    sound = language.sounds([typed])[0]
    index = category.index

    guesses = []
    bar = least
    for key, key_sound in _candidates(typed, sound, category).items():
        numbers = index.exact.get(key) or index.loose[key]
        # Letters beyond the entry's own length are no evidence: wwwwwwww is not a whale.
        odds = (
            _evidence(min(len(typed), len(key) + 1)) - doubt - _surprise(key, numbers[0], category)
        )
        if doubt >= RARE_WORD and typed == key + key[-1]:
            odds += RARE_WORD  # "Catt" is a rare surname, but far likelier a key held too long.
        if odds <= bar:
            continue
        cost = slip_cost(key, typed, language.habits)
        if key_sound and cost > BY_EAR:
            by_ear = BY_EAR + BY_EAR_LETTERS * cost + slip_cost(key_sound, sound, language.habits)
            cost = min(cost, by_ear)
        odds -= cost * language.slip_weight
        pun = key_sound == sound and index.spellings[numbers[0]][0].isupper()
        if odds > bar and (len(words) == 1 or _phrase_fits(words, key, cost, pun, language)):
            guesses.append(Guess(odds, key, numbers, cost))
            bar = max(bar, odds - CLOSE_CALL)
    return sorted((each for each in guesses if each.odds > bar), reverse=True)


def _evidence(length: int) -> float:
    early = min(length, EARLY_LETTERS)
    return HEAD_START + PER_LETTER * early + PER_LATE_LETTER * (length - early)


def _doubt(words: list[str], language: Language) -> float | None:
    """How much it counts against a typo that this is a word already; None if it rules one out."""
    if len(words) > 1:
        return 0.0
    word = language.look_up(words[0])
    if word and word.everyday:
        return None
    zipf = language.zipf(words[0])
    if word and word.name and zipf >= NAME_ZIPF:
        return None
    doubt = COMMON_STRING * max(0.0, zipf - 2.5)
    return doubt + RARE_WORD if word else doubt - UNSAYABLE * language.is_unsayable(words[0])


def _candidates(typed: str, sound: str, category: Category) -> dict[str, str]:
    """Keys near `typed` by ear or by eye. Those found by ear come with their sound."""
    index = category.index
    sounds, keys = index.by_onset.get(category.language.habits.onset(sound), ([], []))
    reach = 1 if len(typed) < 5 else 2 if len(typed) < 8 else 3
    found = {keys[at]: sounds[at] for at in _nearest(sound, sounds, reach)}
    keys = index.by_initial.get(typed[0], [])
    for at in _nearest(typed, keys, reach):
        found.setdefault(keys[at], "")
    if sound not in found.values():
        # A slip on the first letter puts the entry in another group.
        rest = typed[1:]
        restarts = [start + tail for start in index.by_initial for tail in (rest, typed)]
        restarts += [rest, rest[0] + typed[0] + rest[1:]]
        for key in sorted((index.exact.keys() & restarts) - index.refused):
            found.setdefault(key, "")
    return found


def _nearest(text: str, choices: list[str], reach: int) -> list[int]:
    """`choices` are in order of length."""
    start = bisect_left(choices, len(text) - reach, key=len)
    within = choices[start : bisect_right(choices, len(text) + reach, key=len)]
    near = extract(text, within, scorer=OSA.distance, score_cutoff=reach, limit=_CANDIDATES)
    return [start + at for _, distance, at in near if distance <= near[0][1] + 1]


def _surprise(key: str, number: int, category: Category) -> float:
    """How unlikely it is that a player would think of this entry at all."""
    # A phrase is not in the table, and a word such as "seal" is common for other reasons.
    zipf = USUAL_ZIPF
    if category.language.has_dictionary:
        # A small town that nobody writes of is far less likely than a phrase that is not counted.
        unheard_of = category.index.proper and " " not in category.index.spellings[number]
        unlisted = UNHEARD_OF_ZIPF if unheard_of else UNLISTED_ZIPF
        zipf = min(category.language.zipf(key) or unlisted, TOP_ZIPF)
    known = category.index.well_known[number]
    rivals = category.well_known_count if known else len(category.index.spellings)
    if zipf >= FAMILIAR_ZIPF and category.language.has_dictionary:
        # Thousands of small towns make Toledo no less likely.
        rivals = min(rivals, MOST_FAMILIAR_RIVALS)
    return CROWDING * log(rivals + 20) + OBSCURE * (not known) + PER_ZIPF * (USUAL_ZIPF - zipf)


def _phrase_fits(words: list[str], key: str, cost: float, pun: bool, language: Language) -> bool:
    """In a phrase too, an everyday word is taken as typed, unless the slip is slight.

    "Grisly bear" and "sea loin" are typos; "cat food" is no "cat flea", however long the phrase.
    With `pun`, the words sound just like a name, and were meant as it: "alpha romeo".
    """
    spare = [words[0]] * (key == "".join(words[1:])) + [words[-1]] * (key == "".join(words[:-1]))
    if any(len(word) > 1 for word in spare):
        return False  # A whole extra word is not a slip.
    name = "".join(words[:-1])
    endings = words[-1].upper(), key.removeprefix(name).upper()
    if all(map(roman_value, endings)):
        return False  # Elizabeth III is not a typo of Elizabeth II.
    if pun or (cost <= SLIGHT and OSA.distance("".join(words), key) <= 2):
        return True
    changed = [language.look_up(word) for word in words if word not in key]
    if not changed:
        return not language.has_dictionary
    return not all(word and (word.everyday or word.name) for word in changed)
