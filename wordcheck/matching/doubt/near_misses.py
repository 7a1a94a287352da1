"""Signs that an answer is an entry, cut short or badly misspelt."""

from wordcheck.languages import Answer
from wordcheck.matching.doubt.signs import COMMON_ZIPF, is_common
from wordcheck.matching.reading import Ground, Reading
from wordcheck.packs.category import Category

_SHORTEST_CLIP = 4
_LIKE_ENOUGH, _PLAINLY_ALIKE = 0.55, 0.65
_NEAR_MISS_ODDS = -1.0
_NEAR_MISS_ODDS_IN_A_PHRASE = -4.0
# A shorter string is near some entry by chance.
_SHORTEST_NEAR_MISS = 7


def clipped(answer: Answer, category: Category) -> Reading | None:
    """An entry with its last word cut short: "trig", or "early childhood ed"."""
    index, language, last = category.index, answer.language, answer.words[-1]
    if len(answer.words) == 1:
        usual = language.look_up(last) is None and language.zipf(last) >= COMMON_ZIPF
        if len(last) < _SHORTEST_CLIP or not usual:
            return None
    elif len(last) < 2 or not is_common(last, language):
        return None
    for key in index.by_initial.get(answer.key[0], ()):
        if key.startswith(answer.key) and key in index.exact:
            numbers = index.exact[key]
            for text in index.spellings[numbers[0]].split("="):
                words = language.split(text)
                if words[:-1] == answer.words[:-1] and words[-1].startswith(last):
                    return Reading(key, numbers[:1], doubt=Ground.CLIPPED, like=text)
    return None


def near_name(answer: Answer, category: Category) -> Reading | None:
    """A name with one part right, and the other too garbled for the usual search for typos."""
    from rapidfuzz.distance import Indel

    index, language = category.index, answer.language
    if index.kind != "people" or len(answer.words) != 2:
        return None
    first, last = answer.words
    if language.is_written(last):
        return None
    keys = (key for key in index.by_initial.get(first[0], ()) if key.startswith(first + last[0]))
    scored = [(Indel.normalized_similarity(key[len(first) :], last), key) for key in keys]
    likeness, key = max(scored, default=(0.0, ""))
    if likeness < _LIKE_ENOUGH or key not in index.exact:
        return None
    numbers = index.exact[key][:1]
    if likeness >= _PLAINLY_ALIKE:
        return Reading(key, numbers, typo=True)
    return Reading(key, numbers, True, doubt=Ground.NEAR_MISS, like=category.text(numbers[0]))


def near_miss(answer: Answer, category: Category) -> Reading | None:
    """A typo whose odds fall a little short. One word alone could too easily be made up."""
    from wordcheck.matching.typos import guess

    if len(answer.key) < _SHORTEST_NEAR_MISS or all(map(answer.language.look_up, answer.words)):
        return None
    least = _NEAR_MISS_ODDS if len(answer.words) == 1 else _NEAR_MISS_ODDS_IN_A_PHRASE
    for best in guess(answer, category, least)[:1]:
        like = category.text(best.numbers[0])
        return Reading(best.key, best.numbers[:1], True, doubt=Ground.NEAR_MISS, like=like)
    return None
