"""Laying the hourglass on its side: what can be disputed, by whom, and what a vote changes."""

from dataclasses import dataclass, replace

from wordcheck import Reason
from wordrush.rush.round import Attempt, Round

RECENT_REFUSALS = 3
NO_WORD = (Reason.EMPTY, Reason.TOO_LONG)
# Only these say something of the category, as opposed to this board or this round.
ABOUT_THE_PACK = (None, Reason.NOT_IN_CATEGORY, Reason.ADJECTIVE)


@dataclass(frozen=True)
class Dispute:
    attempt: Attempt  # As it stands in the round.
    challenger: int
    verdict: Attempt  # What the referee makes of it. For a spoken word, see `with_word`.

    @property
    def needs_word(self) -> bool:
        return not self.verdict.text


@dataclass(frozen=True)
class Ruling:
    attempt: Attempt  # As it now stands.
    worth_remembering: bool


def open_disputes(round_: Round) -> list[Dispute]:
    """Every dispute that could be raised now, about the latest answer first."""
    able = [seat for seat in round_.people if seat not in round_.failed_disputes]
    refusals = [
        Dispute(attempt, attempt.seat, attempt)
        for attempt in reversed(round_.attempts[round_.turn_began :])
        if attempt.seat in able and _could_count(round_, attempt)
    ][:RECENT_REFUSALS]
    if round_.ending:
        return refusals[:1]
    earlier = reversed(round_.attempts[: round_.turn_began])
    last = next((a for a in earlier if a.counts or a.struck_out), None)
    if last is None or last.voted:
        return refusals
    if len(round_.people) > 1:
        able = [seat for seat in able if seat != last.seat]
    able.sort(key=lambda seat: (seat < round_.turn, seat))
    return refusals + [Dispute(last, seat, last) for seat in able]


def with_word(round_: Round, dispute: Dispute, text: str) -> Dispute:
    """A dispute about a spoken word, once it is typed for the referee."""
    spoken = dispute.attempt
    return replace(dispute, verdict=round_.judged(replace(spoken, text=text), str(spoken.letter)))


def settle(round_: Round, dispute: Dispute, votes_to_overturn: int) -> Ruling:
    """Apply the vote to a paused or finished round. The sand waits for `resume`."""
    overturned = 2 * votes_to_overturn > len(round_.people)
    verdict, before = dispute.verdict, dispute.attempt
    if verdict.counts != overturned:
        card = before.card if before.counts else _card_if_allowed(round_, verdict)
        assert card is not None
        letter = round_.deal.letters[card]
        after = replace(verdict, card=card, letter=letter, voted=True, awarded=overturned)
        after = replace(after, message=f"“{after.word}” counts for {letter}, by the vote.")
    elif before.counts:
        message = f"“{verdict.text}” is struck out, and the turn goes back."
        after = replace(verdict, card=None, reason=None, voted=True, message=message)
    else:
        after = replace(verdict, voted=True, message=f"The refusal of “{verdict.text}” stands.")
    round_.attempts[round_.attempts.index(before)] = after
    if after.counts == before.counts:
        round_.failed_disputes.add(dispute.challenger)
    else:
        round_.go_back_to(after)
    return Ruling(after, overturned and verdict.reason in ABOUT_THE_PACK)


def _could_count(round_: Round, refusal: Attempt) -> bool:
    """No vote can stand the hourglass on a card that isn't there, or allow the same word twice."""
    return (
        bool(refusal.text)
        and not refusal.voted
        and refusal.reason not in NO_WORD
        and _card_if_allowed(round_, refusal) is not None
        and not any(round_.same_word(word.text, refusal.text) for word in round_.words)
    )


def _card_if_allowed(round_: Round, refusal: Attempt) -> int | None:
    as_typed = round_.deal.vocabulary.language.first_letter(refusal.text)
    card = round_.card_for(as_typed, refusal.covered)
    if card is None and refusal.reason is Reason.REPEAT:
        return round_.card_for(refusal.letter, refusal.covered)
    return card
