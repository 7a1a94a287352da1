"""A game's language chooses its deck, its letter cards and its daily."""

from datetime import date
from random import Random

import pytest

from rush_support import answer, kept_in, live_game, live_practice, started, write_pack
from wordcheck import InputError
from wordcheck.languages import language_for
from wordrush import __version__
from wordrush.live import LiveGame
from wordrush.rush import BotLevel, Mode, Settings, with_bots
from wordrush.rush.cards import standard_mix
from wordrush.rush.practice import daily_random

ALPHABET = set(language_for("uk").alphabet.upper())
UKRAINIAN = Settings(language="uk")


def test_each_language_has_its_own_deck_and_own_packs_play_in_any(home):
    write_pack(home / "packs", "own", ["fern"])
    library = kept_in(home)[0]
    assert {slug.startswith("uk-") for slug in library.categories(UKRAINIAN)} == {True}
    assert {slug.startswith("uk-") for slug in library.categories(Settings())} == {False}
    assert library.categories(Settings(language="uk", own_packs=True)) == ["own"]
    with pytest.raises(InputError, match="no translation"):
        Settings(language="xx")


def test_letter_cards_and_bots_suit_the_language():
    assert sum(standard_mix("uk").values()) == 100
    assert set(standard_mix("uk")) <= ALPHABET - set("ИЬ")
    assert [bot.name for bot in with_bots([], [BotLevel.EASY] * 2, "uk")] == ["Жук", "Їжак"]


@pytest.mark.parametrize(("language", "slug"), [("en", "uk-animals"), ("uk", "animals")])
def test_a_pack_in_another_language_gets_that_languages_cards(home, language, slug):
    live = started(live_game(home, language=language, categories=(slug,)))
    assert set(live.round.deal.letters) <= set(standard_mix("en" if language == "uk" else "uk"))


def test_a_card_with_no_pack_is_in_the_games_language_after_a_resume(home):
    first = started(live_game(home, language="uk", categories=(), cards=("Зорблі штуки",)))
    first.close()
    library, archive = kept_in(home)
    uid, match = archive.last_game()
    live = started(LiveGame(library, archive, match, uid, first.clock))
    category = live.view()["round"]["category"]
    assert (category["title"], category["language"]) == ("Зорблі штуки", "uk")
    assert set(live.round.deal.letters) <= ALPHABET


def test_each_language_has_its_own_first_try_at_the_daily(home):
    def daily(settings):
        live = started(live_practice(home, mode=Mode.DAILY, settings=settings))
        answer(live)
        live.close()
        return live.round.drill.mode, live.round.deal.vocabulary.language.code

    assert daily(Settings()) == (Mode.DAILY, "en")
    assert daily(UKRAINIAN) == (Mode.DAILY, "uk")
    assert daily(UKRAINIAN) == (Mode.DAILY_AGAIN, "uk")


def test_the_english_daily_keeps_its_seed():
    seeded = Random(f"daily {__version__} 2026-01-02").random()
    assert daily_random(date(2026, 1, 2)).random() == seeded
    assert daily_random(date(2026, 1, 2), "uk").random() != seeded
