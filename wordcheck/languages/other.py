"""Every language that has no module of its own. A rightly spelt entry needs no dictionary."""

import re
from collections.abc import Callable
from functools import cached_property
from math import log10

from wordcheck.languages import lemmas
from wordcheck.languages.folding import without_accents, without_doubles, words_in
from wordcheck.languages.language import Language, Word
from wordcheck.languages.lexicon_files import lines_of, word_list

_OWN_LETTERS = {
    "cs": "čřšž",
    "da": "æøå",
    "es": "ñ",
    "fi": "åäö",
    "hr": "čćđšž",
    "hu": "öü",
    "is": "þæö",
    "nb": "æøå",
    "no": "æøå",
    "pl": "ćłśźż",
    "ro": "ăâîșț",
    "sv": "åäö",
    "tr": "çöşü",
}
_SPELT_OUT = {"de": str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})}
_PLURAL_IN_S = ("ast", "ca", "es", "fr", "gl", "pt")
_UNLISTED_SHARE = 1e-9


class OtherLanguage(Language):
    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.own_letters = _OWN_LETTERS.get(code, "")

    def warm(self) -> None:
        self.look_up("warm")

    def split_article(self, text: str) -> tuple[list[str], list[str]]:
        text = self.fold(text)
        words = words_in(text)
        found = self._articles and self._leading_article.match(text)
        if not found or without_accents("".join(words)) in _names_with_an_article():
            return [], words
        return words_in(found[0]), words_in(text[found.end() :])

    @cached_property
    def _articles(self) -> list[str]:
        """The longest first, each with the space after it, unless it ends in an apostrophe."""
        rows = (rest for code, *rest in lines_of("other/articles.txt") if code == self.code)
        articles = [self.fold(each).replace("-", " ") for each in next(rows, [])]
        return sorted((x if x[-1] == "'" else f"{x} " for x in articles), key=len, reverse=True)

    @cached_property
    def _leading_article(self) -> re.Pattern[str]:
        """It also takes a choice of articles, as in "el/la estudiante", and "l avion"."""
        bare = "|".join(each.strip() for each in self._articles)
        last = "|".join(re.sub("'$", "[' ]", each) for each in self._articles)
        return re.compile(rf"\W*?(?:(?:{bare})/)*(?:{last})(?=[\W_]*[^\W_])")

    def retyped(self, text: str) -> list[str]:
        """Without an article that was run into its word: "leau" for l'eau."""
        text = self.fold(text).strip()
        starts = (each.rstrip("' ") for each in self._articles)
        rests = [text[len(start) :] for start in starts if text.startswith(start)]
        return rests if rests and not self.is_everyday(text) else []

    def singulars(self, word: str) -> list[str]:
        """Its lemma, then that lemma's other forms, since the pack may list a plural."""
        known = lemmas.look_up(self.code, word)
        found, stems = known.lemmas if known else [], []
        if self.code in _PLURAL_IN_S and word.endswith("s") and word not in found:
            # A plural that lacks its accent is in no dictionary: "arboles".
            stems = [stem for stem in (word[:-1], word.removesuffix("es")) if stem]
        others = [form for lemma in found for form in lemmas.forms_of(self.code, lemma)]
        # The lemma of gatas is gato, but gata is nearer.
        nearest = [form for form in others if form == word[:-1]]
        return [form for form in dict.fromkeys(nearest + found + others + stems) if form != word]

    def singular_phrases(self, words: list[str]) -> list[list[str]]:
        """An adjective agrees with its noun, so all the words may change at once."""
        phrases = super().singular_phrases(words)
        if len(words) > 1:
            phrases.append([next(iter(self.singulars(word)), word) for word in words])
        return phrases

    def entry_singulars(self, words: list[str]) -> list[list[str]]:
        # A vocabulary list means gato and gata as two words, though they have one lemma.
        return []

    def without_plural_ending(self, key: str) -> str | None:
        return key[:-1] if self.code in _PLURAL_IN_S and key.endswith("s") else None

    def look_up(self, word: str) -> Word | None:
        known = lemmas.look_up(self.code, word)
        return known and Word(known.everyday, False, False, "o", False)

    def looser_keys(self, text: str, words: list[str]) -> list[str]:
        """An entry as it is typed in capitals or on a plain keyboard: ΓΑΤΑ for γάτα, Oel for Öl."""
        key = "".join(words)
        forms = ["".join(x if x in self.own_letters else without_accents(x) for x in key)]
        if self.code in _SPELT_OUT:
            forms.append(key.translate(_SPELT_OUT[self.code]))
        return [form for form in forms if form != key]

    def sounds(self, keys: list[str]) -> list[str]:
        # Keyboards without accents give Bär as Bar or Baer.
        text = without_accents("\n".join(keys))
        text = text.replace("ae", "a").replace("oe", "o").replace("ue", "u")
        return without_doubles(text).split("\n") if keys else []

    def familiarity_measure(self) -> Callable[[str], float] | None:
        return self.familiarity if self._shares else None

    def familiarity(self, text: str) -> float:
        words = self.split(text)
        shares = (self._shares.get(word, _UNLISTED_SHARE) for word in words)
        return log10(min(shares, default=_UNLISTED_SHARE)) + 9 - (len(words) - 1)

    @cached_property
    def _shares(self) -> dict[str, float]:
        """Each word's share of all that is written, where wordfreq knows the language."""
        import wordfreq

        # The table is read directly, because wordfreq needs further packages to split some scripts.
        known = self.code in wordfreq.available_languages()
        return wordfreq.get_frequency_dict(self.code) if known else {}


def _names_with_an_article() -> frozenset[str]:
    return word_list("other/names-with-an-article.txt")
