"""What a pack's entries mean, for recaps, hints and drills. No verdict depends on a meaning."""

import re

from wordcheck.languages import Language
from wordcheck.packs.category import Entry
from wordcheck.packs.format import Pack
from wordcheck.packs.shelf import Shelf

GAP = "…"


def meanings_of(shelf: Shelf, slug: str) -> dict[str, str]:
    """Each meaning under its entry's text, as `Entry.text` and a verdict's `entry` give it.

    This reads the pack's files, so call it once for a pack rather than once for a word.
    """
    written = [
        line
        for pack in with_borrowed(shelf, shelf.pack(slug))
        for document in (shelf.differences(pack.slug), pack)
        for line in document.meanings
    ]
    if not written:
        return {}
    category = shelf.by_slug(slug)
    meanings: dict[str, str] = {}
    for line in written:
        (word,) = line.spellings
        keys = category.language.entry_keys(category.language.split(word))
        found = (category.text(at) for key in keys for at in category.index.exact.get(key, ()))
        if text := word if category.entry(word) else next(found, None):
            meanings.setdefault(text, line.meaning)
    return meanings


def as_hint(meaning: str, entry: Entry, language: Language) -> str:
    """`meaning` with a gap wherever it gives the entry away. Empty if nothing else is left."""
    hidden = {form for text in entry.spellings for form in language.word_forms(text)}
    # Short words, such as the "of" in "bird of prey", give nothing away.
    hidden.update(word for word in language.split(entry.text) if len(word) > 3)

    def shown(word: re.Match[str]) -> str:
        return word[0] if hidden.isdisjoint(language.word_forms(word[0])) else GAP

    whole = rf"\b{re.escape(entry.text)}\b"
    hint = re.sub(r"\w+", shown, re.sub(whole, GAP, meaning, flags=re.IGNORECASE))
    return hint if any(map(str.isalnum, hint)) else ""


def with_borrowed(shelf: Shelf, pack: Pack) -> list[Pack]:
    """`pack`, then every pack that it takes entries from, the nearest first."""
    packs = [pack]
    for each in packs:
        included = (shelf.included(each, slug) for slug in each.borrows_from)
        packs += [other for other in included if other not in packs]
    return packs
