"""Dealing a category and nine letters that can be played."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from random import Random

from wordrush.rush.cards import (
    BOARD_SIZE,
    LETTER_CARDS,
    MOST_COPIES,
    LetterCards,
    letter_mix,
    standard_mix,
)
from wordrush.rush.vocabulary import Vocabulary

FAIR_CARDS = 5
MOST_DEALS = 30
# With fewer entries than this, most of the standard cards would have no answer.
SMALL_PACK = 40

Letters = tuple[str, ...]


class Shortage(Enum):
    """Why a board is harder than a fair one."""

    FEW_LETTERS = auto()  # The pack's well-known answers start with too few letters.
    FEW_CARDS = auto()  # No deal that was tried had answers under enough cards.
    NO_ANSWERS = auto()  # The player chose letters that have no well-known answer.


@dataclass(frozen=True)
class Deal:
    vocabulary: Vocabulary
    letters: Letters
    shortage: Shortage | None = None

    def open_words(self, letters: Collection[str], used: Collection[str]) -> dict[str, list[str]]:
        """The well-known answers that nobody has used, under each of `letters`."""
        return {
            letter: [word for word in self.vocabulary.known.get(letter, ()) if word not in used]
            for letter in sorted(set(letters))
        }


def playable_cards(vocabulary: Vocabulary, letters: Letters) -> int:
    return sum(letter in vocabulary.known for letter in letters)


def cards_for(vocabulary: Vocabulary, standard: LetterCards) -> LetterCards:
    """The table's cards, or for a small pack or another alphabet, cards of its own letters."""
    mix = standard_mix(standard.language)
    usable = sum(count for letter, count in mix.items() if letter in vocabulary.initials)
    suits = vocabulary.language.code == standard.language and usable >= LETTER_CARDS / 2
    entries = sum(vocabulary.initials.values())
    if not entries:
        return standard
    if entries >= SMALL_PACK:
        return standard if suits else LetterCards.of(letter_mix(vocabulary.initials))
    # A card for each entry, so that a letter seldom lies more often than it can be played.
    sets = math.ceil(BOARD_SIZE / entries)
    return LetterCards.of({letter: count * sets for letter, count in vocabulary.initials.items()})


def deal_from(
    vocabulary: Vocabulary, standard: LetterCards, random: Random, *, fair: bool = True
) -> Deal:
    most_copies = MOST_COPIES if fair else BOARD_SIZE
    language = vocabulary.language
    if language.has_letter_cards and language.code != standard.language:
        standard = LetterCards.standard(language.code)
    if vocabulary.table_judges and language.has_letter_cards:
        # Nobody knows which letters have answers, and a growing pack needs new ones.
        return Deal(vocabulary, standard.lay_out(random, most_copies))
    cards = cards_for(vocabulary, standard)
    boards = [cards.lay_out(random, most_copies)]
    if not fair:
        return Deal(vocabulary, boards[0])
    while playable_cards(vocabulary, boards[-1]) < FAIR_CARDS and len(boards) < MOST_DEALS:
        boards.append(cards.lay_out(random, most_copies))
    letters = max(boards, key=partial(playable_cards, vocabulary))
    return Deal(vocabulary, letters, _shortage(vocabulary, letters))


def _shortage(vocabulary: Vocabulary, letters: Letters) -> Shortage | None:
    if len(vocabulary.known) < FAIR_CARDS:
        return Shortage.FEW_LETTERS
    return Shortage.FEW_CARDS if playable_cards(vocabulary, letters) < FAIR_CARDS else None
