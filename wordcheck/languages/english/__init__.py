"""English."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from wordcheck.languages import frequencies
from wordcheck.languages.english import cards, lexicon, sounds, splitting
from wordcheck.languages.english.numbers import roman_value, spoken
from wordcheck.languages.language import Language, Role, Town, Word

if TYPE_CHECKING:
    from wordcheck.languages.english.tagger import Tagger

# Below this, wordfreq's English list is mostly typos and stray names, so its figures mean little.
_LEAST_ZIPF = 1.8


class English(Language):
    has_dictionary = has_noun_tree = has_letter_cards = True

    @property
    def joining_words(self) -> frozenset[str]:
        return lexicon.special_cases("joining")

    def warm(self) -> None:
        for look in (self.look_up, self.zipf, self.roles, self.town, self.broader_terms):
            look("cat")

    def fold(self, text: str) -> str:
        return splitting.fold_english(text)

    def split_article(self, text: str) -> tuple[list[str], list[str]]:
        return splitting.split_article(text)

    def keys(self, words: list[str]) -> list[str]:
        return splitting.keys_of(words)

    def entry_keys(self, words: list[str]) -> list[str]:
        keys = self.keys(words)
        return keys[:1] if keys[0] in lexicon.special_cases("only-before-a-name") else keys

    def looser_keys(self, text: str, words: list[str]) -> list[str]:
        """A name without its "and" or its Jr, or with its numeral said aloud: Louis the 14th."""
        if "and" in words[1:-1] and text[0].isupper():
            return self.keys([word for word in words if word != "and"])
        name, _, last = text.rpartition(" ")
        if name and last in lexicon.special_cases("droppable-ending"):
            return self.keys(words[:-1])
        value = roman_value(last) if name else None
        if not value or "".join(words) in lexicon.special_cases("no-numeral"):
            return []
        ordinal = spoken(str(value), ordinal=True)
        endings = spoken(str(value)), ordinal, ["the", *ordinal]
        return [key for ending in endings for key in self.keys(self.split(name) + ending)]

    def card_terms(self, wording: str) -> list[frozenset[str]]:
        return cards.card_terms(self.split(wording))

    def card_words(self) -> frozenset[str]:
        return cards.card_words()

    def singulars(self, word: str) -> list[str]:
        return lexicon.singulars(word)

    def plural(self, word: str) -> str | None:
        return lexicon.plural(word)

    def without_plural_ending(self, key: str) -> str | None:
        return key[:-1] if key.endswith("s") else None

    def look_up(self, word: str) -> Word | None:
        return lexicon.look_up(word)

    def everyday_words(self) -> list[str]:
        return lexicon.everyday_words()

    def describing_run(self, words: Sequence[str]) -> int:
        for at, word in enumerate(words):
            found = self.look_up(word)
            if not (found and found.describes) and not (at and word in ("and", "of")):
                return at
        return len(words)

    def after_portion(self, words: list[str]) -> list[str] | None:
        if len(words) < 3 or words[1] != "of":
            return None
        forms = (words[0], *self.singulars(words[0]))
        return None if lexicon.words_in("portions.txt").isdisjoint(forms) else words[2:]

    def is_fixed_name(self, key: str) -> bool:
        from wordcheck.languages.english import wordnet

        return key in wordnet.fixed_names()

    def tagger(self) -> "Tagger | None":
        from wordcheck.languages.english.tagger import load_tagger

        return load_tagger()

    def missing_tagger(self) -> str:
        from wordcheck.languages.english.tagger import HOW_TO_GET_MODEL

        return "" if self.tagger() else HOW_TO_GET_MODEL

    def is_written(self, word: str) -> bool:
        return self.look_up(word) is not None or frequencies.zipf(self.code, word) > 0

    def roles(self, key: str) -> Role:
        return lexicon.roles(key)

    def town(self, key: str) -> Town | None:
        return lexicon.town(key)

    def broader_terms(self, key: str) -> list[list[str]]:
        return lexicon.broader_terms(key)

    def zipf(self, word: str) -> float:
        figure = frequencies.zipf(self.code, word)
        return figure if figure >= _LEAST_ZIPF else 0.0

    def is_crude(self, text: str) -> bool:
        """Only whole words count, so shiitake is fine."""
        crude = lexicon.words_in("crude.txt")
        return self._has_blocked_word(text) or not crude.isdisjoint(self._words_and_singulars(text))

    def has_slur(self, text: str) -> bool:
        """A real name that holds a blocked word in another sense may count, but stays crude."""
        names = lexicon.special_cases("names-with-a-blocked-word")
        return self._has_blocked_word(text) and "".join(self.split(text)) not in names

    def _has_blocked_word(self, text: str) -> bool:
        slurs = lexicon.words_in("slurs.txt")
        key = self.word_key(text)
        alone = (f"={form}" for form in (key, *self.singulars(key)))
        return not slurs.isdisjoint(self._words_and_singulars(text)) or not slurs.isdisjoint(alone)

    def _words_and_singulars(self, text: str) -> list[str]:
        # Only the likeliest singular is tried, so that "spices" is not read as a slur's plural.
        return [form for word in self.split(text) for form in (word, *self.singulars(word)[:1])]

    def sounds(self, keys: list[str]) -> list[str]:
        return sounds.sounds_of(keys)

    def pronunciation(self, words: list[str]) -> str:
        each = [lexicon.pronunciation(word) for word in words]
        return "".join(each) if all(each) else ""

    @property
    def sound_spellings(self) -> Mapping[str, Mapping[str, float]]:
        return lexicon.sound_spellings()

    def is_unsayable(self, key: str) -> bool:
        return sounds.is_unsayable(key)
