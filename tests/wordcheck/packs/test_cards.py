import pytest

from wordcheck import InputError, Referee, UnknownCategoryError
from wordcheck.packs.cards import Fit, search

referee = Referee()
shelf = referee.shelf

WORDINGS = [
    ("Types of cheese", "cheeses"),
    ("Name a kind of tree", "trees"),
    ("Name 3 dog breeds", "dog-breeds"),
    ("Name three types of hat", "hats"),
    ("A famous athlete", "athletes"),
    ("Things in the kitchen", "things-in-a-kitchen"),
    ("Something you'd find in a bathroom", "things-in-a-bathroom"),
    ("Found at the seaside", "things-at-the-beach"),
    ("Items in a suitcase", "things-in-a-suitcase"),
    ("Things found in the ocean", "things-in-the-sea"),
    ("Objects that have wheels", "things-with-wheels"),
    ("Spices/herbs", "herbs-and-spices"),
    ("Sticky things", "things-that-are-sticky"),
    ("Something you're afraid of", "fears"),
    ("A wooden object", "things-made-of-wood"),
    ("A river", "rivers"),
    ("Name a superhero", "superheroes"),
    ("Movie titles", "films"),
    ("A type of music", "music-genres"),
    ("Name a famous person", "celebrities"),
    ("Bird species", "birds"),
    ("Articles of jewelry", "jewellery"),
]


@pytest.mark.parametrize(("wording", "slug"), WORDINGS)
def test_a_card_is_found_as_cards_word_it(wording, slug):
    assert referee.check("x", card=wording).category == slug
    assert referee.check("x", wording).category == slug


@pytest.mark.parametrize(
    ("wording", "slug"),
    [("Vegtables", "vegetables"), ("Thigns in a kitchn", "things-in-a-kitchen")],
)
def test_a_typo_finds_a_card_but_no_category(wording, slug):
    assert shelf.card(wording).taken == (slug, shelf.heading(slug).title, Fit.TYPO)
    with pytest.raises(UnknownCategoryError, match=f"Did you mean {slug}"):
        referee.check("x", wording)


@pytest.mark.parametrize(
    ("wording", "wider"),
    [
        ("French cheeses", "cheeses"),
        ("Nocturnal birds", "birds"),
        ("Dog names", "dog-breeds"),
        ("Types of film", "films"),
    ],
)
def test_a_wider_pack_is_offered_and_never_taken(wording, wider):
    card = shelf.card(wording)
    assert card.taken is None
    assert wider in [each.slug for each in card.offered]
    verdict = referee.check("brie", card=wording)
    assert (verdict.category, verdict.unsure) == ("", True)
    with pytest.raises(UnknownCategoryError):
        referee.check("brie", wording)


def test_the_card_says_which_pack_it_took():
    assert "the pack Cheeses" in str(shelf.card("Types of cheese").message)
    assert "the table judges" in str(shelf.card("Excuses for a dragon").message)


def test_a_search_completes_the_last_word():
    assert search(shelf.names, "things in a kit")[0].slug == "things-in-a-kitchen"
    assert search(shelf.names, "dinos")[0].slug == "dinosaurs"
    assert search(shelf.names, "") == search(shelf.names, "?!") == []


@pytest.mark.parametrize("wording", ["", "?!", "x" * 201])
def test_a_card_needs_words(wording):
    with pytest.raises(InputError):
        referee.check("cat", card=wording)


def test_no_two_packs_ask_for_the_same():
    names = [(name, it.slug) for it in shelf.headings()[0] for name in (it.title, *it.names)]
    assert [pair for pair in names if shelf.names.reworded(pair[0]) != pair[1]] == []


def test_a_narrow_name_finds_no_wider_pack():
    pairs = [("chess", "Card games"), ("tag", "Board games"), ("Tom Hanks", "Actresses")]
    verdicts = [referee.check(*pair) for pair in pairs]
    assert [(each.accepted, each.unsure) for each in verdicts] == [(False, False)] * 3
    assert search(shelf.names, "films")[0].slug == "films"
