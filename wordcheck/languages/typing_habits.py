"""Which letters people mix up, by their sounds or by their places on a keyboard."""

from collections.abc import Iterable

QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
UKRAINIAN_KEYBOARD = ("йцукенгшщзхї", "фівапролджє", "ячсмитьбю")


class TypingHabits:
    """`neighbours` and `alike` hold pairs of letters as strings of two, both ways round."""

    def __init__(
        self, vowels: str, keyboards: Iterable[tuple[str, ...]], alike: str, onsets: str
    ) -> None:
        """`alike` lists pairs of like sounds, and `onsets` groups of confusable first sounds."""
        self.vowels = frozenset(vowels)
        self.neighbours = _both_ways([pair for rows in keyboards for pair in _touching_keys(rows)])
        self.alike = _both_ways(alike.split())
        self._onsets = {sound: group[0] for group in onsets.split() for sound in group}

    def onset(self, sound: str) -> str:
        """The group of first sounds that people confuse with this one's."""
        return self._onsets.get(sound[0], sound[0])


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
