"""A game of everyone at once, as it stands between rounds. It is all that must be saved."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from secrets import randbelow
from typing import NamedTuple

from wordcheck.errors import InputError
from wordcheck.messages import Message
from wordrush.rush.cards import CategoryCards, LetterCards, standard_mix
from wordrush.rush.deal import Deal, deal_from
from wordrush.rush.everyone.round import EveryoneRound
from wordrush.rush.everyone.sheet import Sheet
from wordrush.rush.judge import Judge
from wordrush.rush.settings import Player, Settings, name_key
from wordrush.rush.vocabulary import Vocabulary

MOST_PLAYERS = 40
USUAL_ROUNDS, MOST_ROUNDS = 3, 20


class Standing(NamedTuple):
    place: int  # Players who tie share one.
    name: str
    total: int


def check_rounds(rounds: int) -> None:
    if not 1 <= rounds <= MOST_ROUNDS:
        raise InputError(Message("`rounds` must be from 1 to {most}.", most=MOST_ROUNDS))


@dataclass
class EveryoneGame:
    settings: Settings
    seed: int
    categories: CategoryCards
    rounds: int = USUAL_ROUNDS
    whole_list: bool = False
    letters: LetterCards = field(default_factory=lambda: LetterCards.of(standard_mix()))
    players: list[Player] = field(default_factory=list)
    sheets: list[Sheet] = field(default_factory=list)

    def __post_init__(self) -> None:
        check_rounds(self.rounds)

    @classmethod
    def begin(
        cls, players: Sequence[Player], settings: Settings, cards: Sequence[str], seed: int | None
    ) -> "EveryoneGame":
        seed = randbelow(2**32) if seed is None else seed
        game = cls(settings, seed, CategoryCards.of(cards, Random(f"{seed} categories")))
        game.letters = LetterCards.standard(settings.language)
        for player in players:
            game.seat(player)
        return game

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def scored(self) -> list[Sheet]:
        return [sheet for sheet in self.sheets if sheet.is_scored]

    @property
    def is_over(self) -> bool:
        return len(self.scored) >= self.rounds

    @property
    def standings(self) -> list[Standing]:
        scored = self.scored
        totals = {name: sum(each.points.get(name, 0) for each in scored) for name in self.names}
        ranked = sorted(totals.values(), reverse=True)
        return sorted(Standing(ranked.index(n) + 1, name, n) for name, n in totals.items())

    @property
    def winners(self) -> list[str]:
        return [each.name for each in self.standings if each.place == 1] if self.is_over else []

    def seat(self, player: Player, also_known: Sequence[str] = ()) -> bool:
        """A latecomer plays at once, if there is room. One who comes back has their points."""
        key = name_key(player.name)
        if player.bot or len(self.players) >= MOST_PLAYERS or key in map(name_key, self.names):
            return False
        known = (*also_known, *(name for sheet in self.sheets for name in sheet.answers))
        name = next((each for each in known if name_key(each) == key), player.name)
        self.players.append(replace(player, name=name))
        return True

    def deal(
        self, vocabulary_of: Callable[[str], Vocabulary], judge_of: Callable[[str], Judge]
    ) -> EveryoneRound:
        random = Random(f"{self.seed} deal {len(self.sheets)}")
        category = self.categories.draw_usable(vocabulary_of, random)
        if self.whole_list:
            deal = Deal(category, ())
        else:
            deal = deal_from(category, self.letters, random, fair=self.settings.fair_deals)
        return EveryoneRound(deal, judge_of(category.card), self.settings)
