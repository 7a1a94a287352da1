"""What the referee asks of a language. The answers here are those of one with no lexicon."""

from collections.abc import Callable, Mapping, Sequence
from enum import Flag, auto
from typing import TYPE_CHECKING, NamedTuple

from wordcheck.languages.folding import fold, without_accents, words_in
from wordcheck.languages.typing_habits import COMMON_HABITS, TypingHabits

if TYPE_CHECKING:
    from wordcheck.languages.english.tagger import Tagger

KINDS_OF = "kind"
"""The term of a card that asks for kinds of something: "Types of music"."""


class Word(NamedTuple):
    """What a language's dictionaries say of one word."""

    everyday: bool
    """In an ordinary spelling dictionary, in lower case."""
    name: bool
    """In such a dictionary only with a capital."""
    describes: bool
    classes: str
    """Noun, verb, adjective, adverb or other (n, v, a, r, o), the usual one first."""
    noun: bool
    """Often used as a noun: true of olive, but not of short or blue."""


class Town(NamedTuple):
    name: str
    regions: list[str]
    """The country codes and continents that have a town of this name."""


class Role(Flag):
    """What the shipped packs know a word or phrase as."""

    FIRST_NAME = auto()
    SURNAME = auto()
    REGION = auto()
    """A country, state, province or county."""
    PERSON = auto()
    OTHER_NAME = auto()
    """The name of a character, team, place or title, in several words."""
    KIND = auto()
    """A recognised kind of thing, in several words: streaky bacon."""


class Language:
    """A *word* is folded text with no spaces. A *key* is a phrase's words run together."""

    has_dictionary = False
    """Whether it has a folder in lexicons/: `look_up` is quick, and `zipf` knows its words."""
    has_noun_tree = False
    """Whether WordNet's tree of nouns, which drafts packs, is in this language."""
    has_letter_cards = False
    """Whether a deck is shipped in it, with letter cards to match."""
    own_letters = ""
    """Accented letters that have their own place in the alphabet, and so their own card."""
    alphabet = ""
    """Its letters, if a name in other letters should count as its entry is written."""
    slip_weight = 1.0
    """How much a slip counts against a typo. It is more where spelling follows sound."""
    habits: TypingHabits = COMMON_HABITS

    def __init__(self, code: str) -> None:
        self.code = code

    def __repr__(self) -> str:
        return f"language_for({self.code!r})"

    def warm(self) -> None:
        """Load now whatever a verdict might need later."""

    # Words and keys

    def fold(self, text: str) -> str:
        """`text` without the differences that never matter, such as case."""
        return fold(text)

    def split(self, text: str) -> list[str]:
        """The words of `text`, without a leading article."""
        return self.split_article(text)[1]

    def split_article(self, text: str) -> tuple[list[str], list[str]]:
        """The leading article of `text`, if it has one, and the words after it."""
        return [], words_in(self.fold(text))

    def keys(self, words: list[str]) -> list[str]:
        """What `words` are filed under: as spelled, then in standard spelling if that differs."""
        return ["".join(words)]

    def entry_keys(self, words: list[str]) -> list[str]:
        """The keys of a pack's entry, which may be fewer than those that an answer tries."""
        return self.keys(words)

    def looser_keys(self, text: str, words: list[str]) -> list[str]:
        """The keys of an entry as it is also said or typed. They yield to exact matches."""
        return []

    def derived_keys(self, text: str, words: list[str]) -> list[str]:
        """Looser keys that are words themselves, such as diminutives, so a typo may mean one."""
        return []

    def word_key(self, text: str) -> str:
        """Equal for texts that differ only in case, spacing, punctuation or regional spelling."""
        return self.keys(self.split(text))[-1]

    # Cards

    def card_terms(self, wording: str) -> list[frozenset[str]]:
        """The words that say what a card asks for. A second reading may follow the first."""
        return [frozenset(words)] if (words := self.split(wording)) else []

    def card_words(self) -> frozenset[str]:
        """The words that cards use around what they ask for, such as "things" and "types"."""
        return frozenset()

    # Word forms

    def singulars(self, word: str) -> list[str]:
        """What `word` could be the plural of. Only a pack can tell which is meant."""
        return []

    def plural(self, word: str) -> str | None:
        """The plural of `word`, if the dictionaries have one."""
        return None

    def singular_phrases(self, words: list[str]) -> list[list[str]]:
        """What `words` could be the plural of. The plural need not be last: mothers in law."""
        return [
            [*words[:at], singular, *words[at + 1 :]]
            for at in reversed(range(len(words)))
            for singular in self.singulars(words[at])
        ]

    def entry_singulars(self, words: list[str]) -> list[list[str]]:
        """The singular phrases of a pack's entry, which may be fewer than an answer tries."""
        return self.singular_phrases(words)

    def without_plural_ending(self, key: str) -> str | None:
        """A misspelt key without what looks like a regular plural's ending, if it has one."""
        return None

    def word_forms(self, text: str) -> set[str]:
        """Two texts that share one of these are the same word, even if no pack knows it."""
        words = self.split(text)
        return {self.keys(phrase)[-1] for phrase in (words, *self.singular_phrases(words))}

    # Letters

    def letter_of(self, key: str) -> str:
        """The capital that a key counts under."""
        letter = key[0]
        if not letter.isascii() and letter not in self.own_letters:
            letter = without_accents(letter)
        return letter.upper()[0]

    def first_letter(self, text: str) -> str | None:
        words = self.split(text)
        return self.letter_of(words[0]) if words else None

    def board_letters(self, letters: str) -> tuple[str, ...]:
        """The different capitals in `letters`, whatever stands between them."""
        if letters.isascii() and letters.isalpha():
            return tuple(dict.fromkeys(letters.upper()))
        found = (self.letter_of(each) for each in self.fold(letters) if each.isalpha())
        return tuple(dict.fromkeys(found))

    # Real words and describing words

    def look_up(self, word: str) -> Word | None:
        """What the dictionaries say of one word, or None if it is in none of them."""
        return None

    def is_everyday(self, word: str) -> bool:
        found = self.look_up(word)
        return bool(found and found.everyday)

    def everyday_words(self) -> list[str]:
        return []

    def describing_run(self, words: Sequence[str]) -> int:
        """How many of `words`, from the first, could only describe what follows them."""
        return 0

    @property
    def joining_words(self) -> frozenset[str]:
        """Words such as "and" or "with". What follows one is no compound's last word."""
        return frozenset()

    def after_portion(self, words: list[str]) -> list[str] | None:
        """The words after a portion such as "pair of", or None if there is no portion."""
        return None

    def can_end_a_compound(self, word: str) -> bool:
        """Whether nouns before `word` would name a kind of it, as in "lab chemist"."""
        return True

    def narrows_a_noun(self, words: list[str]) -> bool:
        """Whether `words`, after a noun, would name a kind of it, as in "вчитель хімії"."""
        return False

    def is_fixed_name(self, key: str) -> bool:
        """Whether a dictionary has this phrase as a noun of its own, like blue whale."""
        return False

    def tagger(self) -> "Tagger | None":
        """A part-of-speech tagger for linting, if there is one. A verdict never asks for it."""
        return None

    def missing_tagger(self) -> str:
        """How to get the language's tagger, if it has one that is not installed."""
        return ""

    # What else is known of words that a pack lacks

    def is_written(self, word: str) -> bool:
        """Whether people write this word at all, if only as a rare name."""
        return self.look_up(word) is not None

    def is_gibberish(self, word: str) -> bool:
        """Whether `word` is plainly a run of keys, and could be no word or name."""
        return self.habits.is_mashed(word) and not self.look_up(word) and self.zipf(word) < 3

    def roles(self, key: str) -> Role:
        return Role(0)

    def is_middle_name(self, word: str) -> bool:
        """Whether `word` may stand inside a person's name and change nothing, as an initial may."""
        return len(word) == 1

    def town(self, key: str) -> Town | None:
        return None

    def broader_terms(self, key: str) -> list[list[str]]:
        """The keys of a noun's synonyms, then of what it is a kind of, a step at a time."""
        return []

    # Other keyboards and other languages

    def retyped(self, text: str) -> list[str]:
        """What `text` would be had it been typed as it was meant, as in the right layout."""
        return []

    def is_foreign(self, word: str) -> bool:
        """Whether `word` belongs to a neighbouring language, and so is no typo."""
        return False

    def translations(self, words: list[str]) -> list[list[str]]:
        """What `words` are in this language, if they are known to be a neighbouring one's."""
        return []

    # Familiarity, and what is fit to show

    def zipf(self, word: str) -> float:
        """How common one word is: 3 is once in a million words, and 6 once in a thousand."""
        return 0.0

    def familiarity_measure(self) -> Callable[[str], float] | None:
        """`familiarity`, or None if there is nothing to measure it by."""
        return self.familiarity if self.has_dictionary else None

    def familiarity(self, text: str) -> float:
        """A phrase's place on the Zipf scale: that of its rarest word, less 1 for each other."""
        words = self.split(text)
        return max(0.0, min(map(self.zipf, words)) - (len(words) - 1)) if words else 0.0

    def is_crude(self, text: str) -> bool:
        """Whether `text` holds a word that we never show."""
        return False

    def has_slur(self, text: str) -> bool:
        return False

    # Sounds

    def sounds(self, keys: list[str]) -> list[str]:
        """Each key respelt by its sound, so that keys which sound alike come out alike."""
        return keys

    def pronunciation(self, words: list[str]) -> str:
        """A sign for each sound of `words`, or nothing if any of them is unknown."""
        return ""

    @property
    def sound_spellings(self) -> Mapping[str, Mapping[str, float]]:
        """For each sign, the chance of each way to write it by ear. "" is leaving it out."""
        return {}

    def is_unsayable(self, key: str) -> bool:
        """Whether `key` starts or ends as no word does, which points to a slipped finger."""
        return False
