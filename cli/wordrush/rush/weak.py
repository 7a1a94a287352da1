"""Dealing the categories and letters that a player finds hard."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from statistics import median

from wordrush.rush.cards import BOARD_SIZE, MOST_COPIES, LetterCards, standard_mix
from wordrush.rush.deal import Deal, deal_from
from wordrush.rush.record import Tally
from wordrush.rush.vocabulary import Vocabulary

# The other deals are drawn evenly, so that weaknesses not yet seen can show.
AIMED_SHARE = 0.75
# This many words are added to both sides of a letter's tally, so that one round proves little.
DOUBT = 2.0
MOST_BOOST = 8.0
BRING_BACK = 3


@dataclass(frozen=True)
class Form:
    """How a player has been doing lately."""

    pace: Mapping[str, float] = field(default_factory=dict)  # Seconds a word, by category.
    letters: Mapping[str, Tally] = field(default_factory=dict)
    shown: Mapping[str, Sequence[str]] = field(default_factory=dict)  # Told, never named.


def weakness(tally: Tally) -> float:
    """Above 1 when a letter gives this player fewer words than its share of the answers."""
    return (tally.expected + DOUBT) / (tally.named + DOUBT)


def weak_category(form: Form, slugs: Sequence[str], random: Random) -> str:
    played = [slug for slug in slugs if slug in form.pace or slug in form.shown]
    if not played or random.random() > AIMED_SHARE:
        return random.choice(slugs)
    usual = median(form.pace.values()) if form.pace else 1.0
    weights = [_boost(form.pace.get(slug, usual) / usual) for slug in played]
    return random.choices(played, weights)[0]


def weak_deal(form: Form, vocabulary: Vocabulary, random: Random) -> Deal:
    weights = {
        letter: len(words) * _boost(weakness(form.letters.get(letter, Tally())))
        for letter, words in vocabulary.known.items()
    }
    if vocabulary.table_judges or len(weights) * MOST_COPIES < BOARD_SIZE:
        return deal_from(vocabulary, LetterCards.of(standard_mix()), random)
    board: list[str] = []
    while len(board) < BOARD_SIZE:
        letters = [letter for letter in weights if board.count(letter) < MOST_COPIES]
        board += random.choices(letters, [weights[letter] for letter in letters])
    return Deal(vocabulary, tuple(random.sample(board, BOARD_SIZE)))


def bring_back(form: Form, deal: Deal, *, may_swap: bool) -> tuple[Deal, list[str]]:
    """Answers shown before that fit this board. If none does, a card is swapped so one will."""
    letter_of = {word: letter for letter, words in deal.vocabulary.known.items() for word in words}
    shown = [word for word in form.shown.get(deal.vocabulary.slug, ()) if word in letter_of]
    if shown and may_swap and not any(letter_of[word] in deal.letters for word in shown):
        letters = list(deal.letters)
        [(commonest, _)] = Counter(letters).most_common(1)
        letters[letters.index(commonest)] = letter_of[shown[0]]
        deal = replace(deal, letters=tuple(letters))
    return deal, [word for word in shown if letter_of[word] in deal.letters][:BRING_BACK]


def _boost(ratio: float) -> float:
    return min(max(ratio**4, 1 / MOST_BOOST), MOST_BOOST)
