"""What a live game stores, and going on from it."""

import sqlite3

import pytest

from rush_simulate import SimulatedClock
from rush_support import (
    answer,
    few_animals,
    kept_in,
    live_game,
    live_practice,
    players,
    practise,
    send,
    small_deck,
    started,
    unknown_word,
)
from wordcheck import Referee, UserError
from wordcheck.packs.refusals import refused_answers
from wordrush.live import Archive, Library, LiveGame, Phase
from wordrush.live.commands import Concede, Dispute, Next, Rematch, Vote
from wordrush.rush import BotLevel, Player, Settings
from wordrush.store.games import match_from_json, match_to_json
from wordrush.store.schema import FILE_NAME, reading


def lose(live, words=0):
    started(live)
    for _ in range(words):
        answer(live)
    send(live, Concede, live.round.turn)
    live.archive.flush()
    return live.round.deal.vocabulary.slug, live.round.deal.letters


def count(home, table):
    with reading(home) as db:
        return db.table(table).count


def resumed(home):
    library, archive = kept_in(home)
    uid, match = archive.last_game()
    return LiveGame(library, archive, match, uid, SimulatedClock())


def test_a_seed_repeats_the_deals_whatever_is_played_and_across_a_resume(
    home, tmp_path, monkeypatch
):
    small_deck(tmp_path, monkeypatch)
    names = (Player("Zoë", handicap=2), "李雷", "Al", BotLevel.HARD)
    straight = live_game(tmp_path / "other", *names, categories=())
    expected = [lose(straight) for _ in range(4)]
    first = live_game(home, *names, categories=())
    dealt = [lose(first, words=1), lose(first)]
    again = resumed(home)
    assert again.match == first.match
    assert [*dealt, lose(again), lose(again)] == expected


def test_a_game_can_be_resumed_from_its_first_round_until_it_is_won(home):
    started(live_game(home)).close()
    live = resumed(home)
    for _ in range(3):
        lose(live)
    assert (count(home, "rounds"), count(home, "results")) == (6, 2)
    with pytest.raises(UserError, match="no game to resume"):
        resumed(home)


def test_two_games_at_once_keep_their_own_saves(home):
    one, other = live_game(home), live_game(home, "Cy", "Di")
    for live in (one, other, one):
        lose(live)
    assert (one.view()["trouble"], other.view()["trouble"]) == ("", "")
    assert (count(home, "saved_games"), resumed(home).game) == (2, one.game)


def test_a_dispute_that_reopens_the_last_round_takes_the_win_back(home):
    live = live_game(home)
    lose(live), lose(live), started(live)
    answer(live, word := unknown_word(live.round))
    send(live, Concede, 0)
    assert live.view()["game"]["winner"] == 1
    send(live, Dispute, 0, 0), send(live, Vote, 0, True), send(live, Vote, 1, True)
    live.archive.flush()
    assert (live.game.winner, count(home, "results"), count(home, "rounds")) == (None, 0, 4)
    assert refused_answers(home, "animals") == [word]


@pytest.mark.parametrize("damaged", [True, False])
def test_a_store_that_fails_is_reported_and_left_alone(home, damaged):
    path = home / FILE_NAME if damaged else home
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(b"not a database, nor a folder")
    game, practice = live_game(home), live_practice(home)
    lose(game), lose(game), practise(practice, 1)
    assert game.game.losers == (0, 0)
    assert "without saving" in game.view()["trouble"]
    assert "without saving" in practice.view()["trouble"]
    assert game.close() == []
    assert path.read_bytes() == b"not a database, nor a folder"


def test_play_goes_on_while_the_store_is_held_and_each_save_is_of_its_own_moment(home, monkeypatch):
    monkeypatch.setattr("wordrush.store.database.BUSY_SECONDS", 600)
    live = live_game(home)
    lose(live)
    holder = sqlite3.connect(home / FILE_NAME)
    holder.execute("begin exclusive")
    send(started(live), Concede, 0)
    as_saved = match_to_json(live.match)
    assert answer(started(live)).counts
    holder.close()
    live.close()
    assert match_to_json(resumed(home).match) == as_saved != match_to_json(live.match)


def test_a_rematch_is_called_saved_only_once_it_is(home):
    live = live_game(home, new_seats=True)
    for _ in range(3):
        lose(live)
    send(live, Next), send(live, Rematch)
    assert (live.close(), count(home, "saved_games")) == ([], 0)
    assert "--resume" in str(started(live).close()[0])
    assert count(home, "saved_games") == 1


def test_a_host_can_keep_matches_itself_and_restore_one(tmp_path):
    class Snapshots(Archive):
        def save_game(self, uid, match, number, records):
            self.text = match_to_json(match)

    few_animals(tmp_path)
    library, kept = Library(Referee(tmp_path)), Snapshots()
    settings = Settings(categories=("animals",))
    live = LiveGame.begin(library, kept, players(), settings, clock=SimulatedClock())
    lose(live)
    restored = LiveGame(library, kept, match_from_json(kept.text), live.uid, SimulatedClock())
    assert (restored.phase, restored.view()["game"]["number"]) == (Phase.READY, 2)
    assert lose(restored) == lose(live)
    assert [path.name for path in tmp_path.iterdir()] == ["packs"]
