"""Signs that an answer which the pack lacks may belong all the same.

Nearly every sign needs real words or names, so a made-up string earns nothing.
"""

from wordcheck.languages import Answer
from wordcheck.matching.doubt.kinds import compound, known_kind, narrowed, noun_tree
from wordcheck.matching.doubt.near_misses import clipped, near_miss, near_name
from wordcheck.matching.doubt.proper_names import full_name, is_known_otherwise, model, title, town
from wordcheck.matching.doubt.signs import unlisted
from wordcheck.matching.reading import Ground, Reading
from wordcheck.packs.category import Category
from wordcheck.verdict import Spelling

__all__ = ["for_the_table", "grounds_for", "is_known_otherwise"]

_LONGEST = 8
"""No sign is looked for in an answer of more words."""


def grounds_for(
    answer: Answer, category: Category, described: Reading | None, spelling: str
) -> Reading | None:
    """The first sign that holds. `described` is the answer's reading as "blue car", if any."""
    if len(answer.words) > _LONGEST or not answer.language.has_dictionary:
        return None
    if category.index.kind == "words":
        return None  # A word has five letters or it doesn't, whatever it means.
    if category.index.kind == "people" and is_known_otherwise(answer):
        return None
    if described:
        # "New Philadelphia" and "streaky bacon" only look like a described member.
        signs = [full_name, town, title, known_kind]
    else:
        signs = [full_name, town, title, clipped, compound, narrowed, model, noun_tree]
        if spelling != Spelling.EXACT:
            signs.insert(0, near_name)
        # At the lenient level, a better judge of near misses has already said no.
        if spelling == Spelling.FORGIVING:
            signs.append(near_miss)
    return next(filter(None, (sign(answer, category) for sign in signs)), None)


def for_the_table(answer: Answer) -> Reading | None:
    """On a card with no pack, all but gibberish is unsure."""
    language = answer.language
    if any(map(language.is_gibberish, answer.words)) or len(answer.key) < 2:
        return None
    describers = answer.words[: language.describing_run(answer.words[:-1])]
    fixed = language.roles(answer.key) or language.broader_terms(answer.key)
    return unlisted(answer, Ground.NO_PACK, "" if fixed else " ".join(describers))
