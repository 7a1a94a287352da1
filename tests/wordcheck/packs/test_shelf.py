import os

import pytest

from wordcheck import PackError, Referee
from wordcheck.packs import cache
from wordcheck.packs.catalogue import catalogue
from wordcheck.packs.differences import remember


@pytest.fixture
def write(home):
    def write(slug, entries, fields="", encoding="utf-8"):
        path = home / "packs" / f"{slug}.toml"
        path.parent.mkdir(parents=True, exist_ok=True)
        text = f"format = 1\ntitle = 'My {slug}'\n{fields}\nentries = '''\n{entries}\n'''\n"
        path.write_text(text, encoding=encoding)
        return path

    return write


def test_only_a_referee_with_a_home_knows_its_packs(write, home):
    write("mine", "widget")
    assert Referee(home=str(home)).check("widgets", "My mine").accepted
    assert "mine" not in Referee().shelf.slugs()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_pack_saved_on_windows(write, home, encoding):
    write("mine", "crème brûlée", encoding=encoding)
    assert Referee(home).check("creme brulee", "mine").entry == "crème brûlée"


def test_an_entry_through_two_includes_is_one_entry(write, home):
    write("one", "* hippopotamus = hippo\nbean")
    write("two", "hippo\nbeans\n* yak")
    write("both", "", "includes = ['one']\nalso_accepts = ['two']")
    referee = Referee(home)
    entries = referee.shelf.category("both").entries()
    assert [(entry.text, entry.well_known) for entry in entries] == [
        ("hippopotamus", True),
        ("bean", False),
        ("yak", False),
    ]
    assert referee.check("hippopotamus", "both", said=["hippo"]).reason == "repeat"


def test_an_include_cycle_still_loads(write, home):
    write("one", "ant", "includes = ['two']")
    write("two", "bee", "includes = ['one']")
    assert len(Referee(home).shelf.category("one")) == 2


def test_an_implied_word_is_dropped_only_in_its_own_category(write, home):
    write("serpents", "coral snake\ncobra", "implied = ['snake']")
    write("beasts", "cat", "includes = ['serpents']")
    check = Referee(home).check
    assert check("coral", "serpents").entry == "coral snake"
    assert check("cobra snakes", "beasts").entry == "cobra"
    assert not check("coral", "beasts").accepted
    assert not check("cat snake", "beasts").accepted


def test_the_setting_is_skipped_and_earns_no_letter(write, home):
    write("mine", "* ashtray\n* car seat\n* seat", "setting = ['car']")
    check = Referee(home).check
    assert check("car ashtrays", "mine").letter == check("car ashtrey", "mine").letter == "A"
    assert check("car seat", "mine").letter == check("car saet", "mine").letter == "C"
    assert not check("car", "mine").accepted


def test_an_author_may_mean_both_numbers(write, home):
    write("mine", "glass\nglasses !\ncup\ncups")
    check = Referee(home).check
    assert check("glasses", "mine", said=["glass"]).accepted
    assert check("cups", "mine", said=["cup"]).reason == "repeat"


def test_a_capitalised_list_is_not_taken_for_names(write, home):
    write("mine", "Scissors\nPencils\nGlue\nRuler")
    assert Referee(home).check("pencil", "mine").entry == "Pencils"


def test_a_users_pack_hides_a_shipped_one_but_not_from_its_includers(write, home):
    write("birds", "phoenix")
    check = Referee(home).check
    assert not check("robin", "birds").accepted
    assert check("robin", "animals").accepted


def test_rulings_reach_plurals_typos_and_including_packs(home):
    remember(home, "birds", "robins", accept=False)
    remember(home, "birds", "jubjub", accept=True)
    remember(home, "things-that-fly", "penguin", accept=True)
    check = Referee(home).check
    assert not any(check(word, "birds").accepted for word in ("robin", "robins", "robbin"))
    assert check("jubjubs", "animals").accepted
    assert check("penguin", "things-that-fly").accepted


def test_other_languages_get_typos_but_no_english_rules(write, home):
    write("uk", "* ведмідь\n* йорж\n* кіт", "language = 'uk'")
    write("de", "* Eichhörnchen\n* Bär\n* Hund", "language = 'de'")
    check = Referee(home).check
    assert check("ВЕДМІТЬ", "uk", "В").entry == "ведмідь"
    assert check("йорж", "uk", "И").reason == "wrong-letter"
    assert check("eichhoernchen", "de").entry == "Eichhörnchen"
    assert check("Baer", "de").entry == "Bär"
    assert not check("the Hund", "de", spelling="exact").accepted
    assert not check("Hundies", "de", spelling="exact").accepted


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("format = 1\ntitle = oops\n", "line 2: not valid TOML"),
        ("format = 1\ntitle = 'x'\nentries = '''\ncat\n", "line 3: not valid TOML"),
        ("title = 'x'\nformat = 99\n", "line 2: format 99 is newer"),
        ("title = 'x'\n", "line 1: it needs the line `format = 1`"),
        ("format = 1\n", "it needs a title"),
        ("format = 1\ntitle = 'x'\nentires = ''\n", "line 3: `entires` is no field"),
        ("format = 1\ntitle = 'x'\ntags = [1]\n", "line 3: `tags` must be a list"),
        ("format = 1\ntitle = 'x'\nincludes = ['../x']\n", "line 3: there is no pack"),
        ("\x00\x01\x02\x03\x00\x00\x04", "binary"),
    ],
)
def test_a_broken_pack_is_named_with_its_line_and_others_work(write, home, text, expected):
    write("broken", "").write_text(text)
    referee = Referee(home)
    with pytest.raises(PackError, match=r"broken\.toml") as raised:
        referee.check("cat", "broken")
    assert expected in str(raised.value)
    assert referee.check("June", "Month").accepted


def test_the_catalogue_leaves_out_only_the_broken(write, home, monkeypatch):
    write("good", "* ant\nbee")
    write("bad", "", "includes = ['nothing']")
    shelf = Referee(home).shelf
    monkeypatch.setattr(shelf, "slugs", lambda: ["bad", "good"])
    (good,), (error,) = catalogue(shelf)
    assert (good.slug, good.entries, good.well_known, good.in_deck) == ("good", 2, 1, False)
    assert "bad.toml" in str(error)


def cached(home, answer, category):
    """With a word said, no shortcut is taken, and the whole index is needed."""
    return Referee(home, cache=home / "cache").check(answer, category, said=["x"]).accepted


def test_the_cache_is_used(write, home, monkeypatch):
    write("mine", "ant")
    assert cached(home, "ant", "mine")
    monkeypatch.setattr("wordcheck.packs.indexing.build_index", None)
    assert cached(home, "ant", "mine")


def test_an_edit_counts_at_the_next_run_even_with_the_same_size_and_time(write, home):
    path = write("inner", "ant")
    write("mine", "", "includes = ['inner']")
    assert cached(home, "ant", "mine")
    before = path.stat()
    write("inner", "bee")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert cached(home, "bee", "mine")
    remember(home, "inner", "cow", accept=True)
    assert cached(home, "cow", "mine")


def test_a_changed_source_in_a_subfolder_makes_the_cache_stale(home, tmp_path, monkeypatch):
    source = tmp_path / "lexicons" / "en" / "plurals.tsv"
    source.parent.mkdir(parents=True)
    source.write_text("mice")
    monkeypatch.setattr(cache, "SOURCE_FOLDERS", (tmp_path / "lexicons",))
    assert cached(home, "June", "months")
    assert cache.IndexCache(home / "cache", home).load("months")
    source.write_text("mice geese")
    assert cache.IndexCache(home / "cache", home).load("months") is None


def test_a_new_pack_that_hides_a_cached_one_counts(write, home):
    assert cached(home, "June", "months")
    write("months", "Thermidor")
    assert not cached(home, "June", "months")


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data.replace(b"june", b"jnue")])
def test_a_damaged_cache_is_rebuilt(home, damage):
    cached(home, "June", "months")
    path = home / "cache" / "months.index"
    whole = path.read_bytes()
    path.write_bytes(damage(whole))
    assert cached(home, "June", "months")
    assert b"june" in path.read_bytes()


def test_a_home_that_cannot_be_written_works(home):
    home.write_text("a file stands where the folder should")
    assert cached(home, "June", "months")


@pytest.mark.parametrize(
    ("language", "entries", "answer", "entry"),
    [
        ("el", "γάτα", "ΓΑΤΑ", "γάτα"),
        ("tr", "ışık", "IŞIK", "ışık"),
        ("fr", "été", "ETE", "été"),
        ("de", "Öl", "Oel", "Öl"),
        ("de", "schön\nschon", "schon", "schon"),
        ("es", "año", "ano", None),
        ("uk", "йорж", "иорж", None),
        ("en", "C\nC++\nC#", "c sharp", "C#"),
        ("en", "101 Dalmatians", "one hundred and one dalmatians", "101 Dalmatians"),
        ("en", "World War I\nWorld War II", "world war 2", "World War II"),
        ("en", "Malcolm X", "Malcolm the tenth", None),
    ],
)
def test_other_ways_to_type_an_entry_are_no_typos(write, home, language, entries, answer, entry):
    write("mine", entries, f"language = '{language}'")
    assert Referee(home).check(answer, "mine", spelling="exact").entry == entry


def test_a_file_whose_name_is_no_slug_is_reported(write, home):
    write("My Pack", "widget")
    write(".hidden", "widget")
    (error,) = Referee(home).shelf.packs()[1]
    assert "My Pack.toml has no slug for a name" in str(error)


@pytest.mark.parametrize("name", ["films", "Films", "film", "movies"])
def test_a_later_shipped_pack_takes_no_name_from_a_users_own(home, tmp_path, monkeypatch, name):
    def write(folder, slug, title, names):
        folder.mkdir(parents=True, exist_ok=True)
        text = f"format = 1\ntitle = '{title}'\nnames = {names}\nentries = 'Jaws'"
        (folder / f"{slug}.toml").write_text(text)

    monkeypatch.setattr("wordcheck.packs.shelf.SHIPPED", tmp_path / "shipped")
    write(tmp_path / "shipped" / "en", "films", "Movies", ["film"])
    write(tmp_path / "shipped" / "en", "animals", "Animals", [])
    write(home / "packs", "friday", "Films", ["movies", "animals"])
    shelf = Referee(home).shelf
    assert shelf.find(name) == "friday"
    assert shelf.find("animals") == "animals"
    assert shelf.by_slug("films").title == "Movies"


def test_cached_names_follow_a_change_of_title(home):
    path = home / "packs" / "mine.toml"
    path.parent.mkdir(parents=True)
    for title in ("Wizard hats", "Dragon eggs"):
        path.write_text(f"format = 1\ntitle = '{title}'\nentries = 'cone'")
        shelf = Referee(home, cache=home / "cache").shelf
        assert shelf.find(title) == shelf.find(f"Types of {title}") == "mine"
    assert shelf.card("Wizard hats").taken is None
