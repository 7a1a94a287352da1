"""The referee: normalise, identify, letter, repeat, verdict."""

import os
from collections.abc import Iterable
from pathlib import Path

from wordcheck import messages
from wordcheck.category import Category
from wordcheck.errors import InputError
from wordcheck.identify import Reading, identify, is_several
from wordcheck.lexicon import singulars
from wordcheck.normalise import board_letters, first_letter, letter_of, split_words, word_key
from wordcheck.packs.format import MAX_ANSWER
from wordcheck.packs.shelf import Shelf
from wordcheck.text import printable
from wordcheck.verdict import Reason, Spelling, Verdict


class Referee:
    """Judges answers. It keeps no round: each call brings the free letters and the words said.

    It knows the shipped packs, and with `home` a user's packs and differences too. A category
    is read when first used. With `cache`, built indexes are kept in that folder for later runs.
    """

    def __init__(
        self,
        home: str | os.PathLike[str] | None = None,
        *,
        cache: str | os.PathLike[str] | None = None,
    ) -> None:
        self.shelf = Shelf(
            None if home is None else Path(home), None if cache is None else Path(cache)
        )

    def warm(self, category: str) -> None:
        """Load now all that a verdict in `category` needs, so that the first one is quick too."""
        self.check("zzzzzzzz", category)

    def check(
        self,
        answer: str,
        category: str,
        letters: str | Iterable[str] | None = None,
        said: Iterable[str] | None = None,
        *,
        spelling: Spelling | str = Spelling.FORGIVING,
    ) -> Verdict:
        """Judge `answer`. With no `letters` any will do; `said` holds earlier answers as typed.

        Raises UnknownCategoryError, or PackError if the category's pack is broken.
        """
        if spelling not in (Spelling.FORGIVING, Spelling.EXACT):
            raise InputError(f'Spelling is "forgiving" or "exact", not "{spelling}".')
        pack = self.shelf.category(category)

        def verdict(
            reason: Reason | None, message: str, entry: str | None = None, letter: str | None = None
        ) -> Verdict:
            return Verdict(answer, pack.slug, not reason, reason, entry, letter, printable(message))

        if len(answer) > MAX_ANSWER:
            return verdict(Reason.TOO_LONG, messages.TOO_LONG)
        words = split_words(answer, pack.language)
        if not words:
            return verdict(Reason.EMPTY, messages.EMPTY)
        if is_several(answer, pack):
            return verdict(Reason.NOT_IN_CATEGORY, messages.SEVERAL)

        reading = identify(answer, words, pack, forgive=spelling == Spelling.FORGIVING)
        if reading is None:
            return verdict(Reason.NOT_IN_CATEGORY, _why_not(answer, words, pack))
        entry = pack.text(reading.numbers[0])
        if reading.describers:
            return verdict(Reason.ADJECTIVE, messages.described(reading.describers, entry), entry)

        letter = letter_of(reading.key, pack.language)
        free = board_letters("".join(letters), pack.language) if letters else ()
        if free and letter not in free:
            shown = _spelling_under(letter, reading, pack) or answer.strip()
            message = messages.wrong_letter(shown, letter, free, reading.typo)
            return verdict(Reason.WRONG_LETTER, message, entry, letter)

        if said and (earlier := _said_before(reading, said, pack)):
            return verdict(Reason.REPEAT, messages.repeat(earlier), entry, letter)
        return verdict(None, messages.accepted(answer, entry, letter), entry, letter)


def _why_not(answer: str, words: list[str], pack: Category) -> str:
    key = "".join(words)
    if key in pack.index.refused:
        title = word_key(pack.title, pack.language)
        if word_key(answer, pack.language) in (title, *singulars(title)):
            return messages.own_name(pack.title)
    return messages.not_in_category(answer, pack.title)


def _spelling_under(letter: str, reading: Reading, pack: Category) -> str | None:
    spellings = pack.index.spellings[reading.numbers[0]].split("=")
    under = [text for text in spellings if first_letter(text, pack.language) == letter]
    matched = (text for text in under if "".join(split_words(text, pack.language)) == reading.key)
    return next(matched, under[0] if under else None)


def _said_before(reading: Reading, said: Iterable[str], pack: Category) -> str | None:
    """The earlier answer that used up this one.

    Any entry that the answer could be is enough, so a typo or a shared surname can't shop for
    one that is still free.
    """
    for earlier in [said] if isinstance(said, str) else said:
        if len(earlier) <= MAX_ANSWER and (words := split_words(earlier, pack.language)):
            used = identify(earlier, words, pack, forgive=True)
            if used and not used.describers and used.numbers[0] in reading.numbers:
                return earlier
    return None
