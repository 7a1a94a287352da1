import io
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordcheck import InputError
from wordcheck.inputs import Layout, ListFile, Report
from wordcheck.inputs.text_files import stream_lines
from wordcheck.packs.format import Pack

FILES = Path(__file__).parent / "files"


class Pipe(io.BufferedIOBase):
    def __init__(self, pieces):
        self.pieces = iter(pieces)

    def read1(self, size=-1):
        return next(self.pieces, b"")


def streamed(*pieces):
    notes = []
    _, lines = stream_lines(Pipe(pieces), "list.txt", notes.append)
    return [line for _, line in lines], notes


def listed(data, **layout):
    report = Report()
    items = ListFile(data, "list.txt", Layout(**layout), report).items()
    return [item.text for item in items], report.notes


@pytest.mark.parametrize("read", [streamed, listed])
@pytest.mark.parametrize(
    ("name", "encoding", "words"),
    [
        ("windows-1251.txt", "cp1251", ["кіт", "лев", "вовк"]),
        ("windows-1250.txt", "cp1250", ["kočka", "pes", "kůň", "veverka"]),
        ("mac-roman.csv", "mac-roman", ["café", "jalapeño", "shepherd’s pie", "soufflé"]),
    ],
)
def test_a_legacy_file_is_read_rightly_and_its_encoding_named(read, name, encoding, words):
    found, (note,) = read((FILES / name).read_bytes())
    assert found == words
    assert f"read as {encoding}" in note


@pytest.mark.parametrize("read", [streamed, listed])
@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "crème brûlée,piñata,smörgåsbord"),
        ("cp1252", "Bär,Löwe,Straße"),
        ("cp1252", "l’eau,œuf,à côté"),
        ("cp1252", "shepherd’s pie,“cat”,dog – a pet"),
        ("cp1252", "Pokémon,Flabébé"),
        ("cp1251", "кошка,собака,ёж"),
        ("cp1251", "cat,їжак,ведмідь"),
        ("cp1250", "żółw,koń,świnia"),
        ("cp1250", "tűz,erdő,kutya"),
        ("iso8859-2", "książka,środa,mąż"),
        ("cp1254", "kuş,balık,ağaç"),
        ("cp1257", "katė,šuo,žuvis"),
        ("cp1253", "γάτα,σκύλος,άλογο"),
        ("mac-roman", "Bär,Löwe,Käse"),
        ("mac-roman", "día,país,río"),
        ("cp850", "Bär,Löwe,Käse"),
        ("cp866", "кошка,собака,рыба"),
        ("koi8-u", "кошка,собака,рыба"),
    ],
)
def test_the_code_page_that_gives_words_is_taken(read, encoding, text):
    words = text.split(",")
    found, _ = read("\n".join(words).encode(encoding))
    assert [each.partition(" – ")[0] for each in found] == [w.partition(" – ")[0] for w in words]


@pytest.mark.parametrize(
    ("encoding", "text"), [("shift-jis", "うさぎ\nねずみ\nきつね"), ("cp1255", "חתול\nכלב\nארנב")]
)
def test_text_that_no_code_page_explains_is_never_misread_in_silence(encoding, text):
    data = text.encode(encoding)
    with pytest.raises(InputError, match=r"not UTF-8.*--encoding"):
        listed(data)
    assert listed(data, encoding=encoding)[0] == text.split()
    assert "not UTF-8" in streamed(data)[1][0]


def test_a_code_page_may_first_show_late_in_a_stream():
    lines, _ = streamed(b"cat\n" * 50, "вовк\n".encode("cp1251"), "як\n".encode("cp1251"))
    assert lines[-2:] == ["вовк", "як"]


def test_a_stored_pack_in_another_code_page_is_read_rightly():
    text = "format = 1\ntitle = 'Тварини'\nentries = '''\nкіт\nсобака\n'''\n"
    assert Pack(Path("pack.toml"), text.encode("cp1251")).text == text


@given(
    st.lists(st.sampled_from(["a", "é", "猫", "🐈", "\n", "\r\n", "\r"]), max_size=12).map("".join),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
    st.integers(1, 9),
)
def test_a_stream_gives_the_same_lines_however_it_is_cut(text, encoding, size):
    data = text.encode(encoding)
    lines, notes = streamed(*(data[at : at + size] for at in range(0, len(data), size)))
    assert (lines, notes) == (text.splitlines(), [])


def test_only_a_file_that_is_not_utf8_loads_the_dictionaries():
    code = (
        "import io, sys; from wordcheck.inputs import read_batch; from wordcheck.rows import Row\n"
        "for data in b'caf\\xc3\\xa9', b'caf\\xe9':\n"
        "    list(read_batch(io.BytesIO(data), 'list', Row(category='foods'), str))\n"
        "    print('wordfreq' in sys.modules)"
    )
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.stdout.split() == ["False", "True"]
