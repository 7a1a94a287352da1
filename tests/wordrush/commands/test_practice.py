import json

import pytest

from rush_support import UKRAINIAN, few_animals, piped, read_until, run, write_pack

ANIMALS = ("practice", "--plain", "--category", "animals")


@pytest.fixture(autouse=True)
def _small_pack(home):
    few_animals(home)


def test_a_round_is_stored_as_it_ends_and_survives_a_kill():
    with piped(*ANIMALS, "--letters", "CD") as practice:
        practice.stdin.write("cat\ndog\n/end\n")
        assert read_until(practice, "Score") == "Score: 2 words"
    totals = json.loads(run("stats", "--json").stdout)
    assert (totals["rounds"], totals["accepted"]) == (1, 2)


def test_a_pack_in_another_alphabet(home):
    write_pack(home / "packs", "own", UKRAINIAN, language='"uk"')
    result = run("practice", "--category", "own", "--letters", "кї", lines=["Кіт", "їжак"])
    assert "Score: 2 words" in result.stdout


def test_a_seed_repeats_the_deal():
    one, again, other = (run(*ANIMALS, "--seed", seed).stdout.splitlines()[2] for seed in "112")
    assert one == again != other


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--daily"], "same for everyone"),
        (["--untimed", "--glass", "9"], "no glass"),
        (["--glass", "inf"], "from 1 to 600"),
        (["--letters", "42"], "1 to 9 letters"),
        (["--category", "animls"], "Did you mean animals"),
        (["--player", ""], "can't be empty"),
    ],
)
def test_mistakes_get_a_clear_message(arguments, message):
    result = run(*ANIMALS, *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
