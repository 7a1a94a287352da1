from datetime import date, timedelta

import pytest

from rush_support import animals, sand, say, small_deck, solo
from weak_spots import dealt_with_and_without
from wordcheck import InputError
from wordrush.live.daily import daily_result
from wordrush.rush.dispute import open_disputes, settle
from wordrush.rush.practice import Mode, deal_letters, streak
from wordrush.rush.record import record_of
from wordrush.rush.settings import Settings
from wordrush.rush.weak import Form, bring_back

TODAY = date(2027, 3, 1)


def test_each_word_puts_back_less_sand_and_never_overfills():
    round_, _ = solo()
    assert sand(round_) == 30
    say(round_, "cat", after=1)
    assert sand(round_) == 30
    say(round_, "dog", after=20)
    second = sand(round_) - 10
    say(round_, "bear")
    assert 0 < sand(round_) - 10 - second < second < 7.5
    assert round_.score == 3


def test_a_hint_gives_first_letters_and_then_a_word_that_does_not_score():
    round_, _ = solo(untimed=True)
    first, second = round_.hint(), round_.hint()
    [word] = round_.revealed
    assert (first.shown[0], first.shown[-1], first.revealed) == (word[0], "·", False)
    assert (second.shown, second.revealed) == (word, True)
    assert say(round_, word, after=1e6).counts
    assert round_.score == 0
    record = record_of(round_, 0, "practice", revealed=round_.revealed)
    assert (record.named, record.glass, word in record.shown) == ((), None, True)


def test_a_word_found_from_its_first_letters_scores():
    peek, _ = solo(untimed=True)
    peek.hint(), peek.hint()
    round_, _ = solo(untimed=True)
    round_.hint()
    say(round_, peek.revealed[0])
    assert round_.score == 1


@pytest.mark.parametrize(
    "drill",
    [{"untimed": True}, {"letters": "BC"}, {"settings": Settings(glass=60)}, {"mode": Mode.WEAK}],
)
def test_bests_count_only_at_standard_settings(drill):
    assert solo()[0].counts_for_best
    assert not solo(**drill)[0].counts_for_best


def test_a_self_awarded_word_scores_but_sets_no_best():
    round_, _ = solo()
    say(round_, "czzqx")
    settle(round_, open_disputes(round_)[0], 1)
    assert (round_.score, round_.counts_for_best) == (1, False)


def test_chosen_letters():
    assert deal_letters(animals(), "c, é c").letters == ("C", "E", "C")
    assert deal_letters(animals(), "c").letters == ("C", "C")
    for letters in ("123", "abcdefghij"):
        with pytest.raises(InputError, match="1 to 9"):
            deal_letters(animals(), letters)


def test_the_daily_result_gives_no_answer_away():
    round_, _ = solo()
    say(round_, "cat", after=1)
    say(round_, "dog", after=20)
    assert str(daily_result(round_)) == "2 words ▁█"


@pytest.mark.parametrize(("ago", "length"), [([], 0), ([0, 1, 3], 2), ([1, 2], 2), ([2, 3], 0)])
def test_a_streak(ago, length):
    assert streak([TODAY - timedelta(days) for days in ago], TODAY) == length


def test_a_shown_answer_is_brought_back_even_if_its_letter_was_not_dealt():
    form = Form(shown={"animals": ["since dropped from the pack", "cat"]})
    deal, words = bring_back(form, deal_letters(animals(), "BBD"), may_swap=True)
    assert (deal.letters, words) == (("C", "B", "D"), ["cat"])


def test_weak_deals_a_players_weak_spots_at_least_twice_as_often(home, tmp_path, monkeypatch):
    small_deck(tmp_path, monkeypatch, 10)
    usual, weak = dealt_with_and_without(home, ["deck-1", "deck-2"], "BM", rounds=60, deals=200)
    assert weak.categories >= 2 * usual.categories > 0
    assert weak.letters >= 2 * usual.letters > 0
