"""A dispute that is open: its votes as they come in, the ruling, and what a seat sees of both."""

from dataclasses import dataclass, field

from wordcheck.messages import Message
from wordrush.live import wording
from wordrush.live.view import DisputeView, RulingView, Viewer, VoteView
from wordrush.rush.attempt import Attempt
from wordrush.rush.dispute import NO_WORD, Dispute, settle, votes_to_overturn
from wordrush.rush.round import Round


@dataclass
class Outcome:
    """What came of a vote. It stays in view until play goes on."""

    answer: int
    lines: list[Message | str]
    to_remember: Attempt | None  # Set while the table may keep the ruling for later games.

    def view(self, viewer: Viewer) -> RulingView:
        prompt = Message("Remember this ruling for later games?")
        return {
            "answer": self.answer,
            "lines": [viewer.say(line) for line in self.lines],
            "remember_prompt": viewer.say(prompt) if self.to_remember else None,
        }


@dataclass
class Ballot:
    """People vote in any order. The votes are counted when the last one is in."""

    round: Round
    dispute: Dispute
    votes: dict[int, bool] = field(default_factory=dict)  # True is against the referee.

    @property
    def needs_word(self) -> bool:
        return self.dispute.needs_word or self.dispute.judged.reason in NO_WORD

    @property
    def waiting(self) -> list[int]:
        return [seat for seat in self.round.people if seat not in self.votes]

    def count(self, *, may_remember: bool) -> Outcome:
        round_ = self.round
        ruling = settle(round_, self.dispute, sum(self.votes.values()))
        lines: list[Message | str] = [wording.verdict(ruling.attempt, round_.deal)]
        if self.dispute.challenger in round_.failed_disputes:
            name = round_.name(self.dispute.challenger)
            lines.append(Message("{name} has no more disputes this round.", name=name))
        to_remember = ruling.attempt if may_remember and ruling.worth_remembering else None
        return Outcome(round_.attempts.index(ruling.attempt), lines, to_remember)

    def view(self, viewer: Viewer) -> VoteView:
        say, needs_word = viewer.say, self.needs_word
        return {
            "dispute": dispute_view(self.round, self.dispute, viewer),
            "facts": [say(fact) for fact in self._facts()],
            "word_prompt": say(Message("Type the word that was said.")) if needs_word else None,
            "waiting": [
                {"seat": seat, "prompt": say(self._question(seat))}
                for seat in ([] if needs_word else self.waiting)
            ],
            "own_vote": None if viewer.seat is None else self.votes.get(viewer.seat),
        }

    def _facts(self) -> list[Message | str]:
        round_, judged = self.round, self.dispute.judged
        category = round_.deal.vocabulary
        facts: list[Message | str] = [f"{category.title}. {category.scope}".strip()]
        facts.append(_claim(round_, self.dispute))
        if self.needs_word:
            return facts
        why = wording.verdict(judged, round_.deal, hide_board=True)
        if judged.counts:
            facts.append(Message("The referee accepts it: {why}", why=why))
        else:
            facts.append(Message("The referee refuses it: {why}", why=why))
        if len(round_.people) > 1:
            facts.append(
                Message(
                    "It takes {count} vote to overturn the referee.",
                    "It takes {count} votes to overturn the referee.",
                    count=votes_to_overturn(round_),
                )
            )
        return facts

    def _question(self, seat: int) -> Message:
        voter: Message | str = self.round.name(seat)
        if len(self.round.people) == 1:
            voter = Message("{name}, on your honour", name=voter)
        if self.dispute.judged.counts:
            return Message("{voter}: strike it out?", voter=voter)
        return Message("{voter}: let it count?", voter=voter)


def dispute_view(round_: Round, dispute: Dispute, viewer: Viewer) -> DisputeView:
    return {
        "answer": round_.attempts.index(dispute.attempt),
        "challenger": dispute.challenger,
        "text": dispute.attempt.text,
        "claim": viewer.say(_claim(round_, dispute)),
    }


def _claim(round_: Round, dispute: Dispute) -> Message:
    attempt, name = dispute.attempt, round_.name(dispute.challenger)
    if not attempt.counts:
        return Message("{name} says that “{text}” should count.", name=name, text=attempt.text)
    word = Message("“{text}”", text=attempt.text)
    if not attempt.text:
        word = Message("word with {letter}", letter=attempt.letter)
    if attempt.seat != dispute.challenger:
        word = Message("{owner}'s {word}", owner=round_.name(attempt.seat), word=word)
    return Message("{name} says that {word} should not count.", name=name, word=word)
