"""`wordrush play` on the full screen."""

from collections import Counter
from functools import partial

from rich.text import Text

from wordrush.rush.round import Ending, Round
from wordrush.terminal.canvas import centred, side_by_side, text, wrapped
from wordrush.terminal.rush import board, pieces, reports
from wordrush.terminal.rush.board import Key
from wordrush.terminal.rush.hearing import Kind, Question
from wordrush.terminal.rush.pages import Page
from wordrush.terminal.rush.reports import Section
from wordrush.terminal.rush.rounds import FRAME, RoundScreen
from wordrush.terminal.rush.sitting import GameSitting
from wordrush.terminal.theme import BAD, GOOD, MUTED, SAND

HANDOVER = 2.0
# An Enter this soon after an answer is the same player's, pressed twice.
DOUBLE_PRESS = 0.4
PAWNS_WIDTH = 32

RULES = (
    "Name a word that fits the category and starts with a free letter.",
    "That flips the hourglass: the next player gets the sand that had run down.",
    "The card under the hourglass can't be used. No word twice, and no adjectives.",
    "If the sand runs out on you, your pawn moves: blue, red, black and out.",
)
KEYS = (
    "Tab disputes a refusal or the last word, and the table votes.",
    "Ctrl-G gives up the round. Ctrl-U clears what you typed.",
    "Ctrl-C quits at any time, and `wordrush play --resume` goes on.",
)


class GameScreen(RoundScreen[GameSitting]):
    def on_mount(self) -> None:
        sitting = self.sitting
        if not sitting.tied:
            self._show_ready()
            return
        names = [sitting.game.players[seat].name for seat in sitting.tied]
        facts = ["The longest name starts, and these names are equally long."]
        question = Question(Kind.CHOICE, "Who is oldest?", facts, names, can_withdraw=False)
        self.ask("Word Rush", question, self._oldest_is)

    def heading(self) -> str:
        game = self.sitting.game
        between = self.page is not None and self.page.draw == self._ready_rows
        number = self.sitting.round.number if self.sitting.dealt and not between else None
        return f"Round {number or len(game.losers) + 1} · {reports.SCORINGS[game.settings.scoring]}"

    def side(self) -> list[Text]:
        return pieces.pawns(self.sitting.round.game, self.round.turn, board.SIDE_WIDTH)

    def live_keys(self) -> list[Key]:
        if self.round.handing_over:
            first = Key("enter", "Enter", "ready", self._take_keyboard)
        elif self.sitting.spoken:
            first = Key("", "Letter", "flip", self.draw)
        else:
            first = Key("enter", "Enter", "answer", self.submit)
        return [
            first,
            Key("tab", "Tab", "dispute", self.dispute),
            Key("ctrl+g", "^G", "give up", self.concede),
            Key("escape,f1", "Esc", "pause, help", partial(self.pause, (*RULES, "", *KEYS))),
            Key("", "^C", "quit", self.app.exit),
        ]

    def prompt(self) -> Text:
        name = self.round.name(self.round.turn)
        if self.round.handing_over:
            return text(f" Pass the keyboard to {name}. The sand waits.", f"bold {SAND}")
        if self.round.turn not in self.round.people:
            dots = "." * (int(self.sitting.clock() * 3) % 4)
            return text(f" {name} is thinking{dots:3} ", MUTED)
        if self.sitting.spoken:
            return super().prompt() + text("Say a word, then press its letter.", MUTED)
        return super().prompt()

    def may_type(self) -> bool:
        """A lone person may type ahead while a bot thinks: it can reach nobody else."""
        round_, game = self.round, self.sitting.game
        if round_.turn in round_.people:
            return not round_.handing_over
        alone = sum(seat in game.people for seat in game.still_in) == 1
        return alone and not self.sitting.spoken

    def word_counted(self, now: float) -> None:
        self.flipped_at = now

    def close_round(self) -> None:
        """At a table the loss must show on the instant, so it is stored once it is painted."""
        self.show_result()
        self.set_timer(FRAME, partial(self._save, self.round))

    def _save(self, ended: Round) -> None:
        if ended is self.round:
            self.sitting.save()
            self.draw()

    def show_result(self) -> None:
        self.sitting.score()
        over = self.sitting.game.winner is not None
        go_on = ("see who won", self._show_summary) if over else ("next round", self._deal)
        keys = [Key("enter", "Enter", *go_on), *self.dispute_keys(), self.quit_key]
        self.open(Page(self._result_rows, keys))

    def _oldest_is(self, choice: str) -> None:
        self.sitting.let_start(self.sitting.tied[int(choice) - 1])
        self._show_ready()

    def _show_ready(self) -> None:
        self.open(
            Page(self._ready_rows, [Key("enter", "Enter", "start", self._deal), self.quit_key])
        )

    def _deal(self) -> None:
        self.sitting.deal(handover=0.0 if self.sitting.spoken else HANDOVER)
        self.start_round()

    def _take_keyboard(self) -> None:
        if self.pressed_at > self.flipped_at + DOUBLE_PRESS:
            self.round.resume()

    def _show_summary(self) -> None:
        self.open(
            Page(self._summary_rows, [Key("r,R", "R", "rematch", self._rematch), self.quit_key])
        )

    def _rematch(self) -> None:
        self.sitting.rematch()
        if self.sitting.game.settings.new_seats:
            self._show_ready()  # People need a moment to change places.
        else:
            self._deal()

    def _ready_rows(self, width: int) -> list[Text]:
        game = self.sitting.game
        title = [centred(row, width) for row in pieces.banner("Word Rush", SAND, width)]
        pawns = pieces.pawns(game, game.starter, min(PAWNS_WIDTH + 8, width))
        starts, *card = reports.next_up(self.sitting)
        return [
            *(Text(), *title, Text()),
            *(centred(row, width) for row in pawns),
            Text(),
            *board.paragraphs(RULES, width, MUTED),
            Text(),
            *board.paragraphs(card, width),
            *board.paragraphs([f"{starts} Press Enter to set the sand running."], width, "bold"),
        ]

    def _result_rows(self, width: int) -> list[Text]:
        round_, game = self.round, self.sitting.game
        top = pieces.pawns(game, round_.turn, min(PAWNS_WIDTH, width))
        shout = "Time!" if round_.ending is Ending.SAND else "Stuck"
        if large := pieces.banner(shout, BAD, width - PAWNS_WIDTH):
            top = side_by_side((large, width - PAWNS_WIDTH), (top, PAWNS_WIDTH))
        loss = text(f"{round_.name(round_.turn)} loses the round. ", "bold")
        loss += text(f"{reports.why_lost(round_)} {reports.pawn_move(game)}")
        coming = [" ".join(reports.next_up(self.sitting))] if game.winner is None else []
        parts = [
            Section("Category", [round_.deal.vocabulary.title]),
            *(Section("Refused", [reports.refusal(d.attempt)]) for d in self.sitting.disputes()),
            reports.still_open(round_),
            Section("Said", [", ".join(word.word for word in round_.words) or "nothing"]),
        ]
        return [
            *(Text(), *top, Text(), *wrapped(loss, width)),
            *(*board.paragraphs(coming, width, SAND), Text()),
            *board.sections(parts, width),
        ]

    def _summary_rows(self, width: int) -> list[Text]:
        game = self.sitting.game
        name = game.players[game.standings[0]].name
        large = pieces.banner(name, GOOD, width) or pieces.banner("Winner", GOOD, width)
        wins = text(f"★ {name} wins after {len(game.losers)} rounds ★", f"bold {GOOD}")
        standings, *moments = reports.game_summary(self.sitting.match)
        if self.sitting.earlier_winners:
            wins_so_far = Counter([*self.sitting.earlier_winners, name]).most_common()
            moments.append(
                Section("Games won", [", ".join(f"{n} {won}" for n, won in wins_so_far)])
            )
        return [
            *(centred(row, width) for row in (Text(), *large, Text(), wins, Text())),
            *board.sections([standings], width),
            Text(),
            *board.sections(moments, width),
        ]
