import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from wordcheck import Reason, Referee
from wordcheck.packs.refusals import refused_answers
from wordrush import __version__
from wordrush.main import app

WORDRUSH = [sys.executable, "-m", "wordrush"]


def wordrush(*arguments, **options):
    return CliRunner().invoke(app, arguments, **options)


@pytest.mark.parametrize(
    ("arguments", "code", "output"),
    [
        ("cat --category animals", 0, "Accepted: Cat counts, under C.\n"),
        ("mice -c Animal --said dog --said mouse", 1, "Refused: Already said, as mouse.\n"),
        ("cat -c animals --letters DE", 1, "Refused: Cat counts under C, not D or E.\n"),
        ("elefant -c animals --spelling exact", 1, '"elefant" is not on the list'),
        ("cat", 2, "Error: No category is given."),
        ("-c animals", 2, "Error: Give either an answer or --batch"),
        ("cat -c anmals", 2, "Did you mean animals"),
        ("cat -c animals --letters 123", 2, "holds no letters"),
        ("--batch missing.csv", 2, "Can't read missing.csv: No such file"),
        ("--batch . -c animals", 2, "Can't read ."),
    ],
)
def test_exit_codes_and_messages(arguments, code, output):
    result = wordrush("check", *arguments.split())
    assert result.exit_code == code
    assert output in result.output


def test_json_has_the_verdicts_fields():
    result = wordrush("check", "Cats", "-c", "Animal", "--json")
    assert json.loads(result.stdout) == {
        "answer": "Cats",
        "category": "animals",
        "accepted": True,
        "reason": None,
        "entry": "cat",
        "letter": "C",
        "message": "Read as cat.",
        "unsure": False,
    }


def test_markup_and_escapes_are_shown_as_text():
    result = wordrush("check", "[bold]x[/red]\x1b]0;hi\x07", "-c", "animals", color=True)
    assert "[bold]x[/red]\\x1b]0;hi\\x07" in result.stdout
    assert "\x1b" not in wordrush("check", "x", "-c", "\x1b[2J", color=True).output


def test_a_refusal_is_noted_for_pack_suggest(home):
    wordrush("check", "jubjub", "-c", "Bird")
    wordrush("check", "robin", "-c", "birds", "-l", "Z")
    assert refused_answers(home, "birds") == ["jubjub"]


def test_a_batch_gives_a_line_for_each_row_in_order():
    rows = "answer,category\ncat,animals\ncat,nonsense\ncat,fruits\n"
    result = wordrush("check", "--batch", "-", "--json", input=rows)
    first, second, third = map(json.loads, result.stdout.splitlines())
    assert first == Referee().check("cat", "animals").as_dict()
    assert (second["line"], "nonsense" in second["error"]) == (3, True)
    assert third["reason"] == "not-in-category"
    assert result.exit_code == 2


def test_refusals_in_a_batch_are_no_failure():
    result = wordrush("check", "--batch", "-", "-c", "animals", input="cat\ndesk\n")
    assert result.exit_code == 0
    assert result.stdout.startswith('Accepted "cat": Cat counts, under C.\nRefused "desk"')


@pytest.mark.parametrize(
    ("name", "reasons"),
    [
        ("batch-numbered.txt", [None, None, None]),
        ("batch-no-header.csv", [None, None, None]),
        ("batch-said-commas.csv", [Reason.REPEAT, Reason.REPEAT]),
        ("batch-other-headings.csv", [Reason.WRONG_LETTER, Reason.REPEAT]),
    ],
)
def test_batches_as_people_have_them(name, reasons):
    file = Path(__file__).parents[2] / "wordcheck/inputs/files" / name
    result = wordrush("check", "--batch", str(file), "-c", "animals", "--json")
    verdicts = list(map(json.loads, result.stdout.splitlines()))
    assert [None if each["accepted"] else each["reason"] for each in verdicts] == reasons


def test_a_pipe_gets_each_verdict_before_it_sends_the_next():
    command = [*WORDRUSH, "check", "--batch", "-", "-c", "months", "--json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, bufsize=1, **pipes) as process:
        for month in ("May", "June"):
            print(month, file=process.stdin)
            assert json.loads(process.stdout.readline())["entry"] == month


def loaded_by_checking(answer):
    command = [sys.executable, "-X", "importtime", *WORDRUSH[1:], "check", answer, "-c", "pets"]
    log = subprocess.run(command, capture_output=True, text=True).stderr
    return {line.rpartition("|")[2].strip() for line in log.splitlines()}


def test_a_verdict_loads_nothing_heavy_but_wordfreq_for_the_first_typo():
    heavy = {"spacy", "wordfreq", "textual", "fastapi", "sqlite_utils", "rich.console"}
    assert not loaded_by_checking("cats") & {*heavy, "rapidfuzz"}
    assert loaded_by_checking("jiraffe") & heavy == {"wordfreq"}
    assert loaded_by_checking("jiraffe") & {*heavy, "rapidfuzz"} == {"rapidfuzz"}


def test_an_ascii_terminal_still_gets_its_verdict():
    command = [*WORDRUSH, "check", "eclairs", "-c", "desserts"]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert output == b"Accepted: Read as \\xe9clair.\n"


def test_categories_complete_in_the_shell():
    asking = {
        "_WORDRUSH_COMPLETE": "complete_bash",
        "COMP_WORDS": "wordrush check cat --category animals-w",
        "COMP_CWORD": "4",
    }
    assert (
        subprocess.check_output(WORDRUSH, env=os.environ | asking, text=True)
        == "animals-with-four-legs\n"
    )


def test_version():
    assert wordrush("--version").stdout == f"wordrush {__version__}\n"


def test_categories_lists_packs_and_names_the_broken(home):
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "bad.toml").write_text("format = 1\ntitle =\n")
    (home / "packs" / "odd.toml").write_text('format = 1\ntitle = "[/b]\\u001b"\ntags = ["mine"]')
    result = wordrush("categories", "--json")
    listed = {each["slug"]: each for each in json.loads(result.stdout)}
    assert listed["animals"]["entries"] > listed["birds"]["entries"] > listed["birds"]["well_known"]
    assert (listed["animals"]["in_deck"], listed["months"]["in_deck"]) == (True, False)
    assert "bad.toml, line 2" in result.stderr
    table = wordrush("categories", "--tag", "mine").stdout
    assert "[/b]\\x1b" in table
    assert "animals" not in table


def test_a_rows_language_comes_before_the_options():
    rows = "answer,language\nCats,\nCats,en\nCats,xx\n"
    options = ["--batch", "-", "-c", "animals", "--json", "--language", "uk"]
    first, second, third = map(
        json.loads, wordrush("check", *options, input=rows).stdout.splitlines()
    )
    assert (first["message"], second["message"]) == ("Прочитано як «cat».", "Read as cat.")
    assert third == first


def test_a_sheets_own_column_of_languages_is_left_alone():
    options = ["--batch", "-", "-c", "animals", "--carry", "Language"]
    said = wordrush("check", *options, input="answer,Language\nCats,German\n")
    assert '"German"' in said.stderr
    assert said.stdout == 'German\tAccepted "Cats": Read as cat.\n'
