import pytest

from rush_support import REFEREE
from wordrush.listening import Certainty, Hearing
from wordrush.listening.phrases import answer_in
from wordrush.listening.verdicts import verdict_on

ENTRIES = {"cat", "polar bear", "st. bernard", "dik dik"}


@pytest.mark.parametrize(
    ("transcript", "answer"),
    [
        ("Cat.", "Cat"),
        ("Um, cat!", "cat"),
        ("Oh I know cat", "cat"),
        ("Dog. Cat. Hurry up.", "Cat"),
        ("Polar bear polar be", "Polar bear"),
        ("Dik dik.", "Dik dik"),
        ("St. Bernard.", "St. Bernard"),
        ("Cat food.", "Cat food"),
        ("Umbrella. Umbrella. Um", "Umbrella"),
        ("Um... hmm.", None),
        ("", None),
    ],
)
def test_the_answer_is_found_in_a_transcript(transcript, answer):
    phrase = answer_in(transcript, lambda text: text.lower() in ENTRIES)
    assert (phrase and phrase.text) == answer


def test_a_guess_is_unsure_even_if_it_is_an_entry():
    guess = Hearing(Certainty.GUESS, "cat")
    verdict = verdict_on(guess, REFEREE.shelf.by_slug("animals"), "", ())
    assert (verdict.accepted, verdict.unsure, verdict.letter) == (False, True, "C")
