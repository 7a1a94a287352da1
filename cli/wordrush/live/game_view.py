"""What is said between a game's rounds: the result, what comes next, and the summary."""

from collections import Counter
from collections.abc import Sequence

from wordcheck.languages import language_for
from wordcheck.messages import Message
from wordcheck.packs.cards import Card
from wordrush.live import wording
from wordrush.live.round_view import meanings_section, missed_section, refused_section, section
from wordrush.live.view import ResultView, Section, SummaryView, Viewer
from wordrush.rush.attempt import Attempt
from wordrush.rush.game import OUT, Game
from wordrush.rush.match import Match
from wordrush.rush.record import rarest
from wordrush.rush.round import Ending, Round
from wordrush.rush.settings import Scoring

SCORINGS = {Scoring.LAST_STANDING: Message("last standing"), Scoring.QUICK: Message("quick game")}
ENDINGS = {Ending.SAND: Message("The sand ran out."), Ending.CONCEDED: Message("No word came.")}
FROM_THE_DECK = Message("Your cards take two people, so this one is from the deck.")


def cards_in_play(match: Match, cards: Sequence[Card]) -> Message | str:
    """Which packs the typed cards found, and what that means for the bots."""
    game, bots = match.game, list[Message]()
    if len(game.people) < len(game.players) and not all(card.taken for card in cards):
        sit_out = Message("Bots sit out a card with no pack.")
        left_out = Message("A card with no pack takes two people, so it is left out.")
        bots = [sit_out if game.table_can_judge else left_out]
    return wording.joined([wording.cards_found(cards), *bots])


def result(round_: Round, game: Game, disputable: Sequence[Attempt], viewer: Viewer) -> ResultView:
    assert round_.ending is not None
    name, losses = round_.name(round_.turn), game.losses(round_.turn)
    move = Message("{name} moves to {space}.", name=name, space=wording.PAWN_SPACES[losses])
    if losses == OUT:
        move = Message("{name} moves to {space} and is out.", **move.arguments)
    said = ", ".join(word.word for word in round_.words) or Message("nothing")
    unsure = [each.word for each in dict.fromkeys(disputable) if each.counts]
    sections = [
        section("category", Message("Category"), [round_.deal.vocabulary.title], viewer),
        refused_section(round_, [each for each in disputable if not each.counts], viewer),
        section("unsure", Message("Unsure"), unsure, viewer),
        missed_section(round_, Message("Still open"), viewer),
        meanings_section(round_, viewer),
        section("said", Message("Said"), [said], viewer),
    ]
    return {
        "loss": viewer.say(Message("{name} loses the round", name=name)),
        "why": viewer.say(ENDINGS[round_.ending]),
        "pawn_move": viewer.say(move),
        "sections": [part for part in sections if part["lines"]],
    }


def next_up(game: Game, decoy: str | None, viewer: Viewer) -> list[str]:
    if game.only_bots_left:
        return [viewer.say(Message("Only bots are left, so they play the rest at once."))]
    name, number = game.players[game.starter].name, len(game.losers) + 1
    lines = [Message("{name} starts round {number}.", name=name, number=number)]
    if decoy:
        lines.append(
            Message("The top card shows {title}, but its other side is played.", title=decoy)
        )
    return [viewer.say(line) for line in lines]


def summary(match: Match, earlier_winners: Sequence[str], viewer: Viewer) -> SummaryView:
    game = match.game
    winner = game.players[game.standings[0]].name
    standings = [_standing(match, seat) for seat in game.standings]
    sections = [section("standings", Message("Standings"), standings, viewer)]
    sections += _moments(match, viewer)
    if earlier_winners:
        wins = Counter([*earlier_winners, winner]).most_common()
        line = ", ".join(f"{name} {won}" for name, won in wins)
        sections.append(section("games-won", Message("Games won"), [line], viewer))
    headline = Message(
        "{name} wins after {count} round",
        "{name} wins after {count} rounds",
        name=winner,
        count=len(game.losers),
    )
    return {"headline": viewer.say(headline), "standings": game.standings, "sections": sections}


def _standing(match: Match, seat: int) -> Message:
    seconds = [said.seconds for said in match.said if said.seat == seat]
    words = wording.count_of_words(len(seconds))
    if seconds:
        words = Message("{words}, {pace:.1f} s each", words=words, pace=sum(seconds) / len(seconds))
    return Message(
        "{player}: {count} round lost, {words}",
        "{player}: {count} rounds lost, {words}",
        player=wording.label(match.game.players[seat]),
        count=match.game.losses(seat),
        words=words,
    )


def _moments(match: Match, viewer: Viewer) -> list[Section]:
    """The quickest, closest and rarest words: the people's, unless only bots named any."""
    game = match.game
    people = game.people
    said = [word for word in match.said if word.seat in people] or match.said
    if not said:
        return []
    names = [player.name for player in game.players]
    quick, close = min(said, key=lambda w: w.seconds), min(said, key=lambda w: w.to_spare)
    quickest = Message(
        "{word}, by {name} in {seconds:.1f} s",
        word=quick.word,
        name=names[quick.seat],
        seconds=quick.seconds,
    )
    closest = Message(
        "{word}, by {name} with {seconds:.1f} s left",
        word=close.word,
        name=names[close.seat],
        seconds=close.to_spare,
    )
    sections = [
        section("quickest", Message("Quickest"), [quickest], viewer),
        section("closest", Message("Closest"), [closest], viewer),
    ]
    if not game.settings.spoken:
        by_whom = {word.word: names[word.seat] for word in said}
        rare = str(rarest({word.word: language_for(word.language) for word in said}))
        line = Message("{word}, by {name}", word=rare, name=by_whom[rare])
        sections.append(section("rarest", Message("Rarest"), [line], viewer))
    return sections
