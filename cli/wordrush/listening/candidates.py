"""A pack's entries under the letters asked for, searched by how they sound."""

from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

from wordcheck import Spelling
from wordcheck.judging import judge
from wordcheck.packs.category import Category


class Candidate(NamedTuple):
    text: str
    sounds: str  # Its pronunciation, or nothing if the dictionary has none.
    respelt: str
    well_known: bool


class Candidates:
    def __init__(self, category: Category, letters: str) -> None:
        """With no letters, any will do."""
        self._category, self._letters = category, letters
        self._language = language = category.language
        by_letter = _by_letter(category)
        asked = language.board_letters(letters) if letters else by_letter
        self._all = [each for letter in asked for each in by_letter.get(letter, ())]

    def entry_for(self, text: str) -> str | None:
        """`text` as the pack spells it, if the referee would accept it just as it is."""
        judgement = judge(text, self._category, self._letters, spelling=Spelling.EXACT)
        return judgement.spelling if judgement.verdict.accepted else None

    def homophone_of(self, text: str) -> str | None:
        sounds = self._language.pronunciation(self._language.split(text))
        alike = (each for each in self._all if sounds and each.sounds == sounds)
        best = max(alike, key=lambda each: each.well_known, default=None)
        return best.text if best else None

    def is_plausible(self, text: str) -> bool:
        """Whether a player might say it: a real word with the letter, or an entry without.

        Several words are mostly the model's way to spell one: "be the past" for Budapest.
        """
        language = self._language
        if judge(text, self._category, spelling=Spelling.EXACT).verdict.accepted:
            return True
        letters = language.board_letters(self._letters)
        has_letter = not letters or language.first_letter(text) in letters
        words = language.split(text)
        return has_letter and len(words) == 1 and bool(language.look_up(words[0]))

    def likeness(self, one: str, other: str) -> float:
        """How alike two texts sound, from 0 to 1."""
        first, second = (_candidate(text, self._category, False) for text in (one, other))
        by_ear = Indel.normalized_similarity(first.sounds or "?", second.sounds)
        return max(by_ear, Indel.normalized_similarity(first.respelt, second.respelt))

    def nearest(self, texts: list[str], most: int) -> list[Candidate]:
        """The entries that sound most like any of `texts`."""
        if not self._all:
            return []
        heard = [_candidate(text, self._category, False) for text in texts]
        alike = Indel.normalized_similarity
        likeness = cdist([h.respelt for h in heard], [e.respelt for e in self._all], scorer=alike)
        by_ear = cdist(
            [h.sounds or "?" for h in heard], [e.sounds for e in self._all], scorer=alike
        )
        likeness = likeness.clip(min=by_ear)
        # The transcripts' agreement counts, and so does being a word that people think of.
        merit = likeness.max(axis=0) + likeness.mean(axis=0)
        merit += [0.4 * each.well_known for each in self._all]
        return [self._all[at] for at in (-merit).argsort(kind="stable")[:most]]


@lru_cache(maxsize=8)
def _by_letter(category: Category) -> dict[str, list[Candidate]]:
    found: dict[str, list[Candidate]] = {}
    for entry in category.entries():
        for text in entry.spellings:
            if letter := category.language.first_letter(text):
                found.setdefault(letter, []).append(_candidate(text, category, entry.well_known))
    return found


def _candidate(text: str, category: Category, well_known: bool) -> Candidate:
    language = category.language
    words = language.split(text)
    [respelt] = language.sounds(["".join(words)]) if words else [""]
    return Candidate(text, language.pronunciation(words), respelt, well_known)
