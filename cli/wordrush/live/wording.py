"""The sentences of a round: verdicts, warnings, hints and players' labels."""

from wordcheck import Reason
from wordcheck.messages import Message
from wordrush.rush.attempt import Attempt, Status
from wordrush.rush.deal import Deal, Shortage, playable_cards
from wordrush.rush.practice import Hint
from wordrush.rush.settings import BotLevel, Player

PAWN_SPACES = (Message("Start"), Message("blue"), Message("red"), Message("black"))
LEVELS = {
    BotLevel.EASY: Message("easy"),
    BotLevel.MEDIUM: Message("medium"),
    BotLevel.HARD: Message("hard"),
}


def label(player: Player) -> Message | str:
    shown: Message | str = player.name
    if player.bot:
        shown = Message("{name} ({level})", name=shown, level=LEVELS[player.bot])
    if player.handicap != 1:
        shown = Message("{name} ×{handicap:g}", name=shown, handicap=player.handicap)
    return shown


def count_of_words(count: int) -> Message:
    return Message("{count:,} word", "{count:,} words", count=count)


def verdict(attempt: Attempt, deal: Deal, *, hide_board: bool = False) -> Message:
    """Why an answer counts or doesn't."""
    if attempt.is_final:
        return _after_vote(attempt)
    if attempt.judgement is None:
        return _spoken(attempt, deal)
    if hide_board and attempt.reason is Reason.WRONG_LETTER:
        # The referee's own sentence lists the free letters.
        return Message(
            "“{text}” counts under {letter}, which was not free.",
            text=attempt.text,
            letter=attempt.letter,
        )
    return attempt.judgement.message


def _after_vote(attempt: Attempt) -> Message:
    earlier, text = attempt.same_as, attempt.text
    if attempt.counts:
        return Message(
            "“{word}” counts for {letter}, by the vote.", word=attempt.word, letter=attempt.letter
        )
    if attempt.status is Status.STRUCK_OUT:
        if earlier:
            return Message("The table has ruled out “{text}”.", text=earlier.text)
        return Message("“{text}” is struck out, and the turn goes back.", text=text)
    if earlier:
        return Message("“{word}” has been said this round.", word=earlier.word)
    return Message("The refusal of “{text}” stands.", text=text)


def _spoken(attempt: Attempt, deal: Deal) -> Message:
    if attempt.counts:
        return Message("A word with {letter}.", letter=attempt.letter)
    if attempt.letter in deal.letters:
        return Message("{letter} is under the hourglass.", letter=attempt.letter)
    return Message("{letter} is not on the board.", letter=attempt.letter)


def warning(deal: Deal) -> Message | str:
    match deal.shortage:
        case Shortage.FEW_LETTERS:
            return Message(
                "The pack is too small for a fair deal: its answers cover only {count} letter.",
                "The pack is too small for a fair deal: its answers cover only {count} letters.",
                count=len(deal.vocabulary.known),
            )
        case Shortage.FEW_CARDS:
            return Message(
                "The pack is too small for a fair deal: known answers under {cards} of 9 cards.",
                cards=playable_cards(deal.vocabulary, deal.letters),
            )
        case Shortage.NO_ANSWERS:
            return Message("This pack has no well-known answer under these letters.")
        case None:
            return ""


def hint(given: Hint | None) -> Message:
    if given is None:
        return Message("No hint: no well-known answer is left under these letters.")
    if given.revealed:
        return Message("Hint: it is “{word}”, which now doesn't score.", word=given.shown)
    return Message(
        "Hint: {start} ({count} letter).",
        "Hint: {start} ({count} letters).",
        start=given.shown,
        count=given.letters,
    )
