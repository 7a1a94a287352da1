"""Lists as teachers have them. The files are model-written, after real ones."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordcheck import Referee, UserError
from wordcheck.authoring import previewing
from wordcheck.authoring.linting import lint
from wordcheck.packs.meanings import meanings_of
from wordcheck.packs.shelf import Shelf

FILES = Path(__file__).parents[1] / "inputs" / "files"
CASES = list(map(json.loads, (FILES / "lists.jsonl").read_text(encoding="utf-8").splitlines()))


def entries(home, data, name="The list", **options):
    return previewing.preview(home, "mine", data, name, options)["packs"][0]["entries"]


def words(home, data, name="The list", **options):
    return [entry["word"] for entry in entries(home, data, name, **options)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_a_list_gives_its_words_and_meanings(home, case):
    name = case["file"]
    seen = previewing.preview(home, "mine", (FILES / name).read_bytes(), name, case.get("options"))
    assert not home.exists()
    previewing.save(home, seen["packs"])
    referee = Referee(home)
    assert [entry.text for entry in referee.shelf.by_slug("mine").entries()] == case["words"]
    assert all(referee.check(word, "mine", spelling="exact").accepted for word in case["words"])
    assert case["meanings"].items() <= meanings_of(referee.shelf, "mine").items()


@pytest.mark.parametrize(
    ("item", "expected"),
    [
        ("(arm)chair", ["armchair = chair"]),
        ("(un)happy", ["unhappy = happy"]),
        ("cat(s)", ["cat"]),
        ("delay(v)", ["delay"]),
        ("take sth off", ["take off"]),
        ("look after somebody", ["look after = look after somebody"]),
        ("car park/parking lot", ["car park", "parking lot"]),
        ("make/do the bed", ["make the bed", "do the bed"]),
        ("big/large/huge", ["big", "large", "huge"]),
        ("ice cream/sorbet", ["ice cream", "sorbet"]),
        ("Sofa/Couch", ["Sofa/Couch = Sofa = Couch"]),
        ("amigo/a", ["amigo = amiga"]),
        ("exam prep", ["exam prep"]),
        ("AC/DC", ["AC/DC"]),
        ("Earth, Wind & Fire", ["Earth, Wind & Fire"]),
        ("and/or !", ["and/or"]),
    ],
)
def test_an_item_is_taken_apart(home, item, expected):
    assert words(home, json.dumps([item])) == expected


@pytest.mark.parametrize("above", ["", "\n", "sep=;\n", "My deck;;\n;;\n"])
@pytest.mark.parametrize("mark", ",;\t")
def test_an_anki_export_that_a_spreadsheet_saved_again(home, above, mark):
    text = '#separator:Comma||\n#tags column:3||\notter|"wet, sleek"|zoo\nfox|red|zoo\n'
    found = entries(home, above + text.replace("|", mark))
    assert [(it["word"], it["meaning"]) for it in found] == [
        ("otter", "wet, sleek"),
        ("fox", "red"),
    ]


def test_a_word_with_two_meanings_keeps_both(home):
    (entry,) = entries(home, "bank - for money\nbank - of a river")
    assert entry["meaning"] == "for money; of a river"


def test_the_meanings_column_is_chosen_or_left_out(home):
    table = "Word,German,French\ncat,Katze,chat\ndog,Hund,chien"
    for column, meaning in ((None, "Katze"), ("french", "chat"), ("none", "")):
        assert entries(home, table, meanings=column)[0]["meaning"] == meaning
    assert previewing.preview(home, "mine", table)["columns"] == ["Word", "German", "French"]


def test_what_is_taken_for_a_subheading_or_a_meaning_can_be_kept(home):
    assert words(home, "cat\ndog\nVerbs\nrun\nLondon\nsit") == [
        "cat",
        "dog",
        "run",
        "London",
        "sit",
    ]
    assert "Verbs" in words(home, "cat\ndog\nVerbs\nrun", header=False)
    films = ["Alien: Covenant", "Tron: Legacy", "Paris, Texas"]
    assert words(home, "\n".join(films), separator="none") == films


@pytest.mark.parametrize(
    "entry",
    [
        "sofa/couch",
        "book sth",
        "Ei, -er",
        "-Tür",
        "fox /fɒks/",
        "delay (n.)",
        "cafÃ©",
        "a - b",
        "q7Lmx0Pa4c",
        "дорога, шлях",
    ],
)
def test_what_no_player_would_type_is_named_on_import_and_by_lint(home, entry):
    text = f"format = 1\ntitle = 'T'\nentries = '''\ncat\nAC/DC\n{entry}\nand/or !\n'''"
    seen = previewing.preview(home, "mine", text)
    assert [bool(each["doubt"]) for each in seen["packs"][0]["entries"]] == [
        False,
        False,
        True,
        False,
    ]
    assert any(
        "no player would type" in note for note in previewing.save(home, seen["packs"])["notes"]
    )
    found = lint(Shelf(home).pack("mine"), Shelf(home), None)
    assert [entry in each.message for each in found if each.kind == "leftover"] == [True]


@pytest.mark.parametrize(
    ("text", "name", "cause"),
    [
        ("a: [b\nc: d", "x.yaml", "line 2: not valid YAML"),
        ("a: &x [b]\nc: *x", "x.yaml", "alias"),
        ("- " * 9999 + "a", "x.yaml", "nested too deeply"),
        ("- word\n" * 300_000, "x.md", "2 MB of Markdown"),
        ("#separator:tab\n", "x.txt", "no words"),
    ],
    ids=range(5),
)
def test_a_declared_format_that_is_broken_is_refused(home, text, name, cause):
    with pytest.raises(UserError, match=cause):
        words(home, text, name)


def test_a_preview_is_saved_as_it_was_mended(home):
    (pack,) = previewing.preview(home, "mine", "cat - purrs\ndgo - barks\nhen - clucks")["packs"]
    pack["entries"][1]["word"] = "dog = hound"
    pack["entries"][2:] = [
        {"word": "owl", "meaning": "hoots\x1b[2J"},
        {"word": "Cats"},
        {"word": "gook"},
    ]
    assert previewing.save(home, [pack])["slugs"] == ["mine"]
    assert list(map(str, Shelf(home).pack("mine").entries)) == ["* cat", "* dog = hound", "* owl"]
    assert meanings_of(Shelf(home), "mine") == {"cat": "purrs", "dog": "barks", "owl": "hoots"}
    with pytest.raises(UserError, match="already a pack mine"):
        previewing.save(home, [pack])
    previewing.save(home, [pack | {"title": "Pets"}], replace=True)
    assert Shelf(home).pack("mine").title == "Pets"


def test_a_packs_other_fields_pass_through_a_preview(home):
    text = 'format = 2\ntitle = "T"\narguable_packs = ["months"]\nentries = "cat"\nrefuse = "May"'
    previewing.save(home, previewing.preview(home, "mine", text)["packs"])
    assert len(Shelf(home).by_slug("mine").arguable_entries()) == 11


GOOD = {"slug": "mine", "entries": [{"word": "cat"}]}


@pytest.mark.parametrize(
    "packs",
    [
        None,
        [],
        ["mine"],
        [GOOD, GOOD],
        *([GOOD | {"slug": slug}] for slug in ("../out", "animals", "con", 1)),
        *([GOOD | {"entries": given}] for given in ([], ["cat"], [{"word": "?"}], {})),
        [GOOD | {"language": "german"}],
        *([GOOD | {"details": {"includes": given}}] for given in ("birds", [1], ["nowhere"])),
    ],
)
def test_what_is_no_preview_is_not_saved(home, packs):
    with pytest.raises(UserError):
        previewing.save(home, packs)
    assert not list(home.parent.rglob("*.toml"))


PIECES = [
    *"\n\n\n,;\t|\"'#=()/-:[]{} ",
    "\n  ",
    "- ",
    " or ",
    "cat",
    "Dog",
    "sth",
    "der ",
    "word",
    "\n|--|--|\n",
    "#tags column:2\n",
]


@settings(max_examples=500)
@given(
    st.lists(st.sampled_from(PIECES), max_size=20),
    st.sampled_from(["a.txt", "a.yaml", "a.md"]),
    st.dictionaries(
        st.sampled_from(["separator", "row_separator", "meanings"]),
        st.sampled_from(PIECES),
        max_size=1,
    ),
)
def test_any_text_gives_words_or_a_clear_error(pieces, name, options):
    try:
        found = words(Path("no-home"), "".join(pieces), name, **options)
    except UserError as error:
        assert "TOML" not in str(error)
    else:
        assert all(word.isprintable() and any(map(str.isalnum, word)) for word in found)


@pytest.mark.parametrize(
    ("text", "language", "words"),
    [
        ("die Maus, Mäuse - mouse\nder Vogel, die Vögel - bird", "de", ["Maus", "Vogel"]),
        ("das Auto, der Wagen - car\ndie Kuh, Kühe - cow", "de", ["Auto", "Wagen", "Kuh"]),
        ("le cheval, chevaux - horse\nla vache - cow", "fr", ["cheval", "vache"]),
        ("el perro - dog\nla vaca - cow", "es", ["perro", "vaca"]),
        ("Los Angeles\nLas Vegas\nEl Paso", "en", ["Los Angeles", "Las Vegas", "El Paso"]),
        ("as well\nas if\nas usual", "en", ["as well", "as if", "as usual"]),
    ],
)
def test_articles_tell_the_language_and_a_plural_is_no_second_word(tmp_path, text, language, words):
    (pack,) = previewing.preview(tmp_path, "week", text)["packs"]
    assert pack["language"] == language
    assert [entry["word"].split(" = ")[0] for entry in pack["entries"]] == words
