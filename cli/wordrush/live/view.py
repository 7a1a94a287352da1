"""What one seat sees of a live game. Every value is plain, so `json.dumps` takes a view as it is.

Sentences come ready to show. They hold players' names and words, so show them as text only.
"""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple, TypedDict

from wordcheck.messages import Message

Translate = Callable[[Message | str], str]


class Phase(StrEnum):
    READY = "ready"  # Waiting for `Next` to start a round, with no result to show.
    ROUND = "round"
    PAUSED = "paused"  # Also after a vote, while the table reads the ruling.
    VOTE = "vote"
    RESULT = "result"  # The round is over, though a dispute may still reopen it.
    OVER = "over"


class Viewer(NamedTuple):
    """Whom a view is for, the time at which it is made, and how its sentences are worded."""

    seat: int | None
    now: float
    say: Translate


class PlayerView(TypedDict):
    name: str
    label: str  # The name with a bot's level and any handicap: "Mia ×2".
    bot: str | None
    handicap: float
    spelling: str | None  # None if it is the table's.
    child: bool
    sits_out: bool  # A bot, in a round that the table judges.
    losses: int
    space: str  # Where the pawn stands: "blue".
    out: bool


class CategoryView(TypedDict):
    slug: str  # Empty for a card with no pack.
    title: str
    scope: str
    language: str
    table_judges: bool  # Any word that no pack lists stands, unless it is voted out.


class GlassView(TypedDict):
    capacity: float
    sand: float  # On top, in seconds at the ordinary rate.
    rate: float  # The sand that runs in a second: below 1 with a handicap, and 0 if untimed.
    seconds_left: float | None  # None if untimed.
    running: bool
    handover: float  # Seconds until it runs, while the keyboard is passed on.


class AnswerView(TypedDict):
    number: int
    seat: int
    text: str  # As typed. Empty for a spoken word.
    word: str  # As it is listed.
    letter: str | None
    status: str  # A `wordrush.rush.attempt.Status`.
    counts: bool
    unsure: bool  # It stands, though the referee is unsure of it and no vote has settled it.
    heard: str  # What a spoken word sounded like. It is `word` only if the referee is sure.
    flagged: bool  # It was heard as a repeat or a misfit. It stands, and is free to dispute.
    reason: str | None
    seconds: float
    message: str


class RoundView(TypedDict):
    category: CategoryView
    cards: int  # How many lie on the board.
    letters: list[str] | None  # None while the board is hidden: in a pause, a vote or a handover.
    free: str | None  # The letters that aren't under the hourglass. Hidden likewise.
    covered: int | None
    turn: int  # Once the round is over, its loser.
    glass: GlassView
    answers: list[AnswerView]
    said: list[str]
    unsure: list[str]  # Those of `said` to mark as unsure.
    warning: str
    ending: str | None  # "sand", "conceded" or, in practice on a list, "finished".
    missed: dict[str, list[str]] | None  # Well-known answers by letter, once the round is over.


class DisputeView(TypedDict):
    answer: int
    challenger: int
    text: str
    claim: str
    free: bool  # It is about an unsure word, so losing it costs nothing.


class QuestionView(TypedDict):
    seat: int
    prompt: str  # A yes is a vote to overturn the referee.


class VoteView(TypedDict):
    dispute: DisputeView
    facts: list[str]
    word_prompt: str | None  # Set while a spoken word has yet to be typed.
    waiting: list[QuestionView]  # For each person who has yet to vote.
    own_vote: bool | None  # Nobody sees another's vote.
    on_honour: bool  # The referee is asking a lone person. Their vote sets the sand running again.
    meanings: list[str]  # Entries to offer for "I meant…", to a seat that can send `Mean`.
    meant: str | None  # The entry that the vote is on, if it isn't on the word as typed.


class RulingView(TypedDict):
    answer: int
    lines: list[str]
    remember_prompt: str | None  # Set while `Remember` is on offer.


class Section(TypedDict):
    """A titled part of a recap."""

    name: str  # It stays the same in every language.
    title: str
    lines: list[str]
    by_letter: bool  # Each line starts with a letter of the board.


class KeepView(TypedDict):
    prompt: str
    words: list[str]


class ResultView(TypedDict):
    loss: str  # "Ann loses the round"
    why: str
    pawn_move: str
    sections: list[Section]


class SummaryView(TypedDict):
    headline: str
    standings: list[int]  # Seats, from first to last.
    sections: list[Section]


class GameView(TypedDict):
    scoring: str
    scoring_title: str
    new_seats: bool
    number: int  # Of the round on the table or, with none, of the next one.
    starter: int  # Of the next round.
    tied: list[int]  # The seats that might start, until `ChooseStarter` or `Next` settles it.
    next_up: list[str]  # Between rounds: who starts, and the category card in view.
    ends_next: bool  # `Next` ends the game: it is won, or only bots are left to play it out.
    result: ResultView | None
    winner: int | None
    summary: SummaryView | None


class RecapView(TypedDict):
    why: str
    headline: str  # "9 words in Fruits"
    score: str  # "9 words"
    best: str
    is_best: bool
    sections: list[Section]


class TaskView(TypedDict):
    """It stands in place of the letter cards."""

    lead: str
    text: str  # In a drill, the meaning that is asked. Empty while the board is hidden.
    progress: str  # "3 of 12", or nothing for a large pack.


class PracticeView(TypedDict):
    mode: str
    title: str
    is_daily: bool
    untimed: bool
    score: int
    best: int | None  # In this category, before this round.
    beats_best: bool
    par: int | None  # In a daily, what a bot scores on the same deal.
    refill: float | None  # The sand that the next word puts back. None if untimed.
    bring_back: dict[str, bool]  # Words shown in earlier rounds, and whether each is named yet.
    task: TaskView | None  # Set in a round with no letters.
    addable: list[str]
    share: list[str]  # The daily's result, once there is one.
    recap: RecapView | None


class SeatView(TypedDict):
    """The part of a view that differs from seat to seat."""

    seat: int | None
    can: list[str]  # The names of the commands that this seat may send now.
    disputes: list[DisputeView]  # This seat's own, the latest first. The table sees everyone's.
    vote: VoteView | None


class View(SeatView):
    revision: int  # It grows with every change, apart from the sand running.
    phase: Phase
    spoken: bool
    players: list[PlayerView]  # By seat.
    round: RoundView | None
    ruling: RulingView | None
    keep: KeepView | None  # Set while `KeepWords` is on offer.
    remark: str  # A hint, the pack that a card found, or other news. Until the next answer.
    trouble: str  # Why the game isn't being saved.
    game: GameView | None
    practice: PracticeView | None
