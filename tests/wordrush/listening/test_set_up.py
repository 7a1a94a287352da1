"""Whatever is missing or wrong gets a message that names it."""

import sys
from types import SimpleNamespace

import pytest

from listening_support import needs_extra, write_wav
from rush_support import run, write_pack
from wordrush.listening import RATE
from wordrush.listening.model import FILES

PLAY = ("play", "--player", "Ann", "--bot", "easy", "-c", "animals", "--plain", "--listen")


def error_of(*arguments):
    result = run(*arguments)
    assert result.exit_code == 2, result.output
    return " ".join(result.stderr.split())


def check(path, category="animals"):
    return error_of("check", "--audio", str(path), "-c", category)


@pytest.fixture
def silence(tmp_path):
    return write_wav(tmp_path / "silence.wav", bytes(RATE))


@pytest.mark.parametrize(
    "call",
    [
        ("check", "--audio", "cat.wav", "-c", "animals"),
        PLAY,
        ("practice", "-c", "animals", "--listen"),
        ("party", "--host", "127.0.0.1", "--port", "0", "--no-open", "--listen"),
    ],
)
def test_without_the_extra_the_option_says_how_to_get_it(monkeypatch, call):
    monkeypatch.setattr("wordrush.listening.find_spec", lambda name: None)
    assert 'pip install -e ".[listen]"' in error_of(*call)


@needs_extra
@pytest.mark.parametrize("content", [b"", b"cat\n", b"RIFF", b"ffconcat version 1.0\nfile a.wav\n"])
def test_a_file_that_is_not_sound(tmp_path, content):
    (path := tmp_path / "answer.wav").write_bytes(content)
    assert "answer.wav is not sound" in check(path)


@needs_extra
def test_a_recording_may_last_30_seconds_and_no_more(tmp_path):
    from listening_support import samples_of

    longest = write_wav(tmp_path / "a.wav", bytes(4 * 44_100 * 30), 44_100, channels=2)
    assert len(samples_of(longest)) == 30 * RATE
    assert "longer than 30 seconds" in check(write_wav(tmp_path / "b.wav", bytes(62 * RATE)))


@needs_extra
def test_another_language(silence, home):
    write_pack(home / "packs", "tiere", ["Hund"], language='"de"')
    error = " ".join(check(silence, "tiere").split())
    assert "only English" in error
    assert "is in another language. Type the answer in place of --audio." in error


@needs_extra
def test_a_failed_download_leaves_no_half_of_a_model(monkeypatch, silence, home):
    def fail(*_):
        raise ConnectionError("The network is down")

    monkeypatch.delenv("WORDRUSH_SPEECH_MODEL", raising=False)
    monkeypatch.setattr("huggingface_hub.hf_hub_download", fail)
    assert "could not be downloaded (The network is down)" in check(silence)
    assert not list(home.glob("cache/speech-*"))


@needs_extra
def test_a_named_folder_that_lacks_files_or_is_damaged(monkeypatch, silence, tmp_path):
    monkeypatch.setenv("WORDRUSH_SPEECH_MODEL", str(tmp_path))
    assert "lacks config.json" in check(silence)
    for name in FILES:
        (tmp_path / name).write_text("{}")
    assert "no usable Whisper model" in check(silence)
    (tmp_path / "model.bin").write_text("{}")
    assert "no usable Whisper model" in check(silence)


@needs_extra
@pytest.mark.parametrize(
    ("failing", "advice"),
    [("query_devices", "No microphone was found"), ("RawInputStream", "privacy settings")],
)
def test_a_missing_or_refused_microphone(monkeypatch, failing, advice):
    def fail(*_, **__):
        raise RuntimeError("Device unavailable")

    device = {"query_devices": lambda kind: {"default_samplerate": 48_000.0}, failing: fail}
    monkeypatch.setattr("wordrush.listening.find_spec", lambda name: True)
    fake = SimpleNamespace(PortAudioError=RuntimeError, **device)
    monkeypatch.setitem(sys.modules, "sounddevice", fake)
    assert advice in error_of(*PLAY)


@needs_extra
def test_the_microphone_gives_the_seconds_asked_for_at_the_recognisers_rate(monkeypatch):
    from wordrush.listening import microphone

    clock = SimpleNamespace(monotonic=iter(range(1, 21)).__next__)

    def stream(rate, block, callback, **_):
        blocks = [b"\0\x40" * block] * 20
        return SimpleNamespace(start=lambda: list(map(callback, blocks)), close=lambda: None)

    fake = SimpleNamespace(
        query_devices=lambda kind: {"default_samplerate": 48_000.0}, RawInputStream=stream
    )
    monkeypatch.setitem(sys.modules, "sounddevice", fake)
    monkeypatch.setattr(microphone, "time", clock)
    (opened := microphone.Microphone()).open()
    assert opened.between(5, 15).tolist() == pytest.approx([0.5] * (RATE // 2), abs=0.01)
    opened.close()
    assert len(opened.between(0, 20)) == 0
