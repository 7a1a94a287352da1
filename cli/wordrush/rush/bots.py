"""Bots that play like people: they know some of the words, and take time to think of one."""

from dataclasses import dataclass
from random import Random

from wordrush.rush.round import Round
from wordrush.rush.settings import BotLevel


@dataclass(frozen=True)
class Mind:
    knows: float  # Its share of the well-known answers, from the best known down.
    recall: float  # Seconds to think of a word when there are plenty.
    keystroke: float  # Seconds to type a letter.


MINDS = {
    BotLevel.EASY: Mind(knows=0.45, recall=3.2, keystroke=0.3),
    BotLevel.MEDIUM: Mind(knows=0.7, recall=2.7, keystroke=0.23),
    BotLevel.HARD: Mind(knows=1.0, recall=2.1, keystroke=0.16),
}
# With this many words left, thinking takes twice as long as with plenty.
SCARCE = 10
# A bot with no word gives up after this many seconds, to spare the table a long wait.
GIVES_UP_AFTER = 9.0


@dataclass(frozen=True)
class Plan:
    word: str | None  # None to give up.
    seconds: float  # Into the turn.


def plan_turn(level: BotLevel, round_: Round, random: Random) -> Plan:
    mind, obscurity = MINDS[level], round_.deal.vocabulary.obscurity
    tried = {attempt.text for attempt in round_.attempts}
    words = [
        word
        for under_letter in round_.open_words(round_.free_letters).values()
        for word in under_letter
        if obscurity[word] < mind.knows and word not in tried
    ]
    if not words:
        return Plan(None, round_.glass.used + GIVES_UP_AFTER)
    # The best-known words come to mind first.
    [word] = random.choices(words, [1.2 - obscurity[word] for word in words])
    thinking = mind.recall * (1 + SCARCE / len(words)) * random.lognormvariate(0, 0.55)
    return Plan(word, round_.glass.used + thinking + mind.keystroke * len(word))
