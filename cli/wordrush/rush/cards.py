"""The two stacks of cards: 100 letters, and categories printed on both sides."""

import tomllib
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files
from random import Random

from wordcheck.errors import UserError
from wordcheck.packs.format import DEFAULT_LANGUAGE
from wordrush.rush.vocabulary import Vocabulary

LETTER_CARDS = 100
BOARD_SIZE = 9
MOST_COPIES = 2  # Of one letter, on a fair board.


def letter_mix(weights: Mapping[str, float]) -> dict[str, int]:
    """100 cards shared out in proportion to `weights`, by largest remainder."""
    total = sum(weights.values())
    shares = {letter: LETTER_CARDS * weights[letter] / total for letter in sorted(weights)}
    mix = {letter: int(share) for letter, share in shares.items()}
    by_remainder = sorted(shares, key=lambda letter: mix[letter] - shares[letter])
    for letter in by_remainder[: LETTER_CARDS - sum(mix.values())]:
        mix[letter] += 1
    return {letter: count for letter, count in mix.items() if count}


@cache
def standard_mix(language: str = DEFAULT_LANGUAGE) -> Mapping[str, int]:
    text = (files("wordrush.rush") / "letter_cards" / f"{language}.toml").read_text("utf-8")
    mix: dict[str, int] = tomllib.loads(text)["cards"]
    return mix


@dataclass
class LetterCards:
    stack: list[str] = field(default_factory=list)
    played: list[str] = field(default_factory=list)
    language: str = DEFAULT_LANGUAGE

    @classmethod
    def standard(cls, language: str) -> "LetterCards":
        return replace(cls.of(standard_mix(language)), language=language)

    @classmethod
    def of(cls, mix: Mapping[str, int]) -> "LetterCards":
        return cls(played=list(Counter(mix).elements()))

    def lay_out(self, random: Random, most_copies: int = BOARD_SIZE) -> tuple[str, ...]:
        """A card is passed over if its letter already lies `most_copies` times.

        The limit gives way as far as it must, if there are too few letters to fill a board.
        """
        counts = Counter(self.stack + self.played).values()
        while most_copies < BOARD_SIZE and sum(min(n, most_copies) for n in counts) < BOARD_SIZE:
            most_copies += 1
        board: list[str] = []
        while len(board) < BOARD_SIZE:
            if not self.stack:
                self.stack, self.played = self.played, []
                random.shuffle(self.stack)
            card = self.stack.pop()
            (board if board.count(card) < most_copies else self.played).append(card)
        self.played += board
        return tuple(board)


@dataclass
class CategoryCards:
    """Each card is a pair: the side in view, and the side below. Both are played in the end.

    With an odd number of categories, one card has a blank side.
    """

    in_play: list[str]
    stack: list[tuple[str | None, str]] = field(default_factory=list)

    @classmethod
    def of(cls, slugs: Sequence[str], random: Random) -> "CategoryCards":
        cards = cls(list(slugs))
        cards._shuffle(random)
        return cards

    @property
    def in_view(self) -> str | None:
        return self.stack[0][0]

    def draw(self, random: Random) -> str:
        _, hidden = self.stack.pop(0)
        if not self.stack:
            self._shuffle(random)
        return hidden

    def draw_usable(
        self,
        vocabulary_of: Callable[[str], Vocabulary],
        random: Random,
        is_playable: Callable[[str], bool] = bool,
    ) -> Vocabulary:
        """A pack that was broken or removed since the cards were made is passed over.

        So is a card that isn't playable, though at least one must be.
        """
        left = set(filter(is_playable, self.in_play))
        while True:
            if is_playable(card := self.draw(random)):
                try:
                    return vocabulary_of(card)
                except UserError:
                    left.discard(card)
                    if not left:
                        raise

    def _shuffle(self, random: Random) -> None:
        sides = random.sample(self.in_play, len(self.in_play))
        cards = list(zip(sides[::2], sides[1::2], strict=False))
        turned = [(below, above) for above, below in random.sample(cards, len(cards))]
        odd = [(None, sides[-1])] if len(sides) % 2 else []
        self.stack = [*cards, *odd, *turned]
