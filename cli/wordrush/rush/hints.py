"""Hints: a word's meaning, its first letters, or the word itself."""

from dataclasses import dataclass

from wordcheck.packs.meanings import as_hint
from wordrush.rush.round import Round


@dataclass(frozen=True)
class Hint:
    shown: str  # A meaning, the first letters and a dot for each other one, or the whole word.
    letters: int
    revealed: bool = False
    is_meaning: bool = False


def first_letters(word: str) -> Hint:
    shown = word[: 2 if len(word) > 3 else 1]
    rest = "".join("·" if character.isalnum() else character for character in word[len(shown) :])
    return Hint(shown + rest, _length(word))


def whole_word(word: str) -> Hint:
    return Hint(word, _length(word), revealed=True)


def by_meaning(round_: Round, word: str) -> Hint | None:
    meaning = meaning_of(round_, word)
    return Hint(meaning, _length(word), is_meaning=True) if meaning else None


def meaning_of(round_: Round, word: str) -> str:
    """With a gap where it holds the word. Empty if it has none that keeps the word hidden."""
    vocabulary, entry = round_.deal.vocabulary, round_.judge.category().entry(word)
    meaning = vocabulary.meanings.get(word, "")
    return as_hint(meaning, entry, vocabulary.language) if meaning and entry else ""


def hintable(round_: Round) -> list[str]:
    """The open words under the free letters, the best known first."""
    words = (word for words in round_.open_words(round_.free_letters).values() for word in words)
    return sorted(words, key=round_.deal.vocabulary.obscurity.__getitem__)


def at_table(round_: Round) -> Hint | None:
    """In a game a hint is only ever a meaning, so the player must still know the word."""
    return next(filter(None, (by_meaning(round_, word) for word in hintable(round_))), None)


def _length(word: str) -> int:
    return sum(map(str.isalnum, word))
