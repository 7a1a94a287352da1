"""What a live game makes of the recogniser's hearings. None of them ever refuses a word.

These are no commands, since only the computer that has the microphone may give them.
"""

import math
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from wordcheck import Spelling
from wordcheck.messages import Message
from wordcheck.packs.category import Category
from wordrush.listening import LANGUAGE, Certainty, Hearing
from wordrush.live import commands
from wordrush.live.view import Phase
from wordrush.rush.attempt import Attempt
from wordrush.rush.hourglass import Hourglass
from wordrush.rush.round import Round

if TYPE_CHECKING:
    from wordrush.live.play import LivePlay

LONGEST_SPEECH = 4.0  # Seconds, for one press in practice.
PATIENCE = 10.0  # Seconds from that press for which its hearing is waited for.
MOST_WAITING = 4  # Taps. On a slow computer the older ones go unheard.
ENGLISH_ONLY = Message("The referee hears only English.")


@dataclass(frozen=True, eq=False)
class Question:
    """What the recogniser is to listen for."""

    round: Round
    category: Category
    letters: str
    at: float  # When the card was tapped, or the key to speak was pressed.
    tap: Attempt | None = None  # None in practice, where the hearing is the answer.
    number: int | None = None  # The tap's, in the view.


class Ear:
    def __init__(self, live: "LivePlay[Any]") -> None:
        self._live = live
        self.taps: deque[Question] = deque(maxlen=MOST_WAITING)  # For whoever listens to take.
        self._speech: tuple[Question, Hourglass] | None = None

    @property
    def speech(self) -> Question | None:
        """What a player in practice is saying. Any command that touches the glass ends it."""
        if self._speech is None or self._live.phase is not Phase.ROUND:
            return None
        question, glass = self._speech
        return question if self._live.round and self._live.round.glass is glass else None

    @property
    def waits_until(self) -> float:
        """The sand runs as a player speaks, but the round can't end before they are heard."""
        return self.speech.at + PATIENCE if self.speech else -math.inf

    def tapped(self, round_: Round, at: float) -> None:
        tap, number = round_.attempts[-1], len(round_.attempts) - 1
        if tap.counts and round_.deal.vocabulary.language.code == LANGUAGE:
            self.taps.append(
                Question(round_, round_.judge.category(), str(tap.letter), at, tap, number)
            )

    def take_tap(self, number: int) -> Question | None:
        """The tap with this number in the round on the table, unless it has been taken."""
        for tap in self.taps:
            if (tap.round, tap.number) == (self._live.round, number):
                self.taps.remove(tap)
                return tap
        return None

    def start_speaking(self, at: float) -> Question | None:
        """None if nobody can speak an answer now, or somebody already is."""
        live = self._live
        live.advance(at)
        round_, practice = live.round, live.view()["practice"]
        if not (round_ and practice) or live.phase is not Phase.ROUND or self.speech:
            return None
        if practice["is_daily"]:
            live.tell(Message("The daily is the same for everyone, so it is typed."))
        elif round_.deal.vocabulary.language.code != LANGUAGE:
            live.tell(ENGLISH_ONLY)
        else:
            question = Question(round_, round_.judge.category(), round_.free_letters, at)
            self._speech = question, round_.glass
            live.tell(Message("Listening…"))
        return self.speech

    def hear(self, question: Question, hearing: Hearing, spoken_for: float = 0.0) -> None:
        """A hearing that comes too late to matter is dropped."""
        if question.round is not self._live.round:
            return
        # A mishearing must not put a crude word in a player's mouth.
        if question.category.language.is_crude(hearing.text):
            hearing = Hearing(Certainty.NOTHING)
        if question.tap:
            self._note(question.round, question.tap, hearing)
        elif question is self.speech:
            self._answer(question, hearing, question.at + spoken_for)

    def _note(self, round_: Round, tap: Attempt, hearing: Hearing) -> None:
        if tap not in round_.attempts or not hearing.text:  # A vote has settled it.
            return
        heard, number = tap.heard, round_.attempts.index(tap)
        heard.text = hearing.text
        said = [word.spelling for word in round_.attempts[:number] if word.counts]
        said = list(filter(None, said))
        judgement = round_.judge(heard.text, str(tap.letter), said, Spelling.EXACT)
        verdict = judgement.verdict
        is_certain = hearing.certainty is not Certainty.GUESS
        if is_certain and (verdict.accepted or verdict.unsure):
            heard.judgement = judgement
        elif is_certain and _is_meant_as_the_answer(round_, tap, said):
            heard.flag = judgement.message
        self._live.tell()

    def _answer(self, question: Question, hearing: Hearing, at: float) -> None:
        live, round_, text = self._live, question.round, hearing.text
        self._speech = None
        said = [word.spelling for word in round_.words]
        judgement = round_.judge(text, question.letters, said, Spelling.EXACT)
        if hearing.certainty is Certainty.SURE and judgement.verdict.accepted:
            with suppress(commands.CommandError):  # The sand ran out before it was said.
                live.send(commands.Answer(round_.turn, at, text))
            return
        round_.glass = round_.glass.on_its_side(question.at).running(live.clock())
        if hearing.certainty is Certainty.NOTHING:
            news = Message("No word was heard.")
        elif hearing.certainty is Certainty.GUESS:
            news = Message("It sounded like “{text}”.", text=text)
        else:
            news = Message("Heard “{text}”. {why}", text=text, why=judgement.message)
        live.tell(Message("{news} That cost no sand: speak again, or type.", news=news))


def _is_meant_as_the_answer(round_: Round, tap: Attempt, said: list[str]) -> bool:
    """A word with another letter is table talk or the turn before, unless it is a fresh entry."""
    text = tap.heard.text
    if round_.deal.vocabulary.language.first_letter(text) == tap.letter:
        return True
    return round_.judge(text, "", said, Spelling.EXACT).verdict.accepted
