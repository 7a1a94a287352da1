"""The parts of a view that games and practice share: the players, the board and recap sections."""

import math
from collections.abc import Iterable

from wordcheck.messages import Message
from wordrush.live import wording
from wordrush.live.view import AnswerView, PlayerView, RoundView, Section, Viewer
from wordrush.rush.attempt import Attempt, Status
from wordrush.rush.game import OUT
from wordrush.rush.record import missed
from wordrush.rush.round import Round
from wordrush.rush.settings import Player

# A recap quotes at most this many characters of a refused answer.
LONGEST_QUOTE = 40


def player_view(
    player: Player, losses: int, viewer: Viewer, *, sits_out: bool = False
) -> PlayerView:
    return {
        "name": player.name,
        "label": viewer.say(wording.label(player)),
        "bot": player.bot,
        "handicap": player.handicap,
        "spelling": player.spelling,
        "child": player.is_child,
        "sits_out": sits_out,
        "losses": losses,
        "space": viewer.say(wording.PAWN_SPACES[losses]),
        "out": losses == OUT,
    }


def round_view(round_: Round, viewer: Viewer, *, hide_board: bool) -> RoundView:
    deal, glass, category = round_.deal, round_.glass, round_.deal.vocabulary
    left, handover = glass.seconds_left(viewer.now), round_.handing_over(viewer.now)

    def answer_view(number: int, attempt: Attempt) -> AnswerView:
        return {
            "number": number,
            "seat": attempt.seat,
            "text": attempt.text,
            "word": attempt.word,
            "letter": attempt.letter,
            "status": attempt.status,
            "counts": attempt.counts,
            "unsure": attempt.status is Status.UNSURE,
            "heard": attempt.heard.text,
            "flagged": attempt.is_flagged,
            "reason": attempt.reason,
            "seconds": attempt.seconds,
            "message": viewer.say(wording.verdict(attempt, deal, hide_board=hide_board)),
        }

    return {
        "category": {
            "slug": category.slug,
            "title": category.title,
            "scope": viewer.say(wording.scope(category)),
            "language": category.language.code,
            "table_judges": category.table_judges,
        },
        "cards": len(deal.letters),
        "letters": None if hide_board else list(deal.letters),
        "free": None if hide_board else round_.free_letters,
        "covered": round_.covered,
        "turn": round_.turn,
        "glass": {
            "capacity": glass.capacity,
            "sand": glass.sand(viewer.now),
            "rate": glass.rate,
            "seconds_left": None if math.isinf(left) else left,
            "running": glass.since is not None and glass.rate > 0 and not handover,
            "handover": handover,
        },
        "answers": [answer_view(number, each) for number, each in enumerate(round_.attempts)],
        "said": [word.word for word in round_.words],
        "unsure": [word.word for word in round_.words if word.status is Status.UNSURE],
        "warning": viewer.say(wording.warning(deal)),
        "ending": round_.ending,
        "missed": missed(round_) if round_.ending and not hide_board else None,
    }


def section(name: str, title: Message, lines: Iterable[Message | str], viewer: Viewer) -> Section:
    said = [viewer.say(line) for line in lines]
    return {"name": name, "title": viewer.say(title), "lines": said, "by_letter": False}


def missed_section(round_: Round, title: Message, viewer: Viewer) -> Section:
    lines = [f"{letter}: {', '.join(words)}" for letter, words in missed(round_).items()]
    none_left = [Message("No well-known answer was left.")]
    if round_.deal.vocabulary.table_judges:
        none_left = []
    part = section("missed", title, lines or none_left, viewer)
    part["by_letter"] = bool(lines)
    return part


def meanings_section(round_: Round, viewer: Viewer) -> Section:
    """Those of the words that were missed, and then of those that were said."""
    meanings = round_.deal.vocabulary.meanings
    shown = [word for words in missed(round_).values() for word in words]
    shown += [word.word for word in round_.words]
    lines = (f"{word}: {meanings[word]}" for word in dict.fromkeys(shown) if word in meanings)
    return section("meanings", Message("Meanings"), lines, viewer)


def refused_section(round_: Round, refusals: Iterable[Attempt], viewer: Viewer) -> Section:
    """Each line says why, and begins with the answer unless the reason quotes it."""
    lines = []
    for attempt in refusals:
        why = viewer.say(wording.verdict(attempt, round_.deal))
        quoted = attempt.text.casefold() in why.casefold()
        lines.append(why if quoted else f"{attempt.text[:LONGEST_QUOTE]}: {why}")
    return section("refused", Message("Refused"), lines, viewer)
