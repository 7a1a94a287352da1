"""Whether a seat may send a command now, and the sentence that says why not."""

from wordcheck.messages import Message
from wordrush.live import commands
from wordrush.live.commands import TABLE, Command
from wordrush.live.view import Phase
from wordrush.live.voting import Ballot
from wordrush.rush.round import Round

NOTHING_TO_DISPUTE = Message("There is nothing to dispute now.")
_PHASES = {
    Phase.READY: Message("The round has not begun."),
    Phase.ROUND: Message("The round is still being played."),
    Phase.PAUSED: Message("The game is paused."),
    Phase.VOTE: Message("The table is voting."),
    Phase.RESULT: Message("The round is over."),
    Phase.OVER: Message("The game is over."),
}


def against_phase(kind: type[Command], phase: Phase) -> Message | None:
    if phase in kind.phases:
        return None
    if kind.phases == (Phase.VOTE,):
        return Message("There is no vote now.")
    return _PHASES[phase]


def against_turn(
    kind: type[Command], seat: int | None, round_: Round, now: float, *, spoken: bool
) -> Message | None:
    if seat != round_.turn:
        if kind is commands.Concede:
            return Message("You can concede only on your own turn.")
        return Message("Wait: it is {name}'s turn.", name=round_.name(round_.turn))
    if kind is commands.EndHandover:
        return None if round_.handing_over(now) else Message("The sand is already running.")
    if round_.handing_over(now):
        return Message("Wait for the letters.")
    if kind is commands.Answer and spoken:
        return Message("In this game, say the word aloud and tap its card.")
    if kind is commands.TapCard and not spoken:
        return Message("In this game, type the word.")
    return None


def against_ballot(kind: type[Command], seat: int | None, ballot: Ballot) -> Message | None:
    challenger = ballot.dispute.challenger
    if kind is commands.Withdraw and seat not in (challenger, TABLE):
        return Message("Only {name} can withdraw it.", name=ballot.round.name(challenger))
    if kind is commands.GiveWord and not ballot.needs_word:
        return Message("The referee already has the word.")
    if kind is commands.Mean:
        if not ballot.takes_meaning:
            return Message("Only a word that isn't on the list can be a spelling of another.")
        if seat not in (challenger, TABLE):
            name = ballot.round.name(challenger)
            return Message("Only {name} can say what they meant.", name=name)
    if kind is commands.Vote:
        if seat is TABLE:
            return Message("Only a player can vote.")
        if ballot.needs_word:
            return Message("The word must be typed before the vote.")
        if seat not in ballot.voters:
            return Message("You don't vote on your own unsure word.")
        if seat in ballot.votes:
            return Message("You have already voted.")
    return None
