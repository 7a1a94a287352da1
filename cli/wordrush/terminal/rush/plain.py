"""A round in plain lines, for screen readers, pipes and tests."""

import math
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from wordrush.rush.round import Round
from wordrush.terminal.lines import Lines, TypedLine
from wordrush.terminal.rush.hearing import NOTHING_TO_DISPUTE, YES, Kind, Question, hear
from wordrush.terminal.rush.reports import Section, verdict_line
from wordrush.terminal.rush.sitting import Sitting

# An Enter pressed at a terminal this soon after a round was meant for that round.
LATE_KEYS = 0.5

AnySitting = TypeVar("AnySitting", bound=Sitting[Any])


class PlainRounds(Generic[AnySitting]):
    """Quitting, like the end of input, raises EOFError."""

    def __init__(self, sitting: AnySitting, lines: Lines) -> None:
        self.sitting, self.lines, self.say = sitting, lines, lines.say
        self.commands: dict[str, Callable[[str, float], None]] = {
            "/dispute": self._dispute,
            "/concede": self._concede,
            "/board": self._board,
            "/pause": self._pause,
            "/help": self._help,
            "/quit": self._quit,
        }
        self._told = ""
        self._reported = 0

    @property
    def round(self) -> Round:
        round_: Round = self.sitting.round
        return round_

    def open_round(self, heading: str) -> None:
        vocabulary, self._reported = self.round.deal.vocabulary, 0
        self.say(f"{heading}: {vocabulary.title}. {vocabulary.scope}".strip())
        self.say(f"Letters: {' '.join(self.round.deal.letters)}")
        if self.round.deal.warning:
            self.say(f"Warning: {self.round.deal.warning}")
        self.tell_trouble()

    def play_round(self) -> None:
        """Run the sand until the round ends."""
        round_, clock = self.round, self.sitting.clock
        round_.resume()
        self._tell_turn()
        while round_.ending is None:
            wait = round_.next_event_at - clock()
            line = self.lines.read(None if math.isinf(wait) else wait)
            round_.advance(line.at if line else clock())
            self._tell_verdicts()
            if line and line.text and round_.ending is None:
                self._take(line)
                self._tell_verdicts()

    def wait_for_enter(self, timeout: float | None = None) -> None:
        """Between rounds. Also returns if a dispute reopens the round, or after `timeout`."""
        ended = self.sitting.clock()
        while self.round.ending and (line := self.lines.read(timeout)):
            if self._command(line):
                continue
            if line.text:
                self.say("Too late: the round is over. Press Enter to go on.")
            elif not self.lines.typed or line.at > ended + LATE_KEYS:
                return

    def tell_sections(self, sections: Sequence[Section]) -> None:
        for section in sections:
            if len(section.lines) == 1:
                self.say(f"{section.title}: {section.lines[0]}")
            else:
                self.say("\n  ".join([f"{section.title}:", *section.lines]))

    def tell_trouble(self) -> None:
        if self.sitting.trouble not in ("", self._told):
            self.say(f"Warning: {self.sitting.trouble}")
        self._told = self.sitting.trouble

    def offer_dispute(self) -> bool:
        disputes = self.sitting.disputes()
        if disputes:
            self.say(f"Type /dispute to put “{disputes[0].attempt.text}” to the vote.")
        return bool(disputes)

    def _take(self, line: TypedLine) -> None:
        round_ = self.round
        if self._command(line):
            return
        if round_.turn not in round_.people:
            self.say(f"Wait: it is {round_.name(round_.turn)}'s turn.")
        elif self.sitting.spoken:
            round_.say_aloud(line.text, line.at)
        else:
            round_.answer(line.text, line.at)

    def _command(self, line: TypedLine) -> bool:
        name, _, argument = line.text.partition(" ")
        if name.lower() in self.commands:
            self.commands[name.lower()](argument.strip(), line.at)
        elif name.startswith("/"):
            self._help("", line.at)
        else:
            return False
        return True

    def _tell_verdicts(self) -> None:
        for attempt in self.round.attempts[self._reported :]:
            self.say(verdict_line(self.round, attempt))
            if attempt.counts:
                self._tell_turn()
        self._reported = len(self.round.attempts)

    def _tell_turn(self) -> None:
        round_ = self.round
        name = round_.name(round_.turn)
        if round_.handing_over:
            self.say(f"Pass the keyboard to {name}.")
            self._hand_over()
        seconds = round_.glass.seconds_left(self.sitting.clock())
        sand = "" if math.isinf(seconds) else f", {seconds:.1f} s"
        self.say(f"{name}'s turn{sand}. Free letters: {' '.join(round_.free_letters)}")

    def _hand_over(self) -> None:
        while wait := self.round.handing_over:
            line = self.lines.read(wait)
            if line and line.text:
                self.say("Wait for the letters.")

    def _dispute(self, about: str, at: float) -> None:
        round_, about = self.round, about.casefold()
        round_.pause(at)
        disputes = [
            dispute
            for dispute in self.sitting.disputes()
            if about
            in ("", dispute.attempt.text.casefold(), round_.name(dispute.challenger).casefold())
        ]
        if not disputes:
            self.say(NOTHING_TO_DISPUTE)
            round_.resume()
            return
        self.say("The hourglass lies on its side.")
        was_over = round_.ending is not None
        hearing, told = hear(self.sitting, disputes[:1]), list[str]()
        try:
            question = next(hearing)
            while True:
                self._tell_new(question.facts, told)
                question = hearing.send(self._ask(question))
        except StopIteration as end:
            self._tell_new(end.value, told)
        if not was_over:
            round_.resume()
            self._tell_turn()

    def _tell_new(self, facts: Sequence[str], told: list[str]) -> None:
        for fact in facts:
            if fact not in told:
                told.append(fact)
                self.say(fact)

    def _ask(self, question: Question) -> str:
        if question.kind is Kind.YES_NO:
            return YES if self.lines.confirm(question.prompt) else "n"
        return self.lines.ask(question.prompt)

    def _concede(self, _: str, at: float) -> None:
        if self.round.turn in self.round.people:
            self.round.concede(at)
        else:
            self.say("You can concede only on your own turn.")

    def _board(self, _: str, at: float) -> None:
        said = ", ".join(word.word for word in self.round.words) or "nothing yet"
        self.say(f"{self.round.deal.vocabulary.title}. Said: {said}.")
        if self.round.ending is None:
            self._tell_turn()

    def _pause(self, _: str, at: float) -> None:
        self.round.pause(at)
        if self.round.paused:
            self.lines.ask("Paused. Press Enter to go on.")
            self.round.resume()
            self._tell_turn()

    def _help(self, _: str, at: float) -> None:
        self.say(f"Commands: {', '.join(name for name in self.commands if name[0] == '/')}.")

    def _quit(self, _: str, at: float) -> None:
        raise EOFError
