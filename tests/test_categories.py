"""What every shipped pack must hold to. `wordrush pack lint --all --strict` checks the rest."""

import pytest

from wordcheck import Referee
from wordcheck.judging import judge
from wordcheck.packs.catalogue import in_language, theme_of

shelf = Referee().shelf
HEADINGS = shelf.headings()[0]
ONE_WORD = [
    ("hippo", "hippopotamus"),
    ("fridge", "refrigerator"),
    ("sled", "sledge"),
    ("motorbike", "motorcycle"),
    ("panda", "giant panda"),
    ("cookbook", "cookery book"),
]
TWO_WORDS = [
    ("sofa", "couch"),
    ("rabbit", "bunny"),
    ("ladybird", "ladybug"),
    ("potato", "spud"),
    ("father", "dad"),
    ("can opener", "tin opener"),
]


@pytest.mark.parametrize("slug", shelf.slugs())
def test_a_shipped_pack(slug):
    """One test for each pack, because building its index is most of the work."""
    referee = Referee()
    pack, category = referee.shelf.pack(slug), referee.shelf.by_slug(slug)
    language = category.language
    assert pack.scope
    assert theme_of(shelf.heading(slug))
    assert any("Model-written" in each or "Generated" in each for each in pack.sources)

    def judged(text):
        letter = language.first_letter(text)
        # A name in Latin letters counts under the letter of its Ukrainian spelling.
        own = not language.alphabet or letter.lower() in language.alphabet.lower()
        return judge(text, category, letter if own else None, spelling="exact").verdict

    written = [text for line in pack.entries for text in line.spellings]
    gathered = [entry.text for entry in category.entries()]
    assert [text for text in {*written, *gathered} if not judged(text).accepted] == []
    arguable = [line.spellings[0] for line in pack.arguable]
    # An arguable word is accepted if it is also a name in the pack, as Switch is.
    assert [text for text in arguable if not (judged(text).unsure or judged(text).accepted)] == []
    assert not any(map(language.has_slur, written + arguable))
    shown = [entry.text for entries in category.showable().values() for entry in entries]
    assert not any(map(language.is_crude, shown))

    # All packs agree on which words are one, so that a repeat is the same in every round.
    for pairs, same in ((ONE_WORD, True), (TWO_WORDS, False)) if pack.kind != "words" else ():
        for pair in pairs:
            one, other = (category.index.exact.get(language.word_key(each)) for each in pair)
            assert not (one and other) or (one[0] == other[0]) == same, pair


def test_the_english_deck_is_large_and_fit_for_a_family():
    deck = [each for each in in_language(HEADINGS, "en") if each.deck]
    assert len(deck) >= 200
    assert sum("open" in each.tags for each in deck) >= 20
    assert not any("adult" in each.tags for each in deck)


def test_every_name_finds_its_own_pack():
    names = [(name, each.slug) for each in HEADINGS for name in (each.title, *each.names)]
    assert [(name, slug) for name, slug in names if shelf.find(name) != slug] == []
