"""`wordrush play --plain`."""

from contextlib import suppress

from wordcheck.messages import all_of
from wordrush.live import TABLE, LiveGame, Phase, commands
from wordrush.live.view import GameView
from wordrush.terminal.lines import Lines
from wordrush.terminal.rush.form import Form
from wordrush.terminal.rush.listener import Listener
from wordrush.terminal.rush.plain import PlainRounds
from wordrush.terminal.rush.plain_setup import ask_for_table
from wordrush.terminal.words import tr, worded

# How long the last round's loser has to ask for a dispute, if they have one, before it is final.
LAST_WORD = 5.0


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
                self.tell_deal(tr("Round {number}", number=self.game["number"]))
                self.tell_remark()
                self._tell_who_sits_out()
                self.tell_turn()
                while self.live.phase is Phase.ROUND:
                    self.play_round()
                    self._close_round()
        if summary := self.game["summary"]:
            self.tell_sections(summary["sections"])
            self.say(tr("{name} wins", name=self.name(summary["standings"][0])))

    def _start_round(self) -> bool:
        """False once the game is over."""
        self.live.deal()
        self.live.archive.flush()  # If the game can't be saved, that is said with the deal.
        if self.live.phase is Phase.READY:
            self.send(commands.Next(TABLE, self.live.clock()))
        return self.live.phase is Phase.ROUND

    def _introduce(self) -> None:
        players = worded(all_of([player["label"] for player in self.view["players"]]))
        self.say(f"Word Rush, {self.game['scoring_title']}: {players}.")
        how = tr("Type a word before the sand runs out.")
        if self.view["spoken"]:
            how = tr("Say a word aloud, then enter its first letter, before the sand runs out.")
        self.say(tr("{how} /help lists the commands.", how=how))
        if self.game["tied"]:
            names = all_of([self.name(seat) for seat in self.game["tied"]])
            self.say(
                tr(
                    "{names} tie for the start, so seat order decides. --oldest settles it.",
                    names=names,
                )
            )
        if self.game["number"] > 1:
            self._tell_pawns()
        self.tell_remark()

    def _tell_who_sits_out(self) -> None:
        if names := [player["name"] for player in self.view["players"] if player["sits_out"]]:
            self.say(tr("Sitting this round out: {names}.", names=all_of(names)))

    def _close_round(self) -> None:
        result, coming = self.game["result"], self.game["next_up"]
        assert result is not None
        for line in (result["why"], result["loss"], result["pawn_move"]):
            self.say(line)
        self.tell_sections([part for part in result["sections"] if part["name"] == "missed"])
        self._tell_pawns()
        self.tell_trouble()
        can_dispute, can_keep = self.offer_dispute(), self.offer_to_keep()
        if not self.game["ends_next"]:
            self.say(" ".join([*coming, tr("Press Enter.")]))
            self.wait_for_enter()
            return
        if can_keep and self.lines.typed:
            self.say(tr("Press Enter to see who won."))
            self.wait_for_enter()
        elif can_dispute or can_keep:
            self.wait_for_enter(LAST_WORD)
        for line in self.game["next_up"]:
            self.say(line)

    def _tell_pawns(self) -> None:
        pawns = (f"{player['name']} {player['space']}" for player in self.view["players"])
        self.say(tr("Pawns: {pawns}.", pawns=", ".join(pawns)))


def play_plainly(first: LiveGame | Form, listener: Listener | None = None) -> list[str]:
    """Play one game. Returns what is left to say."""
    lines = Lines()
    try:
        live = ask_for_table(lines, first) if isinstance(first, Form) else first
    except EOFError:
        return [tr("No game was set up. To skip the questions, give --player or --bot.")]
    try:
        PlainGame(live, lines, listener).run()
    finally:
        parting = live.close()  # Even if the terminal has gone, and printing has failed.
    return [worded(line) for line in parting]
