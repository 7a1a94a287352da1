"""The rulings on an unsure word, a sentence at a time."""

from random import Random

import pytest

from rush_support import (
    JOBS,
    answer,
    dispute,
    let_time_pass,
    live_game,
    live_practice,
    on_board,
    own_words,
    send,
    small_deck,
    started,
    vote,
    write_pack,
)
from wordcheck import Reason, Referee
from wordrush.live import TABLE, CommandError, Phase, commands
from wordrush.rush import BotLevel, Mode, Settings, UnsureWords
from wordrush.rush.bots import plan_turn

NAMES = ("Annabel", "Bo", "Cy", "Di", "Ed")


@pytest.fixture
def jobs(home):
    def seated(*names, **settings):
        return on_board(live_game(home, *(names or NAMES[:2]), **own_words(home, JOBS), **settings))

    return seated


@pytest.fixture
def alone(home):
    def practising(**settings):
        return on_board(live_practice(home, settings=Settings(**own_words(home, JOBS), **settings)))

    return practising


def test_it_flips_the_glass_at_once_and_is_marked(jobs):
    live = jobs()
    answer(live, "lab chemist", after=3)
    round_ = live.view()["round"]
    assert (round_["turn"], round_["glass"]["sand"], round_["glass"]["running"]) == (1, 15, True)
    assert round_["said"] == round_["unsure"] == ["lab chemist"]
    assert round_["answers"][0]["unsure"]
    assert round_["answers"][0]["message"].endswith("but chemist is. It stands unless disputed.")


def test_it_can_be_disputed_once_at_no_cost(jobs):
    live = jobs()
    answer(live, "lab chemist")
    assert live.view(1)["disputes"][0]["free"]
    view = dispute(live, 1, False)
    assert (view["disputes"], view["round"]["unsure"]) == ([], [])
    assert view["ruling"]["lines"] == ["“lab chemist” counts for L, by the vote."]
    send(live, commands.Resume)
    answer(live, "bzzqx")
    assert "dispute" in live.view(1)["can"]


def test_a_player_whose_dispute_is_spent_can_still_challenge_one(jobs):
    live = jobs()
    answer(live, "doctor")
    dispute(live, 1, False, True)
    send(live, commands.Resume)
    answer(live, "farmer")
    answer(live, "lab chemist")
    assert dispute(live, 1, True)["round"]["said"] == ["doctor", "farmer"]


@pytest.mark.parametrize(
    ("votes", "stands"),
    [
        ([True], False),
        ([False], True),
        ([True, False], False),
        ([True, False, False], True),
        ([True, True, False], False),
        ([True, True, False, False], False),
        ([True, False, False, False], True),
    ],
)
def test_its_author_does_not_vote_and_a_tie_strikes_it_out(jobs, votes, stands):
    live = jobs(*NAMES[: len(votes) + 1])
    answer(live, "lab chemist", after=3)
    dispute(live, 1)
    with pytest.raises(CommandError, match="your own unsure word"):
        send(live, commands.Vote, 0, False)
    round_ = vote(live, *votes)["round"]
    assert (bool(round_["said"]), round_["turn"], round_["glass"]["sand"]) == (stands, stands, 15)


def test_after_one_strike_that_players_unsure_words_are_refused_for_the_round(jobs):
    live = jobs()
    answer(live, "lab chemist")
    dispute(live, 1, True)
    send(live, commands.Resume)
    assert not answer(live, "garage clerk").counts
    assert "After a strike" in live.view()["round"]["answers"][-1]["message"]
    assert answer(live, "chemist").counts
    assert answer(live, "garage clerk").counts
    send(live, commands.Concede, 0)
    assert answer(on_board(live), "garage clerk").counts


def test_a_loser_who_had_no_time_can_dispute_it_after_the_round(jobs):
    live = jobs()
    answer(live, "lab chemist")
    let_time_pass(live)
    view = dispute(live, 1, True)
    assert (view["phase"], view["round"]["turn"], view["players"][1]["losses"]) == ("paused", 0, 0)


@pytest.mark.parametrize("words", [("lab chemist", "chemist"), ("chemist", "lab chemist")])
def test_a_compound_and_its_last_word_are_one_word(jobs, words):
    live = jobs()
    assert answer(live, words[0]).counts
    assert answer(live, words[1]).reason is Reason.REPEAT


def test_bots_and_recaps_leave_its_last_word_alone(jobs):
    live = jobs("Annabel", BotLevel.HARD, "Bo")
    answer(live, "lab chemist")
    planned = {plan_turn(BotLevel.HARD, live.round, Random(seed)).word for seed in range(200)}
    assert "clerk" in planned
    assert "chemist" not in planned
    live.round.concede(0)
    assert live.view()["round"]["missed"]["C"] == ["clerk"]


def test_a_setting_refuses_it_and_the_table_can_still_overturn_that(jobs):
    live = jobs(unsure=UnsureWords.REFUSE)
    assert not answer(live, "lab chemist").counts
    assert not live.view(0)["disputes"][0]["free"]
    assert dispute(live, 0, True, True)["round"]["said"] == ["lab chemist"]


@pytest.mark.parametrize("belongs", [True, False])
@pytest.mark.parametrize("with_a_bot", [True, False])
def test_a_lone_person_is_asked_on_their_honour_with_the_sand_stopped(
    jobs, alone, belongs, with_a_bot
):
    live = jobs("Annabel", BotLevel.EASY) if with_a_bot else alone()
    answer(live, "lab chemist", after=3)
    sand = live.view()["round"]["glass"]["sand"]
    live.clock.now += 500
    live.advance(live.clock())
    view = live.view(0)
    assert (view["vote"]["on_honour"], view["round"]["glass"]["sand"]) == (True, sand)
    assert "on your honour" in view["vote"]["waiting"][0]["prompt"]
    view = vote(live, belongs)
    assert (view["phase"], bool(view["round"]["said"])) == (Phase.ROUND, belongs)
    if not belongs:  # Honesty costs no sand, no dispute and no strike.
        assert view["round"]["glass"]["sand"] == sand
        answer(live, "garage clerk")
        assert live.view()["vote"]["on_honour"]
        assert not live.round.failed_disputes


def test_the_setting_spares_a_lone_person_the_question(alone):
    live = alone(unsure=UnsureWords.REFUSE)
    assert not answer(live, "lab chemist").counts
    assert live.phase is Phase.ROUND


def test_it_sets_no_personal_best(alone):
    live = alone()
    answer(live, "lab chemist")
    vote(live, True)
    let_time_pass(live)
    assert not live.view()["practice"]["recap"]["is_best"]
    assert started(live).view()["practice"]["best"] is None


def test_the_daily_refuses_it(home, tmp_path, monkeypatch):
    small_deck(tmp_path, monkeypatch, count=0)
    write_pack(tmp_path / "shipped" / "en", "jobs", [f"* {job}" for job in JOBS], deck="true")
    live = on_board(live_practice(home, mode=Mode.DAILY, settings=Settings()))
    assert not answer(live, "lab chemist").counts
    assert live.phase is Phase.ROUND
    assert "The daily takes only listed words." in live.view()["round"]["answers"][0]["message"]


def test_a_made_up_string_is_never_unsure(jobs):
    live = jobs()
    assert not any(answer(live, word).counts for word in ("bzzqx", "lqzx chemist", "florbix"))


@pytest.mark.parametrize("strike", [True, False])
def test_the_vote_can_be_remembered_either_way(jobs, home, strike):
    live = jobs()
    answer(live, "lab chemist")
    dispute(live, 1, strike)
    send(live, commands.Remember, TABLE, True)
    verdict = Referee(home).check("lab chemist", "own")
    assert (verdict.accepted, verdict.unsure) == (not strike, False)


def test_a_spoken_word_that_proves_unsure_is_voted_on_as_one(jobs):
    live = jobs(spoken=True)
    send(live, commands.TapCard, 0, "l")
    dispute(live, 1)
    send(live, commands.GiveWord, TABLE, "lab chemist")
    assert vote(live, False)["round"]["said"] == ["lab chemist"]
    assert not live.round.failed_disputes
