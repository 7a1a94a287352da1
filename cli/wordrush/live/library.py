"""The packs that live games are dealt from and judged by."""

from functools import cached_property

from wordcheck import Referee, Spelling
from wordcheck.errors import UserError
from wordcheck.messages import Message
from wordcheck.packs.differences import remember
from wordrush.rush.deck import choose_categories
from wordrush.rush.round import Judge, judge_by
from wordrush.rush.settings import Settings
from wordrush.rush.vocabulary import Vocabulary, load_vocabulary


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

    def readable_slugs(self) -> set[str]:
        return {pack.slug for pack in self.referee.shelf.packs()[0]}

    def vocabulary(self, slug: str) -> Vocabulary:
        if slug not in self._vocabularies:
            self._vocabularies[slug] = load_vocabulary(self.referee, slug)
        return self._vocabularies[slug]

    def judge(self, slug: str, spelling: Spelling) -> Judge:
        return judge_by(self.referee, slug, spelling)

    def title(self, slug: str) -> str | None:
        """None if the pack is broken or gone."""
        if slug not in self._titles:
            try:
                self._titles[slug] = self.referee.shelf.pack(slug).title
            except UserError:
                return None
        return self._titles[slug]

    def remember(self, category: Vocabulary, word: str, *, accept: bool) -> Message:
        """Keep a ruling among the user's differences to the pack, and say how that went."""
        home = self.referee.shelf.home
        assert home is not None
        try:
            remember(home, category.slug, word, accept, category.language)
            self.referee.shelf.forget()
            self._vocabularies.clear()  # Other packs may include this one.
            self.referee.warm(category.slug)
        except UserError as error:
            return Message("That can't be remembered. {cause}", cause=str(error))
        undo = Message("`wordrush pack undo` takes that back.")
        facts = {"word": word, "title": category.title, "undo": undo}
        if accept:
            return Message("From now on “{word}” counts in {title}. {undo}", **facts)
        return Message("From now on “{word}” doesn't count in {title}. {undo}", **facts)
