"""What is said between rounds, worded once for the screen and for plain mode."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordcheck.languages import ENGLISH
from wordcheck.text import counted
from wordrush.rush.game import OUT, PAWN_SPACES, Game
from wordrush.rush.match import Match
from wordrush.rush.record import missed, rarest
from wordrush.rush.round import Attempt, Ending, Round
from wordrush.rush.settings import Player, Scoring
from wordrush.terminal.rush.practising import PracticeSitting
from wordrush.terminal.rush.sitting import GameSitting

SCORINGS = {Scoring.LAST_STANDING: "last standing", Scoring.QUICK: "quick game"}


@dataclass(frozen=True)
class Section:
    title: str
    lines: Sequence[str]
    by_letter: bool = False  # Each line starts with a letter of the board.


def label(player: Player) -> str:
    level = f" ({player.bot})" if player.bot else ""
    handicap = f" ×{player.handicap:g}" if player.handicap != 1 else ""
    return player.name + level + handicap


def verdict_line(round_: Round, attempt: Attempt) -> str:
    outcome = "accepted" if attempt.counts else "refused"
    said = f" “{attempt.text[:40]}”" if attempt.text else ""
    return f"{round_.name(attempt.seat)}:{said} {outcome}. {attempt.message}"


def refusal(attempt: Attempt) -> str:
    """Why it was refused, and what was, unless the reason quotes it."""
    quoted = attempt.text.casefold() in attempt.message.casefold()
    return attempt.message if quoted else f"{attempt.text[:40]}: {attempt.message}"


def why_lost(round_: Round) -> str:
    return "The sand ran out." if round_.ending is Ending.SAND else "No word came."


def pawn_move(game: Game) -> str:
    seat = game.losers[-1]
    out = " and is out" if game.losses(seat) == OUT else ""
    return f"{game.players[seat].name} moves to {PAWN_SPACES[game.losses(seat)]}{out}."


def next_up(sitting: GameSitting) -> list[str]:
    game, decoy = sitting.game, sitting.decoy
    card = [f"The top card shows {decoy}, but its other side is played."] if decoy else []
    return [f"{game.players[game.starter].name} starts round {len(game.losers) + 1}.", *card]


def still_open(round_: Round, title: str = "Still open") -> Section:
    lines = [f"{letter}: {', '.join(words)}" for letter, words in missed(round_).items()]
    return Section(title, lines or ["No well-known answer was left."], by_letter=bool(lines))


def game_summary(match: Match) -> list[Section]:
    game, standings = match.game, []
    for seat in game.standings:
        seconds = [said.seconds for said in match.said if said.seat == seat]
        pace = f", {sum(seconds) / len(seconds):.1f} s each" if seconds else ""
        lost = counted(game.losses(seat), "round")
        standings.append(
            f"{label(game.players[seat])}: {lost} lost, {counted(len(seconds), 'word')}{pace}"
        )
    sections = [Section("Standings", standings)]
    # The people's moments are the ones worth telling.
    said = [word for word in match.said if word.seat in game.people] or match.said
    if not said:
        return sections
    names = [player.name for player in game.players]
    quick, close = min(said, key=lambda w: w.seconds), min(said, key=lambda w: w.to_spare)
    spare = f"{close.word}, by {names[close.seat]} with {close.to_spare:.1f} s left"
    sections += [
        Section("Quickest", [f"{quick.word}, by {names[quick.seat]} in {quick.seconds:.1f} s"]),
        Section("Closest", [spare]),
    ]
    if not game.settings.spoken:
        by_whom = {word.word: names[word.seat] for word in said}
        rare = str(rarest(by_whom, ENGLISH))
        sections.append(Section("Rarest", [f"{rare}, by {by_whom[rare]}"]))
    return sections


def best_line(sitting: PracticeSitting) -> str:
    round_, best = sitting.round, sitting.best
    stands = "" if best is None else f" Your best is {best}."
    if not round_.drill.standard:
        return f"Bests count only at standard settings.{stands}"
    if not round_.counts_for_best:
        return f"A round with a self-awarded word sets no best.{stands}"
    if best is None:
        return "Your first score here, and so your best."
    if round_.score > best:
        return f"A new personal best! It was {best}."
    return "You equalled your best." if round_.score == best else stands.strip()


def practice_recap(sitting: PracticeSitting) -> list[Section]:
    round_ = sitting.round
    scoring = round_.scoring_words

    def timed(word: Attempt) -> str:
        note = ", self-awarded" if word.awarded else "" if word in scoring else ", hinted"
        return f"{word.word} ({word.seconds:.1f}s{note})"

    own = [word.word for word in scoring if not word.awarded]
    refused = (attempt for attempt in round_.attempts if not attempt.counts)
    rare = rarest(own, round_.deal.vocabulary.language)
    sections = [
        Section("Share", sitting.share() if round_.drill.mode.is_daily else []),
        Section("Words", _listed([timed(word) for word in round_.words])),
        Section("Refused", [refusal(attempt) for attempt in refused]),
        Section("Rarest", [rare] if rare else []),
        Section("New to you", _listed([w for w in own if w not in sitting.named_before])),
        Section("Back again", _listed([w for w in round_.bring_back if w in own])),
        still_open(round_, "Missed"),
    ]
    return [section for section in sections if section.lines]


def _listed(words: Sequence[str]) -> list[str]:
    return [", ".join(words)] if words else []
