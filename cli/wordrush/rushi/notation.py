"""Reading and writing positions, such as `sxppxs/6/6/6/NXPPXN Aa b - 0`."""

import re
from collections import Counter
from itertools import groupby

from wordrush.rushi.cards import (
    CHOICES,
    DIAGONAL,
    FILES,
    KIND,
    OWNED,
    STANDARD,
    Colour,
    Face,
    Kind,
    Settings,
    square_name,
)
from wordrush.rushi.errors import NotationError, quoted
from wordrush.rushi.rules import Camp, Position, make_camp

_FIELDS = ("board", "hands", "who moves", "swaps", "turns played")
_SWAPS = ("-", "B", "g", "Bg")
_TOKEN = re.compile(r"\[..\]|[0-9]+|.", re.DOTALL)
_MAX_LENGTH = 200


def _cased(letters: str, colour: Colour) -> str:
    return letters.upper() if colour is Colour.BLUE else letters.lower()


def card_text(colour: Colour, face: Face) -> str:
    return _cased(f"[{face}]" if face in DIAGONAL else face, colour)


_CARDS = {card_text(colour, face): (colour, face) for colour in Colour for face in Face}


def write_position(position: Position) -> str:
    ranks = []
    for rank in reversed(range(position.settings.ranks)):
        cards = [position.card_at(rank * FILES + file) for file in range(FILES)]
        runs = ((card, len(list(run))) for card, run in groupby(cards))
        ranks.append("".join(card_text(*card) * run if card else str(run) for card, run in runs))
    camps = [position.camp(colour) for colour in Colour]
    hands = "".join(_cased(camp.hand, camp.colour) for camp in camps)
    swaps = "".join(_cased(camp.colour[0], camp.colour) for camp in camps if camp.swapped)
    return f"{'/'.join(ranks)} {hands} {'bg'[position.turns % 2]} {swaps or '-'} {position.turns}"


def read_position(text: str, settings: Settings) -> Position:
    fields = text.strip().split(" ")
    if len(fields) != len(_FIELDS) or len(text) > _MAX_LENGTH:
        raise NotationError(
            f"{quoted(text)} is not a position. Write five short fields, one space apart "
            f"({', '.join(_FIELDS)}), as in {write_position(Position.start(STANDARD))!r}."
        )
    board, hands, mover, swaps, played = fields
    cards = _read_board(board, settings)
    if not re.fullmatch("[APX][apx]", hands):
        raise _fault(2, f"write Blue's A, P or X, then Green's a, p or x, not {quoted(hands)}")
    if mover not in ("b", "g"):
        raise _fault(3, f"write b or g, not {quoted(mover)}")
    if swaps not in _SWAPS:
        raise _fault(4, f"write -, B, g or Bg, not {quoted(swaps)}")
    if not re.fullmatch("0|[1-9][0-9]*", played) or int(played) > settings.last_turn:
        raise _fault(5, f"write a number from 0 to {settings.last_turn}, not {quoted(played)}")
    turns = int(played)
    if mover != (due := "bg"[turns % 2]):
        raise _fault(3, f"it must be {due} when field 5 is {turns}, since Blue begins")
    camps = [
        make_camp(colour, settings, cards[colour], Kind(hand.upper()), mark in swaps)
        for colour, hand, mark in zip(Colour, hands, "Bg", strict=True)
    ]
    for camp in camps:
        _check_camp(camp, settings, turns)
    if all(camp.locked == FILES for camp in camps):
        raise _fault(1, "both players have six cards locked, but the game ends with the first")
    return Position(settings, camps[turns % 2], camps[1 - turns % 2], turns)


def _fault(field: int, problem: str) -> NotationError:
    return NotationError(f"Field {field} of the position ({_FIELDS[field - 1]}): {problem}.")


def _read_board(board: str, settings: Settings) -> dict[Colour, list[tuple[int, Face]]]:
    rows = board.split("/")
    if len(rows) != settings.ranks:
        fix = f", or set ranks to {len(rows)}" if len(rows) in CHOICES["ranks"] else ""
        raise _fault(1, f"write {settings.ranks} ranks split by /, not {len(rows)}{fix}")
    cards: dict[Colour, list[tuple[int, Face]]] = {colour: [] for colour in Colour}
    for rank, row in enumerate(reversed(rows)):
        file = 0
        for token in _TOKEN.findall(row):
            if token in _CARDS:
                colour, face = _CARDS[token]
                if face in DIAGONAL and face not in settings.aims:
                    raise _fault(1, f"{token} on rank {rank + 1} needs directions set to 8")
                cards[colour].append((rank * FILES + file, face))
                file += 1
            elif re.fullmatch("[1-9]", token):
                file += int(token)
            else:
                raise _fault(
                    1,
                    f"{quoted(token)} on rank {rank + 1} is neither a card (N, E, S, W, P, X, L) "
                    "nor one digit for a run of empty squares",
                )
        if file != FILES:
            raise _fault(1, f"rank {rank + 1}, {quoted(row)}, has {file} squares, not {FILES}")
    return cards


def _check_camp(camp: Camp, settings: Settings, turns: int) -> None:
    colour = camp.colour
    if len(camp.cards) != FILES:
        raise _fault(1, f"{colour} must have {FILES} cards on the board, not {len(camp.cards)}")
    for square, face in camp.cards:
        card = f"{colour}'s card on {square_name(square)}"
        arrived = square // FILES == settings.home_rank(colour.other)
        if arrived and face is not Face.LOCKED:
            raise _fault(1, f"{card} is on its goal row, so it must be written as locked (L)")
        if face is Face.LOCKED and not arrived:
            raise _fault(1, f"{card} is locked, but is not on its goal row")
        if turns > settings.deadline and camp.home >> square & 1:
            raise _fault(1, f"{card} is at home after the deadline, turn {settings.deadline}")
    laid = Counter(KIND[face] for _, face in camp.cards if face is not Face.LOCKED)
    for kind, owned in OWNED.items():
        if (count := laid[kind] + (camp.hand is kind)) > owned:
            problem = f"{colour} has {count} {kind.noun}s, the hand included, but owns {owned}"
            raise _fault(1 if laid[kind] > owned else 2, problem)
