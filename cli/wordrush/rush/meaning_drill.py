"""The drill that gives a meaning and asks for the word. A missed word comes back."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from wordcheck.messages import Message
from wordrush.rush.attempt import Attempt, Status
from wordrush.rush.deal import Deal
from wordrush.rush.hints import Hint, first_letters, meaning_of, whole_word
from wordrush.rush.judge import Judge
from wordrush.rush.practice import Drill
from wordrush.rush.vocabulary import Vocabulary
from wordrush.rush.whole_list import ListRound

QUESTIONS_A_ROUND = 20
COMES_BACK_AFTER = 3  # Other questions, if that many are left.


class Question(NamedTuple):
    meaning: str
    entries: tuple[str, ...]  # Any of them is right: sofa and couch.


def choose_questions(
    vocabulary: Vocabulary, random: Random, missed: Collection[str], known: Collection[str]
) -> list[Question]:
    """The words that were missed before come first, then new ones, and then those known."""
    alike: dict[str, list[str]] = {}
    for entry, meaning in vocabulary.meanings.items():
        alike.setdefault(meaning, []).append(entry)
    questions = [Question(meaning, tuple(entries)) for meaning, entries in alike.items()]
    random.shuffle(questions)

    def urgency(question: Question) -> tuple[bool, bool]:
        was_missed = any(entry in missed for entry in question.entries)
        return not was_missed, any(entry in known for entry in question.entries)

    return sorted(questions, key=urgency)[:QUESTIONS_A_ROUND]


class MeaningRound(ListRound):
    """A word scores if it is right the first time. `revealed` holds the others."""

    def __init__(
        self, drill: Drill, deal: Deal, judge: Judge, questions: Sequence[Question]
    ) -> None:
        super().__init__(drill, deal, judge)
        self.questions = questions
        self.waiting = list(questions)
        self._has_letters = False

    @property
    def clue(self) -> str:
        """The meaning that is being asked, with a gap where it holds the word."""
        meaning, (entry, *_) = self.waiting[0]
        return meaning_of(self, entry) or meaning

    @property
    def missed_questions(self) -> list[Question]:
        return [each for each in self.questions if each.entries[0] in self.revealed]

    @property
    def progress(self) -> tuple[int, int]:
        return len(self.questions) - len(self.waiting), len(self.questions)

    def open_words(self, letters: Sequence[str]) -> dict[str, list[str]]:
        return {}  # A word that was not asked was not missed.

    def in_full(self, word: str) -> str:
        """With its article, if the list gives one: der Hund."""
        entry = self.judge.category().entry(word)
        endings = (f" {word}", f"'{word}", f"’{word}")
        fuller = (text for text in entry.spellings if text.endswith(endings)) if entry else ()
        return next(iter(fuller), word)

    def hint(self) -> Hint:
        """The word's first letters. Asked again, it is the word, which then comes back."""
        word = self.waiting[0].entries[0]
        if self._has_letters:
            self._bring_back()
            return whole_word(self.in_full(word))
        self._has_letters = True
        return first_letters(word)

    def judged(self, attempt: Attempt, letters: str) -> Attempt:
        question, judgement = self.waiting[0], self.judge(attempt.text, "", ())
        verdict = judgement.verdict
        if verdict.accepted and verdict.entry in question.entries:
            status, card, message = Status.ACCEPTED, 0, self._praise(attempt.text, verdict.entry)
        else:
            facts = {"meaning": question.meaning, "word": self.in_full(question.entries[0])}
            message = Message("“{meaning}” is {word}. It will come back.", **facts)
            status, card = Status.REFUSED, None
        judgement = judgement._replace(message=message)
        return replace(
            attempt, status=status, card=card, letter=verdict.letter, judgement=judgement
        )

    def _praise(self, text: str, word: str) -> Message:
        entry = self.judge.category().entry(word)
        spellings = {each.casefold() for each in entry.spellings} if entry else set()
        if " ".join(text.casefold().split()) in spellings:
            return Message("Right: {word}.", word=self.in_full(word))
        return Message("It counts, but the list has {word}.", word=self.in_full(word))

    def _take_card(self, attempt: Attempt) -> float:
        if attempt.counts:
            del self.waiting[0]
            self._has_letters = False
        else:
            self._bring_back()
        return super()._take_card(attempt)

    def _bring_back(self) -> None:
        question, self._has_letters = self.waiting.pop(0), False
        self.waiting.insert(COMES_BACK_AFTER, question)
        self.revealed += [entry for entry in question.entries if entry not in self.revealed]
