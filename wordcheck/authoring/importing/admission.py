"""What a new pack must hold to before it is saved. A pack that is stored is never asked again."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from wordcheck.authoring.importing.cleaning import with_fields
from wordcheck.errors import InputError
from wordcheck.inputs import Report, quoted
from wordcheck.languages import ENGLISH, Language
from wordcheck.packs.format import EntryLine, Pack
from wordcheck.packs.meanings import with_borrowed
from wordcheck.packs.shelf import Shelf, shipped_path

MOST_IN_A_FIELD = 500
MOST_SPELLINGS = 100
MOST_WORDS = 40
MOST_SHARING = 1000
MOST_FULL_STOPS = 1000


def refuse_slow_toml(text: str, name: str) -> None:
    """A key such as a.b.c takes the TOML parser time and memory by the square of its parts."""
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") > MOST_FULL_STOPS:
            raise InputError(
                f"{name}, line {number}: over the limit of {MOST_FULL_STOPS:,} full stops "
                "on a line. Write one entry a line."
            )


def refuse_long_fields(fields: Mapping[str, Any], name: str) -> None:
    for field, value in fields.items():
        if isinstance(value, list) and field != "refuse" and len(value) > MOST_IN_A_FIELD:
            raise InputError(
                f"{name}: `{field}` is over the limit of {MOST_IN_A_FIELD} items. Shorten it."
            )


def refuse_slow_lines(lines: Sequence[EntryLine], language: Language, name: str) -> None:
    """Indexing takes time by the square of each of these counts."""
    sharing: Counter[str] = Counter()
    for line in lines:
        limit = ""
        if len(line.spellings) > MOST_SPELLINGS:
            limit = f"{MOST_SPELLINGS} spellings for an entry"
        for text in [] if limit else line.spellings:
            if len(text) > 2 * MOST_WORDS and len(language.split(text)) > MOST_WORDS:
                limit = f"{MOST_WORDS} words in an entry"
            elif len(line.spellings) > 1:
                sharing[key := language.word_key(text)] += 1
                if sharing[key] > MOST_SHARING:
                    limit = f"{MOST_SHARING:,} entries that share the spelling {quoted(text)}"
        if limit:
            raise InputError(f"{name}, line {line.number}: over the limit of {limit}. Mend that.")


def admitted(pack: Pack, shelf: Shelf, report: Report) -> Pack:
    """`pack` without the claims that it can't keep: another pack's name, or a children's tag."""
    for slug in pack.borrows_from:
        if not (shipped_path(slug).exists() if slug == pack.slug else shelf.path(slug)):
            raise InputError(
                f"It includes a pack {quoted(slug)} that you lack. Install that first."
            )

    def holder(name: str) -> str | None:
        slug = shelf.names.exact(name) or shelf.names.reworded(name)
        return slug if slug != pack.slug else None

    changes: dict[str, list[str]] = {}
    if taken := {name: other for name in pack.names if (other := holder(name))}:
        changes["names"] = [name for name in pack.names if name not in taken]
        for name, slug in taken.items():
            report.note(f"Left out its other name {quoted(name)}, which finds {slug}.")
    for name in (pack.title, pack.slug):
        if (other := holder(name)) and not (name == pack.title and shelf.path(name.lower())):
            report.note(
                f"{quoted(name)} will find this pack rather than {other}, which keeps its slug."
            )
            break
    tags = [tag for tag in pack.tags if tag.casefold() != "children"]
    if tags != pack.tags and any(_crude_texts(pack, shelf)):
        changes["tags"] = tags
        report.note("Took off its `children` tag, because it holds crude words.")
    return with_fields(pack, changes)


def _crude_texts(top: Pack, shelf: Shelf) -> Iterator[str]:
    for pack in with_borrowed(shelf, top):
        if "adult" in pack.tags:
            yield pack.slug
        # A shipped pack for children has only innocent senses of such words, as in "blue tit".
        if pack.shipped and "children" in pack.tags:
            continue
        lines = (*pack.entries, *pack.arguable, *pack.meanings)
        texts = (text for line in lines for text in (*line.spellings, line.meaning))
        for text in (pack.title, pack.scope, *texts):
            # The pack's own word for its language is no proof that it holds no English.
            if any(language.is_crude(text) for language in {pack.language, ENGLISH}):
                yield text
