"""The order in which the readings of an answer are tried."""

from wordcheck.languages import Answer, Phrase
from wordcheck.languages.phrase import LIST_MARK
from wordcheck.matching.forms import before_implied, is_refused, listed
from wordcheck.matching.names import rearranged
from wordcheck.matching.reading import Reading
from wordcheck.packs.category import Category

_MOST_DESCRIBERS = 8
_LONGEST_SETTING = 3


def identify(answer: Answer, category: Category, forgive: bool) -> Reading | None:
    """The entry that `answer` means, if any. Typos are read only with `forgive`."""
    index = category.index
    if answer.key in index.exact and answer.key not in index.refused:
        return Reading(answer.key, index.exact[answer.key])
    if right := index.meant.get(answer.key):
        return Reading(right, index.exact[right], typo=True)
    if is_refused(answer, category):
        return None
    reading = listed(answer, category)
    if reading is None and (whole := answer.with_article):
        reading = listed(whole, category)
    if reading := reading or rearranged(answer, category):
        return reading

    misspelt, plain = _misspelt(answer, category) if forgive else (None, False)
    if len(answer.words) == 1 or plain:
        return misspelt
    # A preamble is skipped like an article, so "a pair of socks" counts, but under S.
    if (rest := _after_preamble(answer, category)) and not is_refused(rest, category):
        reading = listed(rest, category)
        if reading := reading or misspelt or (_misspelt(rest, category)[0] if forgive else None):
            return reading
    described = _described(answer, category, forgive)
    # A described member beats a typo of a whole entry, unless it needs a typo itself.
    return described if described and not (misspelt and described.typo) else misspelt


def is_several(answer: Answer, category: Category) -> bool:
    """Whether `answer` lists different members, as "cat, fish" does and "Bath, England" doesn't."""
    readings = [listed(item, category) for item in answer.items]
    if not all(readings) or len({reading.numbers[0] for reading in readings if reading}) < 2:
        return False
    if rearranged(answer, category):
        return False
    # One entry may hold a comma itself: Earth, Wind & Fire.
    whole = listed(answer, category)
    return not (whole and LIST_MARK.search(category.index.spellings[whole.numbers[0]]))


def _after_preamble(phrase: Phrase, category: Category) -> Phrase | None:
    """What follows a portion ("pair of") or the category's setting ("car", for things in one)."""
    if rest := category.language.after_portion(phrase.words):
        return Phrase(rest, category.language)
    sizes = range(min(len(phrase.words) - 1, _LONGEST_SETTING), 0, -1)
    settings = (at for at in sizes if "".join(phrase.words[:at]) in category.index.setting)
    return phrase.part(size) if (size := next(settings, 0)) else None


def _misspelt(phrase: Phrase, category: Category) -> tuple[Reading | None, bool]:
    """The typo's reading, and whether it is so plain that no other reading need be tried.

    "Grisly bear" was meant as grizzly bear; "red frog" is a trick, not the little-known reed frog.
    """
    # Imported here because rapidfuzz is slow to load, and most answers are spelled right.
    from wordcheck.matching.typos import SLIGHT, guess

    guesses = guess(phrase, category)
    if not guesses and (stem := before_implied(phrase, category)):
        guesses = [each for each in guess(stem.phrase, category) if stem.may_be(each.numbers[0])]
    if not guesses:
        return None, False
    numbers = tuple([number for each in guesses for number in each.numbers])
    plain = guesses[0].cost <= SLIGHT and category.index.well_known[numbers[0]] == 1
    return Reading(guesses[0].key, numbers, typo=True), plain


def _described(phrase: Phrase, category: Category, forgive: bool) -> Reading | None:
    """A member behind words that only describe it: "blue car"."""
    words = phrase.words
    run = category.language.describing_run(words[: min(len(words) - 1, _MOST_DESCRIBERS)])
    for at in range(1, run + 1):
        if reading := listed(phrase.part(at), category):
            return reading._replace(describers=tuple(words[:at]))
    if run and forgive and (reading := _misspelt(phrase.part(run), category)[0]):
        return reading._replace(describers=tuple(words[:run]))
    return None
