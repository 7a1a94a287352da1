import csv
from pathlib import Path

import pytest

from referee_accuracy import judge, report, report_guessing
from wordcheck import Referee

DEV = Path(__file__).parents[4] / "shared" / "answers" / "dev.tsv"
referee = Referee()


@pytest.mark.parametrize(
    ("answer", "expected", "means", "fault"),
    [
        ("cat", "accept", "", ""),
        ("jubjub", "accept", "", "pack: gap"),
        ("cat", "reject", "", "pack: wrong member"),
        ("elefant", "reject", "", "matcher: taken for a typo"),
        ("elefant", "accept", "elephant", ""),
        ("jubjbu", "accept", "jubjub", "pack: lacks the word meant"),
        ("qqq", "accept", "cat", "matcher: typo refused"),
        ("elefant", "accept", "cat", "matcher: read as another entry"),
    ],
)
def test_gaps_in_a_pack_are_told_from_the_matchers_errors(answer, expected, means, fault):
    row = {"category": "animals", "answer": answer, "expected": expected, "means": means}
    assert judge(referee, row | {"kind": "typo" if means else "member"}).fault == fault


def figures(printed):
    lines = (line.partition("%")[0].rsplit(None, 1) for line in printed.splitlines() if "%" in line)
    return {name.strip(): float(figure) for name, figure in lines}


def test_guessing_does_not_pay(capsys):
    report_guessing(referee, ["animals", "foods", "jobs", "tools", "countries"], 300, seed=2)
    assert figures(capsys.readouterr().out)["5 to 8 letters"] <= 1.5


@pytest.mark.skipif(not DEV.exists(), reason="the development sample is not beside this checkout")
def test_the_targets_hold_on_the_development_sample(capsys):
    with DEV.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        report([judge(referee, row) for row in rows])
    accepted = figures(capsys.readouterr().out)
    assert accepted["right answers, by row"] >= 97
    assert accepted["right answers, by people"] >= 99.3
    assert accepted["typos"] >= 92
    assert accepted["typos, as the word meant"] >= 90
    assert accepted["wrong answers"] <= 1
