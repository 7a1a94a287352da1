"""The options for children, cards, decks and saved games."""

import pytest

from rush_support import JOBS, WOODEN, few_animals, kept_in, run, write_pack
from wordcheck import Spelling
from wordrush.commands.rush_options import read_deck
from wordrush.rush import Player, UnsureWords

TWO = ("--player", "Annabel", "--player", "Bo")


def play(*options, lines=()):
    return run("play", "--plain", *options, lines=lines)


def saved(home):
    return kept_in(home)[1].last_game()[1]


def test_a_child_keeps_their_seat_or_joins_after_the_others(home):
    options = ("--child", "annabel", "--child", "Mia", "--handicap", "Mia=3", "--unsure", "refuse")
    play(*TWO, *options, "--spelling", "exact", "--spelling", "Bo=Lenient", "--card", WOODEN)
    game = saved(home).game
    assert game.players == (
        Player("Annabel", None, 2, Spelling.LENIENT),
        Player("Bo", None, 1, Spelling.LENIENT),
        Player("Mia", None, 3, Spelling.LENIENT),
    )
    assert (game.settings.spelling, game.settings.unsure) == (Spelling.EXACT, UnsureWords.REFUSE)


def test_it_says_which_pack_a_card_took_and_takes_no_weak_match_unasked(home):
    few_animals(home)
    write_pack(home / "packs", "zorbly-games", JOBS)
    said = play(*TWO, "--card", "Types of animal", "--card", "Zorbly card games").stdout
    assert '"Types of animal" is played with the pack Animals.' in said
    assert "Or try Zorbly-games" in said
    assert saved(home).categories.in_play == ["animals", "card:Zorbly card games"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_deck_is_a_card_a_line(tmp_path, encoding):
    text = "# Ours\r\n1. Things in a café\r\n\r\n- Red, round things\r\n"
    text += "\x1b[32m7 wonders\x1b[0m\r\n---"
    (tmp_path / "deck.txt").write_bytes(text.encode(encoding))
    cards = ["Things in a café", "Red, round things", "7 wonders"]
    assert read_deck(str(tmp_path / "deck.txt")) == cards


def test_practice_takes_a_deck_and_stores_the_card_by_its_wording(tmp_path):
    (tmp_path / "deck.txt").write_text(WOODEN)
    options = ("--plain", "--deck", str(tmp_path / "deck.txt"), "-l", "CD", "--untimed")
    assert "Score: 2 words" in run("practice", *options, lines=["chair", "door"]).stdout
    assert WOODEN in run("stats").stdout


@pytest.mark.parametrize(
    ("text", "complaint"),
    [("\n\n", "no cards"), ("ok\n" + "x" * 300, "line 2"), (None, "Can't read")],
)
def test_a_bad_deck_is_explained(tmp_path, text, complaint):
    if text:
        (tmp_path / "deck.txt").write_text(text)
    assert complaint in play(*TWO, "--deck", str(tmp_path / "deck.txt")).stderr


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ((*TWO, "--spelling", "loose"), "--spelling is forgiving"),
        ((*TWO, "--spelling", "Cy=exact"), "Nobody at the table"),
        ((*TWO, "--theme", "moss"), "The themes are"),
        ((*TWO, "--card", "?!"), "no words"),
        (("--bot", "easy", "--card", WOODEN), "takes two people"),
        (("2",), "--resume 2"),
        (("--saved", "--resume"), "only lists"),
    ],
)
def test_mistakes_are_explained(options, complaint):
    result = play(*options)
    assert (result.exit_code, complaint in result.stderr) == (2, True)


def test_saved_games_are_listed_chosen_and_mentioned():
    for name in ("Older", "Newer"):
        play("--player", name, "--player", "Bo", "--card", WOODEN, lines=["/concede"])
    first, second, _ = play("--saved").stdout.splitlines()
    assert first.endswith("round 2: Newer (blue) and Bo (Start)")
    assert second.split()[0] == "2"
    assert "Older and Bo" in play("--resume", "2").stdout
    assert "Newer and Bo" in play("--resume").stdout
    assert "no saved game 3" in play("--resume", "3").stderr
    assert "Saved games: 2" in play().stdout
