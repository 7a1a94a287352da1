"""Text after normalising. An answer is normalised once, and this is what is passed on."""

import re
from functools import cached_property

from wordcheck.languages.language import Language

LIST_MARK = re.compile(r"[,;/|\n]")


class Phrase:
    """Some words, with the keys that a pack may have them under."""

    def __init__(self, words: list[str], language: Language) -> None:
        self.words, self.language = words, language
        self.key = "".join(words)

    @cached_property
    def keys(self) -> list[str]:
        """The key as spelled, then in standard spelling if that differs."""
        return self.language.keys(self.words)

    @cached_property
    def singular_keys(self) -> list[str]:
        """The keys of whatever this could be the plural of."""
        phrases = self.language.singular_phrases(self.words)
        return [key for words in phrases for key in self.language.keys(words)]

    @property
    def forms(self) -> set[str]:
        """Two phrases that share one of these are the same word, even if no pack knows it."""
        return {*self.keys, *self.singular_keys}

    def part(self, start: int = 0, end: int | None = None) -> "Phrase":
        return Phrase(self.words[start:end], self.language)


class Answer(Phrase):
    """What a player gave. Its words leave out a leading article."""

    def __init__(self, text: str, language: Language) -> None:
        self.text = text
        self._article, words = language.split_article(text)
        super().__init__(words, language)

    @property
    def with_article(self) -> Phrase | None:
        """The whole answer, if it starts with what looks like an article: "a frame"."""
        return Phrase(self._article + self.words, self.language) if self._article else None

    @cached_property
    def items(self) -> list["Answer"]:
        """What stands between commas, slashes and the like. Empty if there are none."""
        texts = LIST_MARK.split(self.text)
        items = (Answer(text, self.language) for text in texts) if len(texts) > 1 else ()
        return [item for item in items if item.words]
