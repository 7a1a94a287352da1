"""Practice on a whole list, the drill of meanings, and meanings as hints."""

import pytest

from rush_support import answer, live_game, live_practice, run, send, started, write_list
from wordcheck.errors import InputError
from wordrush.live import CommandError, Phase, commands
from wordrush.rush import Mode, Settings
from wordrush.rush.meaning_drill import COMES_BACK_AFTER

WORDS = {"dog": "Hund", "cat": "Katze", "horse": "Pferd", "mouse": "Maus", "bird": "Vogel"}
TIERE = Settings(categories=("tiere",))


@pytest.fixture(autouse=True)
def _tiere(home):
    write_list(
        home,
        "tiere",
        "der Hund - dog\ndie Katze - cat\ndas Pferd - horse\ndie Maus - mouse\nder Vogel - bird",
    )


def drill(home, seed=1, settings=TIERE):
    return started(live_practice(home, seed=seed, mode=Mode.MEANINGS, settings=settings))


def practice(live):
    return live.view(0)["practice"]


def asked(live):
    return practice(live)["task"]["text"]


def sections(live):
    return {each["name"]: each["lines"] for each in practice(live)["recap"]["sections"]}


def finish(live):
    while live.phase is Phase.ROUND:
        assert answer(live, WORDS[asked(live)]).counts


def hint(live):
    send(live, commands.AskForHint, live.round.turn)
    return live.view(0)["remark"]


def test_a_whole_list_ends_with_its_last_word_and_sets_no_best(home):
    live = started(live_practice(home, settings=TIERE, whole_list=True))
    assert answer(live, "der Hund").counts
    assert not answer(live, "Hunde").counts
    assert practice(live)["task"]["progress"] == "1 of 5"
    for word in ("Katze", "Pferd", "Maus", "Vogel"):
        answer(live, word, after=1)
    assert (live.view(0)["round"]["ending"], live.next_event_at) == ("finished", float("inf"))
    assert not practice(live)["recap"]["is_best"]
    assert live.archive.past_in("Ann", "tiere") == (None, set(WORDS.values()))


def test_a_whole_lists_recap_shows_all_that_was_missed(home):
    write_list(home, "hs", "Hund\nHase\nHuhn\nHamster\nHirsch\nHai")
    live = started(live_practice(home, settings=Settings(categories=("hs",)), whole_list=True))
    answer(live, "Hai")
    send(live, commands.Concede, 0)
    assert len(live.view(0)["round"]["missed"]["H"]) == 5


def test_a_missed_word_is_shown_comes_back_and_does_not_score(home):
    live = drill(home)
    missed = asked(live)
    other = next(word for meaning, word in WORDS.items() if meaning != missed)
    assert not answer(live, other).counts
    assert WORDS[missed] in live.view(0)["round"]["answers"][-1]["message"]
    assert "dispute" not in live.view(0)["can"]
    for _ in range(COMES_BACK_AFTER):
        assert asked(live) != missed
        answer(live, WORDS[asked(live)])
    assert asked(live) == missed
    finish(live)
    assert practice(live)["recap"]["headline"] == "4 of 5 right first time"
    assert [line.split()[1:] for line in sections(live)["to-learn"]] == [
        [f"{WORDS[missed]}:", missed]
    ]
    assert live.archive.past_in("Ann", "tiere")[0] is None


def test_a_word_once_known_and_then_missed_opens_later_drills_until_it_is_known(home):
    finish(live := drill(home))
    started(live)
    missed = asked(live)
    answer(live, "xqzzy")
    finish(live)
    live.close()
    assert {asked(drill(home, seed)) for seed in range(5)} == {missed}
    finish(started(live))
    live.close()
    assert len({asked(drill(home, seed)) for seed in range(5)}) > 1


def test_any_word_with_the_meaning_is_right(home):
    write_list(home, "seats", "sofa/couch - a long seat", language="en")
    for word in ("sofa", "couch"):
        live = drill(home, settings=Settings(categories=("seats",)))
        assert answer(live, word).counts
        assert live.phase is Phase.RESULT


def test_hints_go_from_the_meaning_to_the_word(home):
    live = started(live_practice(home, settings=TIERE, letters="V", untimed=True))
    assert [hint(live) for _ in range(3)] == [
        "Hint: it means “bird”.",
        "Hint: Vo··· (5 letters).",
        "Hint: it is “Vogel”, which now doesn't score.",
    ]


def test_a_game_hints_only_with_meanings(home):
    live = started(live_game(home, categories=("tiere",)))
    meaning = hint(live).split("“")[1].split("”")[0]
    assert hint(live) == f"Hint: it means “{meaning}”."
    assert answer(live, WORDS[meaning]).counts
    with pytest.raises(CommandError, match="only a pack with meanings"):
        hint(started(live_game(home)))


def test_the_drill_needs_meanings(home):
    with pytest.raises(InputError, match="needs a pack with meanings"):
        drill(home, settings=Settings(categories=("animals",)))


def test_plain_lines_ask_each_meaning(home):
    write_list(home, "one", "der Hund - dog")
    lines = ["Katze", "?", "die Hund"]
    printed = run("practice", "--plain", "--meanings", "--category", "one", lines=lines).stdout
    assert printed.count("What is the word for: dog (0 of 1)") == 3
    for part in ("“dog” is der Hund", "Hu··", "the list has der Hund", "0 of 1 right first time"):
        assert part in printed
    assert "etters:" not in printed
