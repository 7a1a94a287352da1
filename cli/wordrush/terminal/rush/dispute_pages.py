"""A dispute on the full screen: choosing it, each person's vote, and the ruling."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from wordcheck.messages import Message
from wordrush.live import TABLE, Phase, commands
from wordrush.live.checks import NOTHING_TO_DISPUTE
from wordrush.live.view import DisputeView, VoteView
from wordrush.terminal.rush.board import Key
from wordrush.terminal.rush.pages import Page, choice_page, notice_rows, word_page, yes_no_page
from wordrush.terminal.words import tr, worded

if TYPE_CHECKING:
    from wordrush.terminal.rush.round_screen import RoundScreen

TITLE = Message("Dispute")
MOST_MEANINGS = 3


class DisputePages:
    """Everyone shares the keyboard, so the votes are asked for one by one."""

    def __init__(self, screen: "RoundScreen") -> None:
        self._screen = screen

    def begin(self) -> None:
        screen = self._screen
        disputes = screen.view["disputes"]
        if not disputes:
            screen.remark = worded(NOTHING_TO_DISPUTE)
        elif len(disputes) == 1:
            self._raise(disputes[0])
        else:
            screen.send(commands.Pause(TABLE, screen.pressed_at))
            claims = [(each["claim"], partial(self._raise, each)) for each in disputes]
            screen.open(
                choice_page(worded(TITLE), (), tr("Which dispute?"), claims, self._withdraw)
            )

    def _raise(self, dispute: DisputeView) -> None:
        at = self._screen.pressed_at
        self._send(commands.Dispute(dispute["challenger"], at, dispute["answer"]))

    def _give_word(self) -> None:
        self._send(commands.GiveWord(TABLE, self._screen.pressed_at, self._screen.typed.strip()))

    def _vote(self, seat: int, overturn: bool) -> None:
        self._send(commands.Vote(seat, self._screen.pressed_at, overturn))

    def _remember(self, keep: bool) -> None:
        command = commands.Remember(TABLE, self._screen.pressed_at, keep)
        if keep:
            self._screen.send_slow(command, self.show)
        else:
            self._send(command)

    def _mean(self, word: str) -> None:
        self._send(commands.Mean(TABLE, self._screen.pressed_at, word))

    def _ask_for_meaning(self) -> None:
        screen = self._screen
        screen.typed = ""

        def entered() -> None:
            self._mean(screen.typed.strip())

        prompt = tr("Type the word that you meant, rightly spelt.")
        screen.open(word_page(worded(TITLE), (), prompt, lambda: screen.typed, entered, self.show))

    def _meaning_keys(self, vote: VoteView) -> list[Key]:
        if commands.Mean.name not in self._screen.view["can"]:
            return []
        entries = [each for each in vote["meanings"] if each != vote["meant"]][:MOST_MEANINGS]
        keys = [
            Key(
                str(number),
                str(number),
                tr("I meant {entry}", entry=entry),
                partial(self._mean, entry),
            )
            for number, entry in enumerate(entries, 1)
        ]
        keys.append(Key("m,M", "M", tr("I meant another word…"), self._ask_for_meaning))
        if vote["meant"]:
            keys.append(Key("0", "0", tr("I meant it as I typed it"), partial(self._mean, "")))
        return keys

    def _withdraw(self) -> None:
        self._screen.typed = ""
        if self._screen.view["phase"] is Phase.VOTE:
            self._screen.send(commands.Withdraw(TABLE, self._screen.pressed_at))
        self._screen.go_on()

    def _send(self, command: commands.Command) -> None:
        """Send it, and open the page for whatever is needed next."""
        self._screen.remark = ""
        refusal = self._screen.send(command)
        self.show(worded(refusal or ""))

    def show(self, refusal: str = "") -> None:
        screen = self._screen
        screen.typed = ""
        vote, ruling = screen.view["vote"], screen.view["ruling"]
        if vote and vote["word_prompt"]:
            screen.typed = screen.round["answers"][vote["dispute"]["answer"]]["heard"]
            facts, prompt, typed = vote["facts"], vote["word_prompt"], lambda: screen.typed
            screen.open(
                word_page(worded(TITLE), facts, prompt, typed, self._give_word, self._withdraw)
            )
        elif vote:
            asked = vote["waiting"][0]
            cast = partial(self._vote, asked["seat"])
            title = tr("Unsure") if vote["on_honour"] else worded(TITLE)
            facts, others = [*vote["facts"], *filter(None, [refusal])], self._meaning_keys(vote)
            page = yes_no_page(title, facts, asked["prompt"], cast, self._withdraw, others)
            screen.open(replace(page, interrupts=vote["on_honour"]))
        elif ruling and ruling["remember_prompt"]:
            prompt = ruling["remember_prompt"]
            screen.open(yes_no_page(worded(TITLE), ruling["lines"], prompt, self._remember))
        elif ruling:
            lines = ruling["lines"]
            if screen.view["phase"] is Phase.PAUSED:
                lines = [*lines, "", tr("It is {name}'s turn.", name=screen.player["name"])]
            keys = [Key("enter", "Enter", tr("go on"), screen.go_on)]
            screen.open(Page(partial(notice_rows, tr("Ruling"), lines), keys))
        else:
            screen.go_on()
