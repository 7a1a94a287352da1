"""`wordrush play --plain`."""

from contextlib import suppress

from wordcheck.text import either
from wordrush.live import TABLE, LiveGame, Phase, commands
from wordrush.live.view import GameView
from wordrush.terminal.lines import Lines
from wordrush.terminal.rush.form import Form
from wordrush.terminal.rush.plain import PlainRounds
from wordrush.terminal.rush.plain_setup import ask_for_table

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
                self.tell_deal(f"Round {self.game['number']}")
                self.tell_remark()
                self._tell_who_sits_out()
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
        spoken = "Say a word aloud, then enter its first letter,"
        how = spoken if self.view["spoken"] else "Type a word"
        self.say(f"{how} before the sand runs out. /help lists the commands.")
        if self.game["tied"]:
            names = either([self.name(seat) for seat in self.game["tied"]], "and")
            self.say(f"{names} tie for the start, so seat order decides. --oldest settles it.")
        if self.game["number"] > 1:
            self._tell_pawns()
        self.tell_remark()

    def _tell_who_sits_out(self) -> None:
        if names := [player["name"] for player in self.view["players"] if player["sits_out"]]:
            self.say(f"Sitting this round out: {either(names, 'and')}.")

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
            self.say(" ".join([*coming, "Press Enter."]))
            self.wait_for_enter()
            return
        if can_keep and self.lines.typed:
            self.say("Press Enter to see who won.")
            self.wait_for_enter()
        elif can_dispute or can_keep:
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
        live = ask_for_table(lines, first) if isinstance(first, Form) else first
    except EOFError:
        return ["No game was set up. To skip the questions, give --player or --bot."]
    try:
        PlainGame(live, lines).run()
    finally:
        parting = live.close()  # Even if the terminal has gone, and printing has failed.
    return [str(line) for line in parting]
