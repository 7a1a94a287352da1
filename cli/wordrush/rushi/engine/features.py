"""What the evaluation sees.

A player's cards are seen as if that player were Blue, so the engine knows no colours.
"""

from collections.abc import Iterable, Sequence
from itertools import product

from wordrush.rushi.cards import (
    FILE_NAMES,
    FILES,
    KIND,
    OVERTIME,
    OWNED,
    Face,
    Kind,
    Settings,
    square_name,
)

Card = tuple[int, Face]

# The last two cards race and block quite unlike the rest, so they have weights of their own.
STAGES = ("early", "pair", "last")
STAGE_BY_LOCKS = (0, 0, 0, 0, 1, 2, 2)
COUNTDOWN = (2, 4, 6, 8, 12, 16, 22, 30, 40, 50, 60, 70, 80, 90)
CLOCK_NAMES = (
    "always",
    *(f"deadline in {turns}" for turns in (*COUNTDOWN, 0)),
    *(f"end in {turns}" for turns in COUNTDOWN[:-4]),
)


def clock_features(turn: int, deadline: int) -> list[bool]:
    """Which of CLOCK_NAMES hold when `turn` turns have been played."""
    return [
        True,
        *(deadline - turn <= turns for turns in (*COUNTDOWN, 0)),
        *(deadline + OVERTIME - turn <= turns for turns in COUNTDOWN[:-4]),
    ]


class Features:
    """Numbers the facts about one player's cards. A set of facts is the bits of an integer."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.goal = (settings.ranks - 1) * FILES
        faces = (*settings.aims, Face.SIDE, Face.CORNER)
        self.cards: list[Card] = list(product(range(self.goal), faces))
        self.names = [
            f"{stage} {face} {square_name(square)}"
            for stage in STAGES
            for square, face in self.cards
        ]
        self.card = {card: index for index, card in enumerate(self.cards)}
        self.hand = {
            (stage, kind): self._add(f"{name} hand {kind}")
            for stage, name in enumerate(STAGES)
            for kind in Kind
        }
        self.swapped = self._add("swapped")
        self.stranded = self._add("stranded")
        self.locks = [self._add(f"locked {_files(locks)}") for locks in range(1 << FILES)]
        stocks = product(*([kind * count for count in range(OWNED[kind] + 1)] for kind in Kind))
        self.stock = {stock: self._add(f"left {stock}") for stock in map("".join, stocks) if stock}

    def _add(self, name: str) -> int:
        self.names.append(name)
        return len(self.names) - 1

    def rows(self) -> list[str]:
        """The name of every input of a network, in order."""
        sides = (f"{side} {name}" for side in ("mover", "waiter") for name in self.names)
        return [*sides, *CLOCK_NAMES]

    def of_card(self, stage: int, card: Card) -> int:
        return stage * len(self.cards) + self.card[card]

    def of_player(self, cards: Sequence[Card], hand: Kind, locks: int) -> list[int]:
        """The facts about unlocked `cards`, the card in `hand` and the files in `locks`."""
        stage = STAGE_BY_LOCKS[locks.bit_count()]
        stock = "".join(sorted([hand, *[KIND[face] for _, face in cards]]))
        facts = [self.of_card(stage, card) for card in cards]
        facts += self.hand[stage, hand], self.locks[locks], self.stock[stock]
        if stock == Kind.CORNER * 2:
            open_goal = self.goal + (locks ^ (1 << FILES) - 1).bit_length() - 1
            if shade(cards[0][0]) != shade(open_goal):
                facts.append(self.stranded)
        return facts

    def cards_in(self, facts: int, stage: int) -> Iterable[Card]:
        """The cards among `facts`, the most advanced first."""
        size = len(self.cards)
        bits = facts >> stage * size & (1 << size) - 1
        while bits:
            index = bits.bit_length() - 1
            bits ^= 1 << index
            yield self.cards[index]


def shade(square: int) -> int:
    """A square's colour on a chequered board, which corner arrows never leave."""
    return sum(divmod(square, FILES)) % 2


def _files(locks: int) -> str:
    return "".join(name if locks >> file & 1 else "." for file, name in enumerate(FILE_NAMES))
