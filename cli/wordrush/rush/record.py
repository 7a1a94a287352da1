"""A finished round from one player's side: what is stored, and what a recap tells."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from wordcheck.languages import Language
from wordrush.rush.attempt import Attempt, Status
from wordrush.rush.round import Round


@dataclass(frozen=True)
class Tally:
    """Words named under a letter, against its share of the board's well-known answers."""

    named: int = 0
    expected: float = 0.0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.named + other.named, self.expected + other.expected)


@dataclass(frozen=True)
class Answer:
    text: str
    word: str
    counts: bool
    reason: str | None
    seconds: float
    awarded: bool = False
    was_shown: bool = False  # The player had been told the word.


@dataclass(frozen=True)
class Record:
    player: str
    mode: str
    category: str
    letters: str
    glass: float | None  # None when untimed.
    standard: bool  # Whether the score can be a personal best.
    score: int
    seconds: float  # All the time on their turns, the one that ran out included.
    thinking: float  # The part of it that led to a word that scored.
    lost: bool | None  # None in practice.
    answers: tuple[Answer, ...]
    tallies: dict[str, Tally]
    named: tuple[str, ...]  # Entries that they came up with.
    shown: tuple[str, ...]  # Entries that they were told.


def missed(round_: Round) -> dict[str, list[str]]:
    """A few well-known answers that were still open under each letter."""
    open_words = round_.open_words(round_.deal.letters).items()
    return {letter: words[: round_.missed_per_letter] for letter, words in open_words if words}


def rarest(words: Mapping[str, Language]) -> str | None:
    """The least familiar, each in its own language. Of words too rare to tell, the longest."""
    return min(words, key=lambda word: (words[word].familiarity(word), -len(word)), default=None)


def record_of(
    round_: Round,
    seat: int,
    mode: str,
    *,
    standard: bool = False,
    lost: bool | None = None,
    revealed: Collection[str] = (),
) -> Record:
    own = [attempt for attempt in round_.attempts if attempt.seat == seat]
    words = [attempt for attempt in own if attempt.counts]
    unaided = [word for word in words if word.entry not in revealed]
    last_turn = round_.glass.used if round_.turn == seat else 0.0
    recap = missed(round_) if round_.ending else {}
    return Record(
        player=round_.name(seat),
        mode=mode,
        category=round_.deal.vocabulary.stored_as,
        letters="".join(round_.deal.letters),
        glass=round_.glass.capacity if round_.glass.rate else None,
        standard=standard,
        score=len(unaided),
        seconds=sum(word.seconds for word in words) + last_turn,
        thinking=sum(word.seconds for word in unaided),
        lost=lost,
        answers=tuple(_answer(attempt, attempt.entry in revealed) for attempt in own),
        tallies=_tallies(round_, unaided),
        named=tuple(
            word.entry for word in unaided if word.entry and (word.meant or not _awarded(word))
        ),
        shown=(*revealed, *(word for words in recap.values() for word in words)),
    )


def _awarded(attempt: Attempt) -> bool:
    return attempt.status is Status.AWARDED


def _answer(attempt: Attempt, was_shown: bool) -> Answer:
    seconds, awarded = round(attempt.seconds, 2), _awarded(attempt)
    text, word = attempt.text, attempt.word
    return Answer(text, word, attempt.counts, attempt.reason, seconds, awarded, was_shown)


def _tallies(round_: Round, words: list[Attempt]) -> dict[str, Tally]:
    known = round_.deal.vocabulary.known
    offered = {letter: len(known[letter]) for letter in round_.deal.letters if letter in known}
    total = sum(offered.values())
    return {
        letter: Tally(sum(word.letter == letter for word in words), len(words) * count / total)
        for letter, count in offered.items()
    }
