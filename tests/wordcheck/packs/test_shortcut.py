import random

import pytest

from wordcheck import Referee
from wordcheck.judging import judge
from wordcheck.packs.catalogue import summary
from wordcheck.packs.differences import remember
from wordcheck.packs.shelf import Shelf
from wordcheck.packs.shortcut import one_line_category

shelf = Shelf()


def test_the_generated_tables_are_up_to_date():
    stale = [slug for slug in shelf.slugs() if not shelf.as_shipped(slug)]
    assert stale == [], "Run scripts/generate/pack_tables.py."


@pytest.mark.parametrize("slug", ["pets", "fruits", "athletes", "things-that-fly"])
def test_one_line_gives_the_verdict_of_the_whole_pack(slug):
    whole = shelf.by_slug(slug)
    spellings = [text for entry in whole.entries() for text in entry.spellings]
    refused = [line.spellings[0] for line in shelf.pack(slug).refuse]
    taken = 0
    for answer in random.Random(1).sample(spellings, 150) + refused:
        if short := one_line_category(shelf, slug, answer):
            taken += 1
            for letters in ("", "AB"):
                assert judge(answer, short, letters) == judge(answer, whole, letters)
    assert taken > 100


def test_a_first_answer_builds_no_index_and_a_second_does():
    referee = Referee()
    assert referee.check("Cat", "animals").accepted
    assert not referee.shelf.is_loaded("animals")
    assert referee.check("Dog", "animals").accepted
    assert referee.shelf.is_loaded("animals")


def test_a_ruling_on_an_included_pack_rules_the_tables_out(home):
    before = summary(Shelf(home), "animals").entries
    remember(home, "birds", "ostrich", accept=False)
    remember(home, "birds", "jubjub", accept=True)
    remember(home, "birds", "borogove", accept=True)
    assert Shelf(home).as_shipped("animals") is None
    assert not Referee(home).check("ostrich", "birds").accepted
    assert summary(Shelf(home), "animals").entries > before
