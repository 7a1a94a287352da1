"""The children's spellings here are model-written."""

import random

import pytest

from referee_accuracy import made_up
from wordcheck import Referee

referee = Referee()


def lenient(answer, category, *more):
    return referee.check(answer, category, *more, spelling="lenient")


@pytest.mark.parametrize(
    ("category", "answer", "entry"),
    [
        ("animals", "jirraf", "giraffe"),
        ("animals", "tortus", "tortoise"),
        ("animals", "skwirl", "squirrel"),
        ("animals", "wale", "whale"),
        ("vegetables", "letis", "lettuce"),
        ("body-parts", "skelington", "skeleton"),
        ("body-parts", "tung", "tongue"),
        ("colours", "blew", "blue"),
        ("fruits", "orinj", "orange"),
        ("foods", "sosij", "sausage"),
    ],
)
def test_a_word_is_read_by_its_sound(category, answer, entry):
    verdict = lenient(answer, category)
    assert (verdict.accepted, verdict.entry) == (True, entry)
    assert verdict.message == f"Yes! It is spelt {entry}."


def test_the_letter_is_that_of_the_right_spelling():
    assert lenient("jirraf", "animals", "J").reason == "wrong-letter"
    assert lenient("jirraf", "animals", "G").accepted


def test_a_spelling_by_ear_is_a_repeat_either_way():
    assert lenient("letis", "vegetables", "", ["lettuce"]).reason == "repeat"
    assert lenient("lettuce", "vegetables", "", ["letis"]).reason == "repeat"


@pytest.mark.parametrize("answer", ["house", "beard", "tuba", "blue cat", "animal", "qqqqq"])
def test_other_real_words_and_tricks_are_still_refused(answer):
    assert not lenient(answer, "animals").accepted


def test_a_homophone_is_taken_as_typed_at_the_usual_level():
    assert not referee.check("blew", "colours").accepted


def test_guessing_pays_little():
    rng = random.Random(3)
    tries = [(made_up(7, rng), slug) for slug in ("animals", "foods", "toys") for _ in range(100)]
    assert sum(lenient(*each).accepted for each in tries) <= 0.04 * len(tries)
