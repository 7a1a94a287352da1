"""Packs' files: the second format, and what is cut short, garbled, left over or hostile."""

import json
import os
import shlex
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from wordcheck import PackError, Referee, UserError
from wordcheck.authoring.exporting import Format, export
from wordcheck.authoring.importing import read_source
from wordcheck.files import write_atomically, write_checked
from wordcheck.inputs import Layout, Report
from wordcheck.packs.differences import remember_meant
from wordcheck.packs.format import LAST_LINE, PROMISE, Pack
from wordcheck.packs.meanings import meanings_of
from wordcheck.packs.refusals import note_refusal
from wordcheck.packs.shelf import Shelf
from wordrush.commands import pack_edit
from wordrush.main import app

RELEASED = Path(__file__).parents[2] / "released" / "files"
SALAD = """\
format = 2
title = "Salad"
kind = "brands"
endings = ["leaf"]
towns = ["GB"]
arguable_packs = ["months"]
entries = '''
* lettuce
* radish
'''
arguable = '''
tomato = love apple
crouton !
'''
meanings = '''
lettuce = "green", =leaves
tomato = red
'''
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("VISUAL", raising=False)


@pytest.fixture
def salad(home):
    return store(home, "salad", SALAD.encode())


def store(home, slug, data):
    write_atomically(path := home / "packs" / f"{slug}.toml", data)
    return path


def pack(command, typed="", code=0):
    arguments = ["pack", *shlex.split(command)]
    result = CliRunner().invoke(app, arguments, input=typed, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.output


def state(home, answer, slug="salad"):
    verdict = Referee(home).check(answer, slug, spelling="exact")
    return "accepted" if verdict.accepted else "unsure" if verdict.unsure else "refused"


def toml(**fields):
    fields = {"format": 2, "title": "Sent", "entries": "cat"} | fields
    return "\n".join(f"{name} = {json.dumps(value)}" for name, value in fields.items())


def test_show_tells_of_arguable_entries_and_meanings(salad):
    output = pack("show salad --entries")
    assert "14 more, left to the table, with those of months" in output
    assert '* lettuce  ("green", =leaves)\n' in output
    assert "tomato = love apple  (red)" in output.partition("\nArguable\n")[2]


def test_adding_an_arguable_entry_settles_it(home, salad):
    assert "Added to salad: tomato = love apple, May" in pack("add salad tomatoes May --obscure")
    assert [state(home, each) for each in ("love apple", "May")] == ["accepted"] * 2
    assert [str(line) for line in Shelf(home).pack("salad").arguable] == ["crouton !"]
    assert meanings_of(Shelf(home), "salad")["tomato"] == "red"


def test_removing_takes_arguable_entries_and_meanings_out(home, salad):
    pack("remove salad tomato June lettuce")
    assert [state(home, each) for each in ("tomato", "June", "July")] == [
        "refused",
        "refused",
        "unsure",
    ]
    assert not Shelf(home).pack("salad").meanings


def test_a_pack_is_format_1_until_it_has_a_meaning(home):
    pack("new mine --from -", "cat\ndog")
    assert Shelf(home).pack("mine").fields["format"] == 1
    assert "Updated in mine" in pack("add mine cats --meaning \"it's '''furry'''\"")
    mine = Shelf(home).pack("mine")
    assert (mine.fields["format"], mine.text.splitlines()[-1]) == (2, LAST_LINE)
    assert meanings_of(Shelf(home), "mine") == {"cat": "it's '''furry'''"}
    assert "for one word" in pack("add mine a b --meaning c", code=2)


def test_a_meaning_in_a_shipped_pack_is_a_difference(home):
    pack("add months May --meaning fifth")
    assert meanings_of(Shelf(home), "months") == {"May": "fifth"}
    pack("undo months May")
    assert meanings_of(Shelf(home), "months") == {}


@pytest.mark.parametrize("command", ["undo salad letis", "undo salad lettuce", "add salad letis"])
def test_a_ruling_on_a_misspelling_is_listed_and_taken_back(home, salad, command):
    remember_meant(home, "salad", "letis", "lettuce")
    assert "  meant   lettuce, by letis\n1 difference" in pack("differences")
    assert "1 misspelling" in pack("show salad")
    pack(command)
    assert "No differences" in pack("differences")
    assert Referee(home).check("letis", "salad", spelling="exact").entry != "lettuce"


def test_an_arguable_answer_is_suggested(home, salad):
    note_refusal(home, "salad", "crouton")
    assert "crouton" in pack("suggest salad --limit 1")
    pack("suggest salad --limit 1 --take 1")
    assert state(home, "crouton") == "accepted"


def test_deleting_names_the_packs_that_argue_from_it(home, salad):
    store(home, "lunch", toml(arguable_packs=["salad"]).encode())
    assert "lunch" in pack("delete salad", code=2)


@pytest.mark.parametrize("kind", Format)
def test_the_second_format_comes_back_from_every_export(home, salad, kind):
    pack(f"export salad -o sent --format {kind}")
    pack("install sent")
    shelf = Shelf(home)
    assert shelf.by_slug("sent").entries() == shelf.by_slug("salad").entries()
    assert shelf.by_slug("sent").arguable_entries() == shelf.by_slug("salad").arguable_entries()
    assert meanings_of(shelf, "sent") == {"lettuce": '"green", =leaves', "tomato": "red"}
    sent = shelf.pack("sent")
    assert (sent.kind, sent.endings, sent.towns) == ("brands", ["leaf"], ["GB"])
    assert "crouton !" in map(str, sent.arguable)


@pytest.mark.parametrize("kind", Format)
def test_an_export_is_refused_wherever_it_is_cut(home, kind):
    store(home, "mine", toml(entries="cat\ndog\nowl", refuse="hen", arguable="fox").encode())
    data = export(Shelf(home), "mine", kind)
    # A CSV file that is cut within its header is not yet told from a list of words.
    start = data.index(b"\n") if kind is Format.CSV else 20
    for size in range(start, len(data.rstrip()) - 2, len(data) // 300 + 1):
        with pytest.raises(UserError):
            read_source(data[:size], f"sent.{kind}", Layout(), Report())


def test_a_stored_pack_is_refused_wherever_it_is_cut(home):
    pack("new mine --from -", "cat\ndog")
    pack("add mine owl --meaning hoots")
    path = home / "packs" / "mine.toml"
    data = path.read_bytes()
    for size in range(len(data) - 1):
        with pytest.raises(PackError, match="cut short" if size > 20 + len(PROMISE) else "line"):
            Pack(path, data[:size])


@pytest.mark.parametrize(
    ("ending", "size"), [("toml", 48), ("toml", 150), ("txt", 203), ("csv", 400)]
)
def test_a_cut_in_a_file_of_the_first_release_is_told_too(ending, size):
    Path(f"cut.{ending}").write_bytes((RELEASED / f"our-garden.{ending}").read_bytes()[:size])
    assert "cut short" in pack(f"install cut.{ending}", code=2 * (ending == "toml"))


def legacy(words, encoding):
    return f"format = 1\ntitle = 'T'\nlanguage = 'uk'\nentries = '''\n{words}\n'''".encode(encoding)


def test_a_pack_in_a_plain_code_page_is_written_back_rightly(home):
    path = store(home, "mine", legacy("кіт\nсобака", "cp1251"))
    pack("add mine вовк")
    assert "кіт\nсобака\nвовк" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize("command", ["add mine вовк", "remove mine cat", "export mine"])
def test_text_that_may_be_garbled_is_never_written(home, command):
    path = store(home, "mine", before := legacy("cat\nうさぎ\nねずみ", "shift-jis"))
    assert "Save it as UTF-8" in pack(command, code=2)
    assert path.read_bytes() == before
    assert state(home, "cat", "mine") == "accepted"
    assert "[encoding]" in pack("lint mine")


def test_a_newer_file_of_refusals_is_left_alone(home):
    write_atomically(path := home / "refusals" / "months.txt", b"# format = 10\nx\n")
    note_refusal(home, "months", "tuba")
    assert path.read_bytes() == b"# format = 10\nx\n"


def test_drafts_of_killed_writers_are_cleared(home, salad):
    def left(name, *, old=False):
        write_atomically(path := home / name, b"")
        if old:
            os.utime(path, (0, 0))
        return path

    dead = [left("packs/.x.toml.0123abcd.tmp"), left("cache/.x.index.0123abcd.tmp", old=True)]
    dead += [left(".out.csv.0123abcd.tmp", old=True)]
    kept = [left("cache/.y.index.0123abcd.tmp"), left("packs/notes.tmp", old=True)]
    kept += [left(".theirs.0123abcd.tmp", old=True)]
    pack("add salad cress")
    write_checked(home / "cache" / "z.index", b"z")
    write_atomically(home / "out.csv", b"")
    assert [path for path in dead + kept if path.exists()] == kept


def database(script):
    with closing(sqlite3.connect(":memory:")) as found:
        found.executescript(
            "create table pack as select 1 as format; create table entries as with recursive "
            "n(i) as (select 1 union all select i + 1 from n limit 9999) select i as entry from n;"
            + script
        )
        return found.serialize()


MANY = [f"w{number}" for number in range(5000)]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: toml(implied=MANY), "`implied` is over the limit of 500"),
        (lambda: json.dumps({"format": 2, "endings": MANY, "entries": ["a"]}), "limit of 500"),
        (lambda: toml(entries="=".join(MANY)), "100 spellings"),
        (lambda: toml(arguable="a " * 99), "40 words"),
        (lambda: toml(entries="\n".join(f"{each} = x" for each in MANY)), "share the spelling"),
        (lambda: toml() + "\n" + "a." * 50_000 + "a = 1", "1,000 full stops"),
        (lambda: toml(arguable_packs=["theirs"]), "Install that first"),
        (lambda: database(f"alter table entries add meant default '{'x' * 300_000}'"), "20 MB"),
        (
            lambda: database(";".join(f"alter table entries add {x}" for x in MANY[:60])),
            "none that",
        ),
    ],
)
def test_a_received_pack_past_a_limit_is_not_saved(home, make, cause):
    assert cause in pack("install - --as sent", make(), code=2)
    assert not (home / "packs").exists()


def test_a_stored_pack_past_a_limit_still_opens_and_changes(home):
    store(home, "mine", toml(implied=MANY[:600]).encode())
    pack("add mine dog")
    assert state(home, "dog", "mine") == "accepted"


def test_an_installed_pack_takes_no_other_packs_name(home):
    output = pack("install - --as sent", toml(names=["creatures", "zoo week"]))
    assert 'Left out its other name "creatures", which finds animals' in output
    assert [Shelf(home).find(name) for name in ("creatures", "zoo week")] == ["animals", "sent"]
    output = pack("install - --as other", toml(title="Creatures"))
    assert '"Creatures" will find this pack rather than animals' in output


@pytest.mark.parametrize(
    ("fields", "tags"),
    [
        ({"entries": "cat\nshit"}, ["pets"]),
        ({"entries": "shit", "language": "de"}, ["pets"]),
        ({"arguable": "shit"}, ["pets"]),
        ({"meanings": "cat = a little shit"}, ["pets"]),
        ({"includes": ["birds"]}, ["children", "pets"]),
    ],
)
def test_a_pack_with_crude_words_is_not_for_children(home, fields, tags):
    pack("install - --as sent", toml(tags=["children", "pets"], **fields))
    assert Shelf(home).pack("sent").tags == tags


@pytest.mark.parametrize("slug", ["con", "nul", "aux", "prn", "com1", "lpt9", "com²"])
def test_a_slug_that_windows_reserves_is_refused_unless_it_is_stored(home, slug):
    assert "Windows" in pack(f"new {slug}", code=2)
    if sys.platform != "win32":
        store(home, slug, toml().encode())
        pack(f"add {slug} dog")
        assert state(home, "dog", slug) == "accepted"
        pack(f"delete {slug} --force")


@pytest.mark.parametrize(
    ("editor", "windows", "command"),
    [
        (r'"C:\Program Files\Ed #2\ed.exe" -w', True, [r"C:\Program Files\Ed #2\ed.exe", "-w"]),
        (r"C:\Users\O'Neil\ed.exe", True, [r"C:\Users\O'Neil\ed.exe"]),
        (r"/My\ Apps/ed '-a b'", False, ["/My Apps/ed", "-a b"]),
    ],
)
def test_an_editors_path_may_be_quoted(editor, windows, command):
    assert pack_edit.editor_command(editor, windows=windows) == command


@pytest.fixture
def hasty_editor(monkeypatch):
    monkeypatch.setenv("EDITOR", shlex.join([sys.executable, "-c", ""]))
    monkeypatch.setattr(pack_edit, "AT_ONCE_SECONDS", float("inf"))


def save_in_editor(home):
    (copy,) = (home / "edits").iterdir()
    copy.write_text(copy.read_text().replace("radish", "cress"))


def test_an_editor_that_returns_at_once_is_waited_for(home, salad, hasty_editor, monkeypatch):
    monkeypatch.setattr(pack_edit, "can_ask", lambda: True)
    monkeypatch.setattr(pack_edit, "_run", lambda *_: None)
    monkeypatch.setattr(pack_edit.typer, "prompt", lambda *_, **__: save_in_editor(home))
    assert "Saved" in pack("edit salad")
    assert state(home, "cress") == "accepted"
    assert not list((home / "edits").iterdir())


def test_with_no_terminal_its_copy_is_kept_for_the_next_edit(home, salad, hasty_editor):
    assert "still open" in pack("edit salad")
    save_in_editor(home)
    assert "Going on with the unsaved edits" in pack("edit salad")
    assert state(home, "cress") == "accepted"
