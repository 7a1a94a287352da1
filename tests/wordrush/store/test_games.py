import pytest

from rush_support import live_game
from wordrush.store import games
from wordrush.store.database import StoreError
from wordrush.store.schema import writing


@pytest.mark.parametrize(
    ("state", "message"),
    [
        ("'{'", "damaged"),
        ("'[]'", "damaged"),
        ("json_set(state, '$.game.first', 9)", "damaged"),
        ("json_set(state, '$.game.settings.glass', -1)", "damaged"),
        ("json_set(state, '$.letters.played', json('[]'))", "damaged"),
        ("json_set(state, '$.format', 99)", "newer wordrush"),
    ],
)
def test_a_saved_game_that_cannot_be_read_says_why(home, state, message):
    with writing(home) as db:
        games.save_game(db, "one", live_game(home).match)
        db.execute(f"update saved_games set state = {state}")
        with pytest.raises(StoreError, match=message):
            games.saved_games(db)[0].match()


def test_forgetting_a_player_drops_only_the_tables_that_seat_them(home):
    with_zoe, without = live_game(home, "Ann", "Zoë").match, live_game(home).match
    with writing(home) as db:
        games.save_game(db, "without", without)
        games.save_game(db, "with", with_zoe)
        games.remember_table(db, with_zoe.game.players, with_zoe.game.settings)
        games.forget_games_of(db, "ZOË")
        assert [(each.uid, each.match()) for each in games.saved_games(db)] == [
            ("without", without)
        ]
        assert games.remembered_table(db) is None
