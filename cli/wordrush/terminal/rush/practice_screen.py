"""`wordrush practice` on the full screen."""

from functools import partial

from rich.text import Text

from wordcheck.messages import Message
from wordrush.live import commands
from wordrush.live.view import PracticeView
from wordrush.rush import Mode
from wordrush.terminal.canvas import side_by_side, text
from wordrush.terminal.rush import board, pieces
from wordrush.terminal.rush.board import Key
from wordrush.terminal.rush.pages import Page, choice_page
from wordrush.terminal.rush.round_screen import RoundScreen
from wordrush.terminal.theme import GOOD, MUTED, SAND
from wordrush.terminal.words import tr, worded

HELP = (
    Message("Name as many words as you can that fit the category and start with a free letter."),
    Message("Each puts some sand back, and less as the round goes on."),
    Message("The card under the hourglass can't be used. No word twice, and no adjectives."),
    "",
    Message("Tab disputes a verdict, on your honour. Ctrl-G ends the round."),
    Message("If the referee is unsure of a word, it stops the sand and asks you."),
    Message("Untimed, ? gives a word's meaning or first letters, then the word, for no score."),
)
LIST_HELP = (Message("Name as many of the list's words as you can, in any order."), *HELP[3:])
MEANINGS_HELP = (
    Message("Type the word for each meaning. It scores if it is right the first time."),
    Message("A word that you miss comes back until you have it."),
    "",
    Message("? gives its first letters, and then the word. Ctrl-G ends the round."),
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
        told = [tr("Score {score}", score=score)]
        if best is not None:
            told.append(tr("a new best!") if ahead else tr("best {best}", best=best))
        rows = pieces.banner(str(score), GOOD if ahead else SAND, board.SIDE_WIDTH)
        rows.append(text(" · ".join(told), "bold"))
        if practice["par"] is not None:
            rows.append(text(tr("Par {par}", par=practice["par"]), MUTED))
        if practice["refill"] is not None:
            rows.append(text(tr("Next word: +{seconds:.1f} s", seconds=practice["refill"]), MUTED))
        if practice["bring_back"]:
            rows.append(text(tr("Shown before:"), MUTED))
        for word, named in practice["bring_back"].items():
            rows.append(text(f"✓ {word}", GOOD) if named else text(f"· {word}"))
        return rows

    def live_keys(self) -> list[Key]:
        untimed, can_speak = self.practice["untimed"], self.listener and not self.typed
        is_drill = self.practice["mode"] == Mode.MEANINGS
        help_text = MEANINGS_HELP if is_drill else LIST_HELP if self.practice["task"] else HELP
        return [
            Key("enter", "Enter", tr("answer"), self.submit),
            *([Key("space", tr("Space"), tr("speak"), self._speak)] if can_speak else []),
            Key("question_mark", "?" if untimed else "", tr("hint"), self.hint),
            Key("tab", "" if is_drill else "Tab", tr("dispute"), self.dispute),
            Key("ctrl+g", "^G", tr("end round"), self.concede),
            Key(
                "escape,f1",
                "Esc",
                tr("pause, help"),
                partial(self.pause, [worded(line) for line in help_text]),
            ),
            Key("", "^C", tr("quit"), self.app.exit),
        ]

    def close_round(self) -> None:
        """The round is stored first, so that no kill can lose a score that was seen."""
        self.live.archive.flush()
        self.view = self.live.view(say=worded)
        self.show_result()

    def show_result(self) -> None:
        keys = [Key("enter", "Enter", tr("play again"), self._start), *self.dispute_keys()]
        if self.practice["addable"]:
            keys.append(Key("a,A", "A", tr("add a refused word"), self._choose_word))
        self.open(Page(self._recap_rows, [*keys, *self.keep_keys(), self.quit_key]))

    def _start(self) -> None:
        self.start_round(self.go_on)

    def _speak(self) -> None:
        assert self.listener is not None
        self.remark = ""
        self.listener.speak(self.live, self.pressed_at)

    def _choose_word(self) -> None:
        words = [(word, partial(self._add, word)) for word in self.practice["addable"]]
        prompt = tr(
            "Which word should count in {title} from now on?", title=self.round["category"]["title"]
        )
        self.open(choice_page(tr("Add"), (), prompt, words[-MOST_CHOICES:], self.show_result))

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
