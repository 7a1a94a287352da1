"""`wordrush practice` on the full screen."""

from functools import partial

from rich.text import Text

from wordrush.live import commands
from wordrush.live.view import PracticeView
from wordrush.terminal.canvas import side_by_side, text
from wordrush.terminal.rush import board, pieces
from wordrush.terminal.rush.board import Key
from wordrush.terminal.rush.pages import Page, choice_page
from wordrush.terminal.rush.round_screen import RoundScreen
from wordrush.terminal.theme import GOOD, MUTED, SAND

HELP = (
    "Name as many words as you can that fit the category and start with a free letter.",
    "Each puts some sand back, and less as the round goes on.",
    "The card under the hourglass can't be used. No word twice, and no adjectives.",
    "",
    "Tab disputes a verdict, on your honour. Ctrl-G ends the round.",
    "If the referee is unsure of a word, it stops the sand and asks you.",
    "Untimed, ? gives a word's first letters, and then the word, which doesn't score.",
)
MOST_CHOICES = 9


class PracticeScreen(RoundScreen):
    @property
    def practice(self) -> PracticeView:
        assert self.view["practice"] is not None
        return self.view["practice"]

    def on_mount(self) -> None:
        self.open(Page(lambda width: [], []))
        self.call_after_refresh(self._start)  # No sand runs while the terminal is being set up.

    def heading(self) -> str:
        return f"{self.practice['title']} · {self.view['players'][0]['name']}"

    def side(self) -> list[Text]:
        practice = self.practice
        score, best, ahead = practice["score"], practice["best"], practice["beats_best"]
        target = "" if best is None else " · a new best!" if ahead else f" · best {best}"
        rows = pieces.banner(str(score), GOOD if ahead else SAND, board.SIDE_WIDTH)
        rows.append(text(f"Score {score}{target}", "bold"))
        if practice["par"] is not None:
            rows.append(text(f"Par {practice['par']}", MUTED))
        if practice["refill"] is not None:
            rows.append(text(f"Next word: +{practice['refill']:.1f} s", MUTED))
        if practice["bring_back"]:
            rows.append(text("Shown before:", MUTED))
        for word, named in practice["bring_back"].items():
            rows.append(text(f"✓ {word}", GOOD) if named else text(f"· {word}"))
        return rows

    def live_keys(self) -> list[Key]:
        untimed = self.practice["untimed"]
        return [
            Key("enter", "Enter", "answer", self.submit),
            Key("question_mark", "?" if untimed else "", "hint", self._hint),
            Key("tab", "Tab", "dispute", self.dispute),
            Key("ctrl+g", "^G", "end round", self.concede),
            Key("escape,f1", "Esc", "pause, help", partial(self.pause, HELP)),
            Key("", "^C", "quit", self.app.exit),
        ]

    def close_round(self) -> None:
        """The round is stored first, so that no kill can lose a score that was seen."""
        self.live.archive.flush()
        self.view = self.live.view()
        self.show_result()

    def show_result(self) -> None:
        keys = [Key("enter", "Enter", "play again", self._start), *self.dispute_keys()]
        if self.practice["addable"]:
            keys.append(Key("a,A", "A", "add a refused word", self._choose_word))
        self.open(Page(self._recap_rows, [*keys, *self.keep_keys(), self.quit_key]))

    def _start(self) -> None:
        self.start_round(self.go_on)

    def _hint(self) -> None:
        self.remark = str(self.send(commands.AskForHint(0, self.pressed_at)) or "")

    def _choose_word(self) -> None:
        words = [(word, partial(self._add, word)) for word in self.practice["addable"]]
        prompt = f"Which word should count in {self.round['category']['title']} from now on?"
        self.open(choice_page("Add", (), prompt, words[-MOST_CHOICES:], self.show_result))

    def _add(self, word: str) -> None:
        self.send_slow(commands.AddWord(0, self.pressed_at, word), self.show_result)

    def _recap_rows(self, width: int) -> list[Text]:
        recap = self.practice["recap"]
        assert recap is not None
        colour = GOOD if recap["is_best"] else SAND
        large = pieces.banner(str(self.practice["score"]), colour, width // 3)
        left = large[0].cell_len + 3 if large else 1
        told = [
            *board.paragraphs([recap["headline"]], width - left, "bold"),
            *board.paragraphs([recap["best"]], width - left, GOOD if recap["is_best"] else ""),
            *board.paragraphs(self.news(), width - left, SAND),
        ]
        return [
            *(Text(), *side_by_side((large, left), (told, width - left)), Text()),
            *board.sections(recap["sections"], width),
        ]
