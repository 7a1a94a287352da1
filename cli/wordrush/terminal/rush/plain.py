"""A round in plain lines, for screen readers, pipes and tests."""

from collections.abc import Callable, Sequence
from typing import Any

from wordrush.live import TABLE, CommandError, LivePlay, Phase, View, commands
from wordrush.live.checks import NOTHING_TO_DISPUTE
from wordrush.live.view import AnswerView, RoundView, Section
from wordrush.terminal.keyboard import card_letter
from wordrush.terminal.lines import Lines, TypedLine
from wordrush.terminal.rush.listener import Listener
from wordrush.terminal.rush.names import COMMANDS, command_for
from wordrush.terminal.rush.plain_votes import PlainVote
from wordrush.terminal.sleep import SleepWatch
from wordrush.terminal.words import tr, worded

# An Enter pressed at a terminal this soon after a round was meant for that round.
LATE_KEYS = 0.5
# Seconds between looks at the clock, to notice that the computer has been asleep.
HEARTBEAT = 0.25


class PlainRounds:
    """Quitting, like the end of input, raises EOFError."""

    def __init__(self, live: LivePlay[Any], lines: Lines, listener: Listener | None = None) -> None:
        self.listener = listener
        self._heard_told: set[int] = set()
        self.live, self.lines, self.say = live, lines, lines.say
        self.commands: dict[str, Callable[[str, float], None]] = {
            "/dispute": self._dispute,
            "/meant": self._meant,
            "/keep": self._keep,
            "/concede": self._concede,
            "/hint": self._hint,
            "?": self._hint,
            "/board": self._board,
            "/pause": self._pause,
            "/help": self._help,
            "/quit": self._quit,
        }
        self.sleep_watch = SleepWatch()
        self._trouble_told = self._remark_told = ""
        self._answers_told = 0
        self._handing_over = False

    @property
    def view(self) -> View:
        return self.live.view(say=worded)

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
            self.say(worded(error))
            return False
        self.sleep_watch.note(self.live.clock())
        return True

    def tell_deal(self, heading: str) -> None:
        round_, self._answers_told = self.round, 0
        self.say(f"{heading}: {round_['category']['title']}. {round_['category']['scope']}".strip())
        self.tell_letters()
        self._heard_told.clear()
        if self.listener and self.view["spoken"]:
            self.say(tr("The microphone is on."))
        elif self.listener:
            self.say(tr("The microphone is on. To speak a word, press Enter first."))
        if round_["warning"]:
            self.say(tr("Warning: {warning}", warning=round_["warning"]))
        self.tell_trouble()

    def tell_letters(self) -> None:
        self.say(tr("Letters: {letters}", letters=" ".join(self.round["letters"] or ())))

    def turn_has_changed(self, answers: Sequence[AnswerView]) -> bool:
        return any(answer["counts"] for answer in answers)

    def tell_remark(self) -> None:
        remark = self.view["remark"]
        if remark and remark not in self._remark_told:
            self.say(remark)
        self._remark_told = remark

    def offer_to_keep(self) -> bool:
        keep = self.view["keep"]
        if keep:
            self.say(
                tr(
                    "{question} Type /keep. They are: {words}.",
                    question=keep["prompt"],
                    words=", ".join(keep["words"]),
                )
            )
        return bool(keep)

    def play_round(self) -> None:
        """Take lines until the round ends."""
        live = self.live
        while live.phase is Phase.ROUND:
            line = self.lines.read(min(live.next_event_at - live.clock(), HEARTBEAT))
            if (asleep_at := self.sleep_watch.fell_asleep_at(live.clock())) is not None:
                self._wake(asleep_at)
                if self.lines.typed:  # A key that woke the computer is no answer.
                    continue
            revision = live.revision
            if self.listener:
                self._listen(self.listener, line)
            live.advance(line.at if line else live.clock())
            if live.revision != revision:
                self._tell_news()
            while line and line.text and live.phase is Phase.ROUND:
                self._take(line)
                self._tell_news()
                line = self._ask_on_honour()
        live.archive.flush()  # Whoever reads of the result can then rely on its being kept.

    def wait_for_enter(self, timeout: float | None = None) -> None:
        """Between rounds. Also returns if a dispute reopens the round, or after `timeout`."""
        ended = self.live.clock()
        while self.live.phase is Phase.RESULT and (line := self.lines.read(timeout)):
            if self._command(line):
                continue
            if line.text:
                self.say(tr("Too late: the round is over. Press Enter to go on."))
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
            self.say(tr("Warning: {warning}", warning=trouble))
        self._trouble_told = trouble

    def tell_turn(self) -> None:
        round_ = self.round
        name, seconds = self.name(round_["turn"]), round_["glass"]["seconds_left"]
        self._handing_over = round_["free"] is None
        if round_["free"] is None:
            self.say(tr("Pass the keyboard to {name}.", name=name))
        else:
            sand = "" if seconds is None else ", " + tr("{seconds:.1f} s", seconds=seconds)
            self.say(
                tr(
                    "{name}'s turn{sand}. Free letters: {free}",
                    name=name,
                    sand=sand,
                    free=" ".join(round_["free"]),
                )
            )

    def offer_dispute(self) -> bool:
        disputes = self.view["disputes"]
        if disputes:
            text = disputes[0]["text"]
            word = tr("“{text}”", text=text) if text else tr("the last word")
            self.say(tr("Type /dispute to put {word} to the vote.", word=word))
        return bool(disputes)

    def _listen(self, listener: Listener, line: TypedLine | None) -> None:
        if line and not line.text:
            listener.speak(self.live, line.at)
        listener.poll(self.live)
        self.tell_remark()
        for answer in self.round["answers"]:
            if answer["heard"] and answer["number"] not in self._heard_told:
                self._heard_told.add(answer["number"])
                self.say(f"{self.name(answer['seat'])}: {answer['message']}")

    def _take(self, line: TypedLine) -> None:
        if self._command(line):
            return
        if self.view["spoken"]:
            letter = card_letter(line.text, self.round["letters"] or ())
            self.send(commands.TapCard(self.typist, line.at, letter))
        else:
            self.send(commands.Answer(self.typist, line.at, line.text))

    def _command(self, line: TypedLine) -> bool:
        name, _, argument = line.text.partition(" ")
        if command := self.commands.get(command_for(name)):
            command(argument.strip(), line.at)
        elif name.startswith("/"):
            self._help("", line.at)
        else:
            return False
        return True

    def _tell_news(self) -> None:
        round_ = self.round
        new, self._answers_told = round_["answers"][self._answers_told :], len(round_["answers"])
        for answer in new:
            outcome = tr("accepted") if answer["counts"] else tr("refused")
            outcome = tr("unsure") if answer["unsure"] or self.view["vote"] else outcome
            why = tr("The sand is stopped.") if self.view["vote"] else answer["message"]
            said = " " + tr("“{text}”", text=answer["text"][:40]) if answer["text"] else ""
            self.say(f"{self.name(answer['seat'])}:{said} {outcome}. {why}")
        handed_over = self._handing_over and round_["free"] is not None
        if handed_over or self.turn_has_changed(new):
            self.tell_turn()

    def _dispute(self, about: str, at: float, meant: str = "") -> None:
        disputes = [
            each
            for each in self.view["disputes"]
            if about.casefold()
            in ("", each["text"].casefold(), self.name(each["challenger"]).casefold())
        ]
        if not disputes:
            self.say(worded(NOTHING_TO_DISPUTE))
        elif self.send(commands.Dispute(disputes[0]["challenger"], at, disputes[0]["answer"])):
            self.say(tr("The hourglass lies on its side."))
            if meant and not self.send(commands.Mean(TABLE, at, meant)):
                self.send(commands.Withdraw(TABLE, at))
            PlainVote(self).hold()
            self._resume()

    def _meant(self, word: str, at: float) -> None:
        if word:
            self._dispute("", at, word)
        else:
            self.say(tr("After a misspelt word is refused, give the right one: /meant lettuce."))

    def _ask_on_honour(self) -> TypedLine | None:
        if self.live.phase is not Phase.VOTE:
            return None
        played_on = PlainVote(self).hold()
        if self.view["ruling"]:
            self._resume()
        else:
            self.say(self.round["answers"][-1]["message"])
            self.tell_turn()
        return played_on

    def _keep(self, _: str, at: float) -> None:
        if self.send(commands.KeepWords(TABLE, at)):
            self.say(self.view["remark"])

    def _wake(self, asleep_at: float) -> None:
        self.send(commands.Pause(TABLE, asleep_at))
        self.say(tr("The computer was asleep, so the sand was stopped."))
        if self.lines.typed:
            self.lines.ask(tr("Paused. Press Enter to go on."))
        self._resume()

    def _resume(self) -> None:
        if self.live.phase is Phase.PAUSED:
            self.send(commands.Resume(TABLE, self.live.clock()))
            self.tell_turn()

    def _concede(self, _: str, at: float) -> None:
        self.send(commands.Concede(self.typist, at))

    def _hint(self, _: str, at: float) -> None:
        if self.send(commands.AskForHint(self.typist, at)):
            self.say(self.view["remark"])

    def _board(self, _: str, at: float) -> None:
        said = ", ".join(self.round["said"]) or tr("nothing yet")
        self.say(tr("{title}. Said: {said}.", title=self.round["category"]["title"], said=said))
        if self.live.phase is Phase.ROUND:
            self.tell_turn()

    def _pause(self, _: str, at: float) -> None:
        if self.send(commands.Pause(TABLE, at)):
            self.lines.ask(tr("Paused. Press Enter to go on."))
            self._resume()

    def _help(self, _: str, at: float) -> None:
        names = (worded(COMMANDS.get(name, name)) for name in self.commands if name[0] == "/")
        self.say(tr("Commands: {names}.", names=", ".join(names)))

    def _quit(self, _: str, at: float) -> None:
        raise EOFError
