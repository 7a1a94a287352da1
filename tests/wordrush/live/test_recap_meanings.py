from class_support import with_pack
from rush_support import live_game, live_practice, send
from wordrush.live import commands
from wordrush.rush import Settings


def lines_of(recap):
    return {section["name"]: section["lines"] for section in recap["sections"]}


def test_a_recap_gives_the_meanings_of_words_that_were_missed_or_said(home):
    with_pack(home)
    for words in ([], ["otter"]):
        live = live_practice(home, settings=Settings(categories=("my-zoo",)), letters="CO")
        send(live, commands.Next)
        for word in words:
            send(live, commands.Answer, 0, word)
        send(live, commands.Concede, 0)
        assert lines_of(live.view(0)["practice"]["recap"])["meanings"] == ["otter: a river animal"]


def test_so_does_the_result_of_a_games_round(home):
    with_pack(home)
    live = live_game(home, categories=("my-zoo",))
    send(live, commands.Next)
    assert "O" in live.view()["round"]["free"]
    send(live, commands.Concede, live.round.turn)
    assert lines_of(live.view()["game"]["result"])["meanings"] == ["otter: a river animal"]
