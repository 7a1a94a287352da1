"""Rebuild a language's mix of 100 letter cards from its deck's well-known answers.

python scripts/generate/letter_cards.py [CODE]
"""

import sys
from collections import Counter
from pathlib import Path

from wordcheck import Referee
from wordcheck.packs.catalogue import in_language
from wordcheck.packs.category import Category
from wordcheck.packs.format import DEFAULT_LANGUAGE
from wordrush.rush.cards import letter_mix

FOLDER = Path(__file__).parents[2] / "cli/wordrush/rush/letter_cards"
HEADER = """\
# The 100 letter cards, in proportion to the well-known answers of the deck's categories.
# Written by scripts/generate/letter_cards.py. A change here changes every seeded and daily deal.
format = 1

[cards]
"""


def deck_mix(language: str = DEFAULT_LANGUAGE) -> dict[str, int]:
    shelf = Referee().shelf
    answers: Counter[str] = Counter()
    for heading in in_language(shelf.headings()[0], language):
        if heading.deck:
            showable = Category(shelf.build(heading.slug)).showable()
            answers.update({letter: len(shown) for letter, shown in showable.items()})
    if not answers:
        raise SystemExit(
            f'No pack in "{language}" has `deck = true`, so there is nothing to count.'
        )
    return letter_mix(answers)


if __name__ == "__main__":
    code = sys.argv[1] if sys.argv[1:] else DEFAULT_LANGUAGE
    cards = "".join(f'"{letter}" = {count}\n' for letter, count in deck_mix(code).items())
    (FOLDER / f"{code}.toml").write_text(HEADER + cards, encoding="utf-8")
    print(cards, end="")
