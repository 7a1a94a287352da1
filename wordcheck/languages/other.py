"""Every language that has no module of its own."""

from collections.abc import Callable
from functools import cached_property
from math import log10

from wordcheck.languages.folding import without_accents, without_doubles
from wordcheck.languages.language import Language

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
_UNLISTED_SHARE = 1e-9


class OtherLanguage(Language):
    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.own_letters = _OWN_LETTERS.get(code, "")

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
