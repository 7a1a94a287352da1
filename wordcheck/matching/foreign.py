"""Answers given in a neighbouring language, on the wrong keyboard, or in another alphabet."""

from wordcheck.languages import Answer, Phrase
from wordcheck.matching.forms import is_refused, listed
from wordcheck.matching.reading import Ground, Reading
from wordcheck.packs.category import Category

# Two languages' forms of a word are further apart than a typo is from the word.
_LEAST_ODDS = -3.0


def from_elsewhere(answer: Answer, category: Category, typo: Reading | None) -> Reading | None:
    """A better reading than `typo`, which is what the search for typos found, if anything."""
    language = answer.language
    if answer.key in category.index.meant or (typo and typo.describers):
        return None
    for words in language.translations(answer.words):
        if reading := _allowed(Phrase(words, language), category):
            return _as_foreign(reading, category)
    if foreign := set(filter(language.is_foreign, answer.words)):
        reading = typo or _cognate(answer, category)
        # A name such as Поттер is the same in both languages, and proves nothing.
        if reading and not foreign <= _words_of(reading, category):
            return _as_foreign(reading, category)
    for text in language.retyped(answer.text):
        if reading := _allowed(Answer(text, language), category):
            return reading._replace(typo=True)
    return None


def under_own_alphabet(reading: Reading, category: Category) -> Reading:
    """No card has a foreign letter, so "Toyota" counts as its entry Тойота does."""
    language = category.language
    if language.alphabet and reading.key[0] not in language.alphabet and reading.numbers:
        key = "".join(language.split(category.text(reading.numbers[0])))
        if key[0] in language.alphabet and reading.is_an_entry:
            return reading._replace(key=key)
    return reading


def _allowed(phrase: Phrase, category: Category) -> Reading | None:
    return listed(phrase, category) if phrase.words and not is_refused(phrase, category) else None


def _cognate(answer: Answer, category: Category) -> Reading | None:
    """An entry that differs from the answer only in its vowels, as кішка does from кошка."""
    from wordcheck.matching.typos import guess

    language = answer.language
    for best in guess(answer, category, _LEAST_ODDS)[:1]:
        typed, meant = language.sounds([answer.key, best.key])
        if language.habits.shape(typed) == language.habits.shape(meant):
            return Reading(best.key, best.numbers)
    return None


def _words_of(reading: Reading, category: Category) -> set[str]:
    return set(category.language.split(category.index.spellings[reading.numbers[0]]))


def _as_foreign(reading: Reading, category: Category) -> Reading:
    like = category.text(reading.numbers[0])
    return Reading(reading.key, reading.numbers[:1], True, doubt=Ground.FOREIGN, like=like)
