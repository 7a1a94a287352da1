"""Keeping the words that stood on a card with no pack, so that a deck grows by playing."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from wordcheck.authoring import Contents, PackRequest, editing, safe_text, slug_for
from wordcheck.inputs import Report
from wordcheck.packs.category import TABLE_JUDGED
from wordcheck.packs.format import EntryLine
from wordcheck.packs.shelf import Shelf
from wordcheck.packs.writing import as_spelling, changing
from wordrush.rush.vocabulary import Vocabulary

# A slug has at most 60 characters, and may need a number to tell it from another.
LONGEST_STEM = 55


def keep_words(home: Path, category: Vocabulary, words: Sequence[str]) -> str:
    """Add `words` to the card's pack, which is made if there is none. Returns its slug."""
    lines = [EntryLine((as_spelling(word),), well_known=True) for word in words]
    with changing(home):
        shelf = Shelf(home)
        # Another window may have made the pack since this card was dealt.
        found = None if category.slug else shelf.card(category.title).taken
        if slug := category.slug or (found and found.slug):
            editing.add(home, slug, lines, True, Report())
            return slug
        slug = _free_slug(shelf, category.title)
        title, language = safe_text(category.title), category.language.code
        request = PackRequest(editing.own_path(home, slug), title, language)
        editing.save(home, [request.pack(Contents({"tags": [TABLE_JUDGED]}, lines))])
        return slug


def _free_slug(shelf: Shelf, wording: str) -> str:
    stem = slug_for(slug_for(wording)[:LONGEST_STEM]) or "card"
    slugs = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(slug for slug in slugs if shelf.path(slug) is None)
