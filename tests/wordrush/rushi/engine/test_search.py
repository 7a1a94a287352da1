"""The engine's own move generator and arithmetic must agree with the plain ones."""

from functools import cache
from itertools import islice

import pytest

from rushi_support import EVERY_SETTING, random_game
from wordrush.rushi import Settings
from wordrush.rushi.board import position_of
from wordrush.rushi.engine.features import clock_features
from wordrush.rushi.engine.network import shipped_network, shipped_weights
from wordrush.rushi.engine.search import PROVED, WIN, Search


def armies(search, position):
    enlist = search.armies.enlist
    return enlist(position.mover), enlist(position.waiter), position.turns


def whole(army):
    return army.facts, army.mover, army.waiter, army.blocks, army.locks, army.hand, army.swapped


@pytest.mark.parametrize("settings", EVERY_SETTING, ids=str)
def test_the_engine_moves_and_ends_as_the_rules_do(settings):
    stepped, built = Search(shipped_network(settings)), Search(shipped_network(settings))
    for seed in range(2):
        for board in random_game(settings, seed):
            position, outcome = position_of(board), board.outcome()
            stepped.forget()
            now = armies(stepped, position)
            if outcome:
                sign = {None: 0, board.turn: 1}.get(outcome.winner, -1)
                assert stepped.result(*now) == sign * (WIN - position.turns)
            else:
                assert stepped.result(*now) is None
                after = (onward.waiter for onward in position.successors().values())
                expected = {whole(built.armies.enlist(camp)) for camp in after}
                assert set(map(whole, stepped.choices(*now))) == expected


@pytest.mark.parametrize("settings", EVERY_SETTING[::2], ids=str)
def test_lanes_add_up_to_what_plain_arithmetic_gives(settings):
    weights, search = shipped_weights(settings), Search(shipped_network(settings))
    size = len(search.network.features.names)
    for board in islice(random_game(settings, 1), 0, None, 3):
        mover, waiter, turn = armies(search, position_of(board))
        line = board.outcome() or search.best(mover, waiter, turn, depth=1)
        if not board.outcome() and search.result(waiter, line.army, turn + 1) is None:
            facts = waiter.facts | line.army.facts << size
            holds = [facts >> bit & 1 for bit in range(2 * size)]
            holds += clock_features(turn + 1, settings.deadline)
            rows = [row for row, held in zip(weights, holds, strict=True) if held]
            units = [max(0, sum(column)) for column in zip(*rows, strict=True)]
            assert -line.score == sum(units[::2]) - sum(units[1::2])


@cache
def wins(position, colour, turns):
    """Whether `colour` can force a win within `turns`, by trying everything."""
    if outcome := position.outcome():
        return outcome.winner is colour
    enough = any if position.mover.colour is colour else all
    onward = set(position.successors().values())
    return turns > 0 and enough(wins(after, colour, turns - 1) for after in onward)


def test_what_the_search_calls_proved_is_so():
    search, checked = Search(shipped_network(Settings())), {True: 0, False: 0}
    for seed in range(1, 40, 2):
        *_, board = random_game(Settings(), seed)
        for moves_ago in range(1, 8):
            position = position_of(board, moves_ago)
            score = search.best(*armies(search, position), depth=7).score
            turns = WIN - abs(score) - position.turns
            if abs(score) > PROVED and turns <= 6:
                winner = position.mover if score > 0 else position.waiter
                assert wins(position, winner.colour, turns)
                checked[score > 0] += 1
    assert min(checked.values()) > 10
