"""`wordrush play` on the full screen."""

import asyncio
from functools import partial

from rich.text import Text

from wordcheck.messages import Message
from wordrush.live import TABLE, LiveGame, Phase, commands
from wordrush.live.view import GameView
from wordrush.terminal.canvas import centred, side_by_side, text, wrapped
from wordrush.terminal.rush import board, pieces
from wordrush.terminal.rush.board import Key
from wordrush.terminal.rush.listener import Listener
from wordrush.terminal.rush.pages import Page, choice_page
from wordrush.terminal.rush.round_screen import FRAME, RoundScreen
from wordrush.terminal.theme import BAD, GOOD, MUTED, SAND
from wordrush.terminal.words import tr, worded

HANDOVER = 2.0
# An Enter this soon after an answer is the same player's, pressed twice.
DOUBLE_PRESS = 0.4
PAWNS_WIDTH = 32

TYPED = Message("Type a word that fits the category and starts with a free letter.")
SPOKEN = Message("Say a word aloud that fits the category, then press only its first letter.")
RULES = (
    Message("That flips the hourglass: the next player gets the sand that had run down."),
    Message("The card under the hourglass can't be used. No word twice, and no adjectives."),
    Message("If the sand runs out on you, your pawn moves: blue, red, black and out."),
)
KEYS = (
    Message("Tab disputes a refusal or the last word, and the table votes."),
    Message("A word marked ? is unsure. It stands unless disputed, which costs nothing."),
    Message("Ctrl-G gives up the round. Ctrl-U clears what you typed."),
    Message("Ctrl-C quits at any time, and `wordrush play --resume` goes on."),
)


class GameScreen(RoundScreen):
    def __init__(self, live: LiveGame, listener: Listener | None = None) -> None:
        live.usual_handover = 0.0 if live.spoken else HANDOVER
        super().__init__(live, listener)

    @property
    def game(self) -> GameView:
        assert self.view["game"] is not None
        return self.view["game"]

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(map(worded, (SPOKEN if self.view["spoken"] else TYPED, *RULES)))

    def on_mount(self) -> None:
        players = self.view["players"]
        tied = [
            (players[seat]["name"], partial(self._oldest_is, seat)) for seat in self.game["tied"]
        ]
        if tied:
            facts = [tr("The longest name starts, and these names are equally long.")]
            self.open(choice_page("Word Rush", facts, tr("Who is oldest?"), tied))
        else:
            self._show_ready()

    def heading(self) -> str:
        return tr("Round {number}", number=self.game["number"]) + f" · {self.game['scoring_title']}"

    def side(self) -> list[Text]:
        return pieces.pawns(self.view["players"], self.round["turn"], board.SIDE_WIDTH)

    @property
    def _has_hints(self) -> bool:
        return bool(self.live.round and self.live.round.deal.vocabulary.meanings)

    def live_keys(self) -> list[Key]:
        if self.round["glass"]["handover"]:
            first = Key("enter", "Enter", tr("ready"), self._take_keyboard)
        elif self.view["spoken"]:
            first = Key("", tr("Letter"), tr("flip"), self.draw)
        else:
            first = Key("enter", "Enter", tr("answer"), self.submit)
        return [
            first,
            *([Key("question_mark", "?", tr("hint"), self.hint)] if self._has_hints else []),
            Key("tab", "Tab", tr("dispute"), self.dispute),
            Key("ctrl+g", "^G", tr("give up"), self.concede),
            Key(
                "escape,f1",
                "Esc",
                tr("pause, help"),
                partial(self.pause, (*self.rules, "", *map(worded, KEYS))),
            ),
            Key("", "^C", tr("quit"), self.app.exit),
        ]

    def prompt(self) -> Text:
        name = self.player["name"]
        if self.round["glass"]["handover"]:
            return text(
                " " + tr("Pass the keyboard to {name}. The sand waits.", name=name), f"bold {SAND}"
            )
        if self.player["bot"]:
            dots = "." * (int(self.live.clock() * 3) % 4)
            thinking = tr("{name} is thinking", name=name)
            return text(f" {thinking}{dots:3} ", MUTED)
        if self.view["spoken"]:
            return super().prompt() + text(tr("Say a word, then press its letter."), MUTED)
        return super().prompt()

    def may_type(self) -> bool:
        """A lone person may type ahead while a bot thinks, since nobody else needs the keyboard."""
        if not self.player["bot"]:
            return not self.round["glass"]["handover"]
        people_in = sum(not each["bot"] and not each["out"] for each in self.view["players"])
        return people_in == 1 and not self.view["spoken"]

    def word_counted(self, now: float) -> None:
        self.flipped_at = now

    def close_round(self) -> None:
        """The loss shows at once, while it is still being stored."""
        self.show_result()
        self.run_worker(self._show_any_trouble())

    async def _show_any_trouble(self) -> None:
        await asyncio.sleep(FRAME)  # A flush starts the write, so the result is painted first.
        await asyncio.to_thread(self.live.archive.flush)
        if self.page and self.is_attached and not self.busy:
            self.view = self.live.view(say=worded)
            self.draw()

    def show_result(self) -> None:
        goes_on = tr("see who won") if self.game["ends_next"] else tr("next round")
        keys = [Key("enter", "Enter", goes_on, self._next), *self.dispute_keys()]
        self.open(Page(self._result_rows, [*keys, *self.keep_keys(), self.quit_key]))

    def _oldest_is(self, seat: int) -> None:
        self.send(commands.ChooseStarter(TABLE, self.pressed_at, seat))
        self._show_ready()

    def _show_ready(self) -> None:
        # This page says to type a word, and some start at once, so no letter may quit.
        leave = Key("", "^C", tr("quit"), self.app.exit)
        self.open(Page(self._ready_rows, [Key("enter", "Enter", tr("start"), self._next), leave]))

    def _next(self) -> None:
        self.start_round(self._play_or_sum_up)

    def _play_or_sum_up(self) -> None:
        if self.view["phase"] is Phase.OVER:
            keys = [Key("r,R", "R", tr("rematch"), self._rematch), self.quit_key]
            self.open(Page(self._summary_rows, keys))
        else:
            self.go_on()

    def _take_keyboard(self) -> None:
        if self.pressed_at > self.flipped_at + DOUBLE_PRESS:
            self.send(commands.EndHandover(self.round["turn"], self.pressed_at))

    def _rematch(self) -> None:
        self.send(commands.Rematch(TABLE, self.pressed_at))
        self._show_ready()
        if not self.game["new_seats"]:  # Otherwise people need a moment to change places.
            self._next()

    def _ready_rows(self, width: int) -> list[Text]:
        title = [centred(row, width) for row in pieces.banner("Word Rush", SAND, width)]
        players, starter = self.view["players"], self.game["starter"]
        pawns = pieces.pawns(players, starter, min(PAWNS_WIDTH + 8, width))
        starts, *card = self.game["next_up"]
        then = tr("Press Enter to set the sand running.")
        if self.game["ends_next"]:
            then = tr("Press Enter to see who won.")
        return [
            *(Text(), *title, Text()),
            *(centred(row, width) for row in pawns),
            Text(),
            *board.paragraphs(self.rules, width, MUTED),
            Text(),
            *board.paragraphs([self.view["remark"]] if self.view["remark"] else card, width),
            *board.paragraphs([f"{starts} {then}"], width, "bold"),
        ]

    def _result_rows(self, width: int) -> list[Text]:
        result, coming = self.game["result"], self.game["next_up"]
        assert result is not None
        top = pieces.pawns(self.view["players"], self.round["turn"], min(PAWNS_WIDTH, width))
        shout = tr("Time!") if self.round["ending"] == "sand" else tr("Stuck")
        if large := pieces.banner(shout, BAD, width - PAWNS_WIDTH):
            top = side_by_side((large, width - PAWNS_WIDTH), (top, PAWNS_WIDTH))
        loss = text(f"{result['loss']}. ", "bold") + text(f"{result['why']} {result['pawn_move']}")
        return [
            *(Text(), *top, Text(), *wrapped(loss, width)),
            *(*board.paragraphs([" ".join(coming)] if coming else [], width, SAND), Text()),
            *board.paragraphs(self.news(), width, GOOD),
            *board.sections(result["sections"], width),
        ]

    def _summary_rows(self, width: int) -> list[Text]:
        summary = self.game["summary"]
        assert summary is not None
        name = self.view["players"][summary["standings"][0]]["name"]
        large = pieces.banner(name, GOOD, width) or pieces.banner(tr("Winner"), GOOD, width)
        wins = text(f"★ {summary['headline']} ★", f"bold {GOOD}")
        standings, *moments = summary["sections"]
        return [
            *(centred(row, width) for row in (Text(), *large, Text(), wins, Text())),
            *board.sections([standings], width),
            Text(),
            *board.sections(moments, width),
        ]
