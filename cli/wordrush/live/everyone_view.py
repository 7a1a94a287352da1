"""What one seat sees of a game of everyone at once. Every value is plain.

While the sand runs, a player sees only their own words, and the table only how many each has.
"""

from collections.abc import Callable
from functools import cached_property
from typing import TypedDict

from wordcheck.languages import Language, language_for
from wordcheck.messages import Message, all_of
from wordrush.live import wording
from wordrush.live.everyone import LiveEveryone
from wordrush.live.view import GlassView, Phase, Translate
from wordrush.rush.everyone.round import EveryoneRound, JudgedAnswer
from wordrush.rush.everyone.sheet import Given, Mark, Sheet

MOST_WINNERS_NAMED = 4

Mask = Callable[[str, Language], str]
"""Gives a player's word as the others may see it."""


class OwnAnswer(TypedDict):
    text: str  # As typed.
    word: str
    mark: Mark  # Once the round is scored, an unsure word is accepted or refused.
    misspells: str | None  # Told only after the round, unless the verdict says so.
    message: str  # The verdict, while the round is being played.
    points: int | None  # None until the round is scored.


class Progress(TypedDict):
    name: str
    words: int
    done: bool


class BoardView(TypedDict):
    scope: str
    letters: list[str] | None  # Empty on a whole list, and None in a pause.
    entries: int | None  # How many there are to name on a whole list, unless it is very long.
    glass: GlassView
    warning: str
    progress: list[Progress]  # Only for a screen with no seat.


class QuestionView(TypedDict):
    word: str
    players: int
    allowed: bool


class WordView(TypedDict):
    word: str
    meaning: str
    players: int
    only: str | None  # The player who alone named it, and scored 2.


class StandingView(TypedDict):
    place: int
    name: str
    seat: int
    total: int
    gained: int  # In the latest round that was scored.


class ResultView(TypedDict):
    words: list[WordView]  # The most often named first.
    missed: list[WordView]
    asks_all: bool  # False if `missed` is drawn from the pack's best known only.
    standings: list[StandingView]
    headline: str  # Who has won, once the game is over.


class EveryoneView(TypedDict):
    phase: Phase  # In `vote`, the host rules on the unsure words.
    seat: int | None
    number: int  # Of the round on the table, or of the last one. 0 before the first.
    rounds: int
    whole_list: bool
    title: str | None
    board: BoardView | None
    answers: list[OwnAnswer]
    done: bool
    questions: list[QuestionView]  # Only for the host.
    result: ResultView | None
    report: str | None  # The id of its report, for the host of a game that keeps one.
    trouble: str


class EveryoneViews:
    """The views of one moment. What all the seats share is worked out once."""

    def __init__(self, live: LiveEveryone, mask: Mask, say: Translate = str) -> None:
        self._live, self._mask, self._say = live, mask, say
        self._sheet = live.game.sheets[-1] if live.game.sheets and not live.round else None

    def of(self, seat: int | None, *, is_host: bool) -> EveryoneView:
        live, round_, sheet = self._live, self._live.round, self._sheet
        name = "" if seat is None else live.players[seat].name
        archive = live.archive if is_host else None
        return {
            "phase": live.phase,
            "seat": seat,
            "number": len(live.game.sheets) + bool(round_),
            "rounds": live.game.rounds,
            "whole_list": live.game.whole_list,
            "title": round_.deal.vocabulary.title if round_ else sheet.title if sheet else None,
            "board": self._board(round_, is_table=seat is None) if round_ else None,
            "answers": self._answers(name),
            "done": bool(round_ and name in round_.done),
            "questions": self._questions(sheet) if sheet and is_host else [],
            "result": self._result,
            "report": live.uid if archive and live.game.sheets else None,
            "trouble": self._say(archive.trouble or "") if archive else "",
        }

    def _board(self, round_: EveryoneRound, *, is_table: bool) -> BoardView:
        deal, glass, now = round_.deal, round_.glass, self._live.clock()
        is_running = glass.since is not None
        is_counted = round_.asks_all and not deal.letters and not deal.vocabulary.table_judges
        return {
            "scope": deal.vocabulary.scope,
            "letters": list(deal.letters) if is_running else None,
            "entries": len(round_.asked) if is_counted else None,
            "glass": {
                "capacity": glass.capacity,
                "sand": glass.sand(now),
                "rate": glass.rate,
                "seconds_left": glass.seconds_left(now),
                "running": is_running,
                "handover": 0.0,
            },
            "warning": self._say(wording.warning(deal)),
            "progress": [
                {"name": name, "words": len(round_.words_of(name)), "done": name in round_.done}
                for name in (self._live.game.names if is_table else ())
            ],
        }

    def _answers(self, name: str) -> list[OwnAnswer]:
        if round_ := self._live.round:
            heard = round_.heard.get(name, ())
            return [_own(each.given, self._say(self._verdict(each))) for each in heard]
        sheet = self._sheet
        return [_marked(each, sheet) for each in sheet.answers.get(name, ())] if sheet else []

    def _verdict(self, answer: JudgedAnswer) -> Message:
        if answer.wrong_letter and self._live.phase is Phase.PAUSED:
            return wording.not_free(answer.given.text, answer.wrong_letter)
        return answer.message

    def _questions(self, sheet: Sheet) -> list[QuestionView]:
        language = language_for(sheet.language)
        return [
            {"word": self._mask(word, language), "players": count, "allowed": word in sheet.allowed}
            for word, count in (() if sheet.is_scored else sheet.questions)
        ]

    @cached_property
    def _result(self) -> ResultView | None:
        sheet, game = self._sheet, self._live.game
        if sheet is None or not sheet.is_scored:
            return None
        language, names = language_for(sheet.language), game.names

        def shown(word: str) -> WordView:
            givers = sheet.named.get(word, [])
            sole = (name for name, given in givers if sheet.points_for(given) > 1)
            return {
                "word": self._mask(word, language),
                "meaning": sheet.meanings.get(word, ""),
                "players": len(givers),
                "only": next((name for name in sole if name in names), None),
            }

        return {
            "words": list(map(shown, sheet.named)),
            "missed": list(map(shown, sheet.missed)),
            "asks_all": sheet.asks_all,
            "standings": [
                {
                    "place": place,
                    "name": name,
                    "seat": names.index(name),
                    "total": total,
                    "gained": sheet.points.get(name, 0),
                }
                for place, name, total in game.standings
            ],
            "headline": self._say(_headline(game.winners)),
        }


def _own(given: Given, message: str = "") -> OwnAnswer:
    return {
        "text": given.text,
        "word": given.text if given.mark is Mark.REFUSED else given.word,
        "mark": given.mark,
        "misspells": None,
        "message": message,
        "points": None,
    }


def _marked(given: Given, sheet: Sheet) -> OwnAnswer:
    answer = _own(given)
    answer["misspells"] = given.misspells
    if sheet.is_scored:
        answer["mark"] = Mark.ACCEPTED if sheet.counts(given) else Mark.REFUSED
        answer["points"] = sheet.points_for(given)
    return answer


def _headline(winners: list[str]) -> Message | str:
    if len(winners) > MOST_WINNERS_NAMED:
        count = len(winners)
        return Message("{count} player wins", "{count} players share the win", count=count)
    if len(winners) > 1:
        return Message("{names} share the win", names=all_of(winners))
    return Message("{name} wins", name=winners[0]) if winners else ""
