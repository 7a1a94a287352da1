import csv
import io
import sqlite3
from contextlib import closing

import pytest

from wordcheck import UserError
from wordcheck.authoring import PackRequest, editing
from wordcheck.authoring.exporting import Format, export
from wordcheck.authoring.importing import packs_from, read_source
from wordcheck.authoring.importing.exports import FIELDS
from wordcheck.files import write_atomically
from wordcheck.inputs import Layout, Report
from wordcheck.packs.differences import remember
from wordcheck.packs.format import _PACK_FIELDS
from wordcheck.packs.shelf import Shelf

MINE = """\
format = 1
title = "=HYPERLINK(\\"x\\"), Wörter"
names = ["@home", "'quoted"]
scope = "+ anything;=1+1"
language = "de"
tags = ["a", "b"]
implied = ["wort"]
setting = ["haus"]
entries = '''
* Straße = Str.
-ung = +plus = @at
'tis = '-x
Null !
1984
1. Mai (Feiertag), "frei"; \\ !
Word
'''
refuse = '''
-keit
'''
"""


@pytest.fixture
def shelf(home):
    write_atomically(editing.own_path(home, "mine"), MINE.encode())
    return Shelf(home)


def installed(home, data, name="sent"):
    found = read_source(data, name, Layout(), Report())
    (pack,) = packs_from(found, name, PackRequest(editing.own_path(home, "copy")), Report())
    editing.save(home, [pack])
    return pack


def test_every_field_is_exported_or_written_in():
    assert set(_PACK_FIELDS) - set(FIELDS) == {
        "entries",
        "arguable",
        "meanings",
        "includes",
        "also_accepts",
        "arguable_packs",
        "deck",
    }


def essence(pack):
    fields = {name: value for name, value in pack.fields.items() if name != "entries"}
    return fields, [str(line) for line in pack.entries]


@pytest.mark.parametrize("kind", Format)
def test_a_pack_comes_back_whole(home, shelf, kind):
    assert essence(installed(home, export(shelf, "mine", kind))) == essence(shelf.pack("mine"))


@pytest.mark.parametrize("kind", Format)
def test_includes_and_differences_travel_with_it(home, kind):
    text = 'format = 1\ntitle = "Mine"\nincludes = ["snakes"]\nalso_accepts = ["months"]'
    write_atomically(editing.own_path(home, "mine"), text.encode())
    remember(home, "mine", "cobra", accept=False)
    remember(home, "mine", "Kaa", accept=True)
    assert not installed(home, export(Shelf(home), "mine", kind)).includes
    copy = Shelf(home).category("copy")
    assert copy.entries() == Shelf(home).category("mine").entries()
    assert copy.entry("Kaa")
    assert not copy.entry("cobra")


@pytest.mark.parametrize("separator", ",;")
def test_no_csv_cell_is_a_formula(shelf, separator):
    text = export(shelf, "mine", Format.CSV).decode("utf-8-sig")
    rows = csv.reader(io.StringIO(text), delimiter=separator)
    cells = [cell for row in rows for cell in row]
    assert "'-ung" in text
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@\t\r"))]


def test_a_csv_that_a_spreadsheet_saved_again_is_read(home, shelf):
    header, *rows = csv.reader(io.StringIO(export(shelf, "mine", Format.CSV).decode("utf-8-sig")))
    out = io.StringIO()
    header = [name.replace("_", " ").title() for name in header]
    rows[0][header.index("Format")] = "1.0"
    csv.writer(out, delimiter=";").writerows([["Mine"], header, *reversed(rows), ["Total", "", 7]])
    fields, lines = essence(installed(home, out.getvalue().encode("cp1252")))
    assert (fields, lines[::-1]) == essence(shelf.pack("mine"))


@pytest.mark.parametrize(
    "text",
    [
        'format = 99\ntitle = "New"',
        '{"format": 99, "entries": ["cat"]}',
        '# wordrush pack {"format": 99}\ncat',
        "entry,well_known,format\ncat,yes,99",
    ],
)
def test_a_newer_format_is_refused_by_name(home, text):
    with pytest.raises(UserError, match=r"sent.*format \d+ is newer"):
        installed(home, text.encode())


def test_an_export_cannot_smuggle_in_fields_or_marks(home):
    sent = (
        '{"format": 1, "deck": true, "title": "x\\"\\ndeck = true", "tags": {"a": 1},'
        ' "refuse": ["\'\'\'"], "entries": ["a\'\'\'b", {"entry": "# c = d"}, [], "\\u001b"]}'
    )
    pack = installed(home, sent.encode())
    assert not pack.deck
    assert [str(line) for line in pack.entries] == ["a'b", "c d"]


def test_a_database_is_read_only_for_its_plain_tables(home):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(
            "create table pack as select 1 as format; create view entries as select 'x' as entry"
        )
        with pytest.raises(UserError, match="none that `pack export` wrote"):
            installed(home, database.serialize())
