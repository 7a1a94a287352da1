"""The message `view`: all that one member may see of the room and its game."""

import math
from collections.abc import Iterator

from wordcheck.translation import Say, speaker
from wordrush.live import TABLE, Phase, View
from wordrush.live.view import SeatView
from wordrush.web.connection import Connection
from wordrush.web.dispatch import allowed
from wordrush.web.masking import for_others
from wordrush.web.protocol import Fields, as_json, merged
from wordrush.web.room import Room
from wordrush.web.roster import Member

_BY_MEMBER = {*SeatView.__annotations__, "trouble"}


def views_of(room: Room) -> Iterator[tuple[Connection, str]]:
    """The view for each member who is connected, as JSON."""
    shared, by_language = as_json(shared_view(room)), dict[Say, _GameViews]()
    for member in room.roster.members:
        if member.connection is None:
            continue
        say = speaker(member.connection.language or room.options.settings.language)
        if say not in by_language:
            by_language[say] = _GameViews(room, say)
        game, can = by_language[say].of(member)
        own = {
            "you": member.name,
            "is_host": room.roster.hosts(member),
            "can": allowed(room, member, can),
            "notice": say(room.notice),
        }
        yield member.connection, merged(shared, game, as_json(own))


class _GameViews:
    """Most of a game's view is the same for every seat, so it is made and written out once."""

    def __init__(self, room: Room, say: Say) -> None:
        self._live, self._say = room.live, say
        self._table = table = room.live.view(TABLE, say) if room.live else None
        self._needs_masks = bool(
            table and not room.options.mode.is_solo and for_others(table) != table
        )
        alike = {name: value for name, value in (table or {}).items() if name not in _BY_MEMBER}
        self._alike, self._in_short = as_json(alike), as_json(_in_short(table))

    def of(self, member: Member) -> tuple[str, list[str]]:
        """`live` and its short form as one JSON object, and the commands that the game takes."""
        if self._live is None or self._table is None:
            return merged(self._in_short, '{"live":null}'), []
        seat = self._live.seat_view(member.seat, self._say)
        trouble = self._table["trouble"] if member.is_host else ""  # It names the owner's files.
        if self._needs_masks:
            view = for_others({**self._table, **seat, "trouble": trouble})
            return as_json(_in_short(view) | {"live": view}), seat["can"]
        live = merged(self._alike, as_json({**seat, "trouble": trouble}))
        return merged(self._in_short, f'{{"live":{live}}}'), seat["can"]


def _in_short(live: View | None) -> Fields:
    """All that the simplest client needs."""
    round_, game = (live["round"], live["game"]) if live else (None, None)
    names = [player["name"] for player in live["players"]] if live else []
    is_open = live is not None and live["phase"] in (Phase.ROUND, Phase.PAUSED, Phase.VOTE)
    return {
        "category": round_["category"]["title"] if round_ else None,
        "free": round_["free"] if round_ else None,
        "turn": names[round_["turn"]] if round_ and is_open else None,
        "seconds_left": round_["glass"]["seconds_left"] if round_ else None,
        "said": round_["said"] if round_ else [],
        "winner": names[game["winner"]] if game and game["winner"] is not None else None,
    }


def shared_view(room: Room) -> Fields:
    roster, pacing, now = room.roster, room.pacing, room.clock()
    if room.game:
        seated = [each for each in roster.members if each.seat is not None]
        seated.sort(key=lambda member: member.seat or 0)
    else:
        seated = roster.line_up(room.seats, now)
    others = [each for each in roster.members if each.player and each not in seated]
    hosts = [each for each in roster.people if roster.hosts(each)]
    waiting_for = None
    if pacing and pacing.absent:
        seconds_left = _seconds_until(pacing.wait_ends_at, now) or 0
        waiting_for = {"name": pacing.absent.name, "seconds_left": seconds_left}
    return {
        "type": "view",
        "phase": room.phase,
        "code": room.code,
        "mode": room.options.mode,
        "host": max(hosts, key=lambda member: member.is_present).name if hosts else None,
        "locked": room.locked,
        "has_owner": room.has_owner,
        "members": [_member(room, each, each in seated) for each in (*seated, *others)],
        # With the seed, a player could work out the deals to come.
        "settings": {name: v for name, v in room.options.as_fields().items() if name != "seed"},
        "titles": room.titles,
        "waiting_for": waiting_for,
        "vote_seconds_left": _seconds_until(pacing.vote_ends_at, now) if pacing else None,
    } | ({"scores": {each.name: 0 for each in seated}} if room.is_class else {})


def _member(room: Room, member: Member, seated: bool) -> Fields:
    assert member.player is not None
    return vars(member.player) | {
        "child": member.player.is_child,
        "connected": member.is_present or member.is_bot,
        "seated": seated,
        "host": room.roster.hosts(member),
        "stand_in": member.stand_in is not None,
    }


def _seconds_until(then: float | None, now: float) -> float | None:
    return None if then is None or math.isinf(then) else max(then - now, 0.0)
