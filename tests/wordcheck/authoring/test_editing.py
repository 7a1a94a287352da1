from concurrent.futures import ThreadPoolExecutor

import pytest

from wordcheck import InputError, PackError, Referee
from wordcheck.authoring import editing
from wordcheck.authoring.importing import typed_lines
from wordcheck.files import write_atomically
from wordcheck.inputs import Report
from wordcheck.languages import ENGLISH
from wordcheck.packs.differences import read_differences, remember
from wordcheck.packs.refusals import KEPT_PER_PACK, note_refusal, refused_answers
from wordcheck.packs.shelf import Shelf

MINE = """\
# Year 4
format = 1
title = "Mine"  # short
includes = ["months"]
entries = '''
# Furry
* cat
glass !

# Feathered
* owl
'''
"""


@pytest.fixture
def mine(home):
    path = editing.own_path(home, "mine")
    write_atomically(path, MINE.encode())
    return path


def add(home, slug, *words, well_known=None):
    return editing.add(home, slug, typed_lines(list(words), ENGLISH), well_known, Report())


def accepts(home, answer, slug="mine"):
    return Referee(home).check(answer, slug, spelling="exact").accepted


def rulings(home, slug):
    found = read_differences(home, slug)
    return [str(line) for line in found.accept], [str(line) for line in found.refuse]


def test_adding_and_removing_leave_the_rest_of_the_file_alone(home, mine):
    add(home, "mine", "dog", "quokka")
    assert mine.read_text() == MINE.replace("* owl\n", "* owl\n* dog\nquokka\n")
    editing.remove(home, "mine", ["Dogs", "quokka"])
    assert mine.read_text() == MINE


def test_an_entry_gains_spellings_and_marks_but_is_never_doubled(home, mine):
    added = add(home, "mine", "Cats", "hooter = owl", "* glass", "glasses !")
    assert [len(group) for group in added] == [1, 2, 1]
    assert [str(line).lstrip("* ") for line in Shelf(home).pack("mine").entries] == [
        *("cat", "owl = hooter", "glass !", "glasses !")
    ]


def test_an_included_entry_is_refused_and_can_come_back(home, mine):
    editing.remove(home, "mine", ["March"])
    assert not accepts(home, "March")
    assert accepts(home, "March", "months")
    add(home, "mine", "March")
    assert accepts(home, "March")


def test_a_shipped_pack_keeps_only_the_differences(home):
    add(home, "months", "Smarch", "May", well_known=False)
    editing.remove(home, "months", ["june"])
    assert rulings(home, "months") == (["Smarch"], ["June"])
    assert [accepts(home, each, "months") for each in ("Smarch", "June")] == [True, False]
    assert add(home, "months", "June").new
    editing.remove(home, "months", ["Smarch"])
    assert rulings(home, "months") == ([], [])
    assert not (home / "packs").exists()


def test_adding_and_removing_overrule_a_remembered_ruling(home, mine):
    remember(home, "mine", "cats", accept=False)
    remember(home, "mine", "hen", accept=True)
    add(home, "mine", "cat")
    editing.remove(home, "mine", ["hen"])
    assert (accepts(home, "cat"), accepts(home, "hen")) == (True, False)
    assert rulings(home, "mine") == ([], [])


def test_a_ruling_replaces_one_on_the_same_word_only(home):
    for word, accept in [("hens", False), ("Hen", True), ("Andrea", True), ("Andreas", True)]:
        remember(home, "mine", word, accept)
    assert rulings(home, "mine") == (["Hen", "Andrea", "Andreas"], [])


def test_one_unknown_word_stops_the_whole_removal(home, mine):
    with pytest.raises(InputError, match='no entry "emu"'):
        editing.remove(home, "mine", ["cat", "emu"])
    assert mine.read_text() == MINE


def test_odd_text_survives_a_rewrite(home, mine):
    mine.write_text('format = 1\ntitle = "Mine"\nentries = "a\'\'\'b\\nc\\\\d \\"e\\""')
    add(home, "mine", "hen")
    texts = [line.spellings[0] for line in Shelf(home).pack("mine").entries]
    assert texts == ["a'''b", 'c\\d "e"', "hen"]


def test_writers_at_once_lose_nothing(home, mine):
    words = ["ant", "bee", "dog", "emu", "fox", "gnu"]
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda word: add(home, "mine", word), words))
    assert all(accepts(home, word) for word in words)


def test_a_failed_write_leaves_the_old_file(home, mine, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(PackError, match="No space left"):
        add(home, "mine", "hen")
    assert [path.read_text() for path in mine.parent.iterdir()] == [MINE]


def test_deleting_a_pack_forgets_its_rulings_and_refusals(home, mine):
    remember(home, "mine", "hen", accept=True)
    for slug in ("mine", "months"):
        note_refusal(home, slug, "emu")
    editing.delete(home, "mine")
    assert rulings(home, "mine") == ([], [])
    assert (refused_answers(home, "mine"), refused_answers(home, "months")) == ([], ["emu"])


def test_only_the_latest_refusals_are_kept(home):
    for number in range(1000):
        note_refusal(home, "mine", f"{'x' * 90} {number}")
    answers = refused_answers(home, "mine")
    assert (len(answers), answers[-1][-3:]) == (KEPT_PER_PACK, "999")
    assert (home / "refusals" / "mine.txt").stat().st_size < 70_000
