"""The rows of each language's roles.tsv: what the shipped packs know each name and phrase as.

A verdict reads one pack. This table lets it know that "Tom Hanks" is an actor, and so no unknown
athlete, without opening the others.
"""

from collections import defaultdict
from collections.abc import Iterator

from wordcheck.languages import Role, language_for
from wordcheck.languages.lexicon_files import word_list
from wordcheck.packs.format import Pack
from wordcheck.packs.shelf import Shelf

WHOLE_PACKS = {
    "boys-names": Role.FIRST_NAME,
    "girls-names": Role.FIRST_NAME,
    "first-names": Role.FIRST_NAME,
    "surnames": Role.SURNAME,
    "countries": Role.REGION,
    "european-countries": Role.REGION,
    "african-countries": Role.REGION,
    "asian-countries": Role.REGION,
    "us-states": Role.REGION,
}
# Being famous says nothing of what for, so these packs rule nobody out of another.
OF_EVERY_FIELD = {"celebrities", "historical-figures"}


def roles_in(pack: Pack) -> Iterator[tuple[list[str], Role]]:
    language = pack.language
    twin = pack.slug.removeprefix(f"{language.code}-")
    keys = {language.word_key(text) for line in pack.entries for text in line.spellings}
    for line in pack.entries:
        for text in line.spellings:
            words = language.split(text)
            if twin in WHOLE_PACKS:
                yield words, WHOLE_PACKS[twin]
            elif len(words) == 1 or pack.kind in ("titles", "places") or "open" in pack.tags:
                continue
            elif pack.kind == "people":
                if twin not in OF_EVERY_FIELD:
                    yield words, Role.PERSON
                if words[-1] in map(language.word_key, line.spellings):
                    yield words[-1:], Role.SURNAME
            elif text.split()[-1][0].isupper():
                yield words, Role.OTHER_NAME
            elif language.describing_run(words[:1]) and words[-1] in keys:
                # Meats has streaky bacon and bacon. A red frog, among sweets, is no kind of frog.
                yield words, Role.KIND


def table(code: str) -> str:
    language = language_for(code)
    roles = defaultdict[str, Role](lambda: Role(0))
    for key in word_list(f"{code}/special-cases.txt", "regions"):
        roles[key] |= Role.REGION
    for pack in Shelf().packs()[0]:
        for words, role in roles_in(pack) if pack.language is language else ():
            for key in language.keys(words):
                roles[key] |= role
    return "".join(sorted(f"{key}\t{role.value}\n" for key, role in roles.items()))
