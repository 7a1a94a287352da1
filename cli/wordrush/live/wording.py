"""The sentences of a round: verdicts, warnings, hints and players' labels."""

from collections.abc import Sequence

from wordcheck import Reason
from wordcheck.messages import Message
from wordcheck.packs.cards import Card
from wordcheck.sentences import without_letter
from wordrush.rush.attempt import Attempt, Doubt, Status
from wordrush.rush.deal import Deal, Shortage, playable_cards
from wordrush.rush.hints import Hint
from wordrush.rush.settings import BotLevel, Player
from wordrush.rush.vocabulary import Vocabulary

PAWN_SPACES = (Message("Start"), Message("blue"), Message("red"), Message("black"))
LEVELS = {
    BotLevel.EASY: Message("easy"),
    BotLevel.MEDIUM: Message("medium"),
    BotLevel.HARD: Message("hard"),
}
UNSURE_BUT = {
    Doubt.REFUSED_BY_SETTING: Message("Unsure words are refused here."),
    Doubt.REFUSED_AFTER_STRIKE: Message("After a strike, unsure words are refused this round."),
    Doubt.REFUSED_IN_DAILY: Message("The daily takes only listed words."),
}
# With more cards than this, each one's pack is told only as it is dealt.
MOST_CARDS_TOLD = 3


def label(player: Player) -> Message | str:
    shown: Message | str = player.name
    if player.bot:
        shown = Message("{name} ({level})", name=shown, level=LEVELS[player.bot])
    if player.handicap != 1:
        shown = Message("{name} ×{handicap:g}", name=shown, handicap=player.handicap)
    return shown


def count_of_words(count: int) -> Message:
    return Message("{count:,} word", "{count:,} words", count=count)


def scope(category: Vocabulary) -> Message | str:
    if category.table_judges and not category.scope:
        return Message("The table judges: a word stands unless someone disputes it.")
    return category.scope


def cards_found(cards: Sequence[Card]) -> Message | str:
    """Which pack each typed card is played with."""
    with_pack = sum(card.taken is not None for card in cards)
    if len(cards) > MOST_CARDS_TOLD:
        return Message(
            "Of {cards:,} cards, {with_pack:,} found a pack, and the table judges {without:,}.",
            cards=len(cards),
            with_pack=with_pack,
            without=len(cards) - with_pack,
        )
    # A weak match has been asked about by now, so it isn't offered again.
    return joined([card._replace(offered=[]).message for card in cards])


def joined(sentences: Sequence[Message | str]) -> Message | str:
    first, *rest = [sentence for sentence in sentences if sentence] or [""]
    return Message("{first} {rest}", first=first, rest=joined(rest)) if rest else first


def verdict(attempt: Attempt, deal: Deal, *, hide_board: bool = False) -> Message:
    """Why an answer counts or doesn't."""
    if attempt.is_final:
        return _after_vote(attempt)
    if attempt.judgement is None:
        return _spoken(attempt, deal)
    if hide_board and attempt.reason is Reason.WRONG_LETTER:
        return not_free(attempt.text, attempt.letter)
    why = attempt.judgement.message
    if attempt.doubt in UNSURE_BUT:
        return Message("{first} {rest}", first=why, rest=UNSURE_BUT[attempt.doubt])
    if attempt.status is Status.UNSURE and not deal.vocabulary.table_judges:
        return Message("{why} It stands unless disputed.", why=why)
    return why if deal.letters else without_letter(why)


def not_free(text: str, letter: str | None) -> Message:
    """For when the board is hidden, since the referee's own sentence lists the free letters."""
    return Message("“{text}” counts under {letter}, which was not free.", text=text, letter=letter)


def _after_vote(attempt: Attempt) -> Message:
    earlier, text = attempt.same_as, attempt.text
    if attempt.meant:
        facts = {"text": text, "word": attempt.meant, "letter": attempt.letter}
        return Message("“{text}” counts as {word}, for {letter}.", **facts)
    if attempt.doubt is Doubt.ON_HONOUR and attempt.counts:
        return Message("“{text}” counts, on your honour.", text=text)
    if attempt.doubt is Doubt.ON_HONOUR and attempt.status is Status.REJECTED:
        return Message("“{text}” is taken back.", text=text)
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
    heard = attempt.heard
    if heard.flag:
        why = {"text": heard.text, "why": heard.flag}
        return Message("Heard “{text}”. {why} It stands unless disputed.", **why)
    if heard.word:
        return Message("Heard “{word}”.", word=heard.word)
    if heard.text:
        guess = {"letter": attempt.letter, "text": heard.text}
        return Message("A word with {letter}. It sounded like “{text}”.", **guess)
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
    if given.is_meaning:
        return Message("Hint: it means “{meaning}”.", meaning=given.shown)
    if given.revealed:
        return Message("Hint: it is “{word}”, which now doesn't score.", word=given.shown)
    return Message(
        "Hint: {start} ({count} letter).",
        "Hint: {start} ({count} letters).",
        start=given.shown,
        count=given.letters,
    )
