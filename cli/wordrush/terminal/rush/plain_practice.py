"""`wordrush practice --plain`."""

from collections.abc import Sequence

from wordrush.live import TABLE, LivePractice, Phase, commands
from wordrush.live.view import AnswerView, PracticeView
from wordrush.rush import Mode
from wordrush.terminal.lines import Lines
from wordrush.terminal.rush.listener import Listener
from wordrush.terminal.rush.plain import PlainRounds
from wordrush.terminal.words import tr


class PlainPractice(PlainRounds):
    def __init__(self, live: LivePractice, lines: Lines, listener: Listener | None = None) -> None:
        super().__init__(live, lines, listener)
        self._has_letters = live.has_letters
        self.commands |= {"/end": self._concede, "/add": self._add}

    @property
    def practice(self) -> PracticeView:
        practice = self.view["practice"]
        assert practice is not None
        return practice

    def run(self) -> None:
        untimed = self.practice["untimed"]
        ends = tr("/hint helps, /end ends the round.") if untimed else tr("Words win back sand.")
        how = tr("Type a word that starts with a free letter.")
        how = how if self._has_letters else tr("Type one word a line.")
        self.say(tr("{how} /help lists the commands.", how=f"{how} {ends}"))
        try:
            while True:
                self._play()
        except (EOFError, KeyboardInterrupt):
            was_over = self.round["ending"] if self.view["round"] else None
            self.live.close()
            if not was_over:
                self._recap()
        finally:
            self.live.close()  # Even if the terminal has gone, and printing has failed.

    def _play(self) -> None:
        self.send(commands.Next(TABLE, self.live.clock()))
        self.tell_deal(tr("Daily") if self.practice["is_daily"] else tr("Practice"))
        if (par := self.practice["par"]) is not None:
            self.say(tr("Par: {par}", par=par))
        self.tell_remark()
        if words := self.practice["bring_back"]:
            self.say(tr("Shown before, not yet used: {words}", words=", ".join(words)))
        self.tell_turn()
        while self.live.phase is Phase.ROUND:
            self.play_round()
            self._recap()
            self.offer_dispute()
            self.offer_to_keep()
            if self.practice["addable"]:
                self.say(tr("Type /add WORD to add a refused word to your pack."))
            self.say(tr("Press Enter to play again, or type /quit."))
            self.wait_for_enter()

    def _recap(self) -> None:
        if recap := self.practice["recap"]:
            self.say(recap["why"])
            self.say(tr("Score: {score}", score=recap["score"]))
            if recap["best"]:
                self.say(recap["best"])
            self.tell_sections(recap["sections"])
            self.tell_trouble()

    def tell_letters(self) -> None:
        if not self.practice["task"]:
            super().tell_letters()

    def tell_turn(self) -> None:
        task, seconds = self.practice["task"], self.round["glass"]["seconds_left"]
        if task is None:
            super().tell_turn()
        elif not self.round["ending"]:
            sand = "" if seconds is None else tr("{seconds:.1f} s", seconds=seconds)
            facts = ", ".join(filter(None, [task["progress"], sand]))
            self.say(f"{task['lead']}: {task['text']}" + (f" ({facts})" if facts else ""))

    def turn_has_changed(self, answers: Sequence[AnswerView]) -> bool:
        """In a drill, a wrong answer brings the next question too."""
        return bool(answers) if self._is_drill else super().turn_has_changed(answers)

    @property
    def _is_drill(self) -> bool:
        return self.practice["mode"] == Mode.MEANINGS

    def _hint(self, _: str, at: float) -> None:
        super()._hint(_, at)
        if self._is_drill:
            self.tell_turn()

    def _add(self, word: str, at: float) -> None:
        refused = self.practice["addable"]
        chosen = [each for each in refused if word.casefold() in ("", each.casefold())]
        if self.live.phase is Phase.ROUND:
            self.say(tr("Words are added after the round. To have one count now, type /dispute."))
        elif not chosen:
            words = ", ".join(refused) or tr("none")
            self.say(tr("The refused words that can be added: {words}.", words=words))
        elif self.send(commands.AddWord(self.typist, at, chosen[-1])):
            self.say(self.view["remark"])
