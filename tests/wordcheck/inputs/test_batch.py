import io

import pytest

from wordcheck import InputError
from wordcheck.inputs.batch import MAX_LINE, read_batch
from wordcheck.rows import Row

TWO = [Row("éclair", "foods", "EF", ("pie", "tart")), Row("cat, dog", "animals")]
TABLE = 'answer,category,letters,said\néclair,foods,EF,pie|tart\n"cat, dog",animals,,\n'
LINES = (
    '{"answer": "éclair", "category": "foods", "letters": "EF", "said": ["pie", "tart"]}\n\n'
    '{"answer": "cat, dog", "category": "animals", "letters": null, "note": 1}'
)


def read(data, category="", name="file"):
    data = data.encode() if isinstance(data, str) else data
    rows = read_batch(io.BufferedReader(io.BytesIO(data)), name, Row(category=category))
    return [row if isinstance(row, Row) else (line, str(row)) for line, row in rows]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "text",
    [
        LINES,
        f"```json\n{LINES}\n```\n",
        "[\n" + LINES.replace("\n\n", ",\n") + "\n]",
        TABLE,
        "Round one,,,\n,,,\n" + TABLE + ",,,\n",
        "sep=;\nSaid; Answer ;Letters;CATEGORY\npie|tart;éclair;EF;foods\n;cat, dog;;animals\n",
        "answer\tcategory\tletters\tsaid\néclair\tfoods\tEF\tpie|tart\ncat, dog\tanimals\n",
    ],
)
def test_files_as_people_save_them(text, newline, encoding):
    assert read(text.replace("\n", newline).encode(encoding)) == TWO


def test_a_list_keeps_its_commas_and_brackets():
    rows = read("[red]cat[/red]\n\ncat, dog\n{x}\n", "animals")
    assert [row.answer for row in rows] == ["[red]cat[/red]", "cat, dog", "{x}"]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("{oops", "Not valid JSON"),
        ("[" * 100_000, "Not valid JSON"),
        ('["cat"]', "no JSON object"),
        ('{"category": "animals"}', "no answer"),
        ('{"answer": 7}', "`answer` must be text"),
        ('{"answer": "cat", "said": [1]}', "`said` must be a list"),
        ('{"answer": "cat", "letters": "123"}', "holds no letters"),
        ('{"answer": "cat", "said": "' + "a|" * 1001 + '"}', "over 1,000 said"),
        ("x" * (3 * MAX_LINE), "The line is over"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_row_is_reported_and_the_rest_are_read(bad, cause):
    good = '{"answer": "cat"}'
    before, (line, message), after = read(f"{good}\n{bad}\n{good}\n", "animals")
    assert before == after == Row("cat", "animals")
    assert line == 2
    assert cause in message


def test_a_stray_quote_costs_one_row_and_a_quoted_line_break_none():
    rows = read('answer,note\n"cat,x\ndog,y\nemu,"two\nlines"\nfox,z,extra\n', "animals")
    assert [row[0] for row in rows] == [2, "dog", "emu", 6]


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b"PK\x03\x04....", "a.xlsx", "binary"),
        ("cat,animals\ndog,animals\n", "a.csv", "no header"),
        ("answer,Answer\n", "a.csv", "two `answer` columns"),
        ("category,letters\n", "a.txt", "no header"),
        ('[\n  {"answer": "cat"},\n]', "a.json", "not valid JSON"),
    ],
)
def test_a_file_that_would_be_misread_is_refused(data, name, cause):
    with pytest.raises(InputError, match=cause):
        read(data, "animals", name)


@pytest.mark.parametrize(
    "text",
    [
        "1. cat\n2) 7 Up\n",
        '"cat"\n"7 Up"\n',
        '["cat", "7 Up"]',
        '[\n  "cat",\n  "7 Up"\n]\n',
    ],
)
def test_a_numbered_quoted_or_json_list_gives_its_answers(text):
    assert read(text, "foods") == [Row("cat", "foods"), Row("7 Up", "foods")]
