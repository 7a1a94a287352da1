"""The way of an answer: normalise, identify, letter, repeat, verdict."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from wordcheck import sentences
from wordcheck.languages import Answer, Phrase
from wordcheck.matching import Ground, Reading, is_known_otherwise, is_refused, is_several, read
from wordcheck.messages import Message
from wordcheck.packs.category import Category, card_with_no_pack
from wordcheck.packs.format import MAX_ANSWER
from wordcheck.translation import speaker
from wordcheck.verdict import Reason, Spelling, Verdict

_MARKUP = re.compile(r"[<>@#\[\]{}]")


class Judgement(NamedTuple):
    verdict: Verdict
    message: Message
    """The verdict's sentence before it is put into words, for a front end to translate."""
    doubt: Ground | None = None
    """Why the referee is unsure, if it is."""
    uses_up: str | None = None
    """The entry that can't be said after this answer: chemist, after "lab chemist"."""
    spelling: str | None = None
    """The answer as it is rightly spelled. Pass this on in `said`, once the answer stands."""

    def worded(self, language: str | None) -> Verdict:
        """The verdict, with its sentence in the language that has this code."""
        if not language:
            return self.verdict
        return replace(self.verdict, message=speaker(language)(self.message))


def judge(
    text: str,
    category: Category,
    letters: str | Iterable[str] | None = None,
    said: Iterable[str] | None = None,
    spelling: Spelling | str = Spelling.FORGIVING,
) -> Judgement:
    """What `Referee.check` does once it has found the category."""
    judgement = _by_the_pack(text, category, letters, said, spelling)
    verdict, language = judgement.verdict, category.language
    if (
        category.index.table_judges
        and not category.has_no_pack
        and verdict.reason in (Reason.NOT_IN_CATEGORY, Reason.ADJECTIVE)
        and not verdict.unsure
        and not is_refused(Answer(text, language), category)
    ):
        bare_card = card_with_no_pack(category.title, language.code)
        judgement = _by_the_pack(text, bare_card, letters, said, spelling)
        return judgement._replace(verdict=replace(judgement.verdict, category=category.slug))
    return judgement


def _by_the_pack(
    text: str,
    category: Category,
    letters: str | Iterable[str] | None,
    said: Iterable[str] | None,
    spelling: Spelling | str,
) -> Judgement:
    language = category.language

    def refusal(
        reason: Reason, message: Message, entry: str | None = None, letter: str | None = None
    ) -> Judgement:
        verdict = Verdict(text, category.slug, False, reason, entry, letter, str(message))
        return Judgement(verdict, message)

    if len(text) > MAX_ANSWER:
        return refusal(Reason.TOO_LONG, sentences.TOO_LONG)
    answer = Answer(text, language)
    if not answer.words:
        return refusal(Reason.EMPTY, sentences.EMPTY)
    if is_several(answer, category):
        return refusal(Reason.NOT_IN_CATEGORY, sentences.SEVERAL)

    reading = read(answer, category, spelling)
    if reading is None:
        return refusal(Reason.NOT_IN_CATEGORY, _why_not(answer, category))
    used = category.text(reading.numbers[0]) if reading.numbers else None
    if used and reading.describers:
        if describers := _as_typed(reading.describers, answer):
            return refusal(Reason.ADJECTIVE, sentences.described(describers, used, language), used)
        return refusal(Reason.NOT_IN_CATEGORY, _why_not(answer, category))

    entry = used if reading.is_an_entry else None
    letter = language.letter_of(reading.key)
    free = language.board_letters("".join(letters)) if letters else ()
    if free and letter not in free:
        shown = (entry and _spelling_under(letter, reading, category)) or text.strip()
        message = sentences.wrong_letter(shown, letter, free, reading.typo)
        return refusal(Reason.WRONG_LETTER, message, entry, letter)

    if said and (earlier := _said_before(answer, reading, said, category, spelling)):
        return refusal(Reason.REPEAT, sentences.repeat(earlier), entry, letter)

    shown = entry or text.strip()
    if entry and language.first_letter(entry) != letter:
        # The sentence must fit the letter: "fishing net" is the entry net, but counts under F.
        shown = _spelling_under(letter, reading, category) or text.strip()
    if reading.doubt:
        message = sentences.unsure(text, reading.doubt, reading.like, category.title)
    elif reading.typo and spelling == Spelling.LENIENT:
        message = sentences.spelt_right(shown)
    else:
        message = sentences.accepted(text, shown, letter)
    reason = Reason.NOT_IN_CATEGORY if reading.doubt else None
    verdict = Verdict(
        text, category.slug, not reason, reason, entry, letter, str(message), bool(reason)
    )
    return Judgement(verdict, message, reading.doubt, used, shown)


def _why_not(answer: Answer, category: Category) -> Message:
    if category.has_no_pack:
        return sentences.GIBBERISH
    if answer.key in category.index.refused and answer.keys[-1] in category.index.own_names:
        return sentences.own_name(category.title)
    if category.index.kind == "people" and is_known_otherwise(answer):
        return sentences.known_otherwise(answer.text, category.title)
    return sentences.not_in_category(answer.text, category.title)


def _as_typed(describers: tuple[str, ...], answer: Answer) -> str | None:
    """The describing words for a sentence. None if they came from marks, as in "<@1234> cat"."""
    chunks = answer.text.split()
    for end in range(1, len(chunks)):
        start = " ".join(chunks[:end])
        if tuple(answer.language.split(start)) == describers:
            if _MARKUP.search(start):
                return None
            if any(map(str.isdigit, start)):
                return start
    return " ".join(describers)


def _spelling_under(letter: str, reading: Reading, category: Category) -> str | None:
    """The spelling of the entry that was given, or else any that starts with `letter`."""
    language = category.language
    spellings = category.index.spellings[reading.numbers[0]].split("=")
    under = [text for text in spellings if language.first_letter(text) == letter]
    given = Phrase([reading.key], language)
    keys = {*given.keys, *given.singular_keys}
    matched = (text for text in under if "".join(language.split(text)) in keys)
    return next(matched, under[0] if under else None)


def _said_before(
    answer: Answer, reading: Reading, said: Iterable[str], category: Category, spelling: str
) -> str | None:
    """The earlier answer that used up this one.

    Any entry that the answer could be is enough. Otherwise a typo or a shared surname could be
    used to reach an entry that is still free.
    """
    # An earlier word may have been forgiven its typo, whatever this call allows.
    spelling = Spelling.FORGIVING if spelling == Spelling.EXACT else spelling
    for text in [said] if isinstance(said, str) else said:
        if len(text) <= MAX_ANSWER and (earlier := Answer(text, category.language)).words:
            if reading.doubt and _is_same_word(answer, earlier, category):
                return text
            used = read(earlier, category, spelling) if reading.numbers else None
            if used and not used.describers and set(used.numbers[:1]) & set(reading.numbers):
                return text
    return None


def _is_same_word(one: Phrase, other: Phrase, category: Category) -> bool:
    """Whether two answers that no pack lists are one word."""
    pairs = [(one, other)]
    if category.has_no_pack:
        # With no entries to go by, a compound and its last word are compared directly.
        pairs += [(one.part(-1), other), (one, other.part(-1))]
    return any(not first.forms.isdisjoint(second.forms) for first, second in pairs)
