import pytest
from babel.messages import Catalog

import translations
from extraction import page_templates, python_templates


def test_every_message_is_translated_and_compiled():
    catalogues = translations.current_catalogues()
    assert [fault for each in catalogues.values() for fault in translations.faults(each)] == []
    assert translations.stale_files(catalogues) == []


WORDS = ("{count} word", "{count} words")


@pytest.mark.parametrize(
    ("source", "translation", "flags", "fault"),
    [
        ("{name} wins", "", (), "not translated"),
        ("{name} wins", "Перемагає {name}", ("fuzzy",), "fuzzy"),
        ("{name} wins", "Перемагає {імя}", (), "other arguments"),
        ("{name} wins", "Перемога", (), "other arguments"),
        ("{name} wins", "Перемагає {name", (), "a stray brace"),
        ("{seconds:.1f} s", "{seconds} с", (), "other arguments"),
        (WORDS, ("{count} слово", "{count} слова", ""), (), "not translated"),
        (WORDS, ("одне слово", "{count} слова", "{count} слів"), (), "other arguments"),
    ],
)
def test_a_faulty_translation_is_named(source, translation, flags, fault):
    catalogue = Catalog("uk")
    catalogue.add(source, translation, locations=[("game.py", 1)], flags=flags)
    assert list(translations.faults(catalogue)) == [f"uk.po: {fault}: {source!r} (game.py)"]


def test_a_changed_translation_makes_the_compiled_files_stale():
    catalogue = Catalog("uk")
    catalogue.add("Practice", "Вправа")
    assert len(translations.stale_files({"uk": catalogue})) == 2


def test_templates_are_found_and_must_be_literals():
    source = 'Message("{a}", a="text"); tr("{count} word", "{count} words", count=n)'
    assert list(python_templates(source, "game.py")) == ["{a}", WORDS]
    with pytest.raises(SystemExit, match="line 1: write the template as a literal"):
        list(python_templates('Message(f"{name} wins")', "game.py"))


def test_a_pages_words_are_found_by_name():
    source = (
        'const W = { // a: "b"\n go: "Go", n: { one: "{count} word", other: "{count} words" } };'
    )
    assert page_templates(source) == {"go": "Go", "n": WORDS}
