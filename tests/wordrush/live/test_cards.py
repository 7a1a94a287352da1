"""Typed cards, and the rulings on a card with no pack."""

import pytest

from rush_simulate import SimulatedClock
from rush_support import (
    JOBS,
    WOODEN,
    answer,
    dispute,
    kept_in,
    live_game,
    live_practice,
    on_board,
    own_words,
    send,
    small_deck,
    started,
    vote,
    write_pack,
)
from wordcheck import Reason, Referee
from wordcheck.errors import InputError
from wordrush.live import TABLE, Archive, Library, LiveGame, Phase, commands
from wordrush.rush import BotLevel, Player, Settings, UnsureWords

NO_PACK = {"categories": (), "cards": (WOODEN,)}


def wooden(home, *names, **settings):
    return on_board(live_game(home, *(names or ("Annabel", "Bo")), **NO_PACK, **settings))


def concede(live):
    send(live, commands.Concede, live.round.turn)


def test_a_card_that_finds_a_pack_says_which(home):
    live = live_game(home, categories=(), cards=("Types of animal",))
    assert "the pack Animals" in live.view()["remark"]
    view = started(live).view()
    assert view["round"]["category"]["slug"] == "animals"
    assert "the pack Animals" in view["remark"]


def test_the_referee_still_checks_the_letter_repeats_and_gibberish(home):
    live = wooden(home)
    assert answer(live, "chair").counts
    reasons = [answer(live, word).reason for word in ("table", "door", "Chairs", "fghjkl")]
    assert reasons[0] is Reason.WRONG_LETTER
    assert live.round.attempts[2].counts
    assert reasons[2] is Reason.REPEAT
    assert not live.round.attempts[-1].counts


def test_all_else_stands_whatever_the_setting_and_however_many_were_struck(home):
    live = wooden(home, unsure=UnsureWords.REFUSE)
    for word in ("cloud", "egg", "fish"):
        assert answer(live, word).counts
        assert live.view()["round"]["unsure"] == [word]
        assert dispute(live, 1, True)["ruling"]["remember_prompt"] is None
        send(live, commands.Resume)


def test_a_vote_does_not_report_a_view_that_the_referee_lacks(home):
    live = wooden(home)
    answer(live, "chair")
    dispute(live, 1)
    assert 'The table judges "chair".' in live.view()["vote"]["facts"]


def test_what_may_be_a_describing_word_is_pointed_out(home):
    live = wooden(home)
    assert answer(live, "big table").counts
    assert "may only describe" in live.view()["round"]["answers"][0]["message"]


def test_bots_sit_the_round_out_even_one_who_would_start(home):
    live = wooden(home, "Al", BotLevel.HARD, "Bo")
    assert live.game.starter == 1
    assert [player["sits_out"] for player in live.view()["players"]] == [False, True, False]
    assert [answer(live, word).seat for word in ("chair", "door", "bench")] == [2, 0, 2]


def test_it_is_dealt_only_while_two_people_are_in(home):
    live = live_game(home, "Annabel", BotLevel.EASY, cards=(WOODEN,))
    assert "left out" in live.view()["remark"]
    for _ in range(3):
        assert started(live).view()["round"]["category"]["slug"] == "animals"
        concede(live)
    with pytest.raises(InputError, match="takes two people"):
        live_game(home, "Annabel", BotLevel.EASY, **NO_PACK)


def test_the_deck_stands_in_once_too_few_people_are_left(home, tmp_path, monkeypatch):
    live = live_game(home, "Annabel", "Bo", BotLevel.EASY, **NO_PACK)
    small_deck(tmp_path, monkeypatch)
    for _ in range(3):
        concede(started(live))
    view = started(live).view()
    assert view["round"]["category"]["slug"].startswith("deck-")
    assert "from the deck" in view["remark"]


def test_a_spoken_round_is_disputed_as_a_typed_one(home):
    live = wooden(home, spoken=True)
    for letter, word in (("c", "cloud"), ("d", "dream")):
        send(live, commands.TapCard, 0, letter)
        dispute(live, 1)
        send(live, commands.GiveWord, TABLE, word)
        assert vote(live, True)["round"]["turn"] == 0
        send(live, commands.Resume)


def test_in_practice_it_is_played_on_ones_honour(home):
    live = on_board(live_practice(home, settings=Settings(**NO_PACK)))
    assert answer(live, "chair").counts
    assert answer(live, "door").counts
    assert live.phase is Phase.ROUND
    concede(live)
    recap = live.view()["practice"]["recap"]
    assert (recap["score"], recap["is_best"]) == ("2 words", False)
    assert "missed" not in [section["name"] for section in recap["sections"]]


def test_practice_offers_no_hint_on_a_card_with_no_pack(home):
    live = started(live_practice(home, settings=Settings(**NO_PACK), untimed=True))
    with pytest.raises(commands.CommandError, match="No hint"):
        send(live, commands.AskForHint, 0)


def test_the_words_that_stood_can_be_kept_and_the_pack_grows_the_next_time(home):
    live = wooden(home)
    answer(live, "chair")
    answer(live, "egg")
    dispute(live, 0, True)
    send(live, commands.Resume)
    answer(live, "door")
    concede(live)
    assert live.view()["keep"]["words"] == ["chair", "door"]
    send(live, commands.KeepWords)
    assert live.view()["keep"] is None
    assert Referee(home).check("chairs", WOODEN).accepted

    for again in (on_board(live), wooden(home)):
        new = "bench" if again is live else "floor"
        assert answer(again, "chair").counts
        assert answer(again, new).counts
        assert again.view()["round"]["unsure"] == [new]
        concede(again)
        assert again.view()["keep"]["prompt"].startswith("Add the new word")
        send(again, commands.KeepWords)
    [slug] = [path.stem for path in (home / "packs").glob("zorbly*")]
    entries = Referee(home).shelf.by_slug(slug).entries()
    assert [entry.text for entry in entries] == ["chair", "door", "bench", "floor"]


def test_outside_a_game_too_the_table_judges_what_a_kept_pack_lacks(home):
    write_pack(home / "packs", "kept", ["* chair"], tags='["table-judged"]')
    referee = Referee(home)
    listed, unlisted, gibberish = (referee.check(w, "kept") for w in ("chair", "door", "fghjkl"))
    assert listed.accepted
    assert (unlisted.unsure, unlisted.category) == (True, "kept")
    assert not gibberish.accepted and not gibberish.unsure


def test_one_person_and_a_bot_play_a_kept_pack_like_any_small_one(home):
    write_pack(home / "packs", "kept", [f"* {job}" for job in JOBS], tags='["table-judged"]')
    live = on_board(live_game(home, "Annabel", BotLevel.EASY, categories=("kept",)))
    answer(live, "butcher")
    assert vote(live, True)["round"]["turn"] == 1


def test_words_that_cannot_be_written_stay_on_offer(home):
    live = wooden(home)
    answer(live, "chair")
    concede(live)
    (home / "packs").rename(home / "elsewhere")
    (home / "packs").touch()
    send(live, commands.KeepWords)
    assert "can't be kept" in live.view()["remark"]
    assert live.view()["keep"]["words"] == ["chair"]


def test_a_guest_is_not_offered_to_keep_words():
    people = [Player("Annabel"), Player("Bo")]
    library, settings = Library(Referee()), Settings(**NO_PACK)
    live = on_board(LiveGame.begin(library, Archive(), people, settings, clock=SimulatedClock()))
    assert answer(live, "chair").counts
    concede(live)
    assert live.view()["keep"] is None


def test_a_saved_game_keeps_its_cards_and_its_childs_seat(home):
    live = wooden(home, Player("Miabella").as_child(), "Bo", unsure=UnsureWords.REFUSE)
    concede(live)
    live.close()
    library, archive = kept_in(home)
    uid, match = archive.last_game()
    assert match.game == live.game
    assert (
        started(LiveGame(library, archive, match, uid, live.clock)).round.deal.vocabulary.title
        == WOODEN
    )


def test_other_languages_stay_out_of_the_deck_tags_and_themes(home, tmp_path, monkeypatch):
    small_deck(tmp_path, monkeypatch, count=0)
    english, ukrainian = tmp_path / "shipped" / "en", tmp_path / "shipped" / "uk"
    write_pack(english, "pets", ["cat"], deck="true", tags='["nature"]')
    write_pack(english, "mosses", ["sphagnum"], tags='["nature"]')
    write_pack(english, "soups", ["borscht"], deck="true", tags='["food"]')
    write_pack(ukrainian, "uk-pets", ["кіт"], deck="true", tags='["nature"]', language='"uk"')
    chosen = Library(Referee(home)).categories
    assert chosen(Settings()) == ["pets", "soups"]
    assert chosen(Settings(tags=("nature",))) == ["mosses", "pets"]
    assert chosen(Settings(themes=("Nature",))) == ["pets"]
    assert chosen(Settings(categories=("uk-pets",))) == ["uk-pets"]
    with pytest.raises(InputError, match="The themes are: nature, food"):
        chosen(Settings(themes=("moss",)))


@pytest.mark.parametrize("mark", ["* ", ""])
def test_bots_know_no_crude_word(home, mark):
    write_pack(home / "packs", "own", [f"{mark}{word}" for word in ("fuck", "shit", "fern")])
    assert kept_in(home)[0].vocabulary("own").known == {"F": ["fern"]}


def test_a_fair_board_has_no_letter_more_than_twice(home):
    words = [f"j{a}{b}bug" for a in "aeiou" for b in "klmnprst"] + JOBS
    live = live_practice(home, settings=Settings(**own_words(home, words)))
    for _ in range(50):
        letters = started(live).round.deal.letters
        assert max(map(letters.count, letters)) <= 2
        concede(live)
