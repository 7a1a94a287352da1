"""Unfinished games, as players see them listed."""

from wordcheck.errors import UserError
from wordcheck.messages import Message, all_of
from wordrush.live import wording
from wordrush.store.games import SavedGame


def description(saved: SavedGame) -> Message:
    when = saved.saved_at.astimezone().strftime("%Y-%m-%d %H:%M")
    try:
        game = saved.match().game
    except UserError as error:
        return Message("{when}  {trouble}", when=when, trouble=str(error))
    pawns = [
        Message("{name} ({space})", name=player.name, space=wording.PAWN_SPACES[game.losses(seat)])
        for seat, player in enumerate(game.players)
    ]
    number = len(game.losers) + 1
    return Message("{when}  round {number}: {pawns}", when=when, number=number, pawns=all_of(pawns))
