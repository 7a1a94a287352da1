"""Summing up, exporting and erasing a player's history."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from datetime import date
from typing import Any

from sqlite_utils import Database

from wordcheck.translation import LANGUAGES
from wordrush.rush.practice import streak
from wordrush.rush.settings import name_key, tidy_name
from wordrush.rush.weak import weakness
from wordrush.store.database import undamaged
from wordrush.store.games import forget_games_of
from wordrush.store.history import dailies_of, form_of

REPORT_FORMAT = 1
# Untimed rounds have no pace, and their scores would swamp a trend.
PACE = """round(sum(thinking) filter (where glass is not null)
    / sum(score) filter (where glass is not null), 2)"""
AVERAGE = "round(avg(score) filter (where glass is not null), 1)"
# Without `indexed by`, SQLite groups by another index and then reads every round whole.
PRACTICE = "from rounds indexed by rounds_summed where player = ? and lost is null"
EXPORTED = (
    *("player", "ended_at", "mode", "category", "letters", "glass", "standard"),
    *("score", "accepted", "refused", "seconds", "thinking", "lost", "words", "refusals"),
)


@dataclass(frozen=True)
class CategoryStats:
    category: str
    rounds: int
    accepted: int
    best: int | None
    average: float | None
    pace: float | None


@dataclass(frozen=True)
class LetterStats:
    letter: str
    named: int
    expected: float


@dataclass(frozen=True)
class DayStats:
    day: str
    rounds: int
    average: float | None
    pace: float | None


@dataclass(frozen=True)
class PlayerStats:
    name: str
    rounds: int
    accepted: int
    different_words: int
    daily_streak: int  # In the language where it is longest.
    games: int
    wins: int
    categories: list[CategoryStats]  # The most played first.
    letters: list[LetterStats]  # The weakest first.
    trend: list[DayStats]
    recent_scores: list[int]  # Of timed rounds, the oldest first.


def player_names(db: Database) -> list[str]:
    """Everyone with a history, whoever played last first."""
    query = "select name from players order by datetime(played_at) desc, rowid desc"
    return [tidy_name(name) for (name,) in db.execute(query)]


def names_like(db: Database, name: str | None) -> list[str]:
    """That player's name as it was last written or, with none, everyone's."""
    return [each for each in player_names(db) if name is None or name_key(each) == name_key(name)]


def report(players: Sequence[PlayerStats]) -> dict[str, object]:
    """Their figures and the totals, as plain values for JSON."""
    totals = {
        total: sum(getattr(each, total) for each in players)
        for total in ("rounds", "accepted", "games", "wins")
    }
    return {"format": REPORT_FORMAT, **totals, "players": list(map(asdict, players))}


def stats_of(db: Database, name: str, today: date) -> PlayerStats:
    def rows(query: str) -> list[Any]:
        return db.execute(query, [name_key(name)]).fetchall()

    categories = [
        undamaged(CategoryStats(*row))
        for row in rows(
            f"""select category, count(*), sum(accepted), max(score) filter (where standard),
            {AVERAGE}, {PACE} {PRACTICE} group by category order by count(*) desc, category"""
        )
    ]
    days = rows(
        f"select substr(ended_at, 1, 10), count(*), {AVERAGE}, {PACE} {PRACTICE} group by 1"
    )
    recent = rows(f"select score {PRACTICE} and glass is not null order by id desc limit 60")
    [(games, wins)] = rows("select count(*), coalesce(sum(won), 0) from results where player = ?")
    [(different,)] = rows("select count(distinct entry) from words where player = ? and named")
    tallies = sorted(form_of(db, name).letters.items(), key=lambda x: (-weakness(x[1]), x[0]))
    return PlayerStats(
        name=name,
        rounds=sum(category.rounds for category in categories),
        accepted=sum(category.accepted for category in categories),
        different_words=different,
        daily_streak=max(streak(list(dailies_of(db, name, code)), today) for code in LANGUAGES),
        games=games,
        wins=wins,
        categories=categories,
        letters=[LetterStats(x, tally.named, round(tally.expected, 1)) for x, tally in tallies],
        trend=[undamaged(DayStats(*day)) for day in days],
        recent_scores=[int(score) for (score,) in reversed(recent)],
    )


def exported_rounds(db: Database, name: str | None) -> Iterator[list[object]]:
    """A row of `EXPORTED` for each stored round, of one player or of all."""
    query = """select rounds.*, name from rounds join players using (player)
        where :player is null or player = :player order by id"""
    for row in db.query(query, {"player": name and name_key(name)}):
        answers = json.loads(row["answers"])
        row["player"] = row["name"]
        row["words"] = "|".join(answer["word"] for answer in answers if answer["counts"])
        row["refusals"] = "|".join(answer["word"] for answer in answers if not answer["counts"])
        yield [row[column] for column in EXPORTED]


def erase(db: Database, name: str | None) -> None:
    """Erase one player's history or, with no name, everything."""
    db.execute("pragma secure_delete = on")
    for table in ("rounds", "words", "dailies", "results", "players"):
        query = f"delete from {table} where :player is null or player = :player"
        db.execute(query, {"player": name and name_key(name)})
    if name is None:
        db.execute("delete from saved_games")
        db.execute("delete from preferences")
    else:
        forget_games_of(db, name)
