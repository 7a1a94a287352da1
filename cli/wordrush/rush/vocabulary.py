"""What a category has to offer: the words that bots, hints, recaps and fair deals draw on."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from wordcheck import Referee
from wordcheck.errors import InputError, PackError
from wordcheck.languages import Language
from wordcheck.packs.shelf import Shelf
from wordrush.rush.settings import Settings

# A tag that must be asked for by name before its packs reach the table.
ADULT = "adult"


@dataclass(frozen=True)
class Vocabulary:
    slug: str
    title: str
    scope: str
    language: Language
    initials: Mapping[str, int]  # How many entries, well known or not, start with each letter.
    known: Mapping[str, Sequence[str]]  # Well-known answers by letter, the most familiar first.
    obscurity: Mapping[str, float]  # 0 for the best known of those answers, nearly 1 for the least.


def load_vocabulary(referee: Referee, name: str) -> Vocabulary:
    """Load a category, and all that a verdict on it needs, before any sand runs."""
    category = referee.shelf.category(name)
    referee.warm(name)
    entries = [entry for entry in category.entries() if entry.letter]
    if not entries:
        raise PackError(f"The pack {category.slug} has no entries. Add some to play it.")
    known = {letter: [e.text for e in shown] for letter, shown in category.showable().items()}
    if not known:
        # A quickly written pack marks nothing as well known, and its author means all of it.
        for entry in entries:
            if not category.language.is_crude(entry.text):
                known.setdefault(entry.letter, []).append(entry.text)
    ranked = sorted(
        (w for words in known.values() for w in words),
        key=category.language.familiarity,
        reverse=True,
    )
    return Vocabulary(
        category.slug,
        category.title,
        category.scope,
        category.language,
        Counter(entry.letter for entry in entries),
        known,
        {word: rank / len(ranked) for rank, word in enumerate(ranked)},
    )


def choose_categories(shelf: Shelf, settings: Settings) -> list[str]:
    """The slugs in play: all that the settings name, or else the deck."""
    chosen = {shelf.pack(shelf.find(name)).slug for name in settings.categories}
    if chosen and not settings.tags and not settings.own_packs:
        return sorted(chosen)
    packs, broken = shelf.packs()
    tags = {tag.casefold() for tag in settings.tags}
    known_tags = {tag.casefold() for pack in packs for tag in pack.tags}
    if unknown := sorted(tags - known_tags):
        offered = ", ".join(sorted(known_tags))
        raise InputError(f"No pack has the tag '{unknown[0]}'. The tags are: {offered}.")
    for pack in packs:
        its_tags = {tag.casefold() for tag in pack.tags}
        if tags & its_tags and (ADULT in tags or ADULT not in its_tags):
            chosen.add(pack.slug)
    if settings.own_packs:
        if broken:
            raise broken[0]
        own = {pack.slug for pack in packs if not pack.shipped}
        if not own:
            raise InputError("You have no packs of your own yet. See `wordrush pack --help`.")
        chosen |= own
    if settings.plays_deck:
        chosen = {pack.slug for pack in packs if pack.deck}
    if not chosen:
        raise InputError("That leaves no category to play. Name one with --category.")
    return sorted(chosen)
