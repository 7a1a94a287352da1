"""Commands and views of a live game, as a host with a device for each seat would use them."""

import json
from itertools import permutations

import pytest

from rush_simulate import SimulatedClock, has_one_winner
from rush_support import (
    REFEREE,
    answer,
    let_time_pass,
    live_game,
    open_word,
    players,
    send,
    started,
    unknown_word,
)
from wordcheck import Referee
from wordcheck.messages import Message
from wordrush.live import TABLE, Archive, CommandError, Library, LiveGame, Phase
from wordrush.live.commands import (
    AddWord,
    Answer,
    AskForHint,
    ChooseStarter,
    Concede,
    Dispute,
    EndHandover,
    GiveWord,
    Next,
    Pause,
    Rematch,
    Remember,
    Resume,
    TapCard,
    Vote,
    Withdraw,
)
from wordrush.rush import BotLevel, Settings, with_bots


def sand(live):
    return live.view()["round"]["glass"]["sand"]


def disputed(live):
    """Seat 0 disputes the refusal of a made-up word, which is returned."""
    answer(started(live), word := unknown_word(live.round), after=3)
    send(live, Dispute, 0, 0)
    return word


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ((Answer, 1, "cat"), "Wait: it is Anna's turn."),
        ((Answer, TABLE, "cat"), "Wait: it is Anna's turn."),
        ((Answer, 2, "cat"), "Pip is a bot"),
        ((Answer, 3, "cat"), "no such seat"),
        ((Pause, -1), "no such seat"),
        ((TapCard, 0, "c"), "type the word"),
        ((Concede, 1), "only on your own turn"),
        ((EndHandover, 0), "already running"),
        ((Dispute, 0, 0), "nothing to dispute"),
        ((Vote, 0, True), "no vote now"),
        ((Next, 0), "still being played"),
        ((Rematch, 0), "still being played"),
        ((AskForHint, 0), "only a pack with meanings"),
        ((AddWord, 0, "cat"), "not part of this game"),
    ],
)
def test_a_command_out_of_place_says_why_and_changes_nothing(home, command, message):
    live = started(live_game(home, "Anna", "Bo", BotLevel.EASY))
    before = live.view()
    with pytest.raises(CommandError, match=message):
        send(live, *command)
    assert live.view() == before


def test_an_answer_does_not_restart_a_paused_round(home):
    live = started(live_game(home))
    send(live, Pause, 1, after=3)
    with pytest.raises(CommandError, match="paused"):
        answer(live, after=50)
    assert (live.phase, sand(live)) == (Phase.PAUSED, 15)


def test_an_answer_is_charged_up_to_its_own_time_however_late_it_arrives(home):
    live = started(live_game(home))
    live.clock.now = 18.2
    live.advance(17.9)  # The host looks at the sand late, by the delay that it allows.
    live.send(Answer(0, 17.95, open_word(live.round)))
    assert (live.phase, sand(live)) == (Phase.ROUND, pytest.approx(29.95))


def test_a_time_in_the_future_is_now_and_one_that_is_no_number_is_refused(home):
    live = started(live_game(home))
    with pytest.raises(CommandError, match="time"):
        live.send(Concede(0, float("nan")))
    live.clock.now = 3
    live.send(Answer(0, 1e9, open_word(live.round)))
    assert sand(live) == 15


def test_an_answer_after_the_sand_is_refused_and_the_round_is_scored(home):
    live = started(live_game(home))
    with pytest.raises(CommandError, match="round is over"):
        answer(live, after=18)
    assert [player["losses"] for player in live.view()["players"]] == [1, 0]


@pytest.mark.parametrize("word", [None, "czzqx"])
def test_the_referees_time_is_charged_to_nobody(home, word):
    live = started(live_game(home))
    judge = live.round.judge

    def slow_judge(*arguments):
        live.clock.now += 60
        return judge(*arguments)

    slow_judge.near_entries = judge.near_entries
    live.round.judge = slow_judge
    answer(live, word, after=3)
    assert sand(live) == 15


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_votes_come_in_any_order_once_each_and_unseen(home, order):
    live = live_game(home, "Anna", "Bo", "Cy")
    disputed(live)
    first, second, last = order
    send(live, Vote, first, True)
    with pytest.raises(CommandError, match="already voted"):
        send(live, Vote, first, True)
    assert [live.view(seat)["vote"]["own_vote"] for seat in order] == [True, None, None]
    send(live, Vote, second, False)
    assert [asked["seat"] for asked in live.view()["vote"]["waiting"]] == [last]
    send(live, Vote, last, True, after=99)
    assert live.view()["round"]["answers"][0]["status"] == "awarded"
    send(live, Resume, last)
    assert (live.round.turn, sand(live)) == (1, 15)


def test_only_the_challenger_or_the_table_withdraws_and_it_costs_nothing(home):
    live = live_game(home)
    disputed(live)
    with pytest.raises(CommandError, match="Only Ann"):
        send(live, Withdraw, 1)
    send(live, Withdraw, 0, after=99)
    assert (live.phase, sand(live)) == (Phase.PAUSED, 15)
    assert [len(live.view(seat)["disputes"]) for seat in (0, 1, TABLE)] == [1, 0, 1]


def test_a_spoken_word_is_typed_before_the_vote(home):
    live = started(live_game(home, spoken=True))
    word = open_word(live.round)
    send(live, TapCard, 0, word[0])
    assert live.view()["round"]["answers"][0]["message"] == f"A word with {word[0].upper()}."
    send(live, Dispute, 1, 0)
    send(live, GiveWord, 0, "?!")
    with pytest.raises(CommandError, match="must be typed"):
        send(live, Vote, 0, True)
    send(live, GiveWord, 0, word)
    assert live.view(1)["vote"]["waiting"][1]["prompt"] == "Bo: strike it out?"


def test_a_remembered_ruling_counts_in_later_games(home):
    live = live_game(home)
    word = disputed(live)
    send(live, Vote, 0, True), send(live, Vote, 1, True), send(live, Remember, TABLE, True)
    assert live.view()["ruling"]["lines"][-1].startswith("From now on")
    assert Referee(home=home).check(word, "animals").accepted
    with pytest.raises(CommandError, match="no ruling"):
        send(live, Remember, TABLE, True)


def test_games_share_a_library_and_one_with_no_home_keeps_nothing(home):
    library, settings = Library(REFEREE), Settings(categories=("animals",))
    live, other = (
        LiveGame.begin(library, Archive(), players(), settings, clock=SimulatedClock())
        for _ in range(2)
    )
    disputed(live)
    send(live, Vote, 0, True), send(live, Vote, 1, True)
    assert live.view()["ruling"]["remember_prompt"] is None
    assert "remember" not in live.view()["can"]
    assert started(other).round.deal.vocabulary is live.round.deal.vocabulary
    assert not home.exists()


def test_a_hidden_board_is_nowhere_in_the_view_not_even_in_a_verdict(home):
    live = started(live_game(home))
    known, free = live.round.deal.vocabulary.known, list(dict.fromkeys(live.round.free_letters))
    answer(live, next(words[0] for letter, words in known.items() if letter not in free))
    listed = ", ".join(free[:-1])
    assert listed in json.dumps(live.view(1))
    send(live, Pause, 0)
    assert listed not in json.dumps(live.view(1))
    assert live.view(1)["round"]["letters"] is None


def test_a_handover_hides_the_board_until_an_event_ends_it(home):
    live = started(live_game(home, handover=2))
    answer(live, after=3)
    hidden = live.view(1)
    assert (hidden["round"]["free"], live.next_event_at) == (None, 5)
    with pytest.raises(CommandError, match="Wait for the letters"):
        answer(live)
    let_time_pass(live)
    assert live.revision > hidden["revision"]
    assert (len(live.view(1)["round"]["free"]), live.next_event_at) == (8, 20)


def test_a_tie_for_the_start_is_settled_once_and_among_those_tied(home):
    live = live_game(home, "Ann", "Bo", "Zoë")
    with pytest.raises(CommandError, match="who tie"):
        send(live, ChooseStarter, TABLE, 1)
    send(live, ChooseStarter, TABLE, 2)
    assert "choose-starter" not in live.view()["can"]
    assert started(live).round.turn == 2


def test_once_every_person_is_out_the_bots_finish_at_once(home):
    live = LiveGame.begin(
        Library(REFEREE),
        Archive(),
        with_bots(players("Anna"), [BotLevel.EASY, BotLevel.HARD]),
        Settings(categories=("animals",)),
        clock=SimulatedClock(),
    )
    for _ in range(3):
        assert not live.view()["game"]["ends_next"]
        answer(started(live), unknown_word(live.round))
        send(live, Concede, 0)
    assert (live.view()["game"]["ends_next"], live.game.winner) == (True, None)
    assert "dispute" in live.view(0)["can"]
    send(live, Next)
    assert (live.phase, live.clock(), has_one_winner(live.game)) == (Phase.OVER, 0, True)
    assert {said.seat for said in live.match.said} == {1, 2}


def test_a_table_of_bots_alone_plays_in_real_time(home):
    bots = with_bots([], [BotLevel.EASY, BotLevel.HARD])
    assert started(live_game(home, *bots)).phase is Phase.ROUND


def test_a_round_dealt_ahead_shows_nothing_and_runs_no_sand(home):
    live = live_game(home)
    live.deal()
    live.clock.now = 99
    assert (live.view()["round"], live.next_event_at) == (None, float("inf"))
    assert sand(started(live)) == 18


def test_each_view_words_the_messages_in_its_own_way(home):
    live = started(live_game(home))
    answer(live)
    send(live, Concede, 1)
    view = live.view(0, lambda said: said.template if isinstance(said, Message) else said)
    assert view["game"]["result"]["loss"] == "{name} loses the round"
    assert "{" in view["round"]["answers"][0]["message"]
