"""The way of an answer: normalise, identify, letter, repeat, verdict."""

from collections.abc import Iterable
from typing import NamedTuple

from wordcheck import sentences
from wordcheck.languages import Answer
from wordcheck.matching import Reading, identify, is_several
from wordcheck.messages import Message
from wordcheck.packs.category import Category
from wordcheck.packs.format import MAX_ANSWER
from wordcheck.verdict import Reason, Spelling, Verdict


class Judgement(NamedTuple):
    verdict: Verdict
    message: Message
    """The verdict's sentence before it is put into words, for a front end to translate."""


def judge(
    text: str,
    category: Category,
    letters: str | Iterable[str] | None = None,
    said: Iterable[str] | None = None,
    spelling: Spelling | str = Spelling.FORGIVING,
) -> Judgement:
    """What `Referee.check` does once it has found the category."""
    language = category.language

    def verdict(
        reason: Reason | None, message: Message, entry: str | None = None, letter: str | None = None
    ) -> Judgement:
        fields = Verdict(text, category.slug, not reason, reason, entry, letter, str(message))
        return Judgement(fields, message)

    if len(text) > MAX_ANSWER:
        return verdict(Reason.TOO_LONG, sentences.TOO_LONG)
    answer = Answer(text, language)
    if not answer.words:
        return verdict(Reason.EMPTY, sentences.EMPTY)
    if is_several(answer, category):
        return verdict(Reason.NOT_IN_CATEGORY, sentences.SEVERAL)

    reading = identify(answer, category, forgive=spelling == Spelling.FORGIVING)
    if reading is None:
        return verdict(Reason.NOT_IN_CATEGORY, _why_not(answer, category))
    entry = category.text(reading.numbers[0])
    if reading.describers:
        message = sentences.described(reading.describers, entry, language)
        return verdict(Reason.ADJECTIVE, message, entry)

    letter = language.letter_of(reading.key)
    free = language.board_letters("".join(letters)) if letters else ()
    if free and letter not in free:
        shown = _spelling_under(letter, reading, category) or text.strip()
        message = sentences.wrong_letter(shown, letter, free, reading.typo)
        return verdict(Reason.WRONG_LETTER, message, entry, letter)

    if said and (earlier := _said_before(reading, said, category)):
        return verdict(Reason.REPEAT, sentences.repeat(earlier), entry, letter)
    return verdict(None, sentences.accepted(text, entry, letter), entry, letter)


def _why_not(answer: Answer, category: Category) -> Message:
    if answer.key in category.index.refused:
        title = category.language.word_key(category.title)
        if answer.keys[-1] in (title, *category.language.singulars(title)):
            return sentences.own_name(category.title)
    return sentences.not_in_category(answer.text, category.title)


def _spelling_under(letter: str, reading: Reading, category: Category) -> str | None:
    """The spelling of the entry that was given, or else any that starts with `letter`."""
    language = category.language
    spellings = category.index.spellings[reading.numbers[0]].split("=")
    under = [text for text in spellings if language.first_letter(text) == letter]
    matched = (text for text in under if "".join(language.split(text)) == reading.key)
    return next(matched, under[0] if under else None)


def _said_before(reading: Reading, said: Iterable[str], category: Category) -> str | None:
    """The earlier answer that used up this one.

    Any entry that the answer could be is enough. Otherwise a typo or a shared surname could be
    used to reach an entry that is still free.
    """
    for text in [said] if isinstance(said, str) else said:
        if len(text) <= MAX_ANSWER and (earlier := Answer(text, category.language)).words:
            used = identify(earlier, category, forgive=True)
            if used and not used.describers and used.numbers[0] in reading.numbers:
                return text
    return None
