from datetime import date

import pytest

from rush_simulate import SimulatedClock
from rush_support import (
    game_sitting,
    made_up_words,
    open_word,
    practice_sitting,
    practise,
    say,
    small_deck,
    unknown_word,
    write_pack,
)
from wordcheck import Referee, UserError
from wordcheck.packs.refusals import refused_answers
from wordrush.rush.dispute import settle
from wordrush.rush.practice import Drill, Mode
from wordrush.rush.settings import BotLevel, Player, Settings
from wordrush.store.schema import FILE_NAME, reading
from wordrush.terminal.rush.practising import PracticeSitting
from wordrush.terminal.rush.reports import best_line, practice_recap
from wordrush.terminal.rush.sitting import GameSitting


def lose(sitting, words=0):
    sitting.deal()
    for _ in range(words):
        say(sitting.round, open_word(sitting.round))
    sitting.round.concede(sitting.clock())
    sitting.save()
    return sitting.round.deal.vocabulary.slug, sitting.round.deal.letters


def count(home, table):
    with reading(home) as db:
        return db.table(table).count


def daily(home, day=1, player="Ann"):
    drill = Drill(player, Mode.DAILY)
    sitting = PracticeSitting(home, drill, None, SimulatedClock(), lambda: date(2027, 3, day))
    sitting.deal()
    return sitting


def test_a_seed_repeats_the_deals_whatever_is_played_and_across_a_resume(
    home, tmp_path, monkeypatch
):
    small_deck(tmp_path, monkeypatch)
    names = (Player("Zoë", handicap=2), "李雷", BotLevel.HARD)
    straight = game_sitting(tmp_path / "other", *names, categories=())
    expected = [lose(straight) for _ in range(4)]
    first = game_sitting(home, *names, categories=())
    dealt = [lose(first, words=2), lose(first)]
    resumed = GameSitting.resume(home, SimulatedClock())
    assert resumed.match == first.match
    assert [*dealt, lose(resumed), lose(resumed)] == expected


def test_a_game_can_be_resumed_from_its_first_round_until_it_is_won(home):
    sitting = game_sitting(home)
    sitting.deal()
    resumed = GameSitting.resume(home, SimulatedClock())
    for _ in range(3):
        lose(resumed)
    assert (count(home, "rounds"), count(home, "results")) == (6, 2)
    with pytest.raises(UserError, match="no game to resume"):
        GameSitting.resume(home)


def test_two_games_at_once_keep_their_own_saves(home):
    one, other = game_sitting(home), game_sitting(home, "Cy", "Di")
    for sitting in (one, other, one):
        lose(sitting)
    assert (one.trouble, other.trouble, count(home, "saved_games")) == ("", "", 2)
    assert GameSitting.resume(home).game == one.game


def test_a_dispute_that_reopens_the_last_round_takes_the_win_back(home):
    sitting = game_sitting(home)
    lose(sitting), lose(sitting), sitting.deal()
    say(sitting.round, word := unknown_word(sitting.round))
    sitting.round.concede(0)
    sitting.save()
    assert sitting.game.winner == 1
    settle(sitting.round, sitting.disputes()[0], 2)
    sitting.save()
    assert (sitting.game.winner, count(home, "results"), count(home, "rounds")) == (None, 0, 4)
    assert refused_answers(home, "animals") == [word]


@pytest.mark.parametrize("damaged", [True, False])
def test_a_store_that_fails_is_reported_and_left_alone(home, damaged):
    path = home / FILE_NAME if damaged else home
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(b"not a database, nor a folder")
    game, practice = game_sitting(home), practice_sitting(home)
    lose(game), lose(game), practise(practice, 1)
    assert game.game.losers == (0, 0)
    assert "without saving" in game.trouble
    assert "without saving" in practice.trouble
    assert game.leave() == []
    assert path.read_bytes() == b"not a database, nor a folder"


def test_a_remembered_ruling_counts_at_once_and_in_later_games(home):
    sitting = game_sitting(home)
    sitting.deal()
    sitting.remember(word := unknown_word(sitting.round), accept=True)
    sitting.remember("cat", accept=False)
    assert say(sitting.round, word).counts
    assert not Referee(home=home).check("cat", "animals").accepted


def test_bests_and_new_words_are_each_players_own(home):
    practise(practice_sitting(home), 2)
    again, other = practice_sitting(home, "ANN"), practice_sitting(home, "Bo")
    practise(again, 3)
    assert best_line(again) == "A new personal best! It was 2."
    recap = {section.title: section.lines for section in practice_recap(again)}
    assert recap["New to you"] == [again.round.words[2].word]
    assert other.best is None


def test_quitting_keeps_a_round_only_if_it_was_begun(home):
    practice_sitting(home).leave()
    assert count(home, "rounds") == 0
    sitting = practice_sitting(home)
    say(sitting.round, open_word(sitting.round))
    sitting.leave(), sitting.leave()
    assert count(home, "rounds") == 1


def test_weak_brings_back_what_was_shown_until_it_is_used(home):
    practise(practice_sitting(home, letters="C"), 0)
    sitting = practice_sitting(home, mode=Mode.WEAK)
    word, *others = sitting.round.bring_back
    assert say(sitting.round, word).counts
    sitting.leave()
    assert practice_sitting(home, mode=Mode.WEAK, letters="C").round.bring_back[:2] == others


def test_weak_reaches_a_category_outside_the_deck(home, tmp_path, monkeypatch):
    practise(practice_sitting(home), 1)
    small_deck(tmp_path, monkeypatch)
    sittings = (
        practice_sitting(home, seed=n, mode=Mode.WEAK, settings=Settings()) for n in range(5)
    )
    assert "animals" in {sitting.round.deal.vocabulary.slug for sitting in sittings}


def test_the_daily_is_the_same_whatever_packs_were_added(home, tmp_path, monkeypatch):
    small_deck(tmp_path, monkeypatch)
    for slug in ("deck-0", "deck-1", "deck-2", "extra"):
        write_pack(home / "packs", slug, made_up_words("qxz"), deck="true")
    assert daily(home).round.deal == daily(tmp_path / "bare").round.deal
    assert daily(home).round.deal != daily(home, day=2).round.deal


def test_only_the_first_daily_counts_and_days_make_a_streak(home, tmp_path, monkeypatch):
    small_deck(tmp_path, monkeypatch)
    practise(daily(home), 1)
    first = daily(home, day=2)
    practise(first, 2)
    second = daily(home, day=2)
    practise(second, 5)
    assert (
        first.share() == second.share() == ["Word Rush daily 2027-03-02 · streak 2", "2 words ▂▂"]
    )
    assert not second.round.counts_for_best
    first.deal()
    assert first.round.drill.mode is Mode.PRACTICE
    daily(home, day=3)  # And killed.
    assert daily(home, day=3).share()[1] == "not finished"


def test_a_daily_quit_before_a_word_shares_what_is_stored(home, tmp_path, monkeypatch):
    small_deck(tmp_path, monkeypatch)
    assert daily(home).leave()[1] == daily(home).share()[1] == "not finished"


def test_a_rematch_is_called_saved_only_once_it_is(home):
    sitting = game_sitting(home, new_seats=True)
    for _ in range(3):
        lose(sitting)
    sitting.rematch()
    assert (sitting.leave(), count(home, "saved_games")) == ([], 0)
    sitting.deal()
    assert "--resume" in sitting.leave()[0]
    assert count(home, "saved_games") == 1
