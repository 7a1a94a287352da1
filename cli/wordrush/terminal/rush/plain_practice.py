"""`wordrush practice --plain`."""

from wordcheck.text import counted
from wordrush.rush.round import Ending
from wordrush.terminal.lines import Lines
from wordrush.terminal.rush import reports
from wordrush.terminal.rush.plain import PlainRounds
from wordrush.terminal.rush.practising import PracticeSitting


class PlainPractice(PlainRounds[PracticeSitting]):
    def __init__(self, sitting: PracticeSitting, lines: Lines) -> None:
        super().__init__(sitting, lines)
        self.commands |= {"/end": self._concede, "/add": self._add}
        self.commands |= {"/hint": self._hint, "?": self._hint}

    def run(self) -> None:
        """The first round has been dealt."""
        sitting = self.sitting
        ends = (
            "/hint helps, /end ends the round" if sitting.drill.untimed else "Words win back sand"
        )
        self.say(f"Type a word that starts with a free letter. {ends}. /help lists the commands.")
        try:
            while True:
                self._play()
                sitting.deal()
        except (EOFError, KeyboardInterrupt):
            if sitting.worth_keeping:
                self.round.concede(sitting.clock())
                self._recap()

    def _play(self) -> None:
        sitting = self.sitting
        self.open_round("Daily" if sitting.round.drill.mode.is_daily else "Practice")
        if sitting.remark:
            self.say(sitting.remark)
        if sitting.round.bring_back:
            self.say(f"Shown before, not yet used: {', '.join(sitting.round.bring_back)}")
        while self.round.ending is None:
            self.play_round()
            self._recap()
            self.offer_dispute()
            if sitting.addable():
                self.say("Type /add WORD to add a refused word to your pack.")
            self.say("Press Enter to play again, or type /quit.")
            self.wait_for_enter()

    def _recap(self) -> None:
        sitting = self.sitting
        sitting.save()
        self.say("The sand ran out." if self.round.ending is Ending.SAND else "The round is over.")
        self.say(f"Score: {counted(sitting.round.score, 'word')}")
        self.say(reports.best_line(sitting))
        self.tell_sections(reports.practice_recap(sitting))
        self.tell_trouble()

    def _hint(self, _: str, at: float) -> None:
        self.say("The round is over." if self.round.ending else self.sitting.round.hint())

    def _add(self, word: str, at: float) -> None:
        refused = self.sitting.addable()
        chosen = [each for each in refused if word.casefold() in ("", each.casefold())]
        if self.round.ending is None:
            self.say("Words are added after the round. To have one count now, type /dispute.")
        elif chosen:
            self.say(self.sitting.remember(chosen[-1], accept=True))
        else:
            self.say(f"The refused words that can be added: {', '.join(refused) or 'none'}.")
