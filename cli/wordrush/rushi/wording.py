"""Moves, refusals and results in words."""

from wordcheck.text import either
from wordrush.rushi.cards import FILES, KIND, Face, Kind, square_name
from wordrush.rushi.moves import Move
from wordrush.rushi.rules import Ending, Outcome, Position


def describe_move(position: Position, move: Move) -> str:
    """A legal move, as in "Blue locked c5 and picked up b4"."""
    mover = position.mover
    if move.square is None or move.pickup is None:
        return f"{mover.colour} had no move and passed."
    square, pickup = square_name(move.square), square_name(move.pickup)
    card = mover.hand.noun + (f" aimed {move.aim}" if move.aim else "")
    if move.is_swap:
        return f"{mover.colour} swapped a {card} onto {square}."
    if position.successors()[move].waiter.locked > mover.locked:
        return f"{mover.colour} locked {square} and picked up {pickup}."
    return f"{mover.colour} placed a {card} on {square} and picked up {pickup}."


def advise_move(move: Move) -> str:
    """As in "place on c2, aimed N, picking up b1"."""
    if move.square is None or move.pickup is None:
        return "pass"
    square, aimed = square_name(move.square), f", aimed {move.aim}" if move.aim else ""
    if move.is_swap:
        return f"swap with {square}{aimed}"
    return f"place on {square}{aimed}, picking up {square_name(move.pickup)}"


def describe_outcome(position: Position, outcome: Outcome) -> str:
    winner = outcome.winner
    most, fewest = sorted((position.mover.locked, position.waiter.locked), reverse=True)
    if winner is None:
        return {
            Ending.DEADLINE: "A draw: both players were still at home at the deadline.",
            Ending.LAST_TURN: f"A draw: {most} locked each after the last turn.",
            Ending.AGREEMENT: "A draw, by agreement.",
        }[outcome.ending]
    return {
        Ending.SIX_LOCKED: f"{winner} wins with six cards locked.",
        Ending.DEADLINE: f"{winner} wins: {winner.other} was still at home at the deadline.",
        Ending.LAST_TURN: f"{winner} wins after the last turn, {most} locked to {fewest}.",
        Ending.RESIGNATION: f"{winner} wins: {winner.other} resigned.",
    }[outcome.ending]


def why_illegal(position: Position, move: Move) -> str:
    """The reason that an illegal move is refused."""
    if outcome := position.outcome():
        return f"The game is over. {describe_outcome(position, outcome)}"
    if move.square is None or move.pickup is None:
        return "You may pass only when you can neither place nor swap."
    last = position.settings.ranks * FILES - 1
    if not (0 <= move.square <= last and 0 <= move.pickup <= last):
        return f"The board runs from a1 to {square_name(last)}."
    refusal = _cannot_pick_up(position, move.pickup)
    if move.is_swap:
        refusal = refusal or _cannot_swap(position)
    else:
        refusal = refusal or _cannot_place(position, move.square)
        refusal = refusal or _does_not_point(position, move.pickup, move.square)
    return refusal or _wrong_aim(position, move.square)


def why_not_there(position: Position, square: int) -> str:
    """Why no legal move lays the card in hand on `square`."""
    if position.mover.occupied >> square & 1:
        return _cannot_pick_up(position, square) or _cannot_swap(position)
    return _cannot_place(position, square) or f"None of your cards points at {square_name(square)}."


def _cannot_pick_up(position: Position, square: int) -> str:
    name, card = square_name(square), position.card_at(square)
    if card is None:
        return f"You have no card on {name}."
    if card[0] is not position.mover.colour:
        return f"The card on {name} is {card[0]}'s."
    if card[1] is Face.LOCKED:
        return f"The card on {name} is locked: it points nowhere and can't be swapped."
    return ""


def _cannot_swap(position: Position) -> str:
    return "You can't swap twice in a row." if position.mover.swapped else ""


def _cannot_place(position: Position, square: int) -> str:
    if card := position.card_at(square):
        return f"{card[0]} has a card on {square_name(square)}. Place on an empty square."
    if position.turns >= position.settings.deadline and position.mover.home >> square & 1:
        return f"Your home row closed after turn {position.settings.deadline}."
    return ""


def _does_not_point(position: Position, pickup: int, square: int) -> str:
    face = dict(position.mover.cards)[pickup]
    targets = position.settings.pointed_at(pickup, face)
    if square in targets:
        return ""
    where = either([square_name(target) for target in targets], "and") or "the edge"
    card = f"The {KIND[face].noun} on {square_name(pickup)}"
    return f"{card} points at {where}, not at {square_name(square)}."


def _wrong_aim(position: Position, square: int) -> str:
    mover = position.mover
    if square // FILES == position.settings.home_rank(mover.colour.other):
        return "A card that is being locked has no aim. Leave the aim out."
    if mover.hand is not Kind.SINGLE:
        return f"You hold a {mover.hand.noun}, and only a single is aimed. Leave the aim out."
    return f"You hold a single arrow, so add its aim: {either(list(position.settings.aims))}."
