"""The message `view`, while everyone plays at once."""

from collections.abc import Iterable, Iterator

from wordcheck.languages import Language
from wordcheck.translation import LANGUAGES, speaker
from wordrush.live.everyone import LiveEveryone
from wordrush.live.everyone_view import EveryoneView, EveryoneViews
from wordrush.rush.everyone.sheet import Mark
from wordrush.web.connection import Connection
from wordrush.web.dispatch import allowed
from wordrush.web.masking import is_crude, masked
from wordrush.web.protocol import Fields, as_json, merged
from wordrush.web.room import Room
from wordrush.web.room_view import shared_view
from wordrush.web.roster import Member


class Audience:
    """An answer changes only its author's view and the table's, so nobody else is sent one.

    Make a new one after each change that all can see.
    """

    def __init__(self, room: Room, live: LiveEveryone) -> None:
        self._room, self._live = room, live
        self._views = {code: EveryoneViews(live, _for_others, speaker(code)) for code in LANGUAGES}
        self._author_saw = self._table_saw = live.moves
        winners = live.game.winners
        shared = shared_view(room) | {
            "live": None,
            "turn": None,
            "scores": {each.name: each.total for each in live.game.standings},
            "winner": ", ".join(winners) or None,
            "winners": winners,
        }
        # The list of members is most of a view, so this part is written out only once.
        self._shared = as_json(shared)

    def everyone(self) -> Iterator[tuple[Connection, str]]:
        return self._views_for(self._room.roster.members)

    def after_move(self, author: Member | None) -> Iterator[tuple[Connection, str]]:
        """With no author, the table catches up with all the answers since it last did."""
        moves, members = self._live.moves, []
        if author and moves != self._author_saw:
            self._author_saw, members = moves, [author]
        elif not author and moves != self._table_saw:
            self._table_saw = moves
            members = [each for each in self._room.roster.members if each.seat is None]
        return self._views_for(members)

    def _views_for(self, members: Iterable[Member]) -> Iterator[tuple[Connection, str]]:
        for member in members:
            if member.connection:
                hosts = self._room.roster.hosts(member)
                language = member.connection.language or self._room.options.settings.language
                game = self._views[language].of(member.seat, is_host=hosts)
                can = allowed(self._room, member, self._live.can(member.seat))
                own = {"you": member.name, "is_host": hosts, "can": can, "everyone": game}
                notice = speaker(language)(self._room.notice)
                rest = as_json(_in_short(game) | own | {"notice": notice})
                yield member.connection, merged(self._shared, rest)


def _in_short(game: EveryoneView) -> Fields:
    board = game["board"]
    return {
        "category": game["title"],
        "free": "".join(board["letters"]) if board and board["letters"] is not None else None,
        "seconds_left": board["glass"]["seconds_left"] if board else None,
        "said": [each["word"] for each in game["answers"] if each["mark"] is not Mark.REFUSED],
    }


def _for_others(word: str, language: Language) -> str:
    shown = masked(word, language)
    return "•••" if shown == word and is_crude(word, language) else shown
