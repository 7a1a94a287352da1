"""Signs of a person, town, title or model that the pack lacks."""

from wordcheck.languages import Answer, Language, Phrase, Role
from wordcheck.matching.doubt.signs import is_common, unlisted
from wordcheck.matching.names import is_region, surname_last
from wordcheck.matching.reading import Ground, Reading
from wordcheck.packs.category import Category

_FAMOUS_ZIPF = 4.0
_WORLD = "world"


def is_known_otherwise(phrase: Phrase) -> bool:
    """Whether another pack has this name, so that it is no unknown person."""
    return bool(phrase.language.roles(phrase.key) & (Role.PERSON | Role.OTHER_NAME))


def full_name(answer: Answer, category: Category) -> Reading | None:
    """A first name and a surname, among people."""
    words, language = surname_last(answer) or answer.words, answer.language
    if category.index.kind != "people" or not 2 <= len(words) <= 4:
        return None
    if not all(map(language.is_written, words)):
        return None
    first, last = words[0], words[-1]
    first_name = Role.FIRST_NAME in language.roles(first) or len(first) == 1
    surname = Role.SURNAME in language.roles(last)
    # One known half vouches for the other, unless that is an ordinary word in the wrong place.
    likely = (first_name and (surname or not language.is_everyday(last))) or (
        surname and not language.describing_run([first])
    )
    return unlisted(answer, Ground.FULL_NAME) if likely else None


def town(answer: Answer, category: Category) -> Reading | None:
    """A town in the gazetteer, perhaps with its region after it."""
    wanted, language = category.index.towns, answer.language
    if not wanted or is_region(answer):
        return None
    if len(answer.words) == 1 and _is_ordinary(answer.key, language):
        return None
    ends = [at for at in range(1, len(answer.words)) if is_region(answer.part(at))]
    for place in (answer, *(answer.part(end=at) for at in ends)):
        for found in filter(None, map(language.town, place.keys)):
            if _WORLD in wanted or not set(wanted).isdisjoint(found.regions):
                return unlisted(answer, Ground.TOWN, found.name)
    return None


def _is_ordinary(word: str, language: Language) -> bool:
    """Some town is called Banana or Jordan, but that is seldom what a player means."""
    return language.is_everyday(word) or language.zipf(word) >= _FAMOUS_ZIPF


def title(answer: Answer, category: Category) -> Reading | None:
    """Among films, books or songs, any phrase of real words may be one, but a person is not."""
    language = answer.language
    if category.index.kind != "titles" or language.roles(answer.key):
        return None
    several = len(answer.words) > 1 or answer.with_article
    real = all(is_common(word, language) for word in answer.words)
    return unlisted(answer, Ground.TITLE) if several and real and not answer.items else None


def model(answer: Answer, category: Category) -> Reading | None:
    """A make and a model, in a pack that holds makes beside other things: "Ford Kuga"."""
    index, language = category.index, answer.language
    if index.kind or not index.brands or answer.items:
        return None
    for at in range(1, len(answer.words)):
        numbers = index.exact.get(answer.part(end=at).key, ())
        make = bool(numbers) and numbers[0] in index.brands
        if make and all(map(language.is_written, answer.words[at:])):
            return unlisted(answer, Ground.MODEL, category.text(numbers[0]))
    return None
