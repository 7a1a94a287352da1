import pytest

from rushi_support import BLUE_WINS, EVERY_SETTING, START, game_of, random_game
from wordrush.rushi import Choice, Colour, IllegalMoveError, Level, Move, NotationError
from wordrush.rushi.game import Game
from wordrush.rushi.record import read_record, write_record


def test_undo_goes_back_one_move_between_people_and_a_pair_against_the_bot():
    for green, left in ((None, 1), (Level.CLUB, 0)):
        game = game_of(green=green)
        game.play("b1c2N")
        game.play("a5a4S")
        assert game.undo()
        assert game.board.turns_played == left


def test_the_bots_opening_move_is_not_taken_back():
    game = game_of(blue=Level.CLUB)
    game.play("b1c2N")
    assert not game.undo()


def test_undo_withdraws_a_persons_resignation_but_goes_behind_a_bots():
    for resigner, left in ((Colour.BLUE, 1), (Colour.GREEN, 0)):
        game = game_of(green=Level.CLUB)
        game.play("b1c2N")
        game.resign(resigner)
        with pytest.raises(IllegalMoveError, match=f"{resigner} resigned"):
            game.play("a5a4S")
        assert game.undo()
        assert (game.outcome(), game.board.turns_played) == (None, left)


@pytest.mark.parametrize(
    ("turns", "chances", "agrees"),
    [(0, 0.5, False), (0, 0.9, True), (60, 0.5, True), (60, 0.2, False)],
)
def test_the_bot_takes_a_draw_when_behind_or_level_late_on(turns, chances, agrees):
    game = game_of(f"{START[:-1]}{turns}", green=Level.CLUB)
    assert game.bot_takes_draw(Choice(Move(), 1, chances, False)) is agrees


@pytest.mark.parametrize("settings", EVERY_SETTING[::5], ids=str)
def test_a_record_round_trips(settings):
    *_, board = random_game(settings, 1)
    game = Game(board, {Colour.BLUE: None, Colour.GREEN: Level.EXPERT}, 0.25)
    again = read_record(write_record(game))
    assert again.board.move_stack == board.move_stack
    assert (again.players, again.seconds, again.result()) == (game.players, 0.25, game.result())


@pytest.mark.parametrize("settle", [Game.agree_draw, lambda game: game.resign(Colour.GREEN)])
def test_a_record_keeps_its_start_and_how_it_was_settled(settle):
    game = game_of(BLUE_WINS)
    settle(game)
    again = read_record(write_record(game))
    assert (again.board.position(), again.settled) == (BLUE_WINS, game.settled)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("b1c2N a5a4S", "isn't TOML"),
        ("a = " + "[" * 5000, "isn't TOML"),
        ("#" * 40_000, "characters long"),
        ("", "needs the fields"),
        ("format = 2", "newer wordrush"),
        ('format = 1\nmoves = "b1c2N a5a3S"', "move 2, 'a5a3S'.*points at a4"),
        ('format = 1\nmoves = "hello"', "move 1, 'hello'"),
        ("format = 1\nmoves = 3", "moves: write text"),
        *[
            (f'format = 1\nmoves = ""\n{line}', fault)
            for line, fault in [
                ('blue = "wizard"', "blue: write person, beginner"),
                ("ranks = 9", "ranks setting must be 5, 6 or 7"),
                ("seconds = nan", "seconds: Seconds must"),
                ('start = "6/6 Aa b - 0"', "start: Field 1"),
                ('ended = "Blue won"', "ended: Write Blue resigned"),
                ("rank = 6", "no field 'rank'"),
            ]
        ],
    ],
    ids=lambda value: value[-30:],
)
def test_a_bad_record_names_its_fault(text, fault):
    with pytest.raises(NotationError, match=fault):
        read_record(text)
