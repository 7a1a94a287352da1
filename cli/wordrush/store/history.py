"""Finished rounds, the words that each player has named or been shown, and dailies."""

import json
from collections import defaultdict
from dataclasses import asdict
from datetime import date, datetime

from sqlite_utils import Database

from wordcheck.packs.format import DEFAULT_LANGUAGE
from wordrush.rush.record import Record, Tally
from wordrush.rush.settings import name_key
from wordrush.rush.weak import Form

# Form is judged on this many rounds, so that an old weakness is forgotten.
RECENT_ROUNDS = 500
NOT_FINISHED = "not finished"


def add_round(db: Database, uid: str, record: Record, ended_at: datetime) -> None:
    """Store a round, in place of what `uid` held before a dispute reopened it."""
    player, when = name_key(record.player), ended_at.isoformat(timespec="seconds")
    accepted = sum(answer.counts for answer in record.answers)
    tallies = {x: [tally.named, round(tally.expected, 3)] for x, tally in record.tallies.items()}
    row = {
        "uid": uid,
        "player": player,
        "mode": record.mode,
        "ended_at": when,
        "category": record.category,
        "letters": record.letters,
        "glass": record.glass,
        "standard": record.standard,
        "score": record.score,
        "accepted": accepted,
        "refused": len(record.answers) - accepted,
        "seconds": round(record.seconds, 3),
        "thinking": round(record.thinking, 3),
        "lost": record.lost,
        "tallies": json.dumps(tallies),
        "answers": json.dumps([asdict(answer) for answer in record.answers]),
    }
    db.table("rounds").insert(row, replace=True)
    db.execute("insert or replace into players values (?, ?, ?)", [player, record.player, when])
    for entry in record.shown:
        db.execute(
            "insert or ignore into words values (?, ?, ?, 0)", [player, record.category, entry]
        )
    for entry in record.named:
        db.execute(
            "insert or replace into words values (?, ?, ?, 1)", [player, record.category, entry]
        )


def drop_round(db: Database, uid: str) -> None:
    db.execute("delete from rounds where uid = ?", [uid])


def best_score(db: Database, name: str, category: str) -> int | None:
    query = "select max(score) from rounds where player = ? and category = ? and standard = 1"
    best = db.execute(query, [name_key(name), category]).fetchone()[0]
    return None if best is None else int(best)


def words_named(db: Database, name: str, category: str) -> set[str]:
    query = "select entry from words where player = ? and category = ? and named"
    return {entry for (entry,) in db.execute(query, [name_key(name), category])}


def words_missed(db: Database, name: str, category: str) -> set[str]:
    """Those that were shown and never named, or missed when a drill last asked for them."""
    where = [name_key(name), category]
    query = "select entry from words where player = ? and category = ? and not named"
    missed = {entry for (entry,) in db.execute(query, where)}
    query = """select answers from rounds
        where player = ? and category = ? and mode = 'meanings' order by id"""
    for (answers,) in db.execute(query, where):
        for answer in json.loads(answers):
            if answer["counts"]:
                (missed.add if answer.get("was_shown") else missed.discard)(answer["word"])
    return missed


def form_of(db: Database, name: str) -> Form:
    player = name_key(name)
    seconds: dict[str, float] = defaultdict(float)
    words: dict[str, int] = defaultdict(int)
    letters: dict[str, Tally] = defaultdict(Tally)
    query = """select category, glass, score, seconds, tallies from rounds
        where player = ? and lost is null order by id desc limit ?"""
    for category, glass, score, spent, tallies in db.execute(query, [player, RECENT_ROUNDS]):
        if glass is not None and spent > 0:
            seconds[category] += spent
            words[category] += score + 1  # The last turn took time too, though it found no word.
        for letter, (named, expected) in json.loads(tallies).items():
            letters[letter] += Tally(named, expected)
    shown = defaultdict(list)
    query = "select category, entry from words where player = ? and not named order by rowid"
    for category, entry in db.execute(query, [player]):
        shown[category].append(entry)
    return Form({slug: seconds[slug] / words[slug] for slug in words}, dict(letters), dict(shown))


def begin_daily(db: Database, name: str, day: date, language: str = DEFAULT_LANGUAGE) -> bool:
    """Whether this is the day's first try. It is stored at once, so quitting can't undo it."""
    query = "insert or ignore into dailies values (?, ?, ?, ?)"
    return (
        db.execute(query, [name_key(name), day.isoformat(), NOT_FINISHED, language]).rowcount == 1
    )


def finish_daily(
    db: Database, name: str, day: date, result: str, language: str = DEFAULT_LANGUAGE
) -> None:
    query = "insert or replace into dailies values (?, ?, ?, ?)"
    db.execute(query, [name_key(name), day.isoformat(), result, language])


def dailies_of(db: Database, name: str, language: str = DEFAULT_LANGUAGE) -> dict[date, str]:
    query = "select day, result from dailies where player = ? and language = ?"
    rows = db.execute(query, [name_key(name), language])
    return {date.fromisoformat(day): result for day, result in rows}
