"""Names of people and places, given in another order or with more than the pack has."""

from wordcheck.languages import Answer, Phrase, Role
from wordcheck.matching.forms import listed
from wordcheck.matching.reading import Reading
from wordcheck.packs.category import Category

_LONGEST_PLACE = 4


def rearranged(answer: Answer, category: Category) -> Reading | None:
    """Reads "Paris, France" or "McCartney, Paul". The first word gives the letter."""
    if len(answer.words) < 2:
        return None
    if category.index.kind != "people":
        return _with_region(answer, category)
    orders = [surname_last(answer), _without_middle_names(answer)]
    for words in filter(None, orders):
        if reading := listed(Phrase(words, answer.language), category):
            return reading._replace(key=answer.key)
    return None


def surname_last(answer: Answer) -> list[str] | None:
    """The words of "McCartney, Paul" in their usual order."""
    if len(answer.items) != 2 or "," not in answer.text:
        return None
    return answer.items[1].words + answer.items[0].words


def _without_middle_names(answer: Answer) -> list[str] | None:
    first, *middle, last = answer.words
    return [first, last] if middle and all(map(answer.language.is_middle_name, middle)) else None


def _with_region(answer: Answer, category: Category) -> Reading | None:
    """A place and the region that it is in: "Paris, France". Two regions are two answers."""
    if category.index.kind != "places":
        return None
    for at in range(1, min(len(answer.words), _LONGEST_PLACE + 1)):
        place, region = answer.part(end=at), answer.part(at)
        reading = listed(place, category) if is_region(region) else None
        if reading and (not is_region(place) or listed(region, category) in (None, reading)):
            return reading
    return None


def is_region(phrase: Phrase) -> bool:
    return Role.REGION in phrase.language.roles(phrase.key)
