import io
from pathlib import Path

import pytest

from wordcheck import InputError
from wordcheck.inputs import read_batch
from wordcheck.inputs.text_files import MAX_LINE
from wordcheck.rows import Row

FILES = Path(__file__).parent / "files"
TWO = [Row("éclair", "foods", "EF", ("pie", "tart")), Row("cat, dog", "animals")]
TABLE = 'answer,category,letters,said\néclair,foods,EF,pie|tart\n"cat, dog",animals,,\n'
LINES = (
    '{"answer": "éclair", "category": "foods", "letters": "EF", "said": ["pie", "tart"]}\n\n'
    '{"answer": "cat, dog", "category": "animals", "letters": null, "note": 1}'
)


def read(data, category="", name="file", notes=None):
    data = data.encode() if isinstance(data, str) else data
    note = ([] if notes is None else notes).append
    rows = read_batch(io.BytesIO(data), name, Row(category=category), note)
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


THREE = [Row(answer, "animals") for answer in ("otter", "badger", "fox")]


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
@pytest.mark.parametrize(
    "text",
    [
        (FILES / "batch-numbered.txt").read_text(),
        (FILES / "batch-no-header.csv").read_text(),
        "1 otter\n2 badger\n3 fox",
        "1: otter\n2: badger\n3: fox",
        "1 - otter\n2 - badger\n3 - fox",
        "1.\totter\n2.\tbadger\n3.\tfox",
        "a) otter\nb) badger\nc) fox",
        "A. otter\nB. badger\nC. fox",
        "(i) otter\n(ii) badger\niii. fox",
        "• otter\n- badger\n* fox",
        "otter,\nbadger,\nfox",
        "Word\notter\nbadger\nfox",
        "words:\n1 otter\n2 badger\n3 fox",
        '"Answer"\n"otter"\n"badger"\n"fox"',
        "Round one\n1. otter\n2. badger\n3. fox",
        "1,otter\n2,badger\n3,fox",
        "otter, 1\nbadger, 1\nfox, 2",
        "otter\t1\nbadger\nfox\t2",
        "Name,Response\nAnn,otter\nBob,badger\nAnn,fox",
        "Correct answer;Pupil's answer\nx;otter\nx;badger\nx;fox",
        '[["otter"], ["badger"], ["fox"]]',
        '[["otter", 1], ["badger", 1], ["fox", 2]]',
        '[\n ["Word", "Points"],\n ["otter", 1], ["badger", 1], ["fox", 2]\n]',
        '[{"Word": "otter"}, {"word": "badger"}, {"answer": "fox", "word": "x"}]',
        '{\n "rows": [{"answer": "otter"}, {"answer": "badger"}, {"answer": "fox"}]\n}',
        '{"answers": ["otter", "badger", "fox"]}',
    ],
)
def test_a_list_gives_its_answers_however_it_is_laid_out(text, name):
    assert read(text, "animals", name) == THREE


@pytest.mark.parametrize(
    "answers",
    [
        ["7 Up", "101 Dalmatians", "3.14", "10,000 Maniacs"],
        ["Paris, France", "Rome, Italy", "Bath, UK"],
        ["J. K. Rowling", "E. coli", "AC/DC"],
        ["cat", "word", "answer"],
        ["10,000 Maniacs"],
        ["word"],
    ],
)
def test_what_only_looks_like_a_layout_is_an_answer(answers):
    assert [row.answer for row in read("\n".join(answers), "animals")] == answers


def test_a_table_of_several_text_columns_needs_a_header():
    with pytest.raises(InputError, match="no header"):
        read("Ann;otter\nBob;badger\n", "animals")


@pytest.mark.parametrize(
    "headings",
    ["Free letters,Already said", "letters_left,usedWords", "Letter:,Previous answers"],
)
def test_other_headings_name_the_same_fields(headings):
    assert read(f"Word,{headings}\ndog,D,cat", "pets") == [Row("dog", "pets", "D", ("cat",))]


def test_a_comma_among_said_words_may_belong_to_a_name():
    (row,) = read('answer,said\nx,"Earth, Wind & Fire; Queen"', "bands")
    assert {"Earth, Wind & Fire", "Queen"} <= set(row.said)
    assert read('answer,said\nx,"Bath, UK|York"', "towns")[0].said == ("Bath, UK", "York")


@pytest.mark.parametrize(
    "text",
    [
        "Name,answer,Used letters\nAnn,cat,C\nBob,dog,D",
        '{"Name": "Ann", "answer": "cat", "Used letters": "C"}\n{"Name": "Bob", "answer": "dog"}',
    ],
)
def test_unread_columns_are_named_once(text):
    notes = []
    assert read(text, "pets", notes=notes) == [Row("cat", "pets"), Row("dog", "pets")]
    assert [note.partition(".")[0] for note in notes] == ['Left "Name" and "Used letters" unread']


@pytest.mark.parametrize(
    ("top", "line"),
    [
        ("", "{} otter"),
        ("", "otter;{}"),
        ("Word\n", "{}.otter"),
        ("n,answer\n", '{},"otter"'),
        ("", '{{"answer": "otter", "key {}": 0}}'),
    ],
)
def test_an_endless_pipe_is_never_read_ahead(top, line):
    class Pipe(io.BufferedIOBase):
        sent = 0

        def read1(self, size=-1):
            self.sent += 1
            return f"{top * (self.sent == 1)}{line.format(self.sent)}\n".encode()

    pipe = Pipe()
    rows = read_batch(pipe, "The input", Row(category="animals"), [].append)
    for count in range(1, 50):
        assert (next(rows)[1], pipe.sent) == (THREE[0], count)
