"""Choosing the categories that a game is played with."""

from collections.abc import Sequence

from wordcheck.packs.catalogue import THEMES, in_language, theme_of
from wordcheck.packs.format import DEFAULT_LANGUAGE
from wordcheck.packs.headings import Heading
from wordcheck.packs.shelf import Shelf
from wordrush.rush import mistakes
from wordrush.rush.settings import Settings
from wordrush.rush.vocabulary import no_pack_card

# A tag that must be asked for by name before its packs reach the table.
ADULT = "adult"


def choose_categories(shelf: Shelf, settings: Settings) -> list[str]:
    """The category cards in play: all that the settings name, or else the deck."""
    chosen = {shelf.heading(shelf.find(name)).slug for name in settings.categories}
    # "Wooden things" and "WOODEN THINGS" are one card.
    cards = (card_for(shelf, wording, settings.language) for wording in reversed(settings.cards))
    chosen |= set({card.casefold(): card for card in cards}.values())
    if chosen and not (settings.tags or settings.themes or settings.own_packs):
        return sorted(chosen)
    everything, broken = shelf.headings()
    # The default deck takes in the user's own packs, whatever their language.
    is_default = settings.language == DEFAULT_LANGUAGE
    packs = in_language(everything, None if is_default else settings.language)
    chosen |= _tagged(packs, settings.tags)
    for theme in settings.themes:
        chosen |= _of_theme(packs, theme)
    if settings.own_packs:
        if broken:
            raise broken[0]
        own = {pack.slug for pack in everything if not pack.shipped}
        if not own:
            raise mistakes.no_own_packs()
        chosen |= own
    if settings.plays_deck:
        chosen = {pack.slug for pack in packs if pack.deck}
    if not chosen:
        raise mistakes.no_categories()
    return sorted(chosen)


def card_for(shelf: Shelf, wording: str, language: str) -> str:
    """The slug of the pack that a card's wording finds, or else the name of a card with none."""
    card = shelf.card(wording)
    return card.taken.slug if card.taken else no_pack_card(card.wording, language)


def _tagged(packs: Sequence[Heading], wanted: Sequence[str]) -> set[str]:
    tags = {tag.casefold() for tag in wanted}
    tags_of = {pack.slug: {tag.casefold() for tag in pack.tags} for pack in packs}
    known = set[str]().union(*tags_of.values())
    if unknown := sorted(tags - known):
        raise mistakes.unknown_tag(unknown[0], sorted(known))
    return {
        slug for slug, its in tags_of.items() if tags & its and (ADULT in tags or ADULT not in its)
    }


def _of_theme(packs: Sequence[Heading], theme: str) -> set[str]:
    """The deck's packs on a theme, since the others are for specialists. All, if it has none."""
    if theme.casefold() not in THEMES:
        raise mistakes.unknown_theme(theme, THEMES)
    themed = [p for p in packs if theme_of(p) == theme.casefold() and ADULT not in p.tags]
    return {pack.slug for pack in themed if pack.deck} or {pack.slug for pack in themed}
