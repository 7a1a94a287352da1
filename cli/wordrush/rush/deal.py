"""Dealing a category and nine letters that can be played."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from random import Random

from wordcheck.normalise import is_english
from wordrush.rush.cards import BOARD_SIZE, LETTER_CARDS, LetterCards, letter_mix, standard_mix
from wordrush.rush.stock import Stock

FAIR_CARDS = 5
MOST_DEALS = 30
# With fewer entries than this, most of the standard cards would be blanks.
SMALL_PACK = 40

Letters = tuple[str, ...]


@dataclass(frozen=True)
class Deal:
    stock: Stock
    letters: Letters
    warning: str = ""

    def open_words(self, letters: Collection[str], used: Collection[str]) -> dict[str, list[str]]:
        """The well-known answers that nobody has used, under each of `letters`."""
        return {
            letter: [word for word in self.stock.known.get(letter, ()) if word not in used]
            for letter in sorted(set(letters))
        }


def playable_cards(stock: Stock, letters: Letters) -> int:
    return sum(letter in stock.known for letter in letters)


def cards_for(stock: Stock, standard: LetterCards) -> LetterCards:
    """The table's cards, or for a small pack or another alphabet, cards of its own letters."""
    usable = sum(count for letter, count in standard_mix().items() if letter in stock.initials)
    suits = is_english(stock.language) and usable >= LETTER_CARDS / 2
    entries = sum(stock.initials.values())
    if entries >= SMALL_PACK:
        return standard if suits else LetterCards.of(letter_mix(stock.initials))
    # A card for each entry, so that a letter seldom lies more often than it can be played.
    sets = math.ceil(BOARD_SIZE / entries)
    return LetterCards.of({letter: count * sets for letter, count in stock.initials.items()})


def deal_from(stock: Stock, standard: LetterCards, random: Random, *, fair: bool = True) -> Deal:
    cards = cards_for(stock, standard)
    boards = [cards.lay_out(random)]
    if not fair:
        return Deal(stock, boards[0])
    while playable_cards(stock, boards[-1]) < FAIR_CARDS and len(boards) < MOST_DEALS:
        boards.append(cards.lay_out(random))
    letters = max(boards, key=partial(playable_cards, stock))
    return Deal(stock, letters, _warning(stock, letters))


def _warning(stock: Stock, letters: Letters) -> str:
    if len(stock.known) < FAIR_CARDS:
        count = f"{len(stock.known)} letter{'' if len(stock.known) == 1 else 's'}"
        return f"The pack is too small for a fair deal: its answers cover only {count}."
    if (cards := playable_cards(stock, letters)) < FAIR_CARDS:
        return f"The pack is too small for a fair deal: known answers under {cards} of 9 cards."
    return ""
