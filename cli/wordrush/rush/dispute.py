"""Disputes: what can be disputed, by whom, and what a vote changes."""

from dataclasses import dataclass, replace
from itertools import islice

from wordcheck import Reason
from wordrush.rush.attempt import Attempt, Doubt, Status
from wordrush.rush.round import Round

RECENT_REFUSALS = 3
MOST_LOOKED_AT = 10  # Each may need a search, so a flood of answers must not slow every verdict.
NO_WORD = (Reason.EMPTY, Reason.TOO_LONG)
# Verdicts with these reasons are about the category, so a vote on them can be remembered.
ABOUT_THE_PACK = (None, Reason.NOT_IN_CATEGORY, Reason.ADJECTIVE)


@dataclass(frozen=True)
class Dispute:
    attempt: Attempt  # As it stands in the round.
    challenger: int
    judged: Attempt  # What is voted on. It differs after `with_word` or `with_meaning`.

    @property
    def needs_word(self) -> bool:
        return not self.judged.text

    @property
    def is_unsure(self) -> bool:
        """Whether it is about an unsure word that stands."""
        return self.judged.status is Status.UNSURE

    @property
    def on_honour(self) -> bool:
        """Whether it is the referee who asks a lone person about their unsure word."""
        return self.judged.doubt is Doubt.ON_HONOUR

    @property
    def is_free(self) -> bool:
        """Whether losing it leaves the challenger their dispute."""
        is_doubted = self.attempt.status is Status.UNSURE or self.attempt.is_flagged
        return self.is_unsure or self.on_honour or is_doubted

    @property
    def may_be_misspelt(self) -> bool:
        """Whether its player can say "I meant…"."""
        return not self.attempt.counts and self.attempt.reason is Reason.NOT_IN_CATEGORY


@dataclass(frozen=True)
class Ruling:
    attempt: Attempt  # As it now stands.
    worth_remembering: bool


def open_disputes(round_: Round) -> list[Dispute]:
    """Every dispute that could be raised now, about the latest answer first."""
    latest = round_.attempts[round_.turn_began :][-MOST_LOOKED_AT:]
    found = filter(None, (_of_refusal(round_, attempt) for attempt in reversed(latest)))
    refusals = list(islice(found, 1 if round_.ending else RECENT_REFUSALS))
    return refusals + _of_last_word(round_)


def _of_refusal(round_: Round, refusal: Attempt) -> Dispute | None:
    """No vote can stand the hourglass on a card that isn't there, or allow the same word twice."""
    dispute = Dispute(refusal, refusal.seat, refusal)
    if not _may_raise(round_, dispute) or refusal.is_final or refusal.reason in NO_WORD:
        return None
    if not refusal.text or any(round_.same_word(w.text, refusal.text) for w in round_.words):
        return None
    if _card_if_allowed(round_, refusal) is not None:
        return dispute
    # "jirraf" has no card of its own on a board with G but no J.
    return next(iter(meanings(round_, dispute)), None)


def _of_last_word(round_: Round) -> list[Dispute]:
    earlier = reversed(round_.attempts[: round_.turn_began])
    last = next((a for a in earlier if a.counts or a.status is Status.STRUCK_OUT), None)
    if last is None or last.is_final:
        return []
    others = [seat for seat in round_.people if seat != last.seat]
    # A quick unsure or flagged word can leave the next player too little sand to dispute it.
    if round_.ending and not ((last.status is Status.UNSURE or last.is_flagged) and others):
        return []
    seats = sorted(others or round_.people, key=lambda seat: (seat < round_.turn, seat))
    disputes = (Dispute(last, seat, last) for seat in seats)
    return [dispute for dispute in disputes if _may_raise(round_, dispute)]


def _may_raise(round_: Round, dispute: Dispute) -> bool:
    has_one_left = dispute.challenger not in round_.failed_disputes
    return dispute.challenger in round_.people and (dispute.is_free or has_one_left)


def with_word(round_: Round, dispute: Dispute, text: str) -> Dispute:
    """A dispute about a spoken word, once it is typed for the referee."""
    spoken = dispute.attempt
    return replace(dispute, judged=round_.judged(replace(spoken, text=text), str(spoken.letter)))


def with_meaning(round_: Round, dispute: Dispute, word: str) -> Dispute | None:
    """The claim that a refused answer is a spelling of `word`. None unless `word` would count."""
    refusal = dispute.attempt
    as_meant = round_.judged(replace(refusal, text=word), round_.free_letters)
    if as_meant.status is not Status.ACCEPTED:
        return None
    judged = replace(
        refusal, judgement=as_meant.judgement, letter=as_meant.letter, meant=as_meant.entry
    )
    return replace(dispute, judged=judged)


def as_typed(round_: Round, dispute: Dispute) -> Dispute | None:
    """The claim that the answer is a word of its own. None if its letter has no free card."""
    has_card = _card_if_allowed(round_, dispute.attempt) is not None
    return replace(dispute, judged=dispute.attempt) if has_card else None


def meanings(round_: Round, dispute: Dispute) -> list[Dispute]:
    """The dispute with each entry that its player may have meant, the likeliest first."""
    entries = round_.judge.near_entries(dispute.attempt.text) if dispute.may_be_misspelt else []
    return [meant for entry in entries if (meant := with_meaning(round_, dispute, entry))]


def voters(round_: Round, dispute: Dispute) -> list[int]:
    """All the people, but for the author of an unsure word, unless they are alone."""
    others = [seat for seat in round_.people if seat != dispute.attempt.seat]
    return others if dispute.is_unsure and others else list(round_.people)


def votes_to_overturn(round_: Round, dispute: Dispute) -> int:
    """More than half overturn the referee. A tie is enough to strike out an unsure word."""
    count = len(voters(round_, dispute))
    return (count + 1) // 2 if dispute.is_unsure else count // 2 + 1


def settle(round_: Round, dispute: Dispute, votes_against_referee: int) -> Ruling:
    """Apply the vote to a paused or finished round. The sand waits for `resume`."""
    overturned = votes_against_referee >= votes_to_overturn(round_, dispute)
    judged, before = dispute.judged, dispute.attempt
    if judged.counts != overturned:
        card = before.card if before.counts else _card_if_allowed(round_, judged)
        assert card is not None
        status = Status.AWARDED if overturned else Status.CONFIRMED
        after = replace(judged, status=status, card=card, letter=round_.deal.letters[card])
    elif before.counts:
        after = replace(judged, status=Status.STRUCK_OUT, card=None, same_as=None)
    else:
        after = replace(before, status=Status.REJECTED)
    round_.attempts[round_.attempts.index(before)] = after
    if after.counts != before.counts:
        round_.go_back_to(after)
    elif not dispute.is_free:
        round_.failed_disputes.add(dispute.challenger)
    if dispute.is_unsure and overturned:
        round_.struck.add(before.seat)
    # The pack gave no verdict on an unsure word, so a vote either way is news to it.
    is_news = (overturned or dispute.is_unsure) and judged.reason in ABOUT_THE_PACK
    return Ruling(after, is_news and not round_.deal.vocabulary.table_judges)


def _card_if_allowed(round_: Round, refusal: Attempt) -> int | None:
    if refusal.meant or refusal.doubt:
        return round_.card_for(refusal.letter, refusal.covered)
    typed = round_.deal.vocabulary.language.first_letter(refusal.text)
    card = round_.card_for(typed, refusal.covered)
    if card is None and refusal.reason is Reason.REPEAT:
        return round_.card_for(refusal.letter, refusal.covered)
    return card
