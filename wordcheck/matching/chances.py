"""The chance that a poor speller writes some letters, summed over every way to get there."""

from collections.abc import Mapping
from itertools import pairwise
from math import log

from wordcheck.languages.typing_habits import TypingHabits

# The chance of each step, for one particular letter. docs/referee.md says how they were tuned.
KEPT = 0.65
DROPPED = 0.09
DOUBLE_DROPPED = 0.27
SWAPPED = 0.03
MOVED = 0.006
VOWEL_FOR_VOWEL = 0.024
LIKE_SOUND = 0.025
ANY_LETTER = 0.0009
DOUBLED = 0.03
VOWEL_ADDED = 0.0043
LETTER_ADDED = 0.003
SILENT_E = 0.12
AT_THE_START = 0.15
"""Even a poor speller seldom gets the first letter wrong."""

# A made-up word can be said, so its vowels and consonants mostly take turns.
TAKING_TURNS = 0.78
EACH_VOWEL = 0.23
EACH_CONSONANT = 0.073
ENDING = 0.14
_VOWELS = "aeiou"


def made_up(typed: str, habits: TypingHabits) -> float:
    """The logarithm of the chance that someone who is making up a word writes `typed`."""
    vowels = [letter in habits.vowels for letter in typed]
    turns = sum(log(TAKING_TURNS if a != b else 1 - TAKING_TURNS) for a, b in pairwise(vowels))
    letters = sum(log(EACH_VOWEL if vowel else EACH_CONSONANT) for vowel in vowels)
    return turns + letters + log(ENDING * (0.2 if vowels[0] else 0.8))


def _additions(typed: str, vowels: frozenset[str] | str) -> list[float]:
    """For each typed letter, the chance of its being written for no reason."""
    chances = [VOWEL_ADDED if letter in vowels else LETTER_ADDED for letter in typed]
    for at in range(1, len(typed)):
        if typed[at] == typed[at - 1]:
            chances[at] = DOUBLED
    if typed[-1] == "e":
        chances[-1] = SILENT_E
    chances[0] *= AT_THE_START
    return chances


def _with_additions(row: list[float], additions: list[float]) -> list[float]:
    for at, chance in enumerate(additions):
        row[at + 1] += row[at] * chance
    return row


def by_eye(meant: str, typed: str, habits: TypingHabits) -> float:
    """From a memory of the letters, with some dropped, changed, added or out of place."""
    additions = _additions(typed, habits.vowels)
    # rows[i][j] is the chance that the first i letters meant give the first j letters typed.
    rows = [_with_additions([1.0] + [0.0] * len(typed), additions)]
    for i, letter in enumerate(meant):
        above, care = rows[i], AT_THE_START if i == 0 else 1.0
        silent = letter == meant[i - 1 : i] or (letter == "e" and i == len(meant) - 1)
        dropped = DOUBLE_DROPPED if silent else DROPPED * care
        row = [chance * dropped for chance in above]
        for j, written in enumerate(typed):
            step = KEPT if written == letter else _changed(letter, written, habits) * care
            row[j + 1] += above[j] * step
            if i and j and written == meant[i - 1] != letter == typed[j - 1]:
                row[j + 1] += rows[i - 1][j - 1] * SWAPPED
            if i > 1 and j > 1 and _is_shuffle(meant[i - 2 : i + 1], typed[j - 2 : j + 1]):
                row[j + 1] += rows[i - 2][j - 2] * MOVED
        rows.append(_with_additions(row, additions))
    return rows[-1][-1]


def _changed(letter: str, written: str, habits: TypingHabits) -> float:
    if letter in habits.vowels and written in habits.vowels:
        return VOWEL_FOR_VOWEL
    return LIKE_SOUND if letter + written in habits.alike else ANY_LETTER


def _is_shuffle(meant: str, typed: str) -> bool:
    return meant[0] != typed[0] and meant[2] != typed[2] and sorted(meant) == sorted(typed)


def by_ear(sounds: str, typed: str, spellings: Mapping[str, Mapping[str, float]]) -> float:
    """From the word's sounds, each written in one of its `spellings` or left out."""
    additions = _additions(typed, _VOWELS)
    rows = [_with_additions([1.0] + [0.0] * len(typed), additions)]
    for i, sound in enumerate(sounds):
        ways, above, care = spellings[sound], rows[i], AT_THE_START if i == 0 else 1.0
        row = [chance * ways[""] * care for chance in above]
        for j, written in enumerate(typed):
            row[j + 1] += above[j] * ways.get(written, ANY_LETTER * care)
            for start in range(max(j - 2, 0), j):
                row[j + 1] += above[start] * ways.get(typed[start : j + 1], 0.0)
            if i and written == "x" and sounds[i - 1 : i + 1] in ("ks", "gz"):
                row[j + 1] += rows[i - 1][j] * KEPT
            if i and j:
                both = ways.get(typed[j - 1], 0.0) * spellings[sounds[i - 1]].get(written, 0.0)
                row[j + 1] += rows[i - 1][j - 1] * both * SWAPPED
        rows.append(_with_additions(row, additions))
    return rows[-1][-1]
