from dataclasses import replace
from random import Random

from rush_support import BOARD, REFEREE, animals
from wordcheck import Spelling
from wordrush.rush.deal import Deal
from wordrush.rush.par import bot_score, par_for
from wordrush.rush.settings import BotLevel
from wordrush.rush.vocabulary import judge_by

JUDGE = judge_by(REFEREE, "animals", Spelling.FORGIVING)


def test_par_lies_between_an_easy_bots_score_and_a_hard_ones():
    deal = Deal(animals(), tuple(BOARD))
    easy, hard = (bot_score(x, deal, JUDGE, Random(0)) for x in (BotLevel.EASY, BotLevel.HARD))
    assert 0 < easy < par_for(deal, JUDGE, Random(0)) < hard


def test_par_is_no_more_than_the_board_offers():
    def par(known):
        return par_for(Deal(replace(animals(), known=known), ("C", "D")), JUDGE, Random(0))

    assert par({}) == 0
    assert par({"C": ["cat", "cow"]}) == 1  # The only C card is then under the hourglass.
