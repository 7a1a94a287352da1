"""A vote in plain lines: the facts, each person's yes or no, and the ruling."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wordcheck.messages import any_of
from wordrush.live import TABLE, commands
from wordrush.live.view import VoteView
from wordrush.terminal.lines import TypedLine, yes_or_no
from wordrush.terminal.rush.names import command_for
from wordrush.terminal.words import tr

if TYPE_CHECKING:
    from wordrush.terminal.rush.plain import PlainRounds

MOST_MEANINGS = 3


class PlainVote:
    def __init__(self, rounds: "PlainRounds") -> None:
        self._rounds, self._lines, self._clock = rounds, rounds.lines, rounds.live.clock
        self._told: set[str] = set()

    def hold(self) -> TypedLine | None:
        """Returns the line with which a lone person played on, in place of a yes or a no."""
        rounds, played_on = self._rounds, None
        while vote := rounds.view["vote"]:
            self._tell_once(vote["facts"])
            if vote["word_prompt"]:
                word = self._lines.ask(vote["word_prompt"])
                rounds.send(commands.GiveWord(TABLE, self._clock(), word))
            else:
                played_on = self._ask_for_a_vote(vote)
        while ruling := rounds.view["ruling"]:
            self._tell_once(ruling["lines"])
            if not ruling["remember_prompt"]:
                break
            keep = self._lines.confirm(ruling["remember_prompt"])
            rounds.send(commands.Remember(TABLE, self._clock(), keep))
        return played_on

    def _ask_for_a_vote(self, vote: VoteView) -> TypedLine | None:
        rounds, asked = self._rounds, vote["waiting"][0]
        if vote["meanings"] and not vote["meant"]:
            entries = vote["meanings"][:MOST_MEANINGS]
            offers = any_of([f"{tr('/meant')} {entry}" for entry in entries])
            self._tell_once([tr("If it is misspelt, type {offers}.", offers=offers)])
        typed = self._lines.ask(tr("{question} (y/n)", question=asked["prompt"]))
        name, _, argument = typed.partition(" ")
        if command_for(name) == "/meant":
            rounds.send(commands.Mean(TABLE, self._clock(), argument))
        elif command_for(name) == "/quit":
            raise EOFError
        elif (overturn := yes_or_no(typed)) is not None:
            rounds.send(commands.Vote(asked["seat"], self._clock(), overturn))
        elif vote["on_honour"] and typed:
            # The question came unasked, so the next word may have been on its way already.
            rounds.send(commands.Vote(asked["seat"], self._clock(), False))
            return TypedLine(typed, self._clock())
        return None

    def _tell_once(self, lines: Sequence[str]) -> None:
        for line in lines:
            if line not in self._told:
                self._told.add(line)
                self._lines.say(line)
