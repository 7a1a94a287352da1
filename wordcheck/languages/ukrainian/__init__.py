"""Ukrainian: what its folder of data can't say."""

from wordcheck.languages.language import Role
from wordcheck.languages.lexicon_language import LexiconLanguage
from wordcheck.languages.paradigms import NAME, NOUN, Parse
from wordcheck.languages.ukrainian import russian, sounds, writing


class Ukrainian(LexiconLanguage):
    has_letter_cards = True
    habits = sounds.HABITS
    slip_weight = 1.2
    alphabet = "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"

    def warm(self) -> None:
        super().warm()
        russian.is_russian("кошка")
        russian.in_ukrainian(["кошка"])

    def fold(self, text: str) -> str:
        return writing.fold_ukrainian(text)

    def split_article(self, text: str) -> tuple[list[str], list[str]]:
        return [], writing.split(text)

    def board_letters(self, letters: str) -> tuple[str, ...]:
        # Folded one by one, so that the Latin B of a mixed board is not taken for В.
        return super().board_letters(" ".join(writing.with_cyrillic_i(letters)))

    def looser_keys(self, text: str, words: list[str]) -> list[str]:
        """Two words may change places: Шевченко Тарас, ведмідь білий."""
        keys = super().looser_keys(text, words)
        if len(words) == 2 and (text.istitle() or self.describing_run(words[:1])):
            keys += self.keys(words[::-1])
        return keys

    def narrows_a_noun(self, words: list[str]) -> bool:
        """A noun in another case does, or a preposition: вчитель хімії, суп з грибами."""
        if words[0] in self.special_cases("narrowing"):
            return len(words) > 1
        at = self.describing_run(words[:-1])
        found = self.forms.parses(words[at])
        return any(each.word_class in (NOUN, NAME) and each.lemma != words[at] for each in found)

    def roles(self, key: str) -> Role:
        roles = super().roles(key)
        ends_like_a_surname = key.endswith(tuple(self.special_cases("surname-endings")))
        if ends_like_a_surname and Parse(key, NAME) in self.forms.parses(key):
            roles |= Role.SURNAME
        return roles

    def is_middle_name(self, word: str) -> bool:
        """A patronymic is one too: Тарас Григорович Шевченко."""
        patronymic = word.endswith(("ич", "іч", "івна", "ївна")) and self.is_written(word)
        return patronymic or super().is_middle_name(word)

    def retyped(self, text: str) -> list[str]:
        return writing.on_the_right_keyboard(text)

    def is_foreign(self, word: str) -> bool:
        return russian.is_russian(word) and not self.is_everyday(word)

    def translations(self, words: list[str]) -> list[list[str]]:
        return russian.in_ukrainian(words)

    def sounds(self, keys: list[str]) -> list[str]:
        return sounds.sounds_of(keys)

    def is_unsayable(self, key: str) -> bool:
        return sounds.is_unsayable(key)
