"""A small list with meanings, and a class that has played it."""

from wordrush.home import referee_at
from wordrush.live import TABLE, Library, commands
from wordrush.live.everyone import ClassArchive, LiveEveryone
from wordrush.rush import Player, Settings
from wordrush.rush.everyone.game import EveryoneGame

ZOO = '''format = 2
title = "Zoo"
entries = """
cat
dog
elephant
giraffe
hippopotamus = hippo
otter
"""
meanings = """
otter = a river animal
"""
'''


def with_pack(home, text=ZOO):
    (home / "packs").mkdir(parents=True, exist_ok=True)
    (home / "packs" / "my-zoo.toml").write_text(text, encoding="utf-8")


def played_class(home, *rounds, pack=ZOO, **settings):
    """Each round gives each pupil's words, on the whole list."""
    with_pack(home, pack)
    game = EveryoneGame.begin([], Settings(**settings), ["my-zoo"], seed=1)
    game.whole_list = True
    live = LiveEveryone(Library(referee_at(home)), ClassArchive(home), game, lambda: 0.0)
    for answers in rounds:
        live.send(commands.Next(TABLE, 0))
        for name, words in answers.items():
            live.seat(Player(name))
            for word in words:
                live.send(commands.Answer(game.names.index(name), 0, word))
        live.send(commands.EndRound(TABLE, 0))
    live.close()
    return live
