"""Reading an answer as an entry of a pack: its forms, typos, describing words, and doubt."""

from wordcheck.languages import Answer
from wordcheck.matching.doubt import for_the_table, grounds_for, is_known_otherwise
from wordcheck.matching.foreign import from_elsewhere, under_own_alphabet
from wordcheck.matching.forms import is_refused
from wordcheck.matching.identify import identify, is_several
from wordcheck.matching.reading import Ground, Reading
from wordcheck.packs.category import Category
from wordcheck.verdict import Spelling

__all__ = [
    "Ground",
    "Reading",
    "identify",
    "is_known_otherwise",
    "is_refused",
    "is_several",
    "read",
]


def read(answer: Answer, category: Category, spelling: str) -> Reading | None:
    """The entry that `answer` means or, failing that, the grounds on which it may still belong."""
    if category.has_no_pack:
        return for_the_table(answer)
    forgive = spelling != Spelling.EXACT
    reading = identify(answer, category, forgive)
    if reading is None and is_refused(answer, category):
        return None
    unlisted = reading is None or reading.typo
    if forgive and unlisted and (better := from_elsewhere(answer, category, reading)):
        reading, unlisted = better, False
    if spelling == Spelling.LENIENT and unlisted:
        from wordcheck.matching.lenient import by_sound

        reading = by_sound(answer, category, reading)
    if reading is None or reading.describers:
        reading = grounds_for(answer, category, reading, spelling) or reading
    if reading is None or reading.describers:
        return reading
    if not reading.doubt and category.is_arguable(reading.numbers[0]):
        reading = reading._replace(doubt=Ground.ARGUABLE)
    return under_own_alphabet(reading, category)
