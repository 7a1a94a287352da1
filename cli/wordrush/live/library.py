"""The packs that live games are dealt from and judged by."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

from wordcheck import Referee, Spelling
from wordcheck.errors import UserError
from wordcheck.messages import Message
from wordcheck.packs.cards import Card
from wordcheck.packs.differences import remember, remember_meant
from wordcheck.packs.meanings import meanings_of
from wordrush.rush import mistakes
from wordrush.rush.deck import card_for, choose_categories
from wordrush.rush.judge import Judge
from wordrush.rush.settings import Settings
from wordrush.rush.vocabulary import (
    NO_PACK,
    Vocabulary,
    judge_by,
    load_vocabulary,
    wording_and_language,
)

UNDO = Message("`wordrush pack undo` takes that back.")


class Library:
    """Any number of games can share one, and each pack is then loaded once.

    Rulings are kept in the referee's home. With a referee that has none, no game offers to.
    """

    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self._vocabularies: dict[str, Vocabulary] = {}
        self._titles: dict[str, str] = {}

    @property
    def keeps_rulings(self) -> bool:
        return self.referee.shelf.home is not None

    @cached_property
    def shipped(self) -> "Library":
        """The shipped packs alone, without the user's packs and rulings."""
        return Library(Referee()) if self.keeps_rulings else self

    def categories(self, settings: Settings) -> list[str]:
        return choose_categories(self.referee.shelf, settings)

    def with_meanings(self, settings: Settings) -> list[str]:
        """The packs in play that have meanings. With none named, the user's own are in play."""
        shelf = self.referee.shelf
        if settings.plays_deck:
            cards = [heading.slug for heading in shelf.headings()[0] if not heading.shipped]
        else:
            cards = [card for card in self.categories(settings) if not card.startswith(NO_PACK)]
        if not (slugs := [slug for slug in cards if meanings_of(shelf, slug)]):
            raise mistakes.no_meanings()
        return slugs

    def cards(self, settings: Settings) -> list[Card]:
        """What the search makes of each card that was typed."""
        return [self.referee.shelf.card(wording) for wording in settings.cards]

    def found_by(self, settings: Settings, category: Vocabulary) -> Message | str:
        """Says which typed card a pack was dealt for, if its title doesn't."""
        for card in self.cards(settings):
            is_reworded = card.wording.casefold() != category.title.casefold()
            if card.taken and card.taken.slug == category.slug and is_reworded:
                return card.message
        return ""

    def readable_slugs(self, language: str) -> set[str]:
        """Of the user's own packs, and the shipped ones in this language."""
        headings = self.referee.shelf.headings()[0]
        return {each.slug for each in headings if each.language == language or not each.shipped}

    def vocabulary(self, card: str) -> Vocabulary:
        if card.startswith(NO_PACK):  # Its words may have been kept since the cards were made.
            card = card_for(self.referee.shelf, *wording_and_language(card))
        if card.startswith(NO_PACK):
            return load_vocabulary(self.referee, card)
        if card not in self._vocabularies:
            self._vocabularies[card] = load_vocabulary(self.referee, card)
        return self._vocabularies[card]

    def judge(self, card: str, spelling: Spelling) -> Judge:
        return judge_by(self.referee, card, spelling)

    def title(self, card: str) -> str | None:
        """None if the pack is broken or gone."""
        if card.startswith(NO_PACK):
            return wording_and_language(card)[0]
        if card not in self._titles:
            try:
                self._titles[card] = self.referee.shelf.heading(card).title
            except UserError:
                return None
        return self._titles[card]

    def remember(self, category: Vocabulary, word: str, *, accept: bool) -> Message:
        """Keep a ruling among the user's differences to the pack, and say how that went."""

        def write(home: Path) -> Message:
            remember(home, category.slug, word, accept, category.language)
            facts = {"word": word, "title": category.title, "undo": UNDO}
            if accept:
                return Message("From now on “{word}” counts in {title}. {undo}", **facts)
            return Message("From now on “{word}” doesn't count in {title}. {undo}", **facts)

        return self._change(category, write)

    def remember_meant(self, category: Vocabulary, word: str, entry: str) -> Message:
        def write(home: Path) -> Message:
            remember_meant(home, category.slug, word, entry, category.language)
            facts = {"word": word, "entry": entry, "undo": UNDO}
            return Message("From now on “{word}” is read as {entry}. {undo}", **facts)

        return self._change(category, write)

    def keep_words(self, category: Vocabulary, words: Sequence[str]) -> Message:
        """Raises UserError if they can't be written, so that the table can try again."""
        from wordrush.live.kept_words import keep_words

        slug = keep_words(self._home, category, words)
        self._forget()
        return Message(
            "Kept {count} word in your pack {slug}.",
            "Kept {count} words in your pack {slug}.",
            count=len(words),
            slug=slug,
        )

    @property
    def _home(self) -> Path:
        assert self.referee.shelf.home is not None
        return self.referee.shelf.home

    def _change(self, category: Vocabulary, write: Callable[[Path], Message]) -> Message:
        try:
            done = write(self._home)
            self._forget()
            self.vocabulary(category.slug)  # Loaded now, while the sand is stopped.
        except UserError as error:
            return Message("That can't be remembered. {cause}", cause=error)
        return done

    def _forget(self) -> None:
        self.referee.shelf.forget()
        self._vocabularies.clear()  # Other packs may include the one that changed.
