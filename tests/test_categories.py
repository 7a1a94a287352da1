"""What every shipped pack must hold to. `wordrush pack lint --all --strict` checks the rest."""

import pytest

from wordcheck import Referee
from wordcheck.languages import ENGLISH

shelf = Referee().shelf
PACKS = [shelf.pack(slug) for slug in shelf.slugs()]


@pytest.mark.parametrize("slug", shelf.slugs())
def test_every_spelling_is_an_exact_match_under_its_own_letter(slug):
    referee = Referee()
    category = referee.shelf.category(slug)
    written = [text for line in shelf.pack(slug).entries for text in line.spellings]
    gathered = [text for entry in category.entries() for text in entry.spellings]
    refused = [
        text
        for text in {*written, *gathered}
        if not referee.check(text, slug, ENGLISH.first_letter(text), spelling="exact").accepted
    ]
    assert refused == []
    assert not any(map(ENGLISH.has_slur, written))
    assert not any(
        ENGLISH.is_crude(each.text) for shown in category.showable().values() for each in shown
    )


def test_the_deck_has_100_categories_and_20_open_ones():
    deck = [pack for pack in PACKS if pack.deck]
    assert len(deck) == 100
    assert sum("open" in pack.tags for pack in deck) >= 20
    assert not any("adult" in pack.tags for pack in deck)


def test_every_pack_says_what_it_is_and_where_it_comes_from():
    for pack in PACKS:
        assert pack.scope, pack.slug
        assert pack.tags, pack.slug
        assert any("Model-written" in source for source in pack.sources), pack.slug


def test_every_name_finds_its_own_pack():
    names = [(name, pack.slug) for pack in PACKS for name in (pack.title, *pack.names)]
    assert [(name, slug) for name, slug in names if shelf.find(name) != slug] == []


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("hippo", "hippopotamus", True),
        ("fridge", "refrigerator", True),
        ("sled", "sledge", True),
        ("motorbike", "motorcycle", True),
        ("panda", "giant panda", True),
        ("cookbook", "cookery book", True),
        ("sofa", "couch", False),
        ("rabbit", "bunny", False),
        ("ladybird", "ladybug", False),
        ("potato", "spud", False),
        ("father", "dad", False),
        ("can opener", "tin opener", False),
    ],
)
def test_all_packs_agree_on_what_is_one_word(one, other, same):
    tables = {pack.slug: shelf.category(pack.slug).index.exact for pack in PACKS}
    found = {
        slug: table[ENGLISH.word_key(one)] == table[ENGLISH.word_key(other)]
        for slug, table in tables.items()
        if ENGLISH.word_key(one) in table and ENGLISH.word_key(other) in table
    }
    assert found
    assert found == dict.fromkeys(found, same)
