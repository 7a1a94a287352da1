"""Par for a deal of practice: what a bot scores on it."""

from random import Random
from statistics import median_low

from wordrush.rush.bots import plan_turn
from wordrush.rush.deal import Deal
from wordrush.rush.judge import Judge
from wordrush.rush.practice import Drill, Mode, SoloRound
from wordrush.rush.settings import BotLevel

PAR_LEVEL = BotLevel.MEDIUM
PAR_ROUNDS = 15


def par_for(deal: Deal, judge: Judge, random: Random) -> int:
    """The middle score of several rounds at standard settings, since one may be lucky."""
    return median_low(bot_score(PAR_LEVEL, deal, judge, random) for _ in range(PAR_ROUNDS))


def bot_score(level: BotLevel, deal: Deal, judge: Judge, random: Random) -> int:
    round_, now = SoloRound(Drill(level, Mode.DAILY), deal, judge), 0.0
    round_.resume(now)
    while round_.ending is None:
        plan = plan_turn(level, round_, random)
        now += plan.seconds - round_.glass.used
        if plan.word is None:
            break
        round_.answer(0, plan.word, now)
    return round_.score
