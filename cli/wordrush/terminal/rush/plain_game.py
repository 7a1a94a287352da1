"""`wordrush play --plain`."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from wordcheck.errors import InputError, UserError
from wordcheck.text import either
from wordrush.rush.game import PAWN_SPACES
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
from wordrush.terminal.rush import reports
from wordrush.terminal.rush.form import Form, number, split
from wordrush.terminal.rush.plain import PlainRounds
from wordrush.terminal.rush.sitting import GameSitting

# How long the last round's loser has to ask for a dispute, if they have one, before it is final.
LAST_WORD = 5.0

Answer = TypeVar("Answer")


class PlainGame(PlainRounds[GameSitting]):
    def run(self) -> None:
        sitting = self.sitting
        self._introduce()
        with suppress(EOFError, KeyboardInterrupt):
            while sitting.game.winner is None:
                sitting.deal()
                self.open_round(f"Round {sitting.round.number}")
                while self.round.ending is None:
                    self.play_round()
                    self._close_round()
        if (winner := sitting.game.winner) is not None:
            self.tell_sections(reports.game_summary(sitting.match))
            self.say(f"{sitting.game.players[winner].name} wins")

    def _introduce(self) -> None:
        game = self.sitting.game
        players = either([reports.label(player) for player in game.players], "and")
        self.say(f"Word Rush, {reports.SCORINGS[game.settings.scoring]}: {players}.")
        how = "Say a word, then enter its letter" if self.sitting.spoken else "Type a word"
        self.say(f"{how} before the sand runs out. /help lists the commands.")
        if self.sitting.tied:
            names = either([game.players[seat].name for seat in self.sitting.tied], "and")
            self.say(f"{names} tie for the start, so seat order decides. --oldest settles it.")
        if game.losers:
            self._tell_pawns()

    def _close_round(self) -> None:
        sitting = self.sitting
        self.say(reports.why_lost(self.round))
        sitting.save()  # First, so that whoever reads of the loss can rely on its being kept.
        self.say(f"{self.round.name(self.round.turn)} loses the round")
        self.say(reports.pawn_move(sitting.game))
        self.tell_sections([reports.still_open(self.round)])
        self._tell_pawns()
        self.tell_trouble()
        can_dispute = self.offer_dispute()
        if sitting.game.winner is None:
            self.say(" ".join([*reports.next_up(sitting), "Press Enter."]))
            self.wait_for_enter()
        elif can_dispute:
            self.wait_for_enter(LAST_WORD)

    def _tell_pawns(self) -> None:
        game = self.sitting.game
        pawns = (
            f"{p.name} {PAWN_SPACES[game.losses(seat)]}" for seat, p in enumerate(game.players)
        )
        self.say(f"Pawns: {', '.join(pawns)}.")


def play_plainly(first: GameSitting | Form) -> list[str]:
    """Play one game. Returns what is left to say."""
    lines = Lines()
    try:
        sitting = _ask_for_table(lines, first) if isinstance(first, Form) else first
    except EOFError:
        return ["No game was set up. To skip the questions, give --player or --bot."]
    PlainGame(sitting, lines).run()
    return sitting.leave()


def _ask_for_table(lines: Lines, form: Form) -> GameSitting:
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

    def with_categories(text: str) -> GameSitting:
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
    sitting = ask("Categories?", ", ".join(settings.categories) or no_names, with_categories)
    if sitting.tied:
        tied = [seated[each] for each in sitting.tied]
        question = f"Who is oldest, {either([player.name for player in tied])}?"
        sitting.let_start(sitting.tied[ask(question, tied[0].name, lambda n: seat_of(n, tied))])
    return sitting
