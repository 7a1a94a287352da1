"""A game's score: who starts, where the pawns stand and who has won."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from wordrush.rush.settings import FEWEST_PLAYERS, Player, Scoring, Settings, check_table

# A pawn moves one space for each lost round, and this many losses put its player out.
OUT = 3


def name_length(name: str) -> int:
    return sum(character.isalpha() for character in name)


def may_start(players: Sequence[Player]) -> list[int]:
    """The seats with the longest name. If there are several, the oldest of them starts."""
    longest = max(name_length(player.name) for player in players)
    tied = [seat for seat, player in enumerate(players) if name_length(player.name) == longest]
    # A person counts as older than a bot, and among bots the first seat starts.
    return [seat for seat in tied if not players[seat].bot] or tied[:1]


@dataclass(frozen=True)
class Game:
    players: tuple[Player, ...]
    settings: Settings
    first: int  # The seat that starts the first round.
    losers: tuple[int, ...] = ()  # The seat that lost each round so far.

    def __post_init__(self) -> None:
        check_table(self.players)

    def losses(self, seat: int) -> int:
        return self.losers.count(seat)

    @property
    def still_in(self) -> list[int]:
        return [seat for seat in range(len(self.players)) if self.losses(seat) < OUT]

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.bot]

    @property
    def people_in(self) -> list[int]:
        return [seat for seat in self.still_in if not self.players[seat].bot]

    @property
    def table_can_judge(self) -> bool:
        """A round that bots sit out needs two people who are still in."""
        return len(self.people_in) >= FEWEST_PLAYERS

    @property
    def only_bots_left(self) -> bool:
        """Whether every person is out of a game that is not yet won. False if bots alone play."""
        return bool(self.people) and not self.people_in and self.winner is None

    def next_after(self, seat: int, among: Sequence[int] = ()) -> int:
        return min(among or self.still_in, key=lambda other: (other - seat - 1) % len(self.players))

    @property
    def starter(self) -> int:
        if not self.losers:
            return self.first
        loser = self.losers[-1]
        return loser if self.losses(loser) < OUT else self.next_after(loser)

    @property
    def winner(self) -> int | None:
        leaders = self.still_in
        if self.settings.scoring is Scoring.QUICK and len(leaders) < len(self.players):
            fewest = min(map(self.losses, leaders))
            leaders = [seat for seat in leaders if self.losses(seat) == fewest]
        return leaders[0] if len(leaders) == 1 else None

    @property
    def standings(self) -> list[int]:
        """The seats from best to worst: by fewest losses, then by who lost last."""
        last_loss = {seat: number for number, seat in enumerate(self.losers)}
        seats = range(len(self.players))
        return sorted(seats, key=lambda seat: (self.losses(seat), -last_loss.get(seat, 0)))

    def after_loss(self, seat: int) -> "Game":
        return replace(self, losers=(*self.losers, seat))

    def with_player(self, seat: int, player: Player) -> "Game":
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def rematch(self, random: Random) -> "Game":
        players = _reseated(self.players, random) if self.settings.new_seats else self.players
        return Game(players, self.settings, players.index(self.players[self.first]))


def _reseated(players: tuple[Player, ...], random: Random) -> tuple[Player, ...]:
    """Change who follows whom. Moving everyone along one seat would keep the same order."""
    if len(players) == 2:
        return players[::-1]
    others = list(players[1:])
    while tuple(others) == players[1:]:
        random.shuffle(others)
    return (players[0], *others)
