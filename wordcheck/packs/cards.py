"""The one search for a card's pack, for the command line and the pages alike."""

from enum import StrEnum
from typing import NamedTuple

from rapidfuzz.distance import OSA

from wordcheck.errors import InputError
from wordcheck.languages import Language
from wordcheck.messages import Message, any_of
from wordcheck.packs.format import MAX_ANSWER
from wordcheck.packs.names import Names, Terms
from wordcheck.text import printable

MOST_MATCHES = 8
_MOST_WORDS = 12
_SHORTEST_TYPO = 4
_TWO_SLIPS_FROM = 8
_LEAST_OVERLAP = 0.3
_MOST_OFFERED = 3


class Fit(StrEnum):
    SAME = "same"
    """The pack has this name, or one that asks for the same."""
    TYPO = "typo"
    """The same, once a misspelt word is mended."""
    WEAK = "weak"
    """They share words, but the pack may be wider or narrower. Ask before taking it."""


class Match(NamedTuple):
    slug: str
    title: str
    fit: Fit


class Card(NamedTuple):
    wording: str
    taken: Match | None
    """The pack to play. Without one, the table judges."""
    offered: list[Match]
    """Weak matches to ask about, if no pack was taken."""

    @property
    def message(self) -> Message:
        """Which pack was taken, or that none was."""
        card = printable(self.wording)
        if self.taken:
            title = printable(self.taken.title)
            return Message('"{card}" is played with the pack {title}.', card=card, title=title)
        if not self.offered:
            return Message('No pack has "{card}", so the table judges.', card=card)
        titles = any_of([printable(each.title) for each in self.offered])
        return Message(
            'No pack has just "{card}", so the table judges. Or try {titles}.',
            card=card,
            titles=titles,
        )


def tidy_wording(wording: str) -> str:
    if len(wording) > MAX_ANSWER:
        raise InputError(f"A card's wording has at most {MAX_ANSWER} characters. Shorten it.")
    if not any(map(str.isalnum, wording)):
        raise InputError('The card has no words. Type what it says, like "Things made of wood".')
    return " ".join(wording.split())


def take(names: Names, wording: str) -> Card:
    """The pack that plainly fits a card, if one does. A weak match is only offered."""
    wording = tidy_wording(wording)
    if sure := _sure_match(names, wording):
        return Card(wording, sure, [])
    return Card(wording, None, _weak_matches(names, wording, typing=False)[:_MOST_OFFERED])


def search(names: Names, wording: str) -> list[Match]:
    """The packs for what has been typed so far, the best first. Its last word may be unfinished."""
    wording = wording[:MAX_ANSWER]
    sure = _sure_match(names, wording)
    weak = _weak_matches(names, wording, typing=True)
    others = [each for each in weak if not sure or each.slug != sure.slug]
    return [*filter(None, [sure]), *others][:MOST_MATCHES]


def _match(names: Names, slug: str, fit: Fit) -> Match:
    return Match(slug, names.headings[slug].title if slug in names.headings else slug, fit)


def _sure_match(names: Names, wording: str) -> Match | None:
    if slug := names.exact(wording) or names.reworded(wording):
        return _match(names, slug, Fit.SAME)
    for language in names.by_terms:
        mended = _mended(wording, language, names)
        if slug := mended and (names.exact(mended) or names.reworded(mended)):
            return _match(names, slug, Fit.TYPO)
    return None


def _mended(wording: str, language: Language, names: Names) -> str:
    """`wording` with each word that is no real one changed to the nearest in the packs' names."""
    words = language.split(wording)
    known = names.words(language)
    for at, word in enumerate(words[:_MOST_WORDS]):
        if len(word) >= _SHORTEST_TYPO and word not in known and not language.is_everyday(word):
            reach = 1 if len(word) < _TWO_SLIPS_FROM else 2
            slips, nearest = min((OSA.distance(word, each), each) for each in known or [""])
            # A real name is no typo of another: "Australian" is not "Austrian".
            if slips <= reach and not (slips > 1 and language.look_up(word)):
                words[at] = nearest
    return " ".join(words)


def _weak_matches(names: Names, wording: str, *, typing: bool) -> list[Match]:
    """Packs whose names share terms with `wording`. A term that many names have counts for less."""
    scores: dict[str, float] = {}
    for language, table in names.by_terms.items():
        weights = names.weights(language)
        rarest = max(weights.values())
        for wanted in language.card_terms(_mended(wording, language, names))[-1:]:
            unfinished = language.split(wording)[-1] if typing else ""
            for terms, slug in table.items():
                score = _overlap(_completed(wanted, unfinished, terms), terms, weights, rarest)
                # A pack's title says more of it than its other names do.
                titled = terms in language.card_terms(names.headings[slug].title) if score else 0
                scores[slug] = max(scores.get(slug, 0.0), score * (1.1 if titled else 1.0))
    ranked = sorted(scores, key=lambda slug: (-scores[slug], slug))
    return [_match(names, slug, Fit.WEAK) for slug in ranked if scores[slug] >= _LEAST_OVERLAP]


def _completed(wanted: Terms, unfinished: str, terms: Terms) -> Terms:
    """`wanted`, with its unfinished word as the one of `terms` that starts so, if there is one."""
    whole = [term for term in terms if unfinished and term.startswith(unfinished)]
    return wanted - {unfinished} | {min(whole)} if whole else wanted


def _overlap(wanted: Terms, terms: Terms, weights: dict[str, float], rarest: float) -> float:
    if wanted.isdisjoint(terms):
        return 0.0
    shared = sum(weights[term] for term in wanted & terms)
    return shared / sum(weights.get(term, rarest) for term in wanted | terms)
