import pytest

from wordcheck.files import write_atomically
from wordcheck.languages import ENGLISH
from wordcheck.packs.category import Entry
from wordcheck.packs.meanings import as_hint, meanings_of
from wordcheck.packs.shelf import Shelf


def write(home, name, text):
    write_atomically(home / name, f"format = 2\n{text}".encode())


def test_a_meaning_is_found_by_any_spelling_and_the_nearest_file_wins(home):
    write(
        home,
        "packs/base.toml",
        'title = "Base"\nentries = "otter\\nhippopotamus = hippo\\nmole"\n'
        'meanings = "otter = far\\nHippo = 1 + 1 = 2 !\\n# mole = a comment\\nyeti = no entry"',
    )
    write(home, "packs/top.toml", 'title = "T"\nincludes = ["base"]\nmeanings = "otter = near"')
    write(home, "differences/top.toml", 'accept = "fox"\nmeanings = "fox = red\\u001b  and sly"')
    assert meanings_of(Shelf(home), "top") == {
        "otter": "near",
        "hippopotamus": "1 + 1 = 2 !",
        "fox": "red and sly",
    }
    assert meanings_of(Shelf(home), "months") == {}


@pytest.mark.parametrize(
    ("spellings", "meaning", "hint"),
    [
        ("otter", "a river animal", "a river animal"),
        ("otter", "Otters swim; an otter dives", "… swim; an … dives"),
        ("bird of prey", "a bird with a taste of meat", "a … with a taste of meat"),
        ("get on", "to get on a bus", "to … a bus"),
        ("hippopotamus=hippo", "a hippo", "a …"),
        ("hotel", "Hotel", ""),
    ],
)
def test_a_hint_does_not_give_the_word_away(spellings, meaning, hint):
    texts = tuple(spellings.split("="))
    assert as_hint(meaning, Entry(texts[0], texts, True, ""), ENGLISH) == hint
