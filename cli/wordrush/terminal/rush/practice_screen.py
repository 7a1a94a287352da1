"""`wordrush practice` on the full screen."""

from functools import partial

from rich.text import Text

from wordcheck.text import counted
from wordrush.rush.practice import Mode
from wordrush.terminal.canvas import side_by_side, text
from wordrush.terminal.rush import board, pieces, reports
from wordrush.terminal.rush.board import Key
from wordrush.terminal.rush.hearing import Kind, Question
from wordrush.terminal.rush.pages import Page
from wordrush.terminal.rush.practising import PracticeSitting
from wordrush.terminal.rush.rounds import RoundScreen
from wordrush.terminal.theme import GOOD, MUTED, SAND

HELP = (
    "Name as many words as you can that fit the category and start with a free letter.",
    "Each puts some sand back, and less as the round goes on.",
    "The card under the hourglass can't be used. No word twice, and no adjectives.",
    "",
    "Tab disputes a verdict, on your honour. Ctrl-G ends the round.",
    "Untimed, ? gives a word's first letters, and then the word, which doesn't score.",
)
TITLES = {
    Mode.PRACTICE: "Practice",
    Mode.DAILY: "Daily",
    Mode.DAILY_AGAIN: "Daily, again",
    Mode.WEAK: "Weak spots",
}
MOST_CHOICES = 9


class PracticeScreen(RoundScreen[PracticeSitting]):
    """The first round has been dealt."""

    def on_mount(self) -> None:
        self.open(Page(lambda width: [], []))
        self.call_after_refresh(self._start)  # No sand runs while the terminal is being set up.

    def heading(self) -> str:
        drill = self.sitting.round.drill
        return f"{TITLES[drill.mode]} · {drill.player}"

    def side(self) -> list[Text]:
        round_, best = self.sitting.round, self.sitting.best
        ahead = best is not None and round_.counts_for_best and round_.score > best
        target = "" if best is None else " · a new best!" if ahead else f" · best {best}"
        rows = pieces.banner(str(round_.score), GOOD if ahead else SAND, board.SIDE_WIDTH)
        rows.append(text(f"Score {round_.score}{target}", "bold"))
        if not round_.drill.untimed:
            rows.append(text(f"Next word: +{round_.refill(len(round_.words)):.1f} s", MUTED))
        if round_.bring_back:
            named = {word.entry for word in round_.words}
            rows.append(text("Shown before:", MUTED))
            rows += [
                text(f"✓ {w}", GOOD) if w in named else text(f"· {w}") for w in round_.bring_back
            ]
        return rows

    def live_keys(self) -> list[Key]:
        untimed = self.sitting.round.drill.untimed
        return [
            Key("enter", "Enter", "answer", self.submit),
            Key("question_mark", "?" if untimed else "", "hint", self._hint),
            Key("tab", "Tab", "dispute", self.dispute),
            Key("ctrl+g", "^G", "end round", self.concede),
            Key("escape,f1", "Esc", "pause, help", partial(self.pause, HELP)),
            Key("", "^C", "quit", self.app.exit),
        ]

    def show_result(self, news: str = "") -> None:
        keys = [Key("enter", "Enter", "play again", self._again), *self.dispute_keys()]
        if self.sitting.addable():
            keys.append(Key("a,A", "A", "add a refused word", self._choose_word))
        self.open(Page(partial(self._recap_rows, news), [*keys, self.quit_key]))

    def _start(self) -> None:
        self.start_round()
        self.remark = self.sitting.remark

    def _again(self) -> None:
        self.sitting.deal()
        self._start()

    def _hint(self) -> None:
        self.remark = self.sitting.round.hint()

    def _choose_word(self) -> None:
        words = self.sitting.addable()[-MOST_CHOICES:]

        def add(choice: str) -> None:
            self.show_result(self.sitting.remember(words[int(choice) - 1], accept=True))

        prompt = f"Which word should count in {self.round.deal.vocabulary.title} from now on?"
        self.ask("Add", Question(Kind.CHOICE, prompt, options=words), add)

    def _recap_rows(self, news: str, width: int) -> list[Text]:
        round_, best = self.sitting.round, self.sitting.best
        record = round_.counts_for_best and round_.score > (best or 0)
        large = pieces.banner(str(round_.score), GOOD if record else SAND, width // 3)
        left = large[0].cell_len + 3 if large else 1
        score = f"{counted(round_.score, 'word')} in {round_.deal.vocabulary.title}"
        told = [
            *board.paragraphs([score], width - left, "bold"),
            *board.paragraphs([reports.best_line(self.sitting)], width - left, GOOD * record),
            *board.paragraphs([news], width - left, SAND),
        ]
        return [
            *(Text(), *side_by_side((large, left), (told, width - left)), Text()),
            *board.sections(reports.practice_recap(self.sitting), width),
        ]
