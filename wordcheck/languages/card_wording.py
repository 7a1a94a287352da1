"""Cutting a card's wording down to the lemmas that it asks for, by a language's card-words.txt."""

from collections.abc import Callable

from wordcheck.languages.lexicon_files import word_list

_THING = "thing"


class CardWording:
    def __init__(self, folder: str, lemma_of: Callable[[str], str]) -> None:
        self._lemma_of = lemma_of
        self._filler, self._things, self._placing, same = (
            word_list(f"{folder}/card-words.txt", section)
            for section in ("filler", "thing", "placing", "same")
        )
        groups = [group.split("=") for group in same]
        self._same = {word: group[0].split("-") for group in groups for word in group}
        self.words = self._filler.union(self._things, *(each.split("-") for each in self._same))

    def terms(self, words: list[str]) -> list[frozenset[str]]:
        """Both "Речі на кухні" and "Що є на кухні" give {thing, кухня}."""
        terms = {_THING} if words[:1] and words[0] in self._placing else set()
        fillers = []
        for word in self._without_phrases(words):
            lemma = self._lemma_of(word)
            if word in self._things or lemma in self._things:
                terms.add(_THING)
            elif word in self._filler or lemma in self._filler:
                fillers.append(lemma)
            else:
                terms.update(self._same.get(word) or self._same.get(lemma) or [lemma])
        # A card may ask for the very word that others use as filler: "Назви".
        return [frozenset(terms or fillers[-1:])] if words else []

    def _without_phrases(self, words: list[str]) -> list[str]:
        """Two words may stand for one: a "шкільний предмет" is a lesson, and not a thing."""
        kept: list[str] = []
        for word in words:
            pair = "-".join(map(self._lemma_of, [*kept[-1:], word]))
            if kept and pair in self._same:
                kept[-1:] = self._same[pair]
            else:
                kept.append(word)
        return kept
