"""Rebuild the mix of 100 letter cards from the deck's well-known answers.

python scripts/generate/letter_cards.py
"""

from collections import Counter
from pathlib import Path

from wordcheck import Referee
from wordcheck.packs.catalogue import in_language
from wordcheck.packs.category import Category
from wordrush.rush.cards import letter_mix

TARGET = Path(__file__).parents[2] / "cli/wordrush/rush/letters.toml"
HEADER = """\
# The 100 letter cards, in proportion to the well-known answers of the deck's categories.
# Written by scripts/generate/letter_cards.py. A change here changes every seeded and daily deal.
format = 1

[cards]
"""


def deck_mix() -> dict[str, int]:
    shelf = Referee().shelf
    answers: Counter[str] = Counter()
    for heading in in_language(shelf.headings()[0], "en"):
        if heading.deck:
            showable = Category(shelf.build(heading.slug)).showable()
            answers.update({letter: len(shown) for letter, shown in showable.items()})
    if not answers:
        raise SystemExit("No pack has `deck = true`, so there is nothing to count.")
    return letter_mix(answers)


if __name__ == "__main__":
    cards = "".join(f'"{letter}" = {count}\n' for letter, count in deck_mix().items())
    TARGET.write_text(HEADER + cards, encoding="utf-8")
    print(cards, end="")
