"""Dealing rounds of practice: ordinary ones, lists, and those aimed at a player's weak spots."""

from functools import cached_property
from random import Random

from wordrush.live.library import Library
from wordrush.rush.cards import CategoryCards, LetterCards
from wordrush.rush.deal import Deal, deal_from
from wordrush.rush.practice import Drill, Mode, deal_letters
from wordrush.rush.vocabulary import category_of
from wordrush.rush.weak import Form, bring_back, weak_category, weak_deal
from wordrush.rush.whole_list import deal_list


class PracticeDealer:
    def __init__(self, library: Library, drill: Drill, random: Random) -> None:
        self._library, self._drill, self._random = library, drill, random
        self._letters = LetterCards.standard(drill.settings.language)

    @cached_property
    def _categories(self) -> CategoryCards:
        library, drill = self._library, self._drill
        choose = library.with_meanings if drill.mode is Mode.MEANINGS else library.categories
        return CategoryCards.of(choose(drill.settings), self._random)

    def ordinary(self) -> Deal:
        vocabulary = self._categories.draw_usable(self._library.vocabulary, self._random)
        if not self._drill.has_letters:
            return deal_list(vocabulary, category_of(self._library.referee, vocabulary.card))
        if self._drill.letters:
            return deal_letters(vocabulary, self._drill.letters)
        return deal_from(vocabulary, self._letters, self._random)

    def weak(self, form: Form) -> tuple[Deal, list[str]]:
        """The deal, and the answers shown in earlier rounds that it brings back."""
        letters, slugs = self._drill.letters, set(self._categories.in_play)
        if self._drill.settings.plays_deck:  # A weak spot may lie outside the deck.
            slugs |= form.pace.keys() & self._library.readable_slugs(self._drill.settings.language)
        vocabulary = self._library.vocabulary(weak_category(form, sorted(slugs), self._random))
        if letters:
            return bring_back(form, deal_letters(vocabulary, letters), may_swap=False)
        return bring_back(form, weak_deal(form, vocabulary, self._random), may_swap=True)
