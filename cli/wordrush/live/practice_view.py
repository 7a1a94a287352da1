"""The recap after a round of practice."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from wordcheck.messages import Message
from wordrush.live import list_view, wording
from wordrush.live.round_view import meanings_section, missed_section, refused_section, section
from wordrush.live.view import RecapView, Section, Viewer
from wordrush.rush.attempt import Attempt, Status
from wordrush.rush.meaning_drill import MeaningRound
from wordrush.rush.practice import Mode, SoloRound
from wordrush.rush.record import rarest
from wordrush.rush.round import Ending

TITLES = {
    Mode.PRACTICE: Message("Practice"),
    Mode.DAILY: Message("Daily"),
    Mode.DAILY_AGAIN: Message("Daily, again"),
    Mode.WEAK: Message("Weak spots"),
    Mode.MEANINGS: Message("Meanings"),
}
WHOLE_LIST = Message("Whole list")
ENDINGS = {
    Ending.SAND: Message("The sand ran out."),
    Ending.CONCEDED: Message("The round is over."),
    Ending.FINISHED: Message("No word is left."),
}
DAILY_AGAIN = Message("You have played today's daily. Only the first attempt counts.")
NO_HISTORY = Message("There is no history to learn from yet, so this is an ordinary deal.")


class Past(NamedTuple):
    """The player's history in this category, before this round."""

    best: int | None
    named: Collection[str]


def recap(round_: SoloRound, past: Past, share: Sequence[str], viewer: Viewer) -> RecapView:
    score, title = wording.count_of_words(round_.score), round_.deal.vocabulary.title
    why = ENDINGS[round_.ending or Ending.CONCEDED]
    headline = Message("{score} in {title}", score=score, title=title)
    if isinstance(round_, MeaningRound):
        score = headline = list_view.drill_headline(round_)
    return {
        "why": viewer.say(why),
        "headline": viewer.say(headline),
        "score": viewer.say(score),
        "best": " ".join(map(viewer.say, _best(round_, past.best))),
        "is_best": round_.counts_for_best and round_.score > (past.best or 0),
        "sections": [part for part in _sections(round_, past, share, viewer) if part["lines"]],
    }


def _best(round_: SoloRound, best: int | None) -> list[Message]:
    stands = [] if best is None else [Message("Your best is {best}.", best=best)]
    if not round_.drill.has_letters:
        return []
    if not round_.drill.standard:
        return [Message("Bests count only at standard settings."), *stands]
    if not round_.deal.vocabulary.slug:
        return [Message("A card with no pack is played on your honour, and sets no best.")]
    if not round_.counts_for_best:
        return [Message("A round with a self-awarded word sets no best."), *stands]
    if best is None:
        return [Message("Your first score here, and so your best.")]
    if round_.score > best:
        return [Message("A new personal best! It was {best}.", best=best)]
    return [Message("You equalled your best.")] if round_.score == best else stands


def _sections(round_: SoloRound, past: Past, share: Sequence[str], viewer: Viewer) -> list[Section]:
    if isinstance(round_, MeaningRound):
        return list_view.drill_sections(round_, viewer)
    scoring = round_.scoring_words
    own = [word.word for word in scoring if word.status is not Status.AWARDED]
    rare = rarest(dict.fromkeys(own, round_.deal.vocabulary.language))

    def timed(word: Attempt) -> Message:
        facts = {"word": word.word, "seconds": word.seconds}
        if word.status is Status.AWARDED:
            return Message("{word} ({seconds:.1f}s, self-awarded)", **facts)
        if word not in scoring:
            return Message("{word} ({seconds:.1f}s, hinted)", **facts)
        return Message("{word} ({seconds:.1f}s)", **facts)

    def listed(name: str, title: Message, words: Sequence[Message | str]) -> Section:
        return section(name, title, [", ".join(map(viewer.say, words))] if words else [], viewer)

    return [
        section("share", Message("Share"), share if round_.drill.mode.is_daily else [], viewer),
        listed("words", Message("Words"), [timed(word) for word in round_.words]),
        refused_section(round_, (each for each in round_.attempts if not each.counts), viewer),
        listed("rarest", Message("Rarest"), [rare] if rare else []),
        listed("new", Message("New to you"), [word for word in own if word not in past.named]),
        listed("back", Message("Back again"), [word for word in round_.bring_back if word in own]),
        missed_section(round_, Message("Missed"), viewer),
        meanings_section(round_, viewer),
    ]
