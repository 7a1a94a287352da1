import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from service_support import wait_until
from wordrush.main import app

CAT = {"answer": "cat", "category": "animals"}
ROWS = [
    CAT,
    {"answer": "jiraffe", "category": "Animal", "letters": "GHK", "said": ["goat"]},
    {"answer": "Cats", "category": "animals", "said": "dog|cat"},
    {"answer": "cat", "category": "animals", "letters": ["d", "É"], "said": None},
    {"answer": "big dog", "category": "animals"},
    {"answer": "", "category": "animals"},
    {"answer": "x" * 201, "category": "animals"},
    {"answer": "é\ud800\x00\x1b[31m", "category": "animals", "said": ["\udfff"]},
    {"answer": "cat\ud800", "category": "animals", "said": ["\udfffcat"]},
    {"answer": "wibble", "category": "family slang"},
    {"answer": "zorbleberry", "category": "fruits"},
    {"answer": "tomato", "category": "fruits"},
]


def post(client, path, fields):
    # httpx's own `json=` can't send half a surrogate pair.
    return client.post(path, content=json.dumps(fields))


def test_verdicts_are_what_the_command_prints(server, client, home):
    home.mkdir()
    for folder in ("packs", "differences"):
        (home / folder).symlink_to(server.home / folder)
    lines = "".join(json.dumps(row) + "\n" for row in ROWS)
    printed = CliRunner().invoke(app, ["check", "--batch", "-", "--json"], input=lines).stdout
    replies = [post(client, "/v1/check", row) for row in ROWS]
    assert [reply.status_code for reply in replies] == [200] * len(ROWS)
    assert [reply.text for reply in replies] == printed.splitlines()
    batch = post(client, "/v1/batch", {"rows": ROWS}).json()
    assert batch == {"verdicts": [reply.json() for reply in replies]}


def test_the_users_packs_and_rulings_count(client):
    verdicts = post(client, "/v1/batch", {"rows": ROWS[-3:]}).json()["verdicts"]
    assert [verdict["accepted"] for verdict in verdicts] == [True, True, False]


def test_a_misspelt_field_is_named_and_the_row_is_still_judged(client):
    row = CAT | {"letter": "B", "id": 7}
    warnings = [
        'The field "letter" is unknown, and was ignored. Did you mean "letters"?',
        'The field "id" is unknown, and was ignored.',
    ]
    plain = post(client, "/v1/check", CAT).json()
    assert "warnings" not in plain
    assert post(client, "/v1/check", row).json() == plain | {"warnings": warnings}
    assert post(client, "/v1/batch", {"rows": [CAT, row], "spelling": "exact"}).json() == {
        "verdicts": [plain, plain | {"warnings": warnings}],
        "warnings": ['The field "spelling" is unknown, and was ignored.'],
    }
    assert client.get("/v1/categories/months/answers?letter=J").json()["warnings"] == warnings[:1]


def test_many_long_unknown_fields_make_a_short_reply(client):
    row = CAT | {f"{number}\ud800" + "x" * 900: 1 for number in range(1000)}
    reply = post(client, "/v1/check", row)
    assert len(reply.json()["warnings"]) == 5
    assert len(reply.content) < 1000


def test_exact_spelling(client):
    row = {"answer": "jiraffe", "category": "animals", "spelling": "exact"}
    assert post(client, "/v1/check", row).json()["reason"] == "not-in-category"


@pytest.mark.parametrize(
    ("fields", "status", "cause"),
    [
        ([], 422, "JSON object"),
        ({"category": "animals"}, 422, "no answer"),
        ({"answer": "cat"}, 422, 'like "category"'),
        (CAT | {"category": " "}, 422, 'like "category"'),
        (CAT | {"category": 3}, 422, "`category` must be text"),
        (CAT | {"answer": float("nan")}, 422, "`answer` must be text"),
        (CAT | {"said": [["cat"]]}, 422, "`said` must be a list"),
        (CAT | {"said": ["dog"] * 1001}, 422, "over 1,000 said words"),
        (CAT | {"said": "dog|" * 1001}, 422, "over 1,000 said words"),
        (CAT | {"letters": "c" * 201}, 422, "over 200 characters"),
        (CAT | {"letters": "12\ud800"}, 422, "holds no letters"),
        (CAT | {"spelling": ["exact"]}, 422, "`spelling` must be"),
        (CAT | {"spelling": "loose"}, 422, "`spelling` must be"),
        (CAT | {"category": "anmals"}, 404, "Did you mean animals"),
        (CAT | {"category": "\ud800"}, 404, "GET /v1/categories"),
        (CAT | {"category": "../packs/house-words"}, 404, "no category"),
        (CAT | {"category": "mangled"}, 409, '"mangled"'),
    ],
)
def test_a_faulty_row_is_refused_with_its_cause(client, fields, status, cause):
    alone = post(client, "/v1/check", fields)
    assert alone.status_code == status
    assert cause in alone.json()["error"]
    in_batch = post(client, "/v1/batch", {"rows": [CAT, fields]})
    assert in_batch.status_code == status
    assert in_batch.json()["error"] == "Row 2: " + alone.json()["error"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ([CAT], "list of rows"),
        ({"rows": "cat"}, "list of rows"),
        ({"rows": [CAT] * 1001}, "over 1,000 rows"),
        ({"rows": [CAT | {"said": ["dog"] * 1000}] * 21}, "over 20,000 said words"),
        ({"rows": [CAT | {"said": ["9" * 200] * 1000}] * 2}, "over 250,000 characters"),
    ],
)
def test_a_faulty_batch(client, fields, cause):
    reply = post(client, "/v1/batch", fields)
    assert reply.status_code == 422
    assert cause in reply.json()["error"]


def test_the_limits_themselves_are_allowed(client):
    row = CAT | {"said": ["dog"] * 999 + ["Cats"]}
    assert post(client, "/v1/check", row).json()["message"] == "Already said, as Cats."
    batch = post(client, "/v1/batch", {"rows": [CAT | {"said": ["dog"] * 20}] * 1000})
    assert len(batch.json()["verdicts"]) == 1000


def test_a_broken_pack_is_explained_in_the_log_alone(server, client):
    reply = client.get("/v1/categories/mangled")
    assert reply.status_code == 409
    assert str(server.home) not in reply.text
    assert ".toml" not in reply.text
    assert server.log.read_text().count(f"{server.home / 'packs' / 'mangled.toml'}, line 2") == 1


def test_categories(client):
    listed = {each["slug"]: each for each in client.get("/v1/categories").json()}
    assert "animals" in listed
    assert "mangled" not in listed
    assert (listed["house-words"]["entries"], listed["house-words"]["well_known"]) == (4, 3)
    assert client.get("/v1/categories/Family slang").json() == listed["house-words"] | {
        "names": ["family slang"],
        "letters": {"I": 1, "S": 1, "W": 1},
    }


def test_well_known_answers(client):
    assert client.get("/v1/categories/house-words/answers?letters=w,Ś,q").json() == {
        "category": "house-words",
        "answers": {"W": ["wibble"], "S": ["snug"], "Q": []},
    }
    answers = client.get("/v1/categories/animals/answers?limit=2").json()["answers"]
    assert len(answers) > 20
    assert len(answers["C"]) == 2


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/v1/categories/anmals", 404, "Did you mean animals"),
        ("/v1/categories/%00%ed%a0%80/answers", 404, "no category"),
        ("/v1/categories/animals/answers?letters=123", 422, "holds no letters"),
        ("/v1/categories/animals/answers?limit=0", 422, "`limit`"),
        ("/v1/categories/animals/answers?limit=nan", 422, "`limit`"),
        ("/v1/check", 405, "Method Not Allowed"),
        ("/docs", 404, "/openapi.json"),
        ("/page/__init__.py", 404, "Not Found"),
    ],
)
def test_a_faulty_get(client, path, status, cause):
    reply = client.get(path)
    assert reply.status_code == status
    assert cause in reply.json()["error"]


def test_health(client):
    wait_until(lambda: client.get("/v1/health").json() == {"status": "ok", "loaded": True})


def test_nothing_is_written_in_the_users_folder(server, client):
    assert not post(client, "/v1/check", CAT | {"answer": "table"}).json()["accepted"]
    names = sorted(path.name for path in server.home.rglob("*"))
    assert names == ["differences", "fruits.toml", "house-words.toml", "mangled.toml", "packs"]


def test_the_specs_examples_do_what_they_say(client):
    paths = client.get("/openapi.json").json()["paths"]
    examples = paths["/v1/check"]["post"]["requestBody"]["content"]["application/json"]["examples"]
    verdicts = {name: post(client, "/v1/check", each["value"]) for name, each in examples.items()}
    assert verdicts["accepted"].json()["entry"] == "giraffe"
    assert verdicts["refused"].json()["reason"] == "repeat"


def test_schemathesis_finds_no_fault(server, tmp_path):
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
    command += ["--checks", "all", "--seed", "1", "--max-examples", "25"]
    command += ["--request-timeout", "120", "--suppress-health-check", "all"]
    # Its idea of a letter follows a newer Unicode than Python's, so it keeps to older characters.
    command += ["--generation-codec", "cp1251"]
    environment = os.environ | {"NO_PROXY": "127.0.0.1"}
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, env=environment)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Tested: 7" in run.stdout


def test_a_card_finds_its_pack_or_is_left_to_the_table(client):
    def verdict(card):
        return client.post("/v1/check", json={"answer": "brie", "card": card}).json()

    assert (verdict("Types of cheese")["category"], verdict("Cheeses")["accepted"]) == (
        "cheeses",
        True,
    )
    assert (verdict("French cheeses")["category"], verdict("French cheeses")["unsure"]) == (
        "",
        True,
    )
    found = client.get("/v1/cards", params={"q": "French cheeses"}).json()
    assert found["taken"] is None
    assert found["matches"][0] == {"slug": "cheeses", "title": "Cheeses", "fit": "weak"}


def test_only_a_rows_language_translates_its_message(client):
    def asked(**fields):
        row = {"answer": "Cats", "category": "animals", **fields}
        return client.post("/v1/check", json=row, headers={"Accept-Language": "uk"})

    assert asked().json()["message"] == "Read as cat."
    assert asked(language="uk").json()["message"] == "Прочитано як «cat»."
    unknown = asked(language="xx").json()
    assert unknown["message"] == "Read as cat."
    assert "language" in str(unknown["warnings"])
