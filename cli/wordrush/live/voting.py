"""A dispute that is open: its votes as they come in, the ruling, and what a seat sees of both."""

from dataclasses import dataclass, field
from functools import cached_property

from wordcheck.matching import Ground
from wordcheck.messages import Message
from wordrush.live import wording
from wordrush.live.commands import CommandError
from wordrush.live.round_view import LONGEST_QUOTE
from wordrush.live.view import DisputeView, RulingView, Viewer, VoteView
from wordrush.rush import dispute as rules
from wordrush.rush.attempt import Attempt
from wordrush.rush.dispute import NO_WORD, Dispute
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
    def takes_meaning(self) -> bool:
        return self.dispute.may_be_misspelt and bool(self.round.deal.vocabulary.slug)

    @cached_property
    def meanings(self) -> list[str]:
        return [str(each.judged.meant) for each in rules.meanings(self.round, self.dispute)]

    @property
    def voters(self) -> list[int]:
        return rules.voters(self.round, self.dispute)

    @property
    def waiting(self) -> list[int]:
        return [seat for seat in self.voters if seat not in self.votes]

    def mean(self, word: str) -> None:
        """Change what is claimed. Votes already cast were on another question, so they go."""
        if word:
            dispute = rules.with_meaning(self.round, self.dispute, word)
            why_not = Message("“{word}” would not count now either.", word=word[:LONGEST_QUOTE])
        else:
            dispute = rules.as_typed(self.round, self.dispute)
            why_not = Message("As it was typed, its letter has no free card.")
        if dispute is None:
            raise CommandError(why_not)
        if dispute.judged.meant != self.dispute.judged.meant:
            self.dispute, self.votes = dispute, {}

    def count(self, *, may_remember: bool) -> Outcome:
        round_, dispute = self.round, self.dispute
        ruling = rules.settle(round_, dispute, sum(self.votes.values()))
        lines: list[Message | str] = [wording.verdict(ruling.attempt, round_.deal)]
        if dispute.challenger in round_.failed_disputes and not dispute.is_free:
            name = round_.name(dispute.challenger)
            lines.append(Message("{name} has no more disputes this round.", name=name))
        is_strike = dispute.is_unsure and not ruling.attempt.counts
        if is_strike and not round_.deal.vocabulary.table_judges:
            name = round_.name(ruling.attempt.seat)
            lines.append(Message("{name}'s unsure words are refused this round.", name=name))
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
            "on_honour": self.dispute.on_honour,
            "meanings": self.meanings,
            "meant": self.dispute.judged.meant,
        }

    def _facts(self) -> list[Message | str]:
        round_, dispute, judged = self.round, self.dispute, self.dispute.judged
        category = round_.deal.vocabulary
        facts: list[Message | str] = [f"{category.title}. {category.scope}".strip()]
        if judged.meant or not dispute.on_honour:
            facts.append(_claim(round_, dispute))
        if self.needs_word:
            return facts
        refereed = dispute.attempt if judged.meant else judged
        why = wording.verdict(refereed, round_.deal, hide_board=True)
        if refereed.judgement and (dispute.is_unsure or dispute.on_honour):
            why = refereed.judgement.message
            # With no pack the referee has no view to report, and its sentence says so.
            has_no_view = refereed.judgement.doubt is Ground.NO_PACK
            facts.append(why if has_no_view else Message("The referee is unsure: {why}", why=why))
        elif judged.counts:
            facts.append(Message("The referee accepts it: {why}", why=why))
        else:
            facts.append(Message("The referee refuses it: {why}", why=why))
        return [*facts, self._rule()] if len(round_.people) > 1 else facts

    def _rule(self) -> Message:
        needed = rules.votes_to_overturn(self.round, self.dispute)
        if self.dispute.is_unsure:
            return Message(
                "{name} doesn't vote. It takes {count} vote to strike it out.",
                "{name} doesn't vote. It takes {count} votes to strike it out.",
                name=self.round.name(self.dispute.attempt.seat),
                count=needed,
            )
        return Message(
            "It takes {count} vote to overturn the referee.",
            "It takes {count} votes to overturn the referee.",
            count=needed,
        )

    def _question(self, seat: int) -> Message:
        voter: Message | str = self.round.name(seat)
        if len(self.round.people) == 1:
            voter = Message("{name}, on your honour", name=voter)
        if self.dispute.judged.counts:
            return Message("{voter}: strike it out?", voter=voter)
        if meant := self.dispute.judged.meant:
            return Message("{voter}: let it count as {word}?", voter=voter, word=meant)
        return Message("{voter}: let it count?", voter=voter)


def dispute_view(round_: Round, dispute: Dispute, viewer: Viewer) -> DisputeView:
    return {
        "answer": round_.attempts.index(dispute.attempt),
        "challenger": dispute.challenger,
        "text": dispute.attempt.text,
        "claim": viewer.say(_claim(round_, dispute)),
        "free": dispute.is_free,
    }


def _claim(round_: Round, dispute: Dispute) -> Message:
    attempt, name = dispute.attempt, round_.name(dispute.challenger)
    if meant := dispute.judged.meant:
        facts = {"name": name, "text": attempt.text, "word": meant}
        return Message("{name} says that “{text}” is a spelling of {word}.", **facts)
    if not attempt.counts:
        return Message("{name} says that “{text}” should count.", name=name, text=attempt.text)
    word = Message("“{text}”", text=attempt.text)
    if not attempt.text:
        word = Message("word with {letter}", letter=attempt.letter)
    if attempt.seat != dispute.challenger:
        word = Message("{owner}'s {word}", owner=round_.name(attempt.seat), word=word)
    return Message("{name} says that {word} should not count.", name=name, word=word)
