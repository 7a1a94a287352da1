import shlex
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from wordcheck import Referee
from wordcheck.packs.differences import remember
from wordcheck.packs.shelf import SHIPPED
from wordrush.commands import pack_change, pack_new, pack_terminal
from wordrush.main import app

UKRAINIAN = "їжак, йорж, кіт, ведмідь, білка, ґава, єнот, олень, заєць, вовк, індик, мавпа"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WORDRUSH_SPACY_MODEL", str(tmp_path / "no-model"))
    monkeypatch.delenv("VISUAL", raising=False)
    monkeypatch.delenv("EDITOR", raising=False)


@pytest.fixture
def terminal(monkeypatch):
    for module in (pack_change, pack_new, pack_terminal):
        monkeypatch.setattr(module, "can_ask", lambda: True)


@pytest.fixture
def mine(home):
    pack("new mine --from -", "cat\ndog\nowl")
    return home / "packs" / "mine.toml"


def pack(command, typed="", code=0):
    result = CliRunner().invoke(
        app, ["pack", *shlex.split(command)], input=typed, catch_exceptions=False
    )
    assert result.exit_code == code, result.output
    return result.output


def editor(monkeypatch, code):
    Path("editor.py").write_text(f"import sys, pathlib\npath = pathlib.Path(sys.argv[1])\n{code}")
    monkeypatch.setenv("EDITOR", shlex.join([sys.executable, "editor.py"]))


def accepts(home, answer, slug="mine", **more):
    return Referee(home).check(answer, slug, **more).accepted


def test_a_template_can_be_filled_in(home):
    pack("new mine")
    assert "# scope =" in (home / "packs" / "mine.toml").read_text()
    assert "can't fill a board yet" in pack("show mine")
    pack("add mine 'otter, stoat' mole")
    assert pack("show mine --entries").endswith("* mole\n* otter\n* stoat\n")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("new ../out", "can't be a slug"),
        ("new Mine", 'as in "mine"'),
        ("delete ../../out --force", "can't be a slug"),
        ("install - --as /out", "can't be a slug"),
        ("install -", "--as"),
        ("new x --from missing.txt", "Can't read missing.txt"),
        ("new x --from .", "Can't read"),
        ("new x --from - --from-wordnet dog", "not both"),
        ("new x --column 2", "--from FILE"),
        ("new x --language german", "no language code"),
        ("new x --from-wordnet zzyzx", "no noun"),
        ("new x --from-wordnet bird", "--sense, from 1 to 2"),
        ("new x --from-wordnet bird --sense 9", "--sense, from 1 to 2"),
        ("new animals", "would hide the shipped animals"),
        ("add months", "Give some words"),
        ("add months ???", "no letters"),
        ("add months gook", "blocked word"),
        ("remove months January Febuary", 'Did you mean "February"'),
        ("undo months May", "no difference"),
        ("delete months --force", "is shipped"),
        ("edit months", "Set EDITOR"),
        ("export months --format sqlite", "--output"),
        ("export months -o months.doc", "--format"),
        ("export months -o . --format csv", "folder or a device"),
        ("lint", "--all"),
        ("lint missing.toml", "no file"),
    ],
)
def test_a_mistake_is_named_and_writes_nothing(command, cause, tmp_path):
    assert cause in pack(command, "cat", code=2)
    assert not list(tmp_path.rglob("*.toml"))


@pytest.mark.parametrize("command", ["new mine --from -", "install - --as mine", "delete mine"])
def test_nothing_is_lost_without_force(command, mine):
    before = mine.read_text()
    assert "--force" in pack(command, "hen", code=2)
    assert mine.read_text() == before
    pack(f"{command} --force", "hen")
    assert not mine.exists() or "* hen" in mine.read_text()


def test_at_a_terminal_it_asks(mine, terminal):
    Path("mine.txt").write_text("precious")
    pack("export mine -o mine.txt", "\n", code=1)
    assert Path("mine.txt").read_text() == "precious"
    pack("delete mine", "n\n", code=1)
    assert mine.exists()
    pack("delete mine", "y\n")
    assert not mine.exists()


def test_a_split_writes_no_pack_if_one_is_taken(home):
    pack("new mine-b")
    pack("new mine --from - --split-by Topic", "Word,Topic\ncat,a\ndog,b", code=2)
    assert [path.name for path in (home / "packs").iterdir()] == ["mine-b.toml"]


def test_a_sense_is_chosen_at_a_terminal(home, terminal):
    assert "flesh of a bird" in pack("new mine --from-wordnet bird", "7\n2\n")
    assert accepts(home, "capon")
    assert not accepts(home, "penguin")


def test_suggestions_are_taken_or_left(home, mine, terminal):
    for answer in ("gerbil", "hamster", "Hamster", "stoat"):
        CliRunner().invoke(app, ["check", answer, "--category", "mine"])
    assert "Nothing was added" in pack("suggest mine --limit 3", "\n")
    assert "not on offer" in pack("suggest mine --limit 3", "9\n1-2\n")
    assert [accepts(home, each) for each in ("hamster", "stoat", "gerbil")] == [True, True, False]


def test_rulings_on_a_pack_of_your_own_are_listed_and_undone(home, mine):
    remember(home, "mine", "cat", accept=False)
    remember(home, "dropped", "hen", accept=True)
    assert "  refuse  cat" in pack("differences mine")
    assert "2 differences" in pack("differences")
    pack("undo mine Cats")
    pack("undo dropped hen")
    assert accepts(home, "cat")
    assert "No differences" in pack("differences")


def test_an_edit_is_saved(home, mine, monkeypatch):
    editor(monkeypatch, "path.write_text(path.read_text().replace('* owl', '* hen'))")
    pack("edit mine")
    assert accepts(home, "hen")
    assert not list((home / "edits").iterdir())


def test_a_broken_edit_is_kept_apart(home, mine, monkeypatch):
    before = mine.read_text()
    editor(monkeypatch, "path.write_text('hours of work')")
    output = pack("edit mine", code=2)
    (copy,) = (home / "edits").iterdir()
    assert (copy.read_text(), mine.read_text()) == ("hours of work", before)
    assert str(copy) in output


def test_an_edit_does_not_overwrite_a_change_made_meanwhile(mine, monkeypatch):
    meanwhile = f"pathlib.Path({str(mine)!r}).write_text(path.read_text() + '# theirs')"
    editor(monkeypatch, f"{meanwhile}\npath.write_text(path.read_text() + '# ours')")
    assert "changed while you were editing" in pack("edit mine", code=2)
    assert mine.read_text().endswith("# theirs")


def test_editing_a_shipped_pack_edits_the_differences(home, monkeypatch):
    before = (SHIPPED / "en" / "months.toml").read_bytes()
    editor(monkeypatch, "path.write_text('format = 1\\naccept = \"Smarch\"')")
    pack("edit months")
    assert accepts(home, "Smarch", "months")
    assert (SHIPPED / "en" / "months.toml").read_bytes() == before
    pack("delete months --force")
    assert not accepts(home, "Smarch", "months", spelling="exact")


def test_show_says_when_a_board_cannot_be_fair(mine):
    assert "Fair board: no" in pack("show mine")
    assert "Fair board: yes" in pack("show fruits")


@pytest.mark.parametrize(
    ("entries", "lenient", "strict"), [("cat", 0, 0), ("hedgehogg", 0, 1), ("cat\\ncats", 1, 1)]
)
def test_lint_exits_by_its_worst_finding(entries, lenient, strict):
    Path("sent.toml").write_text(f'format = 1\ntitle = "Sent"\nentries = "{entries}"')
    assert pack("lint sent.toml", code=lenient).count("spacy download") == 1
    pack("lint sent.toml --strict", code=strict)


def test_lint_goes_on_past_a_broken_pack(mine):
    Path("broken.toml").write_text('format = 1\ntitle = "Broken\n')
    output = pack("lint broken.toml mine", code=1)
    assert "broken.toml:2: error: not valid TOML" in output
    assert "Linted 2 packs" in output


def test_an_installed_pack_is_only_text(home):
    Path("Sent Pack.toml").write_text(
        'format = 1\n# From a friend\u202e\ntitle = "[bold]Pets\\u001b[2J"\ndeck = true\n'
        'entries = "* [/x]cat\\n* dog\\u001b]0;x\\u0007"'
    )
    output = pack("install 'Sent Pack.toml'") + pack("show sent-pack --entries")
    assert "[bold]Pets" in output
    assert "* [/x]cat" in output
    installed = Referee(home).shelf.pack("sent-pack")
    assert "# From a friend\n" in installed.text
    assert not installed.deck
    assert (output + installed.title + installed.fields["entries"]).replace("\n", "").isprintable()


def test_a_pack_that_includes_a_missing_one_is_not_installed(home):
    sent = 'format = 1\ntitle = "Sent"\nincludes = ["../theirs"]'
    assert "Install that first" in pack("install - --as sent", sent, code=2)
    assert not (home / "packs").exists()


def test_a_ukrainian_pack_from_list_to_verdict(home):
    assert '"uk"' in pack("new тварини --from -", UKRAINIAN)
    output = pack("show тварини")
    assert "".join(line[0] for line in output.splitlines() if " of 1 " in line) == "БҐЄЗІЇЙКМО"
    assert "Fair board: yes" in output
    assert "nothing to mend" in pack("lint тварини --strict")
    assert accepts(home, "ЙОРЖ", "тварини", letters="Й")
    assert not accepts(home, "йорж", "тварини", letters="И")
    assert not accepts(home, "иорж", "тварини", spelling="exact")
    assert accepts(home, "ведмідб", "тварини")


def test_a_german_pack_from_list_to_verdict(home):
    pack("new mine --from -", "der Hund, die Katze, das Eichhörnchen, der Bär, die Maus")
    assert accepts(home, "hund", letters="H")
    assert accepts(home, "Eichhörnchn")
    assert accepts(home, "BÄR")
    assert not accepts(home, "Hnud", spelling="exact")


TABLE = "Word,German\ncat,Katze\ndog,Hund\nowl,Eule"


def test_at_a_terminal_the_reading_is_corrected_before_it_is_saved(home, terminal):
    Path("list.csv").write_text(TABLE)
    typed = "c\nWort\nc\n2\nx\n2\nHündin\nshe-dog\n3\n-\n\n"
    output = pack("new mine --from list.csv --language de", typed)
    assert 'no column "Wort"' in output
    mine = Referee(home).shelf.pack("mine")
    assert [(line.spellings[0], line.meaning) for line in mine.meanings] == [
        ("Katze", "cat"),
        ("Hündin", "she-dog"),
    ]
    assert len(mine.entries) == 2


def test_a_preview_can_be_left_or_skipped(home, terminal):
    Path("list.csv").write_text(TABLE)
    assert "Katze" in pack("new mine --from list.csv", "q\n", code=1)
    assert not (home / "packs").exists()
    assert "Save it?" not in pack("new mine --from list.csv --yes")
