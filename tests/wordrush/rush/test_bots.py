from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from rush_simulate import Simulation, has_one_winner
from rush_support import animals, made_up_words, table, write_pack
from wordcheck import Referee
from wordrush.rush.bots import plan_turn
from wordrush.rush.round import Ending
from wordrush.rush.settings import BotLevel, Scoring


@pytest.fixture(scope="module")
def simulation(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    write_pack(home / "packs", "own", made_up_words())
    return Simulation(Referee(home=home), ["own"])


def plans(level, round_):
    return [plan_turn(level, round_, Random(seed)) for seed in range(200)]


def test_every_game_ends_with_exactly_one_winner(simulation):
    games = [simulation.mixed_game(seed).game for seed in range(200)]
    assert all(map(has_one_winner, games))
    assert len({(len(game.players), game.settings.scoring) for game in games}) == 10


@pytest.mark.parametrize(
    ("better", "worse"), [(BotLevel.MEDIUM, BotLevel.EASY), (BotLevel.HARD, BotLevel.MEDIUM)]
)
def test_each_level_beats_the_one_below(simulation, better, worse):
    assert simulation.win_rate(better, worse, 40) >= 0.7


def test_a_seed_replays_a_game(simulation):
    one, again, other = (simulation.play([BotLevel.HARD] * 3, Scoring.QUICK, s) for s in (1, 1, 2))
    assert one == again
    assert one.said != other.said


def test_the_easy_bot_knows_only_the_best_known_words():
    round_, _ = table()
    obscurity = animals().obscurity
    assert max(obscurity[plan.word] for plan in plans(BotLevel.EASY, round_)) < 0.5
    assert max(obscurity[plan.word] for plan in plans(BotLevel.HARD, round_)) > 0.8


def test_a_bot_thinks_longer_as_words_run_out_and_gives_up_with_none():
    round_, clock = table(BotLevel.HARD, "Ann")
    plenty = mean(plan.seconds for plan in plans(BotLevel.HARD, round_))
    round_.deal = replace(round_.deal, vocabulary=replace(animals(), known={"C": ["cat", "cow"]}))
    assert 2 < plenty < mean(plan.seconds for plan in plans(BotLevel.HARD, round_)) / 2
    round_.deal = replace(round_.deal, vocabulary=replace(animals(), known={}))
    clock.now = round_.next_event_at
    round_.advance(clock.now)
    assert (round_.ending, round_.turn) == (Ending.CONCEDED, 0)
