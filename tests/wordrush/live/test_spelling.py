"""Lenient spelling for each player, and "I meant…"."""

import pytest

from rush_support import SALAD, answer, dispute, live_game, on_board, own_words, send, vote
from wordcheck import Reason, Referee, Spelling
from wordrush.live import TABLE, CommandError, commands
from wordrush.rush import Player

MIA = Player("Miabella").as_child()


@pytest.fixture
def salad(home):
    def seated(*names, **settings):
        settings = {"spelling": Spelling.EXACT, **settings}
        words = own_words(home, [*SALAD, "giraffe", "whale"])
        return on_board(live_game(home, *(names or ("Annabel", "Bo")), **words, **settings))

    return seated


def test_a_childs_seat_is_lenient_spelling_and_a_handicap():
    assert (MIA.spelling, MIA.handicap, MIA.is_child) == (Spelling.LENIENT, 2, True)
    assert Player("Mia", handicap=3).as_child().handicap == 3


def test_spelling_is_set_for_each_player_and_the_right_one_is_shown(salad):
    live = salad(MIA, "Bo")
    assert answer(live, "letis").word == "lettuce"
    assert live.view()["round"]["answers"][0]["message"] == "Yes! It is spelt lettuce."
    assert not answer(live, "cucumbre").counts


def test_a_childs_spelling_uses_the_word_up_for_everyone(salad):
    live = salad(MIA, "Bo")
    answer(live, "letis")
    assert answer(live, "lettuce").reason is Reason.REPEAT


def test_the_letter_is_that_of_the_right_spelling(salad):
    live = salad(MIA, "Bo")
    assert answer(live, "jirraf").letter == "G"


def test_a_real_word_may_be_taken_for_its_homophone(home):
    live = on_board(live_game(home, MIA, "Bo", **own_words(home, ["blue", "green", "red"])))
    assert answer(live, "blew").word == "blue"


def test_a_word_voted_in_as_a_spelling_is_that_entry_for_repeats(salad):
    live = salad()
    assert not answer(live, "letis").counts
    assert dispute(live, 0)["vote"]["meanings"][0] == "lettuce"
    send(live, commands.Mean, 0, "lettuce")
    view = vote(live, True, True)
    assert view["round"]["said"] == ["lettuce"]
    assert view["ruling"]["lines"] == ["“letis” counts as lettuce, for L."]
    send(live, commands.Resume)
    assert [answer(live, word).reason for word in ("lettuce", "letis")] == [Reason.REPEAT] * 2
    assert "lettuce" not in live.round.open_words("L")["L"]


def test_it_takes_the_entrys_letter_though_its_own_has_no_card(salad):
    live = salad()
    answer(live, "jirraf")
    assert dispute(live, 0)["vote"]["meant"] == "giraffe"
    with pytest.raises(CommandError, match="no free card"):
        send(live, commands.Mean, 0, "")
    vote(live, True, True)
    assert live.round.deal.letters[live.round.covered] == "G"


def test_it_is_that_entry_once_remembered(salad, home):
    live = salad()
    answer(live, "jirraf")
    dispute(live, 0, True, True)
    send(live, commands.Remember, TABLE, True)
    verdict = Referee(home).check("jirraf", "own")
    assert (verdict.accepted, verdict.entry, verdict.letter) == (True, "giraffe", "G")
    assert Referee(home).check("giraffe", "own", said=["jirraf"]).reason is Reason.REPEAT


@pytest.mark.parametrize("word", ["whale", "dill", "lzzqx", "x" * 999])
def test_nobody_can_mean_a_word_that_would_not_count(salad, word):
    live = salad()
    for text in ("dill", "endive", "letis"):
        answer(live, text)
    dispute(live, 0)
    with pytest.raises(CommandError, match="would not count"):
        send(live, commands.Mean, 0, word)


def test_only_its_player_says_what_they_meant_and_the_vote_starts_again(salad):
    live = salad()
    answer(live, "letis")
    dispute(live, 0)
    send(live, commands.Vote, 1, True)
    with pytest.raises(CommandError, match="Only Annabel"):
        send(live, commands.Mean, 1, "leek")
    send(live, commands.Mean, 0, "leek")
    assert [asked["seat"] for asked in live.view()["vote"]["waiting"]] == [0, 1]
    assert vote(live, True, False)["round"]["answers"][0]["word"] == "letis"
    assert "leek" in live.round.open_words("L")["L"]


def test_a_real_word_is_offered_only_what_sounds_like_it(salad):
    near = salad().round.judge.near_entries
    assert (near("leak"), near("letter"), near("garden cucumber")) == (["leek"], [], [])
