"""A round in plain lines, for screen readers, pipes and tests."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from wordrush.live import TABLE, CommandError, LivePlay, Phase, View, commands
from wordrush.live.checks import NOTHING_TO_DISPUTE
from wordrush.live.view import RoundView, Section
from wordrush.terminal.lines import Lines, TypedLine

# An Enter pressed at a terminal this soon after a round was meant for that round.
LATE_KEYS = 0.5


class PlainRounds:
    """Quitting, like the end of input, raises EOFError."""

    def __init__(self, live: LivePlay[Any], lines: Lines) -> None:
        self.live, self.lines, self.say = live, lines, lines.say
        self.commands: dict[str, Callable[[str, float], None]] = {
            "/dispute": self._dispute,
            "/concede": self._concede,
            "/board": self._board,
            "/pause": self._pause,
            "/help": self._help,
            "/quit": self._quit,
        }
        self._trouble_told = ""
        self._answers_told = 0
        self._handing_over = False

    @property
    def view(self) -> View:
        return self.live.view()

    @property
    def round(self) -> RoundView:
        round_ = self.view["round"]
        assert round_ is not None
        return round_

    def name(self, seat: int) -> str:
        return self.view["players"][seat]["name"]

    @property
    def typist(self) -> int | None:
        """The seat that a line comes from. On a bot's turn, it is the table's."""
        turn = self.round["turn"]
        return TABLE if self.view["players"][turn]["bot"] else turn

    def send(self, command: commands.Command) -> bool:
        """If the command is refused, this says why and returns False."""
        try:
            self.live.send(command)
        except CommandError as error:
            self.say(str(error))
            return False
        return True

    def tell_deal(self, heading: str) -> None:
        round_, self._answers_told = self.round, 0
        self.say(f"{heading}: {round_['category']['title']}. {round_['category']['scope']}".strip())
        self.say(f"Letters: {' '.join(round_['letters'] or ())}")
        if round_["warning"]:
            self.say(f"Warning: {round_['warning']}")
        self.tell_trouble()

    def play_round(self) -> None:
        """Take lines until the round ends."""
        live = self.live
        while live.phase is Phase.ROUND:
            wait = live.next_event_at - live.clock()
            line = self.lines.read(None if math.isinf(wait) else wait)
            live.advance(line.at if line else live.clock())
            self._tell_news()
            if line and line.text and live.phase is Phase.ROUND:
                self._take(line)
                self._tell_news()
        live.archive.flush()  # Whoever reads of the result can then rely on its being kept.

    def wait_for_enter(self, timeout: float | None = None) -> None:
        """Between rounds. Also returns if a dispute reopens the round, or after `timeout`."""
        ended = self.live.clock()
        while self.live.phase is Phase.RESULT and (line := self.lines.read(timeout)):
            if self._command(line):
                continue
            if line.text:
                self.say("Too late: the round is over. Press Enter to go on.")
            elif not self.lines.typed or line.at > ended + LATE_KEYS:
                return

    def tell_sections(self, sections: Sequence[Section]) -> None:
        for section in sections:
            if len(section["lines"]) == 1:
                self.say(f"{section['title']}: {section['lines'][0]}")
            else:
                self.say("\n  ".join([f"{section['title']}:", *section["lines"]]))

    def tell_trouble(self) -> None:
        trouble = self.view["trouble"]
        if trouble not in ("", self._trouble_told):
            self.say(f"Warning: {trouble}")
        self._trouble_told = trouble

    def tell_turn(self) -> None:
        round_ = self.round
        name, seconds = self.name(round_["turn"]), round_["glass"]["seconds_left"]
        self._handing_over = round_["free"] is None
        if round_["free"] is None:
            self.say(f"Pass the keyboard to {name}.")
        else:
            sand = "" if seconds is None else f", {seconds:.1f} s"
            self.say(f"{name}'s turn{sand}. Free letters: {' '.join(round_['free'])}")

    def offer_dispute(self) -> bool:
        disputes = self.view["disputes"]
        if disputes:
            self.say(f"Type /dispute to put “{disputes[0]['text']}” to the vote.")
        return bool(disputes)

    def _take(self, line: TypedLine) -> None:
        if not self._command(line):
            kind = commands.TapCard if self.view["spoken"] else commands.Answer
            self.send(kind(self.typist, line.at, line.text))

    def _command(self, line: TypedLine) -> bool:
        name, _, argument = line.text.partition(" ")
        if name.lower() in self.commands:
            self.commands[name.lower()](argument.strip(), line.at)
        elif name.startswith("/"):
            self._help("", line.at)
        else:
            return False
        return True

    def _tell_news(self) -> None:
        round_ = self.round
        new, self._answers_told = round_["answers"][self._answers_told :], len(round_["answers"])
        for answer in new:
            outcome = "accepted" if answer["counts"] else "refused"
            said = f" “{answer['text'][:40]}”" if answer["text"] else ""
            self.say(f"{self.name(answer['seat'])}:{said} {outcome}. {answer['message']}")
        handed_over = self._handing_over and round_["free"] is not None
        if handed_over or any(answer["counts"] for answer in new):
            self.tell_turn()

    def _dispute(self, about: str, at: float) -> None:
        disputes = [
            each
            for each in self.view["disputes"]
            if about.casefold()
            in ("", each["text"].casefold(), self.name(each["challenger"]).casefold())
        ]
        if not disputes:
            self.say(str(NOTHING_TO_DISPUTE))
        elif self.send(commands.Dispute(disputes[0]["challenger"], at, disputes[0]["answer"])):
            self.say("The hourglass lies on its side.")
            self._hold_vote()
            self._resume()

    def _hold_vote(self) -> None:
        clock, told = self.live.clock, list[str]()

        def tell_once(lines: Sequence[str]) -> None:
            for line in lines:
                if line not in told:
                    told.append(line)
                    self.say(line)

        while vote := self.view["vote"]:
            tell_once(vote["facts"])
            if vote["word_prompt"]:
                word = self.lines.ask(vote["word_prompt"])
                self.send(commands.GiveWord(TABLE, clock(), word))
            else:
                overturn = self.lines.confirm(vote["waiting"][0]["prompt"])
                self.send(commands.Vote(vote["waiting"][0]["seat"], clock(), overturn))
        while ruling := self.view["ruling"]:
            tell_once(ruling["lines"])
            if not ruling["remember_prompt"]:
                return
            keep = self.lines.confirm(ruling["remember_prompt"])
            self.send(commands.Remember(TABLE, clock(), keep))

    def _resume(self) -> None:
        if self.live.phase is Phase.PAUSED:
            self.send(commands.Resume(TABLE, self.live.clock()))
            self.tell_turn()

    def _concede(self, _: str, at: float) -> None:
        self.send(commands.Concede(self.typist, at))

    def _board(self, _: str, at: float) -> None:
        said = ", ".join(self.round["said"]) or "nothing yet"
        self.say(f"{self.round['category']['title']}. Said: {said}.")
        if self.live.phase is Phase.ROUND:
            self.tell_turn()

    def _pause(self, _: str, at: float) -> None:
        if self.send(commands.Pause(TABLE, at)):
            self.lines.ask("Paused. Press Enter to go on.")
            self._resume()

    def _help(self, _: str, at: float) -> None:
        self.say(f"Commands: {', '.join(name for name in self.commands if name[0] == '/')}.")

    def _quit(self, _: str, at: float) -> None:
        raise EOFError
