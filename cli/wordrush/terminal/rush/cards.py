"""Asking about typed cards that only nearly find a pack."""

from collections.abc import Callable
from dataclasses import replace

from wordcheck.messages import Message
from wordcheck.packs.cards import Card
from wordrush.live import Library
from wordrush.rush import Settings
from wordrush.terminal.words import tr, worded

TABLE_JUDGES = Message("No pack: the table judges")
TABLE_JUDGES_ALL = Message("No pack, for this card and all the others like it")


def weak_cards(library: Library, settings: Settings) -> list[Card]:
    return [card for card in library.cards(settings) if card.offered]


def question(card: Card) -> str:
    return tr("No pack has just “{card}”. How will you play it?", card=card.wording)


def options(card: Card, *, more: bool) -> list[str]:
    """With `more` cards to ask about, the last option settles them all."""
    packs = [tr("With the pack {title}", title=match.title) for match in card.offered]
    return [worded(TABLE_JUDGES), *packs, *([worded(TABLE_JUDGES_ALL)] if more else [])]


def settles_all(card: Card, choice: int) -> bool:
    return choice > len(card.offered)


def with_choice(settings: Settings, card: Card, choice: int) -> Settings:
    """`choice` is a place in `options`. A pack that is chosen takes the card's place."""
    if choice == 0 or settles_all(card, choice):
        return settings
    others = tuple(each for each in settings.cards if each.split() != card.wording.split())
    slug = card.offered[choice - 1].slug
    return replace(settings, cards=others, categories=(*settings.categories, slug))


def ask_in_lines(library: Library, settings: Settings, ask: Callable[[str], str]) -> Settings:
    weak = weak_cards(library, settings)
    for card in weak:
        numbered = dict(enumerate(options(card, more=card is not weak[-1]), 1))
        listed = "".join(f"\n  {number}  {option}" for number, option in numbered.items())
        answer = ask(f"{question(card)}{listed}\n{tr('Choose a number.')} [1]") or "1"
        while answer not in map(str, numbered):
            answer = (
                ask(tr("Choose a number from 1 to {most}.", most=len(numbered)) + " [1]") or "1"
            )
        if settles_all(card, int(answer) - 1):
            break
        settings = with_choice(settings, card, int(answer) - 1)
    return settings
