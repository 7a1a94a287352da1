from rush_support import Script, live_game, live_practice, open_word, unknown_word
from wordcheck import Referee
from wordrush.rush.settings import BotLevel, Player
from wordrush.store.schema import reading
from wordrush.terminal.rush.plain_game import PlainGame
from wordrush.terminal.rush.plain_practice import PlainPractice


def play(live, *steps, typed=False):
    makers = {"GOOD": open_word, "BAD": unknown_word, "LETTER": lambda r: r.free_letters[0]}
    steps = [(lambda s=s: makers[s](live.round)) if s in makers else s for s in steps]
    script = Script(live.clock, *steps, typed=typed)
    (PlainGame if hasattr(live, "game") else PlainPractice)(live, script).run()
    return script.said


def test_the_clock_runs_while_it_waits_and_the_game_ends_on_the_winner(home):
    said = play(live_game(home), 19, "", 19, "", 19, "never read")
    assert said.count("Ann loses the round") == 3
    assert said[-1] == "Bo wins"


def test_the_bots_finish_without_another_line_and_the_result_is_stored(home):
    live = live_game(home, "Anna", BotLevel.EASY, Player("Zed", BotLevel.HARD))
    said = play(live, "/concede", "", "/concede", "", "/concede")
    assert "Only bots are left, so they play the rest at once." in said
    assert said[-1] in ("Pip wins", "Zed wins")
    assert live.close() == []
    with reading(home) as db:
        assert (db.table("results").count, db.table("saved_games").count) == (1, 0)


def test_an_empty_line_in_a_round_does_nothing(home):
    live = live_game(home)
    said = play(live, "", 3, "GOOD", "")
    assert len(live.round.attempts) == 1
    assert said[-1].startswith("Bo's turn, 15.0 s. Free letters: ")


def test_late_lines_neither_start_a_round_nor_reach_one(home):
    live = live_game(home)
    said = play(live, 18.1, "", "cat", typed=True)
    assert live.round.number == 1
    assert said[-1].startswith("Too late")


def test_a_line_on_a_bots_turn_is_not_its_answer(home):
    live = live_game(home, "Anna", BotLevel.HARD)
    said = play(live, "GOOD", "GOOD", "/concede", 12, "/board")
    assert "Wait: it is Pip's turn." in said
    assert [word.seat for word in live.round.words] == [0, 1]


def test_a_dispute_is_voted_on_and_remembered(home):
    live = live_game(home)
    said = play(live, 3, "BAD", "/dispute", 99, "y", "maybe", "y", "y")
    assert said[-1].startswith("Bo's turn, 15.0 s")
    assert Referee(home=home).check(live.round.words[0].text, "animals").accepted


def test_the_last_loser_has_a_moment_to_dispute_and_no_more(home):
    losing = ("/concede", "", "/concede", "", "BAD", "/concede")
    assert play(live_game(home), *losing, 60, "never read")[-1] == "Bo wins"
    said = play(live_game(home), *losing, "/dispute", "y", "y", "n")
    assert said[-1].startswith("Bo's turn")


def test_spoken_play_types_a_word_only_for_a_dispute(home):
    live = live_game(home, spoken=True)
    said = play(live, "LETTER", "/dispute", "", "zzzqx", "n", "n")
    assert "“zzzqx” is struck out, and the turn goes back." in said
    assert live.round.turn == 0


def test_a_handover_and_a_pause_stop_the_sand(home):
    said = play(live_game(home, handover=2), 3, "GOOD", "early", 2.5, "/pause", 99, "")
    assert "Wait for the letters." in said
    assert said[-1].startswith("Bo's turn, 14.5 s")


def test_practice_recaps_adds_a_word_and_plays_again(home):
    live = live_practice(home, letters="CD")
    said = "\n".join(play(live, 2, "cat", "dzzqx", 99, "/add dzzqx", "", "dzzqx"))
    for part in ("Words: cat (2.0s)", "Refused: ", "Rarest: cat", "Missed:", "From now on"):
        assert part in said
    assert said.count("Score: 1 word") == 2


def test_untimed_practice_hints_and_ends_on_request(home):
    said = play(live_practice(home, untimed=True), 9999, "?", "/hint", "/end")
    assert sum(line.startswith("Hint:") for line in said) == 2
    assert "Score: 0 words" in said
