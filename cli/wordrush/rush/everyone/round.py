"""A round in which all the players answer at once, each unseen by the others."""

from collections.abc import Iterable
from typing import NamedTuple

from wordcheck import Reason
from wordcheck.judging import Judgement
from wordcheck.languages import Answer
from wordcheck.messages import Message
from wordcheck.sentences import without_letter
from wordrush.rush.deal import Deal
from wordrush.rush.everyone.misspellings import misspelt_entry
from wordrush.rush.everyone.sheet import Given, Mark, Sheet
from wordrush.rush.hourglass import Hourglass
from wordrush.rush.judge import Judge
from wordrush.rush.settings import Player, Settings, UnsureWords

MOST_UNSURE = 3
MOST_ANSWERS = 300  # For each player, refused ones too.
# Of a pack with more entries to name than this, only the best known are reported as missed.
LONGEST_LIST, BEST_KNOWN = 500, 60


class JudgedAnswer(NamedTuple):
    given: Given
    message: Message
    spelling: str  # As it is rightly spelled, for finding repeats.
    wrong_letter: str | None  # Its letter, if it was refused because that is not on the board.


class EveryoneRound:
    """The glass is never flipped, and covers no card. A deal with no letters is a whole list."""

    def __init__(self, deal: Deal, judge: Judge, settings: Settings) -> None:
        self.deal, self._judge, self._settings = deal, judge, settings
        self.glass = Hourglass(settings.glass, settings.glass)
        self.heard: dict[str, list[JudgedAnswer]] = {}
        self.done: set[str] = set()
        self.asked, self.asks_all = self._entries_to_name()
        self._unlisted: dict[str, str] = {}  # The first spelling of each, under all its forms.

    def words_of(self, name: str) -> list[JudgedAnswer]:
        """Those that count, or still may."""
        return [each for each in self.heard.get(name, ()) if each.given.mark is not Mark.REFUSED]

    def answer(self, player: Player, text: str) -> JudgedAnswer:
        words = self.words_of(player.name)
        said = [each.spelling for each in words]
        judgement = self._judge(text, "".join(self.deal.letters), said, player.spelling)
        verdict = judgement.verdict
        mark, message = self._marked(judgement, words)
        word = verdict.entry or (self._first_spelling(text) if mark is Mark.UNSURE else text)
        is_again = verdict.reason is Reason.REPEAT
        misspells = None if is_again else misspelt_entry(text, verdict, self._judge)
        given = Given(text, mark, word, judgement.uses_up or word, misspells)
        wrong_letter = verdict.letter if verdict.reason is Reason.WRONG_LETTER else None
        heard = JudgedAnswer(given, message, judgement.spelling or text, wrong_letter)
        self.heard.setdefault(player.name, []).append(heard)
        if len(self.heard[player.name]) >= MOST_ANSWERS or self._has_whole_list(player.name):
            self.done.add(player.name)
        return heard

    def sheet(self, names: Iterable[str]) -> Sheet:
        """With no unsure word to put to the host, it is scored at once."""
        category = self.deal.vocabulary
        answers = {
            name: tuple(each.given for each in self.heard.get(name, ()))
            for name in (*names, *self.heard)
        }
        given = [each for own in answers.values() for each in own]
        shown = (*self.asked, *(each.misspells or each.word for each in given))
        return Sheet(
            category.card,
            category.title,
            category.language.code,
            self.deal.letters,
            self.asked,
            self.asks_all,
            {word: category.meanings[word] for word in shown if word in category.meanings},
            answers,
            is_scored=all(each.mark is not Mark.UNSURE for each in given),
        )

    def _marked(self, judgement: Judgement, words: list[JudgedAnswer]) -> tuple[Mark, Message]:
        verdict, why = judgement.verdict, judgement.message
        if not verdict.unsure:
            why = why if self.deal.letters else without_letter(why)
            return Mark.ACCEPTED if verdict.accepted else Mark.REFUSED, why
        # Where the table judges, every word is unsure, so a limit would leave no game.
        if not self.deal.vocabulary.table_judges:
            if self._settings.unsure is UnsureWords.REFUSE:
                return Mark.REFUSED, Message("{why} Unsure words are refused here.", why=why)
            if sum(each.given.mark is Mark.UNSURE for each in words) >= MOST_UNSURE:
                return Mark.REFUSED, Message(
                    "{why} You already have {most} unsure words.", why=why, most=MOST_UNSURE
                )
        return Mark.UNSURE, Message("{why} The host decides after the round.", why=why)

    def _first_spelling(self, text: str) -> str:
        forms = sorted(Answer(text, self.deal.vocabulary.language).forms)
        known = (self._unlisted[form] for form in forms if form in self._unlisted)
        word = next(known, " ".join(text.split()))
        for form in forms:
            self._unlisted.setdefault(form, word)
        return word

    def _has_whole_list(self, name: str) -> bool:
        if self.deal.letters or not self.asks_all or self.deal.vocabulary.table_judges:
            return False
        return {each.given.word for each in self.words_of(name)}.issuperset(self.asked)

    def _entries_to_name(self) -> tuple[tuple[str, ...], bool]:
        category, letters = self.deal.vocabulary, self.deal.letters
        entries = self._judge.category().entries()
        words = [each.text for each in entries if not letters or each.letter in letters]
        # A board's share of a large pack is still no list that anyone was set to learn.
        if len(entries) <= LONGEST_LIST:
            return tuple(word for word in words if not category.language.is_crude(word)), True
        known = (word for word in words if word in category.obscurity)
        return tuple(sorted(known, key=category.obscurity.__getitem__)[:BEST_KNOWN]), False
