"""A round that has ended: what each player gave, the host's rulings, and the points."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

SHARED_POINTS, SOLE_POINTS = 1, 2


class Mark(StrEnum):
    ACCEPTED = "accepted"
    UNSURE = "unsure"  # It scores only if the host allows it.
    REFUSED = "refused"


@dataclass(frozen=True)
class Given:
    """One answer."""

    text: str  # As typed.
    mark: Mark
    word: str  # Its entry or, if it has none, the spelling in which it was first given.
    same_as: str  # Answers that share this are one word: "lab chemist" and "chemist".
    misspells: str | None = None  # The entry that it is a misspelling of, even if refused.


class Question(NamedTuple):
    word: str
    players: int


@dataclass(frozen=True)
class Sheet:
    """It needs no pack, so a report reads the same after the pack has changed or gone."""

    card: str
    title: str
    language: str
    letters: tuple[str, ...]  # Empty for a whole list.
    asked: tuple[str, ...]  # The entries that could have been named.
    asks_all: bool  # False if the pack is so large that those are only its best known.
    meanings: dict[str, str]
    answers: dict[str, tuple[Given, ...]]  # By player.
    allowed: tuple[str, ...] = ()
    is_scored: bool = False

    @cached_property
    def questions(self) -> list[Question]:
        """Each unsure word once. Their order tells nothing of who gave them."""
        given = (each for answers in self.answers.values() for each in answers)
        counts = Counter(each.word for each in given if each.mark is Mark.UNSURE)
        return [Question(word, counts[word]) for word in sorted(counts, key=str.casefold)]

    def ruled(self, word: str, *, allow: bool) -> "Sheet":
        others = tuple(each for each in self.allowed if each != word)
        return replace(self, allowed=(*others, word) if allow else others)

    def counts(self, given: Given) -> bool:
        if given.mark is Mark.UNSURE:
            return given.word in self.allowed
        return given.mark is Mark.ACCEPTED

    def points_for(self, given: Given) -> int:
        if not self.counts(given):
            return 0
        return SOLE_POINTS if len(self._namers[given.same_as]) == 1 else SHARED_POINTS

    @cached_property
    def points(self) -> dict[str, int]:
        return {name: sum(map(self.points_for, given)) for name, given in self.answers.items()}

    @cached_property
    def named(self) -> dict[str, list[tuple[str, Given]]]:
        """Each word that counts, with those who gave it. The most often named come first."""
        words: dict[str, list[tuple[str, Given]]] = {}
        for name, answers in self.answers.items():
            for given in filter(self.counts, answers):
                words.setdefault(given.word, []).append((name, given))
        return dict(sorted(words.items(), key=lambda pair: (-len(pair[1]), pair[0].casefold())))

    @property
    def missed(self) -> list[str]:
        return [word for word in self.asked if word not in self.named]

    @cached_property
    def _namers(self) -> dict[str, set[str]]:
        namers: dict[str, set[str]] = {}
        for givers in self.named.values():
            for name, given in givers:
                namers.setdefault(given.same_as, set()).add(name)
        return namers
