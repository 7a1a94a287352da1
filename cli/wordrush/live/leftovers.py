"""What a round leaves for the packs: refusals to suggest, and words that the table let stand."""

from wordcheck import Reason
from wordcheck.errors import UserError
from wordcheck.messages import Message
from wordrush.live.archive import Archive
from wordrush.live.library import Library
from wordrush.live.view import KeepView, Viewer
from wordrush.rush.round import Round


class Leftovers:
    """Those of one round. A vote can reopen it, so each word is passed on only once."""

    def __init__(self, round_: Round, library: Library, archive: Archive) -> None:
        self._round, self._library, self._archive = round_, library, archive
        self._category = round_.deal.vocabulary
        self._noted: set[str] = set()
        self._kept: set[str] = set()

    def note_refusals(self) -> None:
        refused = dict.fromkeys(
            attempt.text
            for attempt in self._round.attempts
            if attempt.reason is Reason.NOT_IN_CATEGORY and attempt.seat in self._round.people
        )
        new = [text for text in refused if text not in self._noted]
        if new and self._category.slug:
            self._noted.update(new)
            self._archive.note_refusals(self._category.slug, new)

    @property
    def to_keep(self) -> list[str]:
        """The typed words that stood, and that the card's pack, if it has one, doesn't list."""
        if not (self._round.ending and self._category.table_judges and self._library.keeps_rulings):
            return []
        unlisted = (word.text.strip() for word in self._round.words if word.text and not word.entry)
        has_slur = self._category.language.has_slur
        return [word for word in unlisted if word not in self._kept and not has_slur(word)]

    def keep(self) -> Message:
        """Says how that went. Words that can't be written stay on offer."""
        words = self.to_keep
        try:
            kept = self._library.keep_words(self._category, words)
        except UserError as error:
            return Message("They can't be kept. {cause}", cause=error)
        self._kept.update(words)
        return kept

    def offer(self, viewer: Viewer) -> KeepView | None:
        if not (words := self.to_keep):
            return None
        facts = {"count": len(words), "title": self._category.title}
        prompt = Message(
            "Keep the word that stood as a pack, {title}?",
            "Keep the {count} words that stood as a pack, {title}?",
            **facts,
        )
        if self._category.slug:
            prompt = Message(
                "Add the new word to your pack {title}?",
                "Add the {count} new words to your pack {title}?",
                **facts,
            )
        return {"prompt": viewer.say(prompt), "words": words}
