"""A game in play: the cards, the round on the table, and the bots taking their turns."""

import math
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from random import Random

from wordcheck import Spelling
from wordrush.rush.attempt import Doubt
from wordrush.rush.bots import Plan, plan_turn
from wordrush.rush.cards import CategoryCards, LetterCards
from wordrush.rush.deal import Deal, deal_from
from wordrush.rush.game import Game
from wordrush.rush.hourglass import Hourglass
from wordrush.rush.judge import Judge
from wordrush.rush.round import Round
from wordrush.rush.settings import UnsureWords
from wordrush.rush.vocabulary import NO_PACK, Vocabulary


class TableRound(Round):
    """A round in which each word flips the glass and passes the turn."""

    def __init__(self, game: Game, deal: Deal, judge: Judge, random: Random) -> None:
        self.game, self.random = game, random
        self.number = len(game.losers) + 1
        settings = game.settings
        sand = settings.glass * (100 - settings.deal_cost) / 100
        starter = game.next_after(game.starter - 1, _playing(game, deal))
        glass = Hourglass(settings.glass, sand, rate=1 / game.players[starter].handicap)
        super().__init__(deal, judge, glass, starter)
        if settings.unsure is UnsureWords.REFUSE:
            self.refuses_unsure = Doubt.REFUSED_BY_SETTING
        self.handover = settings.handover or 0.0
        self.devices: Mapping[int, object] = {}  # By seat. With none, all share one keyboard.
        self._plans: dict[tuple[int, int], Plan] = {}

    @property
    def people(self) -> Sequence[int]:
        return self.game.people

    def name(self, seat: int) -> str:
        return self.game.players[seat].name

    def spelling_of(self, seat: int) -> Spelling | None:
        return self.game.players[seat].spelling

    @property
    def playing(self) -> list[int]:
        """The seats that take turns in this round."""
        return _playing(self.game, self.deal)

    @property
    def next_event_at(self) -> float:
        plan = self._plan()
        return min(self.glass.runs_out_at, self._due(plan) if plan else math.inf)

    def advance(self, now: float) -> None:
        plan = self._plan()
        if plan is None or now < self._due(plan):
            self.in_time(now)
        elif plan.word is None:
            self.concede(self._due(plan))
        else:
            self.answer(self.turn, plan.word, self._due(plan))

    def play_out(self) -> None:
        """Play a round among bots to its end, without waiting for their time to pass."""
        self.resume(0.0)
        while self.ending is None:
            self.advance(self.next_event_at)

    def _pass_on(self) -> float:
        before, self.turn = self.turn, self.game.next_after(self.turn, self.playing)
        players, settings = self.game.players, self.game.settings
        self.glass = self.glass.flipped(1 / players[self.turn].handicap, settings.least_sand)
        between_people = not players[before].bot and not players[self.turn].bot
        one_device = self.devices.get(before) == self.devices.get(self.turn)
        return self.handover if between_people and one_device else 0.0

    def _plan(self) -> Plan | None:
        level = self.game.players[self.turn].bot
        if level is None or self.glass.since is None:
            return None
        position = (self.turn, len(self.attempts))
        plan = self._plans.get(position)
        # The word before may be heard only after the bot has thought of the same one.
        is_said = plan and plan.word and any(plan.word == word.uses_up for word in self.words)
        if plan is None or plan.seconds < self.glass.used or is_said:
            self._plans = {position: plan_turn(level, self, self.random)}
        return self._plans[position]

    def _due(self, plan: Plan) -> float:
        assert self.glass.since is not None
        return self.glass.since + plan.seconds - self.glass.used


def _playing(game: Game, deal: Deal) -> list[int]:
    bots_sit_out = deal.vocabulary.table_judges and game.table_can_judge
    return game.people_in if bots_sit_out else game.still_in


@dataclass(frozen=True)
class Said:
    """A word that counted, as the game's summary remembers it."""

    round: int
    seat: int
    word: str
    seconds: float
    to_spare: float
    language: str  # Its pack's, as a code.


@dataclass
class Match:
    """The state of a game between two rounds. It is all that must be saved to resume it."""

    game: Game
    seed: int
    letters: LetterCards
    categories: CategoryCards
    said: tuple[Said, ...] = ()

    @classmethod
    def begin(cls, game: Game, slugs: Sequence[str], seed: int) -> "Match":
        categories = CategoryCards.of(slugs, Random(f"{seed} categories"))
        return cls(game, seed, LetterCards.standard(game.settings.language), categories)

    def copy(self) -> "Match":
        """A copy that later deals leave unchanged."""
        return replace(self, letters=deepcopy(self.letters), categories=deepcopy(self.categories))

    def rematch(self) -> "Match":
        """The same cards go on, so the categories just played don't come straight back."""
        game = self.game.rematch(Random(f"{self.seed} seats"))
        return replace(self, game=game, seed=self.seed + 1, said=())

    @property
    def has_playable_card(self) -> bool:
        return any(map(self._is_playable, self.categories.in_play))

    def _is_playable(self, card: str) -> bool:
        return self.game.table_can_judge or not card.startswith(NO_PACK)

    def deal(
        self,
        vocabulary_of: Callable[[str], Vocabulary],
        judge_of: Callable[[str], Judge],
        spare: Sequence[str] = (),
    ) -> TableRound:
        """One of the `spare` categories is dealt if those in play all need more people."""
        # The cards have a random source of their own, so no play can change a later deal.
        number = len(self.game.losers)
        random = Random(f"{self.seed} deal {number}")
        cards = self.categories if self.has_playable_card else CategoryCards.of(spare, random)
        vocabulary = cards.draw_usable(vocabulary_of, random, self._is_playable)
        if not self.game.table_can_judge:
            # A pack that grows by playing is then played like any other small one.
            vocabulary = replace(vocabulary, table_judges=False)
        deal = deal_from(vocabulary, self.letters, random, fair=self.game.settings.fair_deals)
        bots = Random(f"{self.seed} bots {number}")
        return TableRound(self.game, deal, judge_of(vocabulary.card), bots)

    def score(self, round_: TableRound) -> None:
        """Move the loser's pawn, or take that back if a dispute has reopened the round."""
        self.game = round_.game.after_loss(round_.turn) if round_.ending else round_.game
        number, language = round_.number, round_.deal.vocabulary.language.code
        self.said = tuple(said for said in self.said if said.round < number)
        for word in round_.words if round_.ending else ():
            to_spare = word.glass.top / word.glass.rate
            self.said += (Said(number, word.seat, word.word, word.seconds, to_spare, language),)
