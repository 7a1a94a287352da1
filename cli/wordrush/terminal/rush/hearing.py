"""A dispute as a series of questions, which the screen and plain mode each put in their way."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from wordrush.rush.dispute import NO_WORD, Dispute, settle, with_word
from wordrush.rush.round import Round
from wordrush.terminal.rush.sitting import Sitting

YES = "y"
NOTHING_TO_DISPUTE = "There is nothing to dispute now."


class Kind(Enum):
    CHOICE = auto()  # Answered with the option's number.
    WORD = auto()
    YES_NO = auto()


@dataclass(frozen=True)
class Question:
    kind: Kind
    prompt: str
    facts: Sequence[str] = ()
    options: Sequence[str] = ()
    can_withdraw: bool = True


# Yields questions, is sent their answers, and returns what came of it all.
Hearing = Generator[Question, str, list[str]]


def claim(round_: Round, dispute: Dispute) -> str:
    attempt, challenger = dispute.attempt, round_.name(dispute.challenger)
    if not attempt.counts:
        return f"{challenger} says that “{attempt.text}” should count."
    word = f"“{attempt.text}”" if attempt.text else f"word with {attempt.letter}"
    owner = "" if attempt.seat == dispute.challenger else f"{round_.name(attempt.seat)}'s "
    return f"{challenger} says that {owner}{word} should not count."


def hear(sitting: Sitting[Any], disputes: Sequence[Dispute]) -> Hearing:
    """The round must be paused or over. It is left so, unless the vote reopens it."""
    round_: Round = sitting.round
    dispute = disputes[0]
    if len(disputes) > 1:
        claims = [claim(round_, each) for each in disputes]
        dispute = disputes[int((yield Question(Kind.CHOICE, "Which dispute?", (), claims))) - 1]
    vocabulary = round_.deal.vocabulary
    facts = [f"{vocabulary.title}. {vocabulary.scope}".strip(), claim(round_, dispute)]
    while dispute.needs_word or dispute.verdict.reason in NO_WORD:
        word = yield Question(Kind.WORD, "Type the word that was said.", facts)
        dispute = with_word(round_, dispute, word)
    verdict = dispute.verdict
    facts.append(f"The referee {'accepts' if verdict.counts else 'refuses'} it: {verdict.message}")
    overturn = "strike it out" if verdict.counts else "let it count"
    alone = len(round_.people) == 1
    if not alone:
        facts.append(f"It takes {len(round_.people) // 2 + 1} votes to overturn the referee.")
    votes = 0
    for seat in round_.people:
        prompt = f"{round_.name(seat)}{', on your honour' if alone else ''}: {overturn}?"
        votes += (yield Question(Kind.YES_NO, prompt, facts)) == YES
    was_over = round_.ending is not None
    ruling = settle(round_, dispute, votes)
    outcome = [ruling.attempt.message]
    if dispute.challenger in round_.failed_disputes:
        outcome.append(f"{round_.name(dispute.challenger)} has no more disputes this round.")
    if was_over and round_.ending is None:
        sitting.save()
    if ruling.worth_remembering:
        prompt = "Remember this ruling for later games?"
        if (yield Question(Kind.YES_NO, prompt, outcome, can_withdraw=False)) == YES:
            outcome.append(sitting.remember(verdict.text, accept=ruling.attempt.counts))
    return outcome
