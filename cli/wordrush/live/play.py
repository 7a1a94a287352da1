"""What a live game and a live practice share: taking commands, keeping time, and the view."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Generic, TypeVar

from wordcheck.messages import Message
from wordrush.live import checks, commands
from wordrush.live.archive import Archive
from wordrush.live.commands import TABLE, Command, CommandError
from wordrush.live.ear import Ear
from wordrush.live.leftovers import Leftovers
from wordrush.live.library import Library
from wordrush.live.round_view import player_view, round_view
from wordrush.live.view import Phase, SeatView, Translate, View, Viewer
from wordrush.live.voting import Ballot, Outcome, dispute_view
from wordrush.rush.attempt import Attempt
from wordrush.rush.dispute import Dispute, open_disputes, with_word
from wordrush.rush.round import Round
from wordrush.rush.settings import Player

Clock = Callable[[], float]
AnyRound = TypeVar("AnyRound", bound=Round)


class LivePlay(ABC, Generic[AnyRound]):
    """Nothing happens by itself: a host calls `send` for a command, and `advance` as time passes.

    It starts no timer and takes no lock, so call it from one thread at a time.
    """

    accepts: tuple[type[Command], ...] = (
        *(commands.Answer, commands.Concede, commands.Pause, commands.Resume, commands.Next),
        *(commands.Dispute, commands.Vote, commands.Withdraw, commands.Remember),
        *(commands.Mean, commands.KeepWords),
    )
    spoken = False

    def __init__(self, library: Library, archive: Archive, clock: Clock) -> None:
        self.library, self.archive, self.clock = library, archive, clock
        self.revision = 0
        self.ear = Ear(self)
        self.round: AnyRound | None = None
        self._dealt: AnyRound | None = None  # The next round, until `Next` starts it.
        self._disputes: list[Dispute] = []
        self._ballot: Ballot | None = None
        self._outcome: Outcome | None = None
        self._remark: Message | str = ""
        self._leftovers: Leftovers | None = None
        self._was_over = self._was_handing_over = self._has_verdict = False

    @property
    @abstractmethod
    def players(self) -> Sequence[Player]: ...

    @abstractmethod
    def _deal(self) -> AnyRound | None:
        """The next round, or None if there are no more."""

    @abstractmethod
    def _save(self, round_: AnyRound) -> None:
        """Score and store a round that has ended, or take that back if a vote has reopened it."""

    @abstractmethod
    def _complete(self, view: View, viewer: Viewer) -> None:
        """Fill in the part of the view that is the game's or the practice's own."""

    @abstractmethod
    def close(self) -> list[Message | str]:
        """Quit, and wait until all is stored. Returns the lines to leave the players with."""

    @property
    def phase(self) -> Phase:
        if self.round is None:
            return Phase.READY
        if self._ballot:
            return Phase.VOTE
        if self.round.ending:
            return Phase.RESULT
        return Phase.PAUSED if self.round.paused else Phase.ROUND

    @property
    def next_event_at(self) -> float:
        """When `advance` will next have something to do. Infinite if only a command can."""
        if self.round is None or self.round.glass.since is None:
            return math.inf
        due = max(self.round.next_event_at, self.ear.waits_until)
        return self.round.glass.since if self._was_handing_over else due

    def advance(self, now: float) -> None:
        """Do what has come due by `now`: a bot answers, a handover ends or the sand runs out."""
        if self.round is None or now < self.next_event_at:
            return
        answers = len(self.round.attempts)
        self.round.advance(now)
        if len(self.round.attempts) > answers:
            self._answered(self.round)
        self._changed()

    def send(self, command: Command) -> None:
        """Advance to the command's time, and then carry it out or raise CommandError."""
        if not math.isfinite(command.at):
            raise CommandError(Message("A command needs the time at which it was given."))
        command = replace(command, at=min(command.at, self.clock()))
        self.advance(command.at)
        if objection := self._objection(type(command), command.seat):
            raise CommandError(objection)
        self._carry_out(command)
        self._changed()

    def tell(self, remark: Message | None = None) -> None:
        """Show news that no command brought, such as a word that was heard."""
        self._remark = remark or self._remark
        self._changed()

    def deal(self) -> None:
        """Between rounds, do the slow part of `Next` ahead: load the pack and read the history.

        The last round can't be disputed afterwards. Raises UserError if no pack can be dealt.
        """
        if self._dealt is None and self.phase in commands.Next.phases:
            self._dealt = dealt = self._deal()
            self.round, self._outcome = None, None
            self._leftovers = Leftovers(dealt, self.library, self.archive) if dealt else None
            self._changed()

    def view(self, seat: int | None = TABLE, say: Translate = str) -> View:
        """What `seat` may see now. `say` puts each message into words."""
        viewer, round_, phase = Viewer(seat, self.clock(), say), self.round, self.phase
        view: View = {
            "revision": self.revision,
            "phase": phase,
            **self.seat_view(seat, say),
            "spoken": self.spoken,
            "players": [
                player_view(player, self._losses(each), viewer, sits_out=self._sits_out(each))
                for each, player in enumerate(self.players)
            ],
            "round": None,
            "ruling": self._outcome.view(viewer) if self._outcome else None,
            "keep": self._leftovers.offer(viewer) if self._leftovers and not self._ballot else None,
            "remark": say(self._remark),
            "trouble": say(self.archive.trouble or ""),
            "game": None,
            "practice": None,
        }
        if round_:
            hidden = phase in (Phase.PAUSED, Phase.VOTE) or round_.handing_over(viewer.now) > 0
            view["round"] = round_view(round_, viewer, hide_board=hidden)
        self._complete(view, viewer)
        return view

    def seat_view(self, seat: int | None, say: Translate = str) -> SeatView:
        viewer, round_, phase = Viewer(seat, self.clock(), say), self.round, self.phase
        in_phase = (kind for kind in self.accepts if phase in kind.phases)
        own = (each for each in self._disputes if seat in (TABLE, each.challenger))
        return {
            "seat": seat,
            "can": [kind.name for kind in in_phase if not self._objection(kind, seat)],
            "disputes": [dispute_view(round_, each, viewer) for each in own] if round_ else [],
            "vote": self._ballot.view(viewer) if self._ballot else None,
        }

    def _losses(self, seat: int) -> int:
        return 0

    def _sits_out(self, seat: int) -> bool:
        return False

    def _open_disputes(self, round_: AnyRound) -> list[Dispute]:
        return open_disputes(round_)

    def _objection(self, kind: type[Command], seat: int | None) -> Message | None:
        """Why `seat` may not send this kind of command now."""
        if kind not in self.accepts:
            return Message("That is not part of this game.")
        if seat is not TABLE and seat not in range(len(self.players)):
            return Message("There is no such seat at this table.")
        if seat is not TABLE and self.players[seat].bot:
            return Message("{name} is a bot, and plays by itself.", name=self.players[seat].name)
        if objection := checks.against_phase(kind, self.phase):
            return objection
        if self.round and issubclass(kind, commands.TurnCommand):
            return checks.against_turn(kind, seat, self.round, self.clock(), spoken=self.spoken)
        if self._ballot:
            return checks.against_ballot(kind, seat, self._ballot)
        if kind is commands.Dispute and all(each.challenger != seat for each in self._disputes):
            return checks.NOTHING_TO_DISPUTE
        if kind is commands.Remember and not (self._outcome and self._outcome.to_remember):
            return Message("There is no ruling to remember.")
        if kind is commands.KeepWords and not (self._leftovers and self._leftovers.to_keep):
            return Message("There are no words to keep.")
        return None

    def _carry_out(self, command: Command) -> None:
        """The command has passed `_objection`."""
        if isinstance(command, commands.Next):
            self.deal()
            self.round, self._dealt = self._dealt, None
            if self.round:
                self.round.resume(self.clock())
            return
        round_ = self.round
        assert round_ is not None
        match command:
            case commands.Answer():
                round_.answer(round_.turn, command.text, command.at)
                self._answered(round_)
            case commands.TapCard():
                if round_.say_aloud(round_.turn, command.letter, command.at):
                    self.ear.tapped(round_, command.at)
                self._answered(round_)
            case commands.Concede():
                round_.concede(command.at)
            case commands.Pause():
                round_.pause(command.at)
            case commands.Resume() | commands.EndHandover():
                self._outcome = None
                round_.resume(self.clock())
            case commands.Dispute():
                self._ballot, self._outcome = Ballot(round_, self._chosen(round_, command)), None
                round_.pause(command.at)
            case commands.Remember():
                assert self._outcome is not None
                word, self._outcome.to_remember = self._outcome.to_remember, None
                if word and command.keep:
                    self._outcome.lines.append(self._remember_ruling(round_, word))
            case commands.KeepWords() if self._leftovers:
                self._remark = self._leftovers.keep()
            case _:
                assert self._ballot is not None
                self._fill_ballot(self._ballot, command)

    def _chosen(self, round_: AnyRound, command: commands.Dispute) -> Dispute:
        for dispute in self._disputes:
            number = round_.attempts.index(dispute.attempt)
            if (dispute.challenger, number) == (command.seat, command.answer):
                return dispute
        raise CommandError(Message("That answer can't be disputed now."))

    def _fill_ballot(self, ballot: Ballot, command: Command) -> None:
        match command:
            case commands.Withdraw():
                self._ballot = None
            case commands.GiveWord():
                ballot.dispute = with_word(ballot.round, ballot.dispute, command.text)
            case commands.Mean():
                ballot.mean(command.text.strip())
            case commands.Vote(seat=int(seat)):
                ballot.votes[seat] = bool(command.overturn)
        if not ballot.waiting:
            self._ballot = None
            self._outcome = ballot.count(may_remember=self.library.keeps_rulings)
            self._remark = "" if ballot.round.ending else self._outcome.lines[0]
            if ballot.dispute.on_honour and not ballot.dispute.judged.meant:
                # One key answers the referee, and play goes straight on.
                self._outcome, self._remark = None, ""
                ballot.round.resume(self.clock())

    def _remember_ruling(self, round_: AnyRound, word: Attempt) -> Message:
        if word.meant:
            return self.library.remember_meant(round_.deal.vocabulary, word.text, word.meant)
        return self._remember(round_, word.text, word.counts)

    def _remember(self, round_: AnyRound, word: str, accept: bool) -> Message:
        return self.library.remember(round_.deal.vocabulary, word, accept=accept)

    def _answered(self, round_: AnyRound) -> None:
        self._remark = ""
        if round_.paused:  # Only an unsure word of a lone person's stops the sand.
            last = round_.attempts[-1]
            self._ballot = Ballot(round_, Dispute(last, last.seat, last))
        self._has_verdict = True

    def _changed(self) -> None:
        round_ = self.round
        self.revision += 1
        is_over = bool(round_ and round_.ending)
        if round_ and self._leftovers and is_over != self._was_over:
            self._save(round_)
            self._leftovers.note_refusals()
            if is_over:
                self._remark = ""
        self._was_over = is_over
        self._disputes = self._open_disputes(round_) if round_ and not self._ballot else []
        if round_ and self._has_verdict:  # Finding the disputes is the referee's time too.
            round_.judged_at(self.clock())
        self._has_verdict = False
        self._was_handing_over = bool(round_ and round_.handing_over(self.clock()))
