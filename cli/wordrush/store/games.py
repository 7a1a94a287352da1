"""Games in progress, who won the finished ones, and the table that was last set up."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any

from sqlite_utils import Database

from wordcheck import Spelling
from wordcheck.errors import UserError
from wordrush.rush.cards import BOARD_SIZE, CategoryCards, LetterCards
from wordrush.rush.game import Game
from wordrush.rush.match import Match, Said
from wordrush.rush.settings import BotLevel, Player, Scoring, Settings, UnsureWords, name_key
from wordrush.store.database import StoreError, undamaged

# Format 1 has no language with each word said, no spelling for each player, and no settings for
# themes, cards, unsure words or the language.
GAME_FORMAT = TABLE_FORMAT = 2


@dataclass(frozen=True)
class SavedGame:
    uid: str
    saved_at: datetime
    state: str

    def match(self) -> Match:
        """Raises StoreError if it is damaged, or from a newer release."""
        return match_from_json(self.state)


def save_game(db: Database, uid: str, match: Match) -> None:
    """Keep a game to resume or, once it is won, just its result."""
    game = match.game
    db.execute("delete from results where game = ?", [uid])
    db.execute("delete from saved_games where game = ?", [uid])
    if game.winner is None:
        row = [uid, datetime.now(UTC).isoformat(), match_to_json(match)]
        db.execute("insert into saved_games values (?, ?, ?)", row)
        return
    for seat in game.people:
        result = [uid, name_key(game.players[seat].name), seat == game.winner]
        db.execute("insert into results values (?, ?, ?)", result)


def saved_games(db: Database) -> list[SavedGame]:
    """The latest first."""
    rows = db.execute("select game, saved_at, state from saved_games order by saved_at desc")
    return [undamaged(SavedGame(uid, datetime.fromisoformat(at), state)) for uid, at, state in rows]


def state_of(db: Database, uid: str) -> str | None:
    """What is stored of an unfinished game. It changes with every save."""
    row = db.execute("select state from saved_games where game = ?", [uid]).fetchone()
    return None if row is None else str(row[0])


def match_to_json(match: Match) -> str:
    return json.dumps({"format": GAME_FORMAT, **asdict(match)})


def match_from_json(text: str) -> Match:
    """Raises StoreError if the text is damaged, or from a newer release."""
    with _decoded(text, "saved game", GAME_FORMAT) as state:
        players, settings = _table(state["game"])
        game = Game(players, settings, state["game"]["first"], tuple(state["game"]["losers"]))
        letters, cards = LetterCards(**state["letters"]), state["categories"]
        categories = CategoryCards(cards["in_play"], [(up, down) for up, down in cards["stack"]])
        said = tuple(undamaged(Said(**({"language": "en"} | word))) for word in state["said"])
        seats = {game.first, *game.losers, *(word.seat for word in said)}
        if not seats <= set(range(len(players))) or not game.still_in:
            raise ValueError("no such seat")
        if letters.language != settings.language:
            raise ValueError("another language's cards")
        if not categories.stack or len(letters.stack + letters.played) < BOARD_SIZE:
            raise ValueError("too few cards")
        if not all(isinstance(card, str) and card for card in [*letters.stack, *letters.played]):
            raise ValueError("no letter")
        return Match(game, state["seed"], letters, categories, said)


def forget_games_of(db: Database, name: str) -> None:
    """Drop the saved games and the remembered table that seat this player."""
    sits = """exists (select 1 from json_each({}) seat
        where name_key(json_extract(seat.value, '$.name')) = ?)"""
    db.register_function(name_key)
    key = [name_key(name)]
    db.execute("delete from saved_games where " + sits.format("state, '$.game.players'"), key)
    db.execute(
        "delete from preferences where " + sits.format("preferences.value, '$.players'"), key
    )


def remember_table(db: Database, players: Sequence[Player], settings: Settings) -> None:
    seated = list(map(asdict, players))
    table = {"format": TABLE_FORMAT, "players": seated, "settings": asdict(settings)}
    db.execute("insert or replace into preferences values ('table', ?)", [json.dumps(table)])


def remembered_table(db: Database) -> tuple[tuple[Player, ...], Settings] | None:
    row = db.execute("select value from preferences where name = 'table'").fetchone()
    if row is None:
        return None
    with _decoded(row[0], "remembered table", TABLE_FORMAT) as state:
        return _table(state)


def _table(state: dict[str, Any]) -> tuple[tuple[Player, ...], Settings]:
    players = tuple(
        Player(
            player["name"],
            player["bot"] and BotLevel(player["bot"]),
            player["handicap"],
            player.get("spelling") and Spelling(player["spelling"]),
        )
        for player in state["players"]
    )
    settings = state["settings"]
    typed = {
        "scoring": Scoring(settings["scoring"]),
        "spelling": Spelling(settings["spelling"]),
        "categories": tuple(settings["categories"]),
        "tags": tuple(settings["tags"]),
        "themes": tuple(settings.get("themes", ())),
        "cards": tuple(settings.get("cards", ())),
        "unsure": UnsureWords(settings.get("unsure", UnsureWords.STAND)),
    }
    return players, Settings(**(settings | typed))


@contextmanager
def _decoded(text: str, what: str, newest: int) -> Iterator[dict[str, Any]]:
    try:
        state = json.loads(text)
        if state["format"] > newest:
            raise StoreError(f"The {what} is from a newer wordrush. Upgrade wordrush to use it.")
        yield state
    except StoreError:
        raise
    except (AttributeError, KeyError, TypeError, ValueError, UserError) as error:
        raise StoreError(f"The {what} is damaged and can't be used. Start a new game.") from error
