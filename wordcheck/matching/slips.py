"""How unlikely it is that someone who meant one string typed another.

Costs are rough negative logarithms of probabilities, so those of several slips add up.
"""

from typing import cast

from rapidfuzz.distance import Indel, Levenshtein

from wordcheck.languages.typing_habits import TypingHabits

DOUBLING = 1.5
PLURAL = 0.5
SILENT_E = 2.5
SWAP = 3.0
VOWEL_FOR_VOWEL = 3.0
LIKE_SOUND = 3.5
VOWEL_DROPPED = 2.5
VOWEL_ADDED = 4.5
LETTER_DROPPED = 3.0
NEXT_KEY = 4.0
NEXT_KEY_ADDED = 4.5
LETTER_ADDED = 5.0
ANY_LETTER = 6.0
AT_THE_START = 2.5

_Slips = list[tuple[str, int, int]]


def slip_cost(meant: str, typed: str, habits: TypingHabits) -> float:
    slips = cast(_Slips, Levenshtein.editops(meant, typed).as_list())
    cost = _total(slips, meant, typed, habits)
    if len(slips) < 2:
        return cost
    # Levenshtein sees two letters changing places as two slips.
    for _, at, to in slips[:-1]:
        pair = meant[at : at + 2]
        if len(pair) == 2 and pair[::-1] == typed[to : to + 2]:
            mended = typed[:to] + pair + typed[to + 2 :]
            if Levenshtein.distance(meant, mended) < len(slips):
                return min(cost, SWAP + slip_cost(meant, mended, habits))
    # The fewest slips are not always the likeliest: souflee drops an f and doubles an e.
    if cost > 2 * SWAP and Indel.distance(meant, typed) <= len(slips):
        slips = cast(_Slips, Indel.editops(meant, typed).as_list())
        cost = min(cost, _total(slips, meant, typed, habits))
    return cost


def _total(slips: _Slips, meant: str, typed: str, habits: TypingHabits) -> float:
    cost = 0.0
    for kind, at, to in slips:
        if kind == "replace":
            cost += _replaced(meant, at, typed, to, habits) + AT_THE_START * (at == 0)
        elif kind == "delete":
            cost += _dropped(meant, at, habits)
        else:
            cost += _added(typed, to, habits)
    return cost


def _is_double(text: str, at: int) -> bool:
    return text[at] in (text[at - 1 : at], text[at + 1 : at + 2])


def _replaced(meant: str, at: int, typed: str, to: int, habits: TypingHabits) -> float:
    pair = meant[at] + typed[to]
    if habits.vowels.issuperset(pair):
        return VOWEL_FOR_VOWEL
    if _is_double(meant, at) and _is_double(typed, to):
        return 2 * DOUBLING
    if pair in habits.alike:
        return LIKE_SOUND
    return NEXT_KEY if pair in habits.neighbours else ANY_LETTER


def _dropped(meant: str, at: int, habits: TypingHabits) -> float:
    letter = meant[at]
    if _is_double(meant, at):
        return DOUBLING
    if at == len(meant) - 1 and letter in "es":
        return SILENT_E
    return (VOWEL_DROPPED if letter in habits.vowels else LETTER_DROPPED) + AT_THE_START * (at == 0)


def _added(typed: str, at: int, habits: TypingHabits) -> float:
    letter, before, after = typed[at], typed[at - 1 : at], typed[at + 1 : at + 2]
    if _is_double(typed, at):
        return DOUBLING
    if not after and letter in "es":
        return PLURAL if letter == "s" else SILENT_E
    if letter in habits.vowels:
        cost = VOWEL_ADDED
    elif letter + before in habits.neighbours or letter + after in habits.neighbours:
        cost = NEXT_KEY_ADDED
    else:
        cost = LETTER_ADDED
    return cost + AT_THE_START * (at == 0)
