"""The sentence that goes with each verdict, in a player's words."""

from collections.abc import Sequence

from wordcheck.languages import Language
from wordcheck.matching import Ground
from wordcheck.messages import Message, any_of
from wordcheck.packs.format import MAX_ANSWER
from wordcheck.text import printable

EMPTY = Message("There is no word in that answer.")
TOO_LONG = Message("That is too long: an answer has at most {most} characters.", most=MAX_ANSWER)
SEVERAL = Message("One answer at a time.")
GIBBERISH = Message("That doesn't look like a word.")
_GROUNDS = {
    Ground.ARGUABLE: Message('Tables argue over "{answer}" for {title}.'),
    Ground.COMPOUND: Message('"{answer}" is not on the list, but {like} is.'),
    Ground.KNOWN_KIND: Message('"{answer}" is not on the list, but is a known kind of {like}.'),
    Ground.FULL_NAME: Message('"{answer}" is not on the list, but looks like a real name.'),
    Ground.TOWN: Message('"{answer}" is not on the list, but there is a town called {like}.'),
    Ground.NOUN_TREE: Message(
        '"{answer}" is not on the list, but the dictionary links it to {like}.'
    ),
    Ground.MODEL: Message('"{answer}" is not on the list, but may be made by {like}.'),
    Ground.TITLE: Message('"{answer}" is not on the list, but could be a real title.'),
    Ground.CLIPPED: Message('"{answer}" may be short for {like}.'),
    Ground.NEAR_MISS: Message('"{answer}" may be a misspelling of {like}.'),
    Ground.FOREIGN: Message('"{answer}" looks like another language. The word is {like}.'),
    Ground.NO_PACK: Message('The table judges "{answer}".'),
}
_COUNTS_UNDER = Message("{entry} counts, under {letter}.")


def _opening(text: str) -> str:
    """`text` at the start of a sentence. A name such as iPad keeps its small letter."""
    return printable(text if text[1:2].isupper() else text[:1].upper() + text[1:])


def _closing(text: str) -> str:
    """`text` at the end of a sentence, where its own full stop would make two."""
    return printable(text.strip()).removesuffix(".")


def accepted(answer: str, spelling: str, letter: str) -> Message:
    if answer.strip().casefold() == spelling.casefold():
        return Message(_COUNTS_UNDER.template, entry=_opening(spelling), letter=letter)
    return Message("Read as {entry}.", entry=_closing(spelling))


def without_letter(verdict: Message) -> Message:
    """For a round with no letters, in which "under C" would mean nothing to a player."""
    if verdict.template == _COUNTS_UNDER.template:
        return Message("{entry} counts.", entry=verdict.arguments["entry"])
    return verdict


def spelt_right(spelling: str) -> Message:
    return Message("Yes! It is spelt {entry}.", entry=_closing(spelling))


def unsure(answer: str, ground: Ground, like: str, title: str) -> Message:
    words = {"answer": printable(answer.strip()), "like": _closing(like), "title": printable(title)}
    if ground is Ground.NO_PACK and like:
        return Message('The table judges "{answer}". "{like}" may only describe.', **words)
    return Message(_GROUNDS[ground].template, **words)


def not_in_category(answer: str, title: str) -> Message:
    return Message(
        '"{answer}" is not on the list for {title}.',
        answer=printable(answer.strip()),
        title=printable(title),
    )


def known_otherwise(answer: str, title: str) -> Message:
    return Message(
        '"{answer}" is known for something else, and is not on the list for {title}.',
        answer=printable(answer.strip()),
        title=printable(title),
    )


def own_name(title: str) -> Message:
    return Message(
        "{title} is the category itself, so name one of its members.", title=printable(title)
    )


def described(describers: str, entry: str, language: Language) -> Message:
    words = _opening(describers)
    last = language.look_up(language.split(entry)[-1])
    if entry[0].isupper() or (last and last.classes[0] in "ar"):
        return Message("{words} only describes {entry}.", words=words, entry=_closing(entry))
    return Message("{words} only describes the {entry}.", words=words, entry=printable(entry))


def wrong_letter(spelling: str, letter: str, free: Sequence[str], typo: bool) -> Message:
    letters = {"letter": letter, "free": any_of(free)}
    if typo:
        return Message(
            "Read as {entry}, which counts under {letter}, not {free}.",
            entry=printable(spelling),
            **letters,
        )
    return Message(
        "{entry} counts under {letter}, not {free}.", entry=_opening(spelling), **letters
    )


def repeat(earlier: str) -> Message:
    return Message("Already said, as {earlier}.", earlier=_closing(earlier))
