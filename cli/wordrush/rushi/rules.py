"""The rules: what a player may do, and when the game is over."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from functools import cache, lru_cache
from typing import NamedTuple

from wordrush.rushi.cards import FILES, KIND, Colour, Face, Kind, Settings, rank_mask
from wordrush.rushi.moves import PASS, Move

HOME_ROW = (Kind.SINGLE, Kind.CORNER, Kind.SIDE, Kind.SIDE, Kind.CORNER, Kind.SINGLE)


class Ending(Enum):
    SIX_LOCKED = "six locked"
    DEADLINE = "deadline"
    LAST_TURN = "last turn"
    RESIGNATION = "resignation"
    AGREEMENT = "agreement"


@dataclass(frozen=True, slots=True)
class Outcome:
    """Why a game is over, and who won: None for a draw."""

    ending: Ending
    winner: Colour | None


class Camp(NamedTuple):
    """One player's side of a position, the cards in order. The last three fields are derived."""

    colour: Colour
    ranks: int
    directions: int
    cards: tuple[tuple[int, Face], ...]
    hand: Kind
    swapped: bool
    occupied: int
    home: int
    locked: int


def make_camp(
    colour: Colour, settings: Settings, cards: Iterable[tuple[int, Face]], hand: Kind, swapped: bool
) -> Camp:
    laid = tuple(sorted(cards))
    occupied = sum([1 << square for square, _ in laid])
    home = rank_mask(settings.home_rank(colour))
    locked = (occupied & rank_mask(settings.home_rank(colour.other))).bit_count()
    shape = settings.ranks, settings.directions
    return Camp(colour, *shape, laid, hand, swapped, occupied, home, locked)


# The square that must be free, as a bit (none for a swap), the move, and the camp after it.
Option = tuple[int, Move, Camp]


# A turn changes only the mover's camp, so the same camp comes up again and again.
@lru_cache(maxsize=4096)
def _options(camp: Camp) -> list[Option]:
    """What `camp` could do if the opponent had no cards and there were no deadline."""
    colour, ranks, directions, cards, hand, swapped, occupied, home, locked = camp
    settings = Settings(directions, ranks)
    goal = rank_mask(settings.home_rank(colour.other))
    options = []
    for pickup, pointer in cards:
        if pointer is Face.LOCKED:
            continue
        rest, others = [card for card in cards if card[0] != pickup], occupied ^ 1 << pickup
        for square, needs, move, face in _layings(settings, pickup, pointer, hand, goal):
            if needs & occupied or (swapped and not needs):
                continue
            after = Camp(
                colour,
                ranks,
                directions,
                tuple(sorted([*rest, (square, face)])),
                KIND[pointer],
                not needs,
                others | 1 << square,
                home,
                locked + (face is Face.LOCKED),
            )
            options.append((needs, move, after))
    return options


@cache
def _layings(
    settings: Settings, pickup: int, pointer: Face, hand: Kind, goal: int
) -> list[tuple[int, int, Move, Face]]:
    """Every way to lay `hand` and pick up `pointer`, on an empty board."""
    layings = []
    for square in (*settings.pointed_at(pickup, pointer), pickup):
        needs = 0 if square == pickup else 1 << square
        for face in (Face.LOCKED,) if needs & goal else settings.faces(hand):
            move = Move(pickup, square, face if face in settings.aims else None)
            layings.append((square, needs, move, face))
    return layings


def _legal(mover: Camp, waiter: Camp, turns: int, deadline: int) -> list[Option]:
    blocked = waiter.occupied | mover.home if turns >= deadline else waiter.occupied
    legal = [option for option in _options(mover) if not option[0] & blocked]
    return legal or [(0, PASS, mover._replace(swapped=False))]


def _outcome(mover: Camp, waiter: Camp, turns: int, settings: Settings) -> Outcome | None:
    if mover.locked == FILES or waiter.locked == FILES:
        return Outcome(Ending.SIX_LOCKED, (mover if mover.locked == FILES else waiter).colour)
    if turns == settings.deadline:
        late = [camp.colour for camp in (mover, waiter) if camp.occupied & camp.home]
        if late:
            return Outcome(Ending.DEADLINE, late[0].other if len(late) == 1 else None)
    elif turns == settings.last_turn:
        leader = mover if mover.locked > waiter.locked else waiter
        return Outcome(Ending.LAST_TURN, None if mover.locked == waiter.locked else leader.colour)
    return None


class Position(NamedTuple):
    settings: Settings
    mover: Camp
    waiter: Camp
    turns: int

    @classmethod
    def start(cls, settings: Settings) -> "Position":
        camps = []
        for colour, forward in ((Colour.BLUE, Face.N), (Colour.GREEN, Face.S)):
            faces = (forward if kind is Kind.SINGLE else Face(kind) for kind in HOME_ROW)
            cards = enumerate(faces, settings.home_rank(colour) * FILES)
            camps.append(make_camp(colour, settings, cards, Kind.SINGLE, swapped=False))
        return cls(settings, camps[0], camps[1], 0)

    def camp(self, colour: Colour) -> Camp:
        return self.mover if self.mover.colour is colour else self.waiter

    def card_at(self, square: int) -> tuple[Colour, Face] | None:
        for camp in (self.mover, self.waiter):
            if face := dict(camp.cards).get(square):
                return camp.colour, face
        return None

    def outcome(self) -> Outcome | None:
        return _outcome(self.mover, self.waiter, self.turns, self.settings)

    def successors(self) -> dict[Move, "Position"]:
        """Each legal move and where it leads. A finished game has none."""
        if self.outcome():
            return {}
        settings, mover, waiter, turns = self
        return {
            move: Position(settings, waiter, after, turns + 1)
            for _, move, after in _legal(mover, waiter, turns, settings.deadline)
        }

    def perft(self, depth: int) -> int:
        settings = self.settings

        def count(mover: Camp, waiter: Camp, turns: int, depth: int) -> int:
            if _outcome(mover, waiter, turns, settings):
                return 0
            legal = _legal(mover, waiter, turns, settings.deadline)
            if depth == 1:
                return len(legal)
            return sum([count(waiter, after, turns + 1, depth - 1) for _, _, after in legal])

        if self.turns + depth > settings.last_turn:
            return 0
        return count(self.mover, self.waiter, self.turns, depth) if depth else 1
