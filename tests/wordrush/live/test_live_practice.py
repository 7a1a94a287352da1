from datetime import date

import pytest

from rush_simulate import SimulatedClock
from rush_support import (
    answer,
    kept_in,
    live_practice,
    made_up_words,
    practise,
    send,
    small_deck,
    started,
    unknown_word,
    write_pack,
)
from wordrush.live import CommandError, LivePractice
from wordrush.live.commands import AddWord, AskForHint, Concede, Dispute, Pause
from wordrush.rush import Drill, Mode, Settings
from wordrush.store.schema import reading


def stored_rounds(home):
    with reading(home) as db:
        return db.table("rounds").count


def daily(home, day=1, player="Ann"):
    drill, clock = Drill(player, Mode.DAILY), SimulatedClock()
    return LivePractice(*kept_in(home), drill, clock=clock, today=lambda: date(2027, 3, day))


def share(live):
    return live.view()["practice"]["share"]


def test_bests_and_new_words_are_each_players_own(home):
    practise(live_practice(home), 2)
    again, other = practise(live_practice(home, "ANN"), 3), started(live_practice(home, "Bo"))
    recap = again.view()["practice"]["recap"]
    assert (recap["best"], recap["is_best"]) == ("A new personal best! It was 2.", True)
    sections = {section["name"]: section["lines"] for section in recap["sections"]}
    assert sections["new"] == [again.round.words[2].word]
    assert other.view()["practice"]["best"] is None


def test_quitting_keeps_a_round_only_if_it_was_begun(home):
    started(live_practice(home)).close()
    assert stored_rounds(home) == 0
    live = started(live_practice(home))
    answer(live, unknown_word(live.round))
    send(live, Dispute, 0, 0)
    live.close(), live.close()
    assert stored_rounds(home) == 1


def test_only_untimed_practice_has_hints(home):
    with pytest.raises(CommandError, match="--untimed"):
        send(started(live_practice(home)), AskForHint, 0)
    live = started(live_practice(home, untimed=True))
    send(live, AskForHint, 0)
    assert live.view()["remark"].startswith("Hint: ")
    assert live.view()["round"]["glass"]["seconds_left"] is None


def test_only_a_word_that_was_refused_can_be_added_and_only_once(home):
    live = started(live_practice(home))
    answer(live, word := unknown_word(live.round))
    send(live, Concede, 0)
    with pytest.raises(CommandError, match="just refused"):
        send(live, AddWord, 0, "anything")
    send(live, AddWord, 0, word)
    assert live.view()["remark"].startswith(f"From now on “{word}” counts in Animals.")
    assert "add-word" not in live.view(0)["can"]


def test_weak_brings_back_what_was_shown_until_it_is_used(home):
    practise(live_practice(home, letters="C"), 0)
    live = started(live_practice(home, mode=Mode.WEAK))
    word, *others = live.view()["practice"]["bring_back"]
    assert answer(live, word).counts
    send(live, Pause)
    assert live.view()["practice"]["bring_back"] == {}
    live.close()
    assert started(live_practice(home, mode=Mode.WEAK, letters="C")).round.bring_back[:2] == others


def test_weak_reaches_a_category_outside_the_deck(home, tmp_path, monkeypatch):
    practise(live_practice(home), 1)
    small_deck(tmp_path, monkeypatch)
    lives = (live_practice(home, seed=n, mode=Mode.WEAK, settings=Settings()) for n in range(5))
    assert "animals" in {started(live).round.deal.vocabulary.slug for live in lives}


def test_the_daily_is_the_same_whatever_packs_were_added(home, tmp_path, monkeypatch):
    small_deck(tmp_path, monkeypatch)
    for slug in ("deck-0", "deck-1", "deck-2", "extra"):
        write_pack(home / "packs", slug, made_up_words("qxz"), deck="true")
    ours, bare, later = map(started, (daily(home), daily(tmp_path / "bare"), daily(home, day=2)))
    assert bare.round.deal == ours.round.deal != later.round.deal
    assert bare.view()["practice"]["par"] == ours.view()["practice"]["par"] > 0


def test_only_the_first_daily_counts_and_days_make_a_streak(home, tmp_path, monkeypatch):
    small_deck(tmp_path, monkeypatch)
    practise(daily(home), 1)
    first, second = practise(daily(home, day=2), 2), practise(daily(home, day=2), 5)
    title, par = first.round.deal.vocabulary.title, first.view()["practice"]["par"]
    assert share(first) == [
        f"Word Rush daily 2027-03-02 · {title} · streak 2",
        f"2 words ▂▂ · par {par}",
    ]
    assert share(second) == share(first)
    assert not second.round.counts_for_best
    assert started(first).view()["practice"]["mode"] == "practice"
    assert first.view()["practice"]["par"] is None
    started(daily(home, day=3))  # And killed.
    assert share(started(daily(home, day=3)))[1].startswith("not finished")


def test_a_daily_quit_before_a_word_shares_what_is_stored(home, tmp_path, monkeypatch):
    small_deck(tmp_path, monkeypatch)
    left_with = str(started(daily(home)).close()[1])
    assert left_with.startswith("not finished")
    assert share(started(daily(home)))[1] == left_with


def test_a_daily_cannot_be_reopened_once_its_recap_has_shown_answers(home, tmp_path, monkeypatch):
    small_deck(tmp_path, monkeypatch)
    live = started(daily(home))
    answer(live, unknown_word(live.round))
    assert live.view(0)["disputes"]
    send(live, Concede, 0)
    with pytest.raises(CommandError, match="nothing to dispute"):
        send(live, Dispute, 0, 0)
