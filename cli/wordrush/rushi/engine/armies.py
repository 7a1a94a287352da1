"""One player's cards as the search holds them.

A turn changes only the mover's cards, and the same arrangement turns up all over a search tree.
So each is built once, with its share of the evaluation and the steps that it could take on an
otherwise empty board. A position is two armies and a turn number, and nothing is ever unmade.
"""

from collections.abc import Sequence

from wordrush.rushi.cards import AIMS, FILES, KIND, Colour, Face, Kind, rank_mask
from wordrush.rushi.engine.features import STAGE_BY_LOCKS, Card
from wordrush.rushi.engine.network import Network
from wordrush.rushi.rules import Camp

# What a step adds to an army's `facts`, `mover` and `blocks`, and its new hand.
Change = tuple[int, int, int, Kind]
# The square that must be free (none for a swap), what is added to `waiter`, and the rest.
Step = tuple[int, int, Change]

HOME = rank_mask(0)
TURN_BITS = 9
ARMY_BITS = 24
_FLIPPED = {aim: Face(aim.translate(str.maketrans("NS", "SN"))) for aim in AIMS}


class Army:
    """`facts`, `mover` and `waiter` are as `Features` and `Network` have them."""

    __slots__ = (
        "as_mover",
        "as_waiter",
        "blocks",
        "facts",
        "hand",
        "locks",
        "mover",
        "steps",
        "swapped",
        "unbanned",
        "waiter",
    )

    facts: int
    mover: int
    waiter: int
    # `waiter` with the swap ban lifted, which is what a step adds to.
    unbanned: int
    hand: Kind
    locks: int
    swapped: bool
    # The squares that it stands on, as the opponent sees the board.
    blocks: int
    # Its two possible shares of a position's key.
    as_mover: int
    as_waiter: int
    steps: list[Step] | None


class Armies:
    """Builds armies and their steps, and remembers them."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.features = network.features
        self.settings = self.features.settings
        self.known: dict[int, Army] = {}
        self._ban = 1 << self.features.swapped
        self._card_steps: dict[tuple[int, Kind, Card], tuple[list[Step], list[Step], list[int]]]
        self._card_steps = {}
        ranks = self.settings.ranks
        self._facing = [
            1 << (ranks - 1 - rank) * FILES + file for rank in range(ranks) for file in range(FILES)
        ]

    def enlist(self, camp: Camp) -> Army:
        """The rules' `camp` as an army."""
        cards: list[Card] = []
        locks = 0
        for square, face in camp.cards:
            rank, file = divmod(square, FILES)
            if face is Face.LOCKED:
                locks |= 1 << file
            elif camp.colour is Colour.BLUE:
                cards.append((square, face))
            else:
                cards.append(((camp.ranks - 1 - rank) * FILES + file, _FLIPPED.get(face, face)))
        return self._muster(cards, camp.hand, locks, camp.swapped)

    def _muster(self, cards: Sequence[Card], hand: Kind, locks: int, swapped: bool = False) -> Army:
        indices = self.features.of_player(cards, hand, locks)
        if swapped:
            indices.append(self.features.swapped)
        facts = sum([1 << index for index in indices])
        return self.known.get(facts) or self._add(
            facts,
            sum([self.network.mover[index] for index in indices]),
            sum([self.network.waiter[index] for index in indices]),
            locks + sum([self._facing[square] for square, _ in cards]),
            hand,
        )

    def after(self, army: Army, step: Step) -> Army:
        facts, mover, blocks, hand = step[2]
        facts += army.facts - self._ban if army.swapped else army.facts
        if known := self.known.get(facts):
            return known
        mover += army.mover
        if army.swapped:
            mover -= self.network.mover[self.features.swapped]
        return self._add(facts, mover, army.unbanned + step[1], army.blocks + blocks, hand)

    def passing(self, army: Army) -> Step:
        return 0, 0, (0, 0, 0, army.hand)

    def _add(self, facts: int, mover: int, waiter: int, blocks: int, hand: Kind) -> Army:
        army = Army()
        army.facts, army.mover, army.waiter = facts, mover, waiter
        army.blocks, army.locks, army.hand, army.steps = blocks, blocks & HOME, hand, None
        army.swapped = swapped = facts & self._ban != 0
        army.unbanned = waiter - self.network.waiter[self.features.swapped] if swapped else waiter
        army.as_mover = len(self.known) << TURN_BITS
        army.as_waiter = army.as_mover << ARMY_BITS
        self.known[facts] = army
        return army

    def plan(self, army: Army) -> list[Step]:
        """Fill in `army.steps`. Swaps that change nothing count as one."""
        stage, hand = STAGE_BY_LOCKS[army.locks.bit_count()], army.hand
        cards = list(self.features.cards_in(army.facts, stage))
        own = sum([1 << square for square, _ in cards])
        steps: list[Step] = []
        swaps: list[Step] = []
        idle = False
        for card in cards:
            key = stage, hand, card
            places, exchanges, goals = self._card_steps.get(key) or self._steps_of(*key)
            steps += [step for step in places if not step[0] & own]
            swaps += exchanges
            idle = idle or KIND[card[1]] is hand
            for goal in goals:
                if not army.locks >> goal % FILES & 1:
                    steps.append(self._locking(army, cards, card, goal))
        if not army.swapped:
            steps += swaps
            if idle:
                steps.append(self._step(0, [self.features.swapped], [], 0, hand))
        army.steps = steps
        return steps

    def _locking(self, army: Army, cards: list[Card], pointer: Card, goal: int) -> Step:
        hand, lock = KIND[pointer[1]], 1 << goal % FILES
        before = self._muster(cards, army.hand, army.locks) if army.swapped else army
        after = self._muster([card for card in cards if card != pointer], hand, army.locks | lock)
        blocks = after.blocks - before.blocks
        change = after.facts - before.facts, after.mover - before.mover, blocks, hand
        return 1 << goal, after.waiter - before.waiter, change

    def _steps_of(
        self, stage: int, hand: Kind, card: Card
    ) -> tuple[list[Step], list[Step], list[int]]:
        """The placements by one card, its swaps, and the goal squares that it points at."""
        features = self.features
        square, face = card
        taken = KIND[face]
        lost = [features.of_card(stage, card), features.hand[stage, hand]]

        def laying(target: int, laid: Face, *ban: int) -> Step:
            gained = [features.of_card(stage, (target, laid)), features.hand[stage, taken], *ban]
            blocks = self._facing[target] - self._facing[square]
            return self._step(0 if ban else 1 << target, gained, lost, blocks, taken)

        targets = self.settings.pointed_at(square, face)
        faces = self.settings.faces(hand)
        found = self._card_steps[stage, hand, card] = (
            [
                laying(target, laid)
                for target in targets
                if target < features.goal
                for laid in faces
            ],
            [laying(square, laid, features.swapped) for laid in faces if laid is not face],
            [target for target in targets if target >= features.goal],
        )
        return found

    def _step(
        self, needs: int, gained: list[int], lost: list[int], blocks: int, hand: Kind
    ) -> Step:
        def change(rows: list[int]) -> int:
            return sum([rows[index] for index in gained]) - sum([rows[index] for index in lost])

        facts = sum([1 << index for index in gained]) - sum([1 << index for index in lost])
        return needs, change(self.network.waiter), (facts, change(self.network.mover), blocks, hand)
