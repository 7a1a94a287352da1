import doctest
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordcheck
from wordcheck import InputError, Reason, Referee, UnknownCategoryError

CASES = [
    json.loads(line)
    for line in Path(__file__).with_name("cases.jsonl").read_text(encoding="utf-8").splitlines()
]
referee = Referee()


@pytest.mark.parametrize("case", CASES, ids=lambda case: ascii(case["answer"]))
def test_model_written_cases(case):
    row = {name: value for name, value in case.items() if name != "expect"}
    verdict = referee.check(**row).as_dict()
    assert {name: verdict[name] for name in case["expect"]} == case["expect"]


@pytest.mark.parametrize(
    ("category", "answer", "entry", "letter"),
    [
        ("animals", "ＣＡＴ", "cat", "C"),
        ("animals", "c\u200ba\u00adt", "cat", "C"),
        ("animals", "cat 🐈", "cat", "C"),
        ("animals", "oxen", "ox", "O"),
        ("animals", "fieldmice", "field mouse", "F"),
        ("animals", "grey hound", "greyhound", "G"),
        ("animals", "blue herron", "blue heron", "B"),
        ("animals", "grisly bear", "grizzly bear", "G"),
        ("animals", "sea loin", "sea lion", "S"),
        ("animals", "kangeroos", "kangaroo", "K"),
        ("animals", "rabitt", "rabbit", "R"),
        ("animals", "tiegr", "tiger", "T"),
        ("animals", "mobkey", "monkey", "M"),
        ("animals", "rocodile", "crocodile", "C"),
        ("relatives", "mothers in law", "mother-in-law", "M"),
        ("clothing", "a pair of socks", "socks", "S"),
        ("trees", "oak tree", "oak", "O"),
        ("countries", "U.S.A.", "United States", "U"),
        ("historical-figures", "Louis the 14th", "Louis XIV", "L"),
        ("historical-figures", "Queen Elizabeth the Second", "Elizabeth II", "Q"),
        ("actors", "Robert Downey", "Robert Downey Jr.", "R"),
        ("musicians", "Sir Paul McCartney", "Paul McCartney", "P"),
        ("things-at-a-party", "olive", "olives", "O"),
        ("boat-parts", "pedal", "pedals", "P"),
        ("units-of-length", "ft", "foot", "F"),
        ("musicians", "the who", "The Who", "W"),
        ("musicians", "McCartney, Paul", "Paul McCartney", "M"),
        ("musicians", "beetles", "The Beatles", "B"),
        ("musicians", "Florence the Machine", "Florence and the Machine", "F"),
        ("athletes", "Michael J. Jordan", "Michael Jordan", "M"),
        ("cities", "Paris, France", "Paris", "P"),
        ("cities", "Olympia, Washington", "Olympia", "O"),
        ("cities", "austin tx", "Austin", "A"),
        ("animals", "catt", "cat", "C"),
        ("musicians", "fifty cent", "50 Cent", "F"),
        ("musicians", "Earth, Wind and Fire", "Earth, Wind & Fire", "E"),
    ],
)
def test_what_people_type_is_understood(category, answer, entry, letter):
    verdict = referee.check(answer, category)
    assert verdict.accepted
    assert verdict.entry == referee.check(entry, category, spelling="exact").entry
    assert verdict.letter == letter


@pytest.mark.parametrize(
    ("category", "answer"),
    [
        ("animals", "house"),
        ("animals", "bean"),
        ("animals", "cat, fish"),
        ("animals", "bigdog"),
        ("animals", "blue car"),
        ("tools", "chainsaw hoe"),
        ("animals", "mockingbird koi"),
        ("animals", "flurbin"),
        ("animals", "w" * 30),
        ("animals", "ab" * 100),
        ("birds", "birds"),
        ("countries", "Frances"),
        ("clothing", "tight"),
        ("clothing", "short"),
        ("music-genres", "blue"),
        ("historical-figures", "Elizabeth III"),
        ("units-of-length", "fort"),
        ("units-of-weight", "saint"),
        ("things-that-fly", "penguins"),
    ],
)
def test_look_alikes_are_refused(category, answer):
    assert referee.check(answer, category).reason == "not-in-category"


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (("cat", "animals"), "Cat counts, under C."),
        (("jiraffe", "animals"), "Read as giraffe."),
        (("blue car", "vehicles"), "Blue only describes the car."),
        (("very happy", "emotions"), "Very only describes happy."),
        (("sunny Spain", "countries"), "Sunny only describes Spain."),
        (("mice", "animals", "", ["dog", "mouse"]), "Already said, as mouse."),
        (("cat", "animals", "d, e, f"), "Cat counts under C, not D, E or F."),
        (("jiraffe", "animals", "J"), "Read as giraffe, which counts under G, not J."),
        (("fishing net", "things-in-the-sea"), "Fishing net counts, under F."),
        (("2 cats", "animals"), "2 only describes the cat."),
        (("<@1234> cat", "animals"), '"<@1234> cat" is not on the list for Animals.'),
        (("France, Spain", "countries"), "One answer at a time."),
        (("cat, dog", "animals"), "One answer at a time."),
        (("animal", "animals"), "Animals is the category itself, so name one of its members."),
        (("\x1b[2Jdesk", "animals"), '"\\x1b[2Jdesk" is not on the list for Animals.'),
    ],
)
def test_messages(row, message):
    assert referee.check(*row).message == message


def test_a_trick_is_no_typo_of_a_little_known_entry():
    assert referee.check("reed frog", "animals").accepted
    assert referee.check("red frog", "animals").reason == "adjective"


def test_the_first_reason_that_applies_is_given():
    assert referee.check("big cow", "animals", "Z", ["cow"]).reason is Reason.ADJECTIVE
    assert referee.check("cow", "animals", "Z", ["cow"]).reason is Reason.WRONG_LETTER


@pytest.mark.parametrize("category", ["animals", "foods", "boys-names"])
def test_a_key_held_down_earns_nothing(category):
    held = [letter * size for letter in "abcdefghijklmnopqrstuvwxyz" for size in (6, 12, 40, 200)]
    assert [answer for answer in held if referee.check(answer, category).accepted] == []


def test_length_limit():
    assert referee.check("cat".ljust(200), "animals").accepted
    assert referee.check("cat".ljust(201), "animals").reason == "too-long"


def test_exact_spelling_forgives_all_but_typos():
    assert not referee.check("elefant", "animals", spelling="exact").accepted
    assert referee.check("The ELEPHANTS!", "animals", spelling="exact").accepted
    with pytest.raises(InputError, match="forgiving"):
        referee.check("cat", "animals", spelling="loose")


def test_a_typo_of_a_said_word_does_not_shop_for_another_entry():
    assert referee.check("mosse", "animals", said=["moose"]).reason == "repeat"
    assert referee.check("aligator", "animals", said=["alligater"]).reason == "repeat"


def test_people_may_share_a_surname():
    said = ["Michael Jackson"]
    assert referee.check("Janet Jackson", "musicians", said=said).accepted
    assert referee.check("Jackson", "musicians", said=said).reason == "repeat"


@pytest.mark.parametrize(
    ("name", "slug"),
    [
        ("Animal", "animals"),
        ("colors", "colours"),
        ("COLOR", "colours"),
        ("US states", "us-states"),
        ("Things in a kitchen", "things-in-a-kitchen"),
        ("city", "cities"),
        ("occupations", "jobs"),
    ],
)
def test_a_category_is_found_by_any_name(name, slug):
    assert referee.check("x", name).category == slug


@pytest.mark.parametrize("name", ["", "../categories/animals", "a\0b", "x" * 5000, "\ud800"])
def test_odd_category_names_are_unknown(name):
    with pytest.raises(UnknownCategoryError):
        referee.check("cat", name)


def test_an_unknown_category_gets_the_nearest_names():
    with pytest.raises(UnknownCategoryError, match="Did you mean animals"):
        referee.check("cat", "anmals")


def test_the_docstring_example_holds():
    assert doctest.testmod(wordcheck) == (0, 1)


any_text = st.text(st.characters(codec=None, exclude_categories=()), max_size=220)
wordy_text = st.lists(
    st.sampled_from(
        ["the", "a", "big", "cat", "cats", "of", "pair", "dogg", "'n'", "7th", "0", ","]
    )
    | st.text("aeiosnghé&-' ", max_size=4),
    max_size=5,
).map(" ".join)
texts = any_text | wordy_text


@settings(max_examples=400)
@given(texts, texts, st.lists(texts, max_size=2), st.sampled_from(["animals", "trees", "cities"]))
def test_no_text_crashes_the_referee(answer, letters, said, category):
    verdict = referee.check(answer, category, letters, said)
    assert verdict.accepted == (verdict.reason is None)
    assert verdict.message.replace("\u200c", "").replace("\u200d", "").isprintable()
    assert verdict.answer == answer


@settings(max_examples=400)
@given(st.data(), st.sampled_from(["animals", "foods", "musicians"]))
def test_an_accepted_answer_said_again_is_a_repeat(data, category):
    entries = referee.shelf.category(category).entries()
    word = data.draw(
        st.sampled_from(entries[data.draw(st.integers(0, len(entries) - 1))].spellings)
    )
    at = data.draw(st.integers(0, len(word)))
    answer = (
        word[:at] + data.draw(st.text("aes -", max_size=1)) + word[at + data.draw(st.booleans()) :]
    )
    verdict = referee.check(answer, category)
    again = referee.check(answer, category, said=[answer])
    assert again.reason == ("repeat" if verdict.accepted or verdict.unsure else verdict.reason)


def test_a_wrong_letter_names_the_spelling_that_was_given():
    verdict = referee.check("cup of tea", "non-alcoholic-drinks", "B")
    assert verdict.message == "Cup of tea counts under C, not B."


@pytest.mark.parametrize(
    ("category", "answer"),
    [
        ("musicians", "Gipsy Kings"),
        ("cities", "New Philadelphia"),
        ("athletes", "Roman Anthony"),
        ("sandwich-fillings", "streaky bacon"),
        ("desserts", "white chocolate mousse"),
        ("desserts", "raspberry pavlova"),
        ("fears", "fear of heights"),
        ("allergies", "nut allergy"),
    ],
)
def test_names_and_kinds_are_no_describing_words(category, answer):
    assert referee.check(answer, category).accepted


@pytest.mark.parametrize(
    ("category", "answer"),
    [
        ("music-genres", "guitar"),
        ("trees", "acorn"),
        ("things-in-a-bedroom", "tractor"),
        ("things-at-a-picnic", "shepherd's pie"),
        ("athletes", "Tom Hanks"),
    ],
)
def test_what_a_table_would_not_simply_accept(category, answer):
    assert not referee.check(answer, category).accepted


@pytest.mark.xfail(reason="A known failure. Mend its kind, and then move the case.")
@pytest.mark.parametrize(
    ("category", "answer", "outcome"),
    [
        ("jobs", "spoon pilot", "refused"),
        ("tools", "custard hammer", "refused"),
        ("cities", "Sidnee Austraila", "accepted"),
    ],
)
def test_known_failures(category, answer, outcome):
    verdict = referee.check(answer, category)
    assert outcome == (
        "accepted" if verdict.accepted else "unsure" if verdict.unsure else "refused"
    )
