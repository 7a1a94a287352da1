"""`wordrush play --plain`."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from wordcheck.errors import InputError, UserError
from wordcheck.text import either
from wordrush.live import TABLE, LiveGame, Phase, commands
from wordrush.live.view import GameView
from wordrush.rush.settings import (
    BotLevel,
    Player,
    Scoring,
    Settings,
    check_table,
    seat_of,
    with_bots,
)
from wordrush.terminal.lines import Lines
from wordrush.terminal.rush.form import Form, number, split
from wordrush.terminal.rush.plain import PlainRounds

# How long the last round's loser has to ask for a dispute, if they have one, before it is final.
LAST_WORD = 5.0

Answer = TypeVar("Answer")


class PlainGame(PlainRounds):
    @property
    def game(self) -> GameView:
        game = self.view["game"]
        assert game is not None
        return game

    def run(self) -> None:
        self._introduce()
        with suppress(EOFError, KeyboardInterrupt):
            while self._start_round():
                self.tell_deal(f"Round {self.game['number']}")
                self.tell_turn()
                while self.live.phase is Phase.ROUND:
                    self.play_round()
                    self._close_round()
        if summary := self.game["summary"]:
            self.tell_sections(summary["sections"])
            self.say(f"{self.name(summary['standings'][0])} wins")

    def _start_round(self) -> bool:
        """False once the game is over."""
        self.live.deal()
        self.live.archive.flush()  # If the game can't be saved, that is said with the deal.
        if self.live.phase is Phase.READY:
            self.send(commands.Next(TABLE, self.live.clock()))
        return self.live.phase is Phase.ROUND

    def _introduce(self) -> None:
        players = either([player["label"] for player in self.view["players"]], "and")
        self.say(f"Word Rush, {self.game['scoring_title']}: {players}.")
        how = "Say a word, then enter its letter" if self.view["spoken"] else "Type a word"
        self.say(f"{how} before the sand runs out. /help lists the commands.")
        if self.game["tied"]:
            names = either([self.name(seat) for seat in self.game["tied"]], "and")
            self.say(f"{names} tie for the start, so seat order decides. --oldest settles it.")
        if self.game["number"] > 1:
            self._tell_pawns()

    def _close_round(self) -> None:
        result, coming = self.game["result"], self.game["next_up"]
        assert result is not None
        for line in (result["why"], result["loss"], result["pawn_move"]):
            self.say(line)
        self.tell_sections([part for part in result["sections"] if part["name"] == "missed"])
        self._tell_pawns()
        self.tell_trouble()
        can_dispute = self.offer_dispute()
        if not self.game["ends_next"]:
            self.say(" ".join([*coming, "Press Enter."]))
            self.wait_for_enter()
            return
        if can_dispute:
            self.wait_for_enter(LAST_WORD)
        for line in self.game["next_up"]:
            self.say(line)

    def _tell_pawns(self) -> None:
        pawns = (f"{player['name']} {player['space']}" for player in self.view["players"])
        self.say(f"Pawns: {', '.join(pawns)}.")


def play_plainly(first: LiveGame | Form) -> list[str]:
    """Play one game. Returns what is left to say."""
    lines = Lines()
    try:
        live = _ask_for_table(lines, first) if isinstance(first, Form) else first
    except EOFError:
        return ["No game was set up. To skip the questions, give --player or --bot."]
    PlainGame(live, lines).run()
    return [str(line) for line in live.close()]


def _ask_for_table(lines: Lines, form: Form) -> LiveGame:
    """The set-up questions. Enter keeps what is in brackets."""
    players, settings = form.players, form.settings
    no_names = "no more" if settings.tags or settings.own_packs else "all"

    def ask(question: str, default: str, read: Callable[[str], Answer]) -> Answer:
        while True:
            try:
                return read(lines.ask(f"{question} [{default}]") or default)
            except UserError as error:
                lines.say(str(error))

    def table(text: str) -> tuple[Player, ...]:
        known, bots = {player.name: player for player in players if not player.bot}, set(BotLevel)
        people = [known.get(n) or Player(n) for n in split(text) if n.lower() not in bots]
        seated = with_bots(people, [BotLevel(n.lower()) for n in split(text) if n.lower() in bots])
        check_table(seated)
        return seated

    def with_scoring(text: str) -> Settings:
        if text.lower() not in set(Scoring):
            raise InputError(f"Answer {either(list(Scoring))}.")
        return replace(settings, scoring=Scoring(text.lower()))

    def with_categories(text: str) -> LiveGame:
        categories = () if text.lower() == no_names else split(text)
        return form.submit(seated, replace(settings, categories=categories))

    seated = ask(
        "Who plays? Give names, and easy, medium or hard for a bot, with commas between.",
        ", ".join(player.bot or player.name for player in players),
        table,
    )
    settings = ask("Scoring, last-standing or quick?", settings.scoring, with_scoring)
    settings = ask(
        "Seconds in the glass?",
        f"{settings.glass:g}",
        lambda text: replace(settings, glass=number(text, "The glass")),
    )
    live = ask("Categories?", ", ".join(settings.categories) or no_names, with_categories)
    game = live.view()["game"]
    if game and game["tied"]:
        tied = [seated[each] for each in game["tied"]]
        question = f"Who is oldest, {either([player.name for player in tied])}?"
        oldest = game["tied"][ask(question, tied[0].name, lambda name: seat_of(name, tied))]
        live.send(commands.ChooseStarter(TABLE, live.clock(), oldest))
    return live
