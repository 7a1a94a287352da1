"""Unsure words, "I meant…", typed cards and sleep, in plain lines."""

from contextlib import suppress

from rush_support import (
    JOBS,
    SALAD,
    WOODEN,
    Script,
    live_game,
    live_practice,
    on_board,
    open_form,
    own_words,
    write_pack,
)
from wordcheck import Referee, Spelling
from wordrush.live import Phase
from wordrush.rush import Player, Settings
from wordrush.terminal.rush.plain import PlainRounds
from wordrush.terminal.rush.plain_game import PlainGame
from wordrush.terminal.rush.plain_setup import ask_for_table
from wordrush.terminal.sleep import SleepWatch


def played(live, *steps, watch=None, typed=False):
    script = Script(live.clock, *steps, typed=typed)
    rounds = PlainRounds(on_board(live), script)
    rounds.sleep_watch = watch or rounds.sleep_watch
    with suppress(EOFError):
        rounds.play_round()
    return "\n".join(script.said)


def test_an_unsure_word_is_called_so_and_its_author_is_not_asked(home):
    live = live_game(home, "Annabel", "Bo", **own_words(home, JOBS))
    said = played(live, "lab chemist", "/dispute", "y", "n")
    assert "Annabel: “lab chemist” unsure." in said
    assert "Annabel: strike it out?" not in said
    assert live.round.struck == {0}


def test_a_lone_person_says_yes_or_simply_plays_on(home):
    live = live_practice(home, settings=Settings(**own_words(home, JOBS)))
    said = played(live, "lab chemist", 60, "y", "garage clerk", "doctor")
    assert "“lab chemist” counts, on your honour." in said
    assert live.view()["round"]["said"] == ["lab chemist", "doctor"]


def test_i_meant_is_offered_in_a_vote_and_is_a_command(home):
    live = live_game(home, "Annabel", "Bo", spelling=Spelling.EXACT, **own_words(home, SALAD))
    first = ("letis", "/dispute", "/meant lettuce", "y", "y", "n")
    said = played(live, *first, "fenl", "/meant turnip", "/meant fennel", "y", "y", "n")
    assert "If it is misspelt, type /meant lettuce" in said
    assert live.view()["round"]["said"] == ["lettuce", "fennel"]


def test_the_last_rounds_words_can_be_kept_before_the_winner_is_named(home):
    live = live_game(home, "Annabel", "Bo", categories=(), cards=(WOODEN,))
    last = (lambda: f"{live.round.free_letters[0]}ana", lambda: f"{live.round.free_letters[0]}olo")
    script = Script(live.clock, *["/concede", ""] * 2, *last, "/concede", "/keep", "")
    PlainGame(live, script).run()
    assert script.said[-1] == "Bo wins"
    assert len(Referee(home).shelf.category(WOODEN)) == 2


def test_a_computer_that_slept_wakes_to_a_paused_game(home):
    live, wall = live_game(home, "Annabel", "Bo"), [0]

    def sleep():
        wall[0] += 3600
        return ""

    said = played(live, 2, sleep, 100, "", watch=SleepWatch([lambda: wall[0]]), typed=True)
    assert "asleep" in said
    assert live.phase is Phase.ROUND
    assert 16 <= round(live.view()["round"]["glass"]["sand"], 3) <= 16.25


def test_the_questions_take_a_child_themes_and_cards(home):
    write_pack(home / "packs", "zorbly-games", JOBS)
    categories = f"theme: food, card: Zorbly card games; {WOODEN}, too"
    script = Script(lambda: 0, "Annabel, Mia (child)", "", "", categories, "99", "2", "")
    live = ask_for_table(script, open_form(home))
    assert live.players[1] == Player("Mia").as_child()
    settings = live.game.settings
    assert (settings.themes, settings.cards) == (("food",), (f"{WOODEN}, too",))
    assert settings.categories == ("zorbly-games",)
