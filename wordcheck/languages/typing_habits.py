"""Which letters people mix up, by their sounds or by their places on a keyboard."""

import re
from collections.abc import Sequence

QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
UKRAINIAN_KEYBOARD = ("йцукенгшщзхї", "фівапролджє", "ячсмитьбю")
_RUN = 4
_HELD_DOWN = re.compile(r"(.{1,4})\1\1")


class TypingHabits:
    """`neighbours` and `alike` hold pairs of letters as strings of two, both ways round."""

    def __init__(
        self, vowels: str, keyboards: Sequence[tuple[str, ...]], alike: str, onsets: str
    ) -> None:
        """`alike` lists pairs of like sounds, and `onsets` groups of confusable first sounds."""
        self.vowels = frozenset(vowels)
        self._rows = [text for rows in keyboards for row in rows for text in (row, row[::-1])]
        self.neighbours = _both_ways([pair for rows in keyboards for pair in _touching_keys(rows)])
        self.alike = _both_ways(alike.split())
        self._onsets = {sound: group[0] for group in onsets.split() for sound in group}

    def onset(self, sound: str) -> str:
        """The group of first sounds that people confuse with this one's."""
        return self._onsets.get(sound[0], sound[0])

    def shape(self, text: str) -> str:
        """`text` with all its vowels made alike."""
        return "".join("." if letter in self.vowels else letter for letter in text)

    def is_mashed(self, word: str) -> bool:
        """Whether `word` is a key held down, a run along the keyboard, or has too few vowels."""
        if len(word) < _RUN or not all(any(x in row for row in self._rows) for x in word):
            return False
        shape = "".join("v" if letter in self.vowels else "c" for letter in word)
        runs = (word[at : at + _RUN] for at in range(len(word) - _RUN + 1))
        return (
            "v" not in shape
            or "c" * 5 in shape
            or bool(_HELD_DOWN.search(word))
            or any(run in row for run in runs for row in self._rows)
        )


def _both_ways(pairs: list[str]) -> frozenset[str]:
    return frozenset(pairs + [pair[::-1] for pair in pairs])


def _touching_keys(rows: tuple[str, ...]) -> list[str]:
    return [
        key + other
        for row, below in zip(rows, (*rows[1:], ""), strict=True)
        for at, key in enumerate(row)
        for other in row[at + 1 : at + 2] + below[max(at - 1, 0) : at + 1]
    ]


# Capitals are sounds with no letter of their own: C as in chip, S as in ship, T as in thin.
COMMON_HABITS = TypingHabits(
    vowels="aeiouyáàâäãåéèêëíìîïóòôöõúùûüаеиіїоуюяєэыёαεηιουω",
    keyboards=(QWERTY, UKRAINIAN_KEYBOARD),
    alike="ck cs kq sz gj mn fv td bp bd kg Ck CS Ss Cs Cj Tt Tf Ct St lr wu wv",
    onsets="aeiou jg kC sS",
)
