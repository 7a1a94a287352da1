import pytest

from rush_support import few_animals, open_form, piped, read_until, run
from wordrush.rush.settings import Settings

TABLE = ("play", "--plain", "--player", "Ann", "--player", "Zoë", "--category", "animals")


@pytest.fixture(autouse=True)
def _small_pack(home):
    few_animals(home)


def test_a_game_through_pipes_survives_a_kill():
    with piped(*TABLE, "--glass", "1") as game:
        assert read_until(game, "loses") == "Ann loses the round"
    with piped("play", "--plain", "--resume") as game:
        assert read_until(game, "Round").startswith("Round 2: Animals")
        game.stdin.write("/concede\n")
        read_until(game, "loses")
        game.stdin.write("\n/concede\n")
        assert read_until(game, "wins") == "Zoë wins"
        assert game.wait() == 0


def test_the_end_of_input_quits_and_a_seed_repeats_the_deal():
    one, again = run(*TABLE, "--seed", "7"), run(*TABLE, "--seed", "7")
    assert (one.exit_code, one.output.splitlines()[:5]) == (0, again.output.splitlines()[:5])
    assert "Letters: " in one.output
    assert "--resume" in one.output


def test_options_reach_the_game():
    output = run(*TABLE, "--oldest", "zoë", "--handicap", "Zoë=10", "--bot", "hard").output
    assert "Ann, Zoë ×10 and Pip (hard)" in output
    assert "Zoë's turn" in output


def test_with_no_players_it_asks_and_remembers():
    answers = ["Ann", "Ann, Zoë, hard", "slow", "quick", "nan", "45", "animls", "animals", "Zoë"]
    output = run("play", lines=answers).output
    assert "Word Rush, quick game: Ann, Zoë and Pip (hard)." in output
    assert "Zoë's turn" in output
    again = run("play", lines=[""] * 5).output
    for offered in ("[Ann, Zoë, hard]", "[quick]", "[45]", "[animals]", "Round 1"):
        assert offered in again


def test_an_option_that_no_question_covers_is_not_kept_unseen(home):
    options = ("--spoken", "--tag", "adult", "--deal-cost", "0")
    first = run("play", *options, lines=[""] * 5).output
    assert "Categories? [no more]" in first
    assert "Say a word" in first
    on_screen = open_form(home).settings
    assert on_screen == Settings(spoken=True, tags=("adult",))
    assert "Categories? [all]" in run("play", lines=["", "", "", "All", ""]).output
    assert open_form(home).settings == Settings()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([*TABLE, "--player", "ZOE\u0308"], "Two players are called Zoë"),
        ([*TABLE, *["--bot", "easy"] * 5], "2 to 6 players, not 7"),
        ([*TABLE, "--category", "animls"], "Did you mean animals"),
        ([*TABLE, "--tag", "nonesuch"], "No pack has the tag"),
        ([*TABLE, "--glass", "0.5"], "from 1 to 600"),
        ([*TABLE, "--player", " "], "can't be empty"),
        ([*TABLE, "--player", "\x1b[2J"], "control characters"),
        ([*TABLE, "--player", "x" * 99], "too long"),
        ([*TABLE, "--handicap", "Ann"], "NAME=TIMES"),
        ([*TABLE, "--handicap", "Ann=nan"], "from 1 to 10"),
        ([*TABLE, "--handicap", "Cy=2"], "Nobody at the table is called Cy"),
        ([*TABLE, "--resume"], "keeps its players"),
        (["play", "--player", "Ann"], "wordrush practice"),
        (["play", "--category", "animls"], "Did you mean animals"),
        (["play", "--resume"], "no game to resume"),
    ],
)
def test_mistakes_get_a_clear_message(arguments, message):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert "\x1b" not in result.stderr
