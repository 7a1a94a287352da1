"""Choosing the categories that a game is played with."""

from wordcheck.packs.shelf import Shelf
from wordrush.rush import mistakes
from wordrush.rush.settings import Settings

# A tag that must be asked for by name before its packs reach the table.
ADULT = "adult"


def choose_categories(shelf: Shelf, settings: Settings) -> list[str]:
    """The slugs in play: all that the settings name, or else the deck."""
    chosen = {shelf.pack(shelf.find(name)).slug for name in settings.categories}
    if chosen and not settings.tags and not settings.own_packs:
        return sorted(chosen)
    packs, broken = shelf.packs()
    tags = {tag.casefold() for tag in settings.tags}
    known_tags = {tag.casefold() for pack in packs for tag in pack.tags}
    if unknown := sorted(tags - known_tags):
        raise mistakes.unknown_tag(unknown[0], sorted(known_tags))
    for pack in packs:
        its_tags = {tag.casefold() for tag in pack.tags}
        if tags & its_tags and (ADULT in tags or ADULT not in its_tags):
            chosen.add(pack.slug)
    if settings.own_packs:
        if broken:
            raise broken[0]
        own = {pack.slug for pack in packs if not pack.shipped}
        if not own:
            raise mistakes.no_own_packs()
        chosen |= own
    if settings.plays_deck:
        chosen = {pack.slug for pack in packs if pack.deck}
    if not chosen:
        raise mistakes.no_categories()
    return sorted(chosen)
