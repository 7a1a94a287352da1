"""A language that is known from a folder in lexicons/. docs/languages.md lists its files."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import islice, product

from wordcheck.languages import frequencies
from wordcheck.languages.card_wording import CardWording
from wordcheck.languages.language import Language, Role, Town, Word
from wordcheck.languages.lexicon_files import pairs, sorted_table, word_list
from wordcheck.languages.paradigms import ADJECTIVE, ADVERB, NAME, NOUN, VERB, Parse, parses
from wordcheck.languages.word_forms import WordForms

# A dictionary has millions of forms. One that nobody writes is likelier to be a typo.
_EVERYDAY_LEMMA_ZIPF = 1.5
_EVERYDAY_FORM_ZIPF = 2.0
_MOST_PHRASES = 48
_CLASSES = {NOUN: "n", NAME: "n", ADJECTIVE: "a", VERB: "v", ADVERB: "r"}


class LexiconLanguage(Language):
    has_dictionary = True

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.forms = WordForms(code)
        self._look_up = lru_cache(maxsize=4096)(self._word)

    def special_cases(self, kind: str) -> frozenset[str]:
        return word_list(f"{self.code}/special-cases.txt", kind)

    def warm(self) -> None:
        for look in (self.look_up, self.zipf, self.roles, self.town, self.singulars):
            look("warm")

    # Keys and forms

    def keys(self, words: list[str]) -> list[str]:
        spellings = pairs(f"{self.code}/spellings.tsv")
        standard = [spellings.get(word, word) for word in words]
        return ["".join(words)] if standard == words else ["".join(words), "".join(standard)]

    def looser_keys(self, text: str, words: list[str]) -> list[str]:
        if text[0].isupper():
            return []
        coined = self._derived_phrases(words, in_dictionary=False)
        return [key for phrase in coined for key in self.keys(phrase)]

    def derived_keys(self, text: str, words: list[str]) -> list[str]:
        phrases = [] if text[0].isupper() else self._derived_phrases(words, in_dictionary=True)
        phrases += [[other] for other in self.forms.other_spellings("".join(words))]
        return [key for phrase in phrases for key in self.keys(phrase)]

    def _derived_phrases(self, words: list[str], *, in_dictionary: bool) -> list[list[str]]:
        """The phrase with its first noun derived, and the adjectives before that in any gender."""
        at = self.describing_run(words[:-1])
        if at > 1:
            return []
        before = [[word, *self.singulars(word)] for word in words[:at]]
        derived = self.forms.derived(words[at], in_dictionary=in_dictionary)
        return [[*start, *words[at + 1 :]] for start in product(*before, derived)]

    def singulars(self, word: str) -> list[str]:
        return self.forms.plain_forms(word)

    def singular_phrases(self, words: list[str]) -> list[list[str]]:
        """Several words may change at once, since an adjective agrees with its noun."""
        choices = [[word, *self.singulars(word)] for word in reversed(words)]
        # The first words vary fastest, because a long phrase seldom changes its last ones.
        return [list(each[::-1]) for each in islice(product(*choices), 1, _MOST_PHRASES)]

    def entry_singulars(self, words: list[str]) -> list[list[str]]:
        """A pack lists the nominative, so сумах is a spice, and no case of сума."""
        word, *more = words or [""]
        plural = word[-1:] in self.special_cases("plural-letters") or self.forms.singulars_of(word)
        return self.singular_phrases(words) if more or plural or self.describing_run(words) else []

    def without_plural_ending(self, key: str) -> str | None:
        return key[:-1] if key[-1] in self.special_cases("plural-letters") else None

    # Cards

    def card_terms(self, wording: str) -> list[frozenset[str]]:
        return self._cards.terms(self.split(wording))

    def card_words(self) -> frozenset[str]:
        return self._cards.words

    @cached_property
    def _cards(self) -> CardWording:
        return CardWording(self.code, self._likeliest_lemma)

    def _likeliest_lemma(self, word: str) -> str:
        """The same for each form of a word, so that "сиру" and "сири" both find сир."""
        found = self.forms.parses(word)
        nouns = [each.lemma for each in found if each.word_class == NOUN and each.lemma != word]
        if Parse(word, NOUN) in found:
            nouns = [lemma for lemma in nouns if lemma in self.singulars(word)] or [word]
        likely = nouns + [each.lemma for each in found if each.word_class == ADJECTIVE]
        lemmas = likely or [each.lemma for each in found] or self.singulars(word)[:1] or [word]
        return self.keys([max(lemmas, key=self.zipf)])[-1]

    # Real words and describing words

    def look_up(self, word: str) -> Word | None:
        return self._look_up(word)

    def _word(self, word: str) -> Word | None:
        if word in self.special_cases("describing"):
            return Word(everyday=True, name=False, describes=True, classes="o", noun=False)
        found = self.forms.parses(word)
        if not found:
            return None
        common = [each for each in found if each.word_class != NAME]
        is_lemma = any(each.lemma == word for each in common)
        least = _EVERYDAY_LEMMA_ZIPF if is_lemma else _EVERYDAY_FORM_ZIPF
        everyday = bool(common) and self.zipf(word) >= least
        classes = "".join(dict.fromkeys(_CLASSES.get(each.word_class, "o") for each in found))
        name = not everyday and Parse(word, NAME) in found
        describes = "a" in classes or Parse(word, ADVERB) in found
        return Word(everyday, name, describes, classes, "n" in classes)

    def describing_run(self, words: Sequence[str]) -> int:
        # The parses are asked directly, so that a listed answer needs no frequencies.
        for at, word in enumerate(words):
            classes = {each.word_class for each in parses(self.code, word)}
            if classes.isdisjoint((ADJECTIVE, ADVERB)) and (
                word not in self.special_cases("describing")
            ):
                return at
        return len(words)

    @property
    def joining_words(self) -> frozenset[str]:
        return self.special_cases("joining")

    def after_portion(self, words: list[str]) -> list[str] | None:
        forms = (words[0], *self.singulars(words[0]))
        is_portion = words[1:] and not self.special_cases("portions").isdisjoint(forms)
        return words[1:] if is_portion else None

    def can_end_a_compound(self, word: str) -> bool:
        """Only the plain form can: in "хвіст кота" the cat merely owns a tail."""
        return not self.singulars(word)

    # What else is known of words that a pack lacks

    def is_written(self, word: str) -> bool:
        return bool(self.forms.parses(word) or self.roles(word)) or self.zipf(word) > 0

    def roles(self, key: str) -> Role:
        return Role(int(sorted_table(f"{self.code}/roles.tsv").get(key) or 0))

    def town(self, key: str) -> Town | None:
        row = sorted_table(f"{self.code}/towns.tsv").get(key) or b""
        name, _, regions = row.decode().partition("\t")
        return Town(name, regions.split()) if regions else None

    # Familiarity, and what is fit to show

    def zipf(self, word: str) -> float:
        return frequencies.zipf(self.code, word)

    def is_crude(self, text: str) -> bool:
        return self.has_slur(text) or self._holds_a_word_of("crude.txt", text)

    def has_slur(self, text: str) -> bool:
        return self._holds_a_word_of("slurs.txt", text)

    def _holds_a_word_of(self, name: str, text: str) -> bool:
        """Only whole words count. One listed with = counts only as the whole text."""
        words = self.split(text)
        forms = [form for word in words for form in (word, *self.singulars(word)[:1])]
        alone = [f"={form}" for form in forms] if len(words) == 1 else []
        return not word_list(f"{self.code}/{name}").isdisjoint(forms + alone)
