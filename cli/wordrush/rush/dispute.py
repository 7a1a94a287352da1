"""Disputes: what can be disputed, by whom, and what a vote changes."""

from dataclasses import dataclass, replace

from wordcheck import Reason
from wordrush.rush.attempt import Attempt, Status
from wordrush.rush.round import Round

RECENT_REFUSALS = 3
NO_WORD = (Reason.EMPTY, Reason.TOO_LONG)
# Verdicts with these reasons are about the category, so a vote on them can be remembered.
ABOUT_THE_PACK = (None, Reason.NOT_IN_CATEGORY, Reason.ADJECTIVE)


@dataclass(frozen=True)
class Dispute:
    attempt: Attempt  # As it stands in the round.
    challenger: int
    judged: Attempt  # What the referee makes of it. For a spoken word, see `with_word`.

    @property
    def needs_word(self) -> bool:
        return not self.judged.text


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
    last = next((a for a in earlier if a.counts or a.status is Status.STRUCK_OUT), None)
    if last is None or last.is_final:
        return refusals
    if len(round_.people) > 1:
        able = [seat for seat in able if seat != last.seat]
    able.sort(key=lambda seat: (seat < round_.turn, seat))
    return refusals + [Dispute(last, seat, last) for seat in able]


def with_word(round_: Round, dispute: Dispute, text: str) -> Dispute:
    """A dispute about a spoken word, once it is typed for the referee."""
    spoken = dispute.attempt
    return replace(dispute, judged=round_.judged(replace(spoken, text=text), str(spoken.letter)))


def votes_to_overturn(round_: Round) -> int:
    return len(round_.people) // 2 + 1


def settle(round_: Round, dispute: Dispute, votes_against_referee: int) -> Ruling:
    """Apply the vote to a paused or finished round. The sand waits for `resume`."""
    overturned = votes_against_referee >= votes_to_overturn(round_)
    judged, before = dispute.judged, dispute.attempt
    if judged.counts != overturned:
        card = before.card if before.counts else _card_if_allowed(round_, judged)
        assert card is not None
        status = Status.AWARDED if overturned else Status.CONFIRMED
        after = replace(judged, status=status, card=card, letter=round_.deal.letters[card])
    elif before.counts:
        after = replace(judged, status=Status.STRUCK_OUT, card=None, same_as=None)
    else:
        after = replace(judged, status=Status.REJECTED)
    round_.attempts[round_.attempts.index(before)] = after
    if after.counts == before.counts:
        round_.failed_disputes.add(dispute.challenger)
    else:
        round_.go_back_to(after)
    return Ruling(after, overturned and judged.reason in ABOUT_THE_PACK)


def _could_count(round_: Round, refusal: Attempt) -> bool:
    """No vote can stand the hourglass on a card that isn't there, or allow the same word twice."""
    return (
        bool(refusal.text)
        and not refusal.is_final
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
