"""The real model, on real recordings."""

import json

import pytest

from listening_support import CAMEL, TOMATO, UMBRELLA, needs_recordings, real_model, samples_of
from rush_support import REFEREE, run
from wordrush.listening import NOTHING, RATE, Certainty, Hearing

np = pytest.importorskip("numpy")
pytestmark = needs_recordings


@pytest.fixture(scope="module")
def hear(tmp_path_factory):
    from wordrush.listening.recogniser import Recogniser
    from wordrush.listening.whisper import Whisper

    recogniser = Recogniser(Whisper(real_model(tmp_path_factory)))
    animals = REFEREE.shelf.by_slug("animals")
    return lambda samples, letters: recogniser.hear(samples, animals, letters)


@pytest.mark.parametrize("volume", [1, 0.02])
def test_a_member_is_heard_amid_a_quiet_room(hear, volume):
    room = np.pad(samples_of(CAMEL), (2 * RATE, RATE))
    room += np.random.default_rng(1).normal(0, 0.001, len(room))
    assert hear(room * volume, "C") == Hearing(Certainty.SURE, "camel")


def test_the_word_with_the_letter_is_found_after_the_turn_before(hear):
    both = np.concatenate([samples_of(UMBRELLA), np.zeros(RATE, "f"), samples_of(CAMEL)])
    assert hear(both, "C") == Hearing(Certainty.SURE, "camel")


def test_a_misfit_is_not_bent_into_an_entry(hear):
    assert hear(samples_of(TOMATO), "T") == Hearing(Certainty.CLEAR, "tomato")


@pytest.mark.parametrize(("seconds", "loudness"), [(0, 0), (0.01, 0.2), (3, 0), (3, 0.2)])
def test_silence_and_noise_are_no_ewe(hear, seconds, loudness):
    noise = np.random.default_rng(1).normal(0, loudness, int(seconds * RATE)).astype("f")
    assert hear(noise, "E") == NOTHING


def test_an_entry_may_trail_a_slip_of_the_ear_but_not_a_real_word_behind_it():
    from wordrush.listening.recogniser import Evidence, Fit, Rival, Thresholds

    host, slip = Fit("host", -6.0), Rival("force", -1.4, False, 0.5)
    assert Thresholds().decide(Evidence(host, [slip])) == Hearing(Certainty.SURE, "host")
    both = Evidence(host, [slip, Rival("horse", -1.7, True, 0.6)])
    assert Thresholds().decide(both).certainty is Certainty.GUESS


def test_another_spelling_of_the_same_sound_is_no_rival():
    from wordrush.listening.recogniser import Evidence, Fit, Rival, Thresholds

    evidence = Evidence(Fit("tern", -2.0), [Rival("turn", 0.5, True, 1.0)])
    assert Thresholds().decide(evidence) == Hearing(Certainty.SURE, "tern")


def test_a_misfit_is_shown_as_a_real_word_rather_than_its_misspelling():
    from wordrush.listening.recogniser import Evidence, Fit, Rival, Thresholds

    rivals = [Rival("tommato", 0.4, False, 0.3), Rival("tomato", -0.2, True, 0.3)]
    evidence = Evidence(Fit("tomtit", -12.0), rivals)
    assert Thresholds().decide(evidence) == Hearing(Certainty.CLEAR, "tomato")


def test_speech_has_finished_only_after_a_pause():
    from wordrush.listening.gate import has_finished

    word, pause = np.trim_zeros(samples_of(CAMEL)), np.zeros(RATE, "f")
    assert not has_finished(pause)
    assert not has_finished(np.concatenate([pause, word[: len(word) // 2]]))
    assert has_finished(np.concatenate([pause, word, pause]))


@pytest.mark.parametrize(
    ("options", "reason"),
    [((), None), (("-l", "BC", "-s", "camels"), "repeat"), (("-l", "D"), "wrong-letter")],
)
def test_check_judges_a_recording(tmp_path_factory, monkeypatch, options, reason):
    monkeypatch.setenv("WORDRUSH_SPEECH_MODEL", str(real_model(tmp_path_factory)))
    result = run("check", "--audio", str(CAMEL), "-c", "animals", "--json", *options)
    verdict = json.loads(result.stdout)
    assert (verdict["answer"], verdict["reason"]) == ("camel", reason)
    assert result.exit_code == bool(reason)
