"""The verdict on a recording. A guess is neither accepted nor refused."""

from collections.abc import Sequence

from wordcheck import Reason, Spelling, Verdict
from wordcheck.judging import judge
from wordcheck.messages import Message
from wordcheck.packs.category import Category
from wordrush.listening.hearing import Certainty, Hearing


def verdict_on(hearing: Hearing, category: Category, letters: str, said: Sequence[str]) -> Verdict:
    text = hearing.text
    if hearing.certainty is Certainty.NOTHING:
        message = Message("No word was heard.")
        return Verdict("", category.slug, False, Reason.EMPTY, None, None, str(message))
    if hearing.certainty is Certainty.GUESS:
        message = Message("It sounded like “{text}”, but that is only a guess.", text=text)
        letter = category.language.first_letter(text)
        reason = Reason.NOT_IN_CATEGORY
        return Verdict(text, category.slug, False, reason, None, letter, str(message), unsure=True)
    # Nobody typed it, so there is no typo to forgive.
    return judge(text, category, letters, said, Spelling.EXACT).verdict
