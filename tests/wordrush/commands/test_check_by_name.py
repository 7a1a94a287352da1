import json

import pytest
from typer.testing import CliRunner

from wordrush.main import app

CLASS = """\
Name;Class;Answer;Category
Ann;3b;cat;animals
;3b;Cats;creatures
Bo;3b;cat;animals
Bo;3b;tuba;animals
Bo;3b;tuba;animals
ann ;3b;cat;pets
Ａnn.;3b;catt;animals
Bo;3b;cat;no such thing
"""


def check(*options, typed=CLASS):
    return CliRunner().invoke(app, ["check", "--batch", "-", *options], input=typed)


def rows(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_repeats_are_counted_within_each_name_and_category():
    result = check("--by", "Name", "--carry", "class", "--json")
    assert [(row["carried"]["Name"], row.get("reason", "error")) for row in rows(result)] == [
        ("Ann", None),
        ("Ann", "repeat"),
        ("Bo", None),
        ("Bo", "not-in-category"),
        ("Bo", "not-in-category"),
        ("ann", None),
        ("Ａnn.", "repeat"),
        ("Bo", "error"),
    ]
    assert rows(result)[0]["carried"] == {"Name": "Ann", "class": "3b"}
    assert "unread" not in result.stderr


def test_a_carried_column_alone_changes_no_verdict():
    carried, plain = rows(check("--carry", "Name", "--json")), rows(check("--json"))
    assert [row.pop("carried")["Name"] for row in carried[:3]] == ["Ann", "", "Bo"]
    assert carried[:3] == plain[:3]


def test_a_name_starts_its_line_as_text():
    typed = '{"name": "A\\tnn\\u001b", "answer": "cat"}\n{"name": 7, "answer": "cat"}'
    lines = check("--by", "Name", "-c", "animals", typed=typed).stdout.splitlines()
    assert [line.partition(' "')[0] for line in lines] == ["A\\tnn\\x1b\tAccepted", "7\tAccepted"]


@pytest.mark.parametrize(
    ("typed", "cause"), [(CLASS, 'Choose "Name", "Class"'), ("cat", "no header")]
)
def test_a_column_that_is_not_there_is_an_error(typed, cause):
    result = check("--by", "Pupil", "-c", "animals", typed=typed)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
