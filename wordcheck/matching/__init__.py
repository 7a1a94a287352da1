"""Reading an answer as an entry of a pack: its forms, typos, describing words, and doubt."""

from wordcheck.languages import Answer
from wordcheck.matching.doubt import for_the_table, grounds_for, is_known_otherwise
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
    if spelling == Spelling.LENIENT and (reading is None or reading.typo):
        from wordcheck.matching.lenient import by_sound

        reading = by_sound(answer, category, reading)
    if reading is None or reading.describers:
        reading = grounds_for(answer, category, reading, spelling) or reading
    if reading is None or reading.describers or reading.doubt:
        return reading
    if category.is_arguable(reading.numbers[0]):
        return reading._replace(doubt=Ground.ARGUABLE)
    return reading
