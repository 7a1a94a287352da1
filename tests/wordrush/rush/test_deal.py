from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from rush_support import UKRAINIAN, animals, made_up_words, small_deck, write_pack
from wordcheck import InputError, PackError, Referee
from wordrush.live.wording import warning
from wordrush.rush.cards import CategoryCards, LetterCards, letter_mix, standard_mix
from wordrush.rush.deal import Shortage, deal_from, playable_cards
from wordrush.rush.deck import choose_categories
from wordrush.rush.settings import Settings
from wordrush.rush.vocabulary import load_vocabulary


def deals(vocabulary, count=100, **options):
    cards, random = LetterCards.of(standard_mix()), Random(0)
    return [deal_from(vocabulary, cards, random, **options) for _ in range(count)]


def own(home, words, **fields):
    write_pack(home / "packs", "own", words, **fields)
    return load_vocabulary(Referee(home=home), "own")


def test_there_are_100_letter_cards():
    assert sum(standard_mix().values()) == 100
    assert letter_mix({"A": 1, "B": 1, "C": 4, "X": 0.001}) == {"A": 17, "B": 17, "C": 66}


def test_every_letter_card_is_played_before_the_reshuffle():
    cards, random = LetterCards.of(standard_mix()), Random(0)
    laid = [letter for _ in range(12) for letter in cards.lay_out(random)]
    assert Counter(laid[:100]) == standard_mix()
    assert Counter(cards.stack + cards.played) == standard_mix()


@pytest.mark.parametrize("count", [1, 2, 7, 100])
def test_no_category_comes_twice_until_all_have_and_the_side_in_view_is_never_played(count):
    slugs, random = [str(number) for number in range(count)], Random(0)
    cards = CategoryCards.of(slugs, random)
    for _ in range(3):
        turns = [(cards.in_view, cards.draw(random)) for _ in slugs]
        assert sorted(played for _, played in turns) == sorted(slugs)
        assert all(in_view != played for in_view, played in turns)


def test_a_fair_deal_has_answers_under_five_cards():
    vocabulary = replace(animals(), known={letter: ["x"] for letter in "SCBPMT"})
    assert all(playable_cards(vocabulary, deal.letters) >= 5 for deal in deals(vocabulary))
    assert any(
        playable_cards(vocabulary, deal.letters) < 5 for deal in deals(vocabulary, fair=False)
    )


def test_a_pack_too_thin_for_that_gets_its_best_deal_and_a_warning():
    vocabulary = replace(animals(), known={"D": ["dog"]})
    for deal in deals(vocabulary, 20):
        assert "D" in deal.letters
        assert deal.shortage is Shortage.FEW_LETTERS


@pytest.mark.parametrize(
    ("words", "fields", "letters"),
    [(UKRAINIAN, {"language": '"uk"'}, "КПВЛЇЗМ"), (made_up_words("qxzjvy"), {}, "QXZJVY")],
)
def test_a_small_pack_or_another_alphabet_is_dealt_from_its_own_letters(
    home, words, fields, letters
):
    dealt = deals(own(home, words, **fields))
    assert {letter for deal in dealt for letter in deal.letters} == set(letters)
    assert not any(deal.shortage for deal in dealt)


def test_too_few_letters_is_only_a_warning(home):
    [deal] = deals(own(home, ["cat", "cow"]), 1)
    assert deal.letters == ("C",) * 9
    assert "1 letter." in str(warning(deal))


def test_a_pack_that_broke_is_passed_over_unless_all_have(home):
    def vocabulary_of(slug):
        return animals() if slug == "animals" else own(home, [])

    cards = CategoryCards.of(["animals", "own"], Random(0))
    assert {cards.draw_usable(vocabulary_of, Random(0)).slug for _ in range(4)} == {"animals"}
    with pytest.raises(PackError, match="no entries"):
        CategoryCards.of(["own"], Random(0)).draw_usable(vocabulary_of, Random(0))


def test_categories_by_name_tag_and_owner(home, tmp_path, monkeypatch):
    small_deck(tmp_path, monkeypatch, 2)
    with pytest.raises(InputError, match="no packs of your own"):
        choose_categories(Referee(home=home).shelf, Settings(own_packs=True))
    write_pack(home / "packs", "mild", ["a"], tags='["party"]')
    write_pack(home / "packs", "wild", ["a"], tags='["party", "adult"]')

    def chosen(**settings):
        return choose_categories(Referee(home=home).shelf, Settings(**settings))

    assert chosen() == ["deck-0", "deck-1"]
    assert chosen(tags=("Party",), categories=("deck-1",)) == ["deck-1", "mild"]
    assert chosen(tags=("adult",)) == ["wild"]
    assert chosen(own_packs=True) == ["mild", "wild"]
    with pytest.raises(InputError, match="The tags are: adult, party"):
        chosen(tags=("parties",))
    (home / "packs" / "mild.toml").write_text("title =")
    with pytest.raises(PackError, match="mild"):
        chosen(own_packs=True)
