"""The offer to keep the words that stood in a round that the table judged."""

from collections.abc import Sequence

from wordcheck.messages import Message
from wordrush.live.view import KeepView, Viewer
from wordrush.rush.round import Round


def unlisted_words(round_: Round) -> list[str]:
    """The typed words that stood, and that the card's pack, if it has one, doesn't list."""
    category = round_.deal.vocabulary
    if not category.table_judges:
        return []
    unlisted = (word.text.strip() for word in round_.words if word.text and not word.entry)
    return [word for word in unlisted if not category.language.has_slur(word)]


def offer(round_: Round, words: Sequence[str], viewer: Viewer) -> KeepView | None:
    if not words:
        return None
    category = round_.deal.vocabulary
    facts = {"count": len(words), "title": category.title}
    prompt = Message(
        "Keep the word that stood as a pack, {title}?",
        "Keep the {count} words that stood as a pack, {title}?",
        **facts,
    )
    if category.slug:
        prompt = Message(
            "Add the new word to your pack {title}?",
            "Add the {count} new words to your pack {title}?",
            **facts,
        )
    return {"prompt": viewer.say(prompt), "words": list(words)}
