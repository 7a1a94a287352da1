"""A user's differences to a pack: words to accept and words to refuse.

A remembered ruling is one such line. They name entries by text, so they outlive an upgrade.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path

from wordcheck.errors import InputError
from wordcheck.languages import ENGLISH, Answer, Language
from wordcheck.packs.format import FORMAT, Document, EntryLine, is_slug, read_file

DIFFERENCES = "differences"
"""The folder, in the user's own."""
_EMPTY = f"""\
# Your differences to this pack, one word a line. They are kept when wordrush is upgraded.
format = {FORMAT}

accept = '''
'''

refuse = '''
'''
""".encode()


class Differences(Document):
    def __init__(self, path: Path, data: bytes = _EMPTY) -> None:
        super().__init__(path, data, dict.fromkeys(("accept", "refuse", "meant", "meanings"), str))
        self.accept = list(self.lines("accept"))
        self.refuse = list(self.lines("refuse"))
        self.meant = list(self.lines("meant"))
        """Each line is an entry, then misspellings that a table took for it."""

    def rulings(self) -> list[tuple[str, EntryLine]]:
        """Every line that changes a verdict, with its field."""
        fields = {"accept": self.accept, "refuse": self.refuse, "meant": self.meant}
        return [(field, line) for field, lines in fields.items() for line in lines]


class Words:
    """Some words, to be found among rulings in any case, spacing or number."""

    def __init__(self, texts: Iterable[str], language: Language) -> None:
        self._language = language
        self._keys = {key for text in texts for key in self._keys_of(text)}

    def name(self, line: EntryLine) -> bool:
        return self.any_of(line.spellings)

    def any_of(self, texts: Iterable[str]) -> bool:
        return any(not self._keys.isdisjoint(self._keys_of(text)) for text in texts)

    def _keys_of(self, text: str) -> list[str]:
        phrase = Answer(text, self._language)
        # Andreas is not two of Andrea, but someone who types "Cats" does mean cats.
        ordinary = text.islower() or all(map(self._language.is_everyday, phrase.words))
        return phrase.keys + phrase.singular_keys if ordinary else phrase.keys


def differences_path(home: Path, slug: str) -> Path:
    if not is_slug(slug):
        raise InputError(f'"{slug}" is no slug. Use small letters, digits and hyphens.')
    return home / DIFFERENCES / f"{slug}.toml"


def read_differences(home: Path, slug: str) -> Differences:
    path = differences_path(home, slug)
    return Differences(path, read_file(path)) if path.exists() else Differences(path)


def changed_slugs(home: Path) -> list[str]:
    """The packs that have a file of differences, whether or not they still exist."""
    return sorted(path.stem for path in (home / DIFFERENCES).glob("*.toml") if is_slug(path.stem))


def change_differences(
    home: Path,
    slug: str,
    *,
    accept: Sequence[EntryLine] = (),
    refuse: Sequence[EntryLine] = (),
    meant: Sequence[EntryLine] = (),
    undo: Sequence[str] = (),
    language: Language = ENGLISH,
) -> None:
    """Add lines, each replacing whatever was ruled on its word; `undo` only takes rulings away."""
    from wordcheck.files import write_atomically
    from wordcheck.packs.writing import changing, with_lines, with_meanings

    texts = [*undo, *(spelling for line in (*accept, *refuse) for spelling in line.spellings)]
    words = Words([*texts, *(text for line in meant for text in line.spellings[1:])], language)
    with changing(home):
        differences = before = read_differences(home, slug)
        for field, added in (("accept", accept), ("refuse", refuse), ("meant", meant)):
            # A line under `meant` is a ruling on its misspellings, and none on its entry.
            first = 1 if field == "meant" else 0
            lines = differences.lines(field)
            outdated = {each.number for each in lines if words.any_of(each.spellings[first:])}
            if outdated or added:
                text = with_lines(differences, field, outdated, list(added))
                differences = Differences(differences.path, text.encode())
        # A meaning outlasts a new ruling on its word, and goes only when the word is undone.
        undone = Words(undo, language)
        gone = {text for line in before.accept if undone.name(line) for text in line.spellings}
        if (text := with_meanings(differences, gone, accept)) != differences.text:
            differences = Differences(differences.path, text.encode())
        if differences is not before:
            write_atomically(differences.path, differences.text.encode())


def remember(home: Path, slug: str, word: str, accept: bool, language: Language = ENGLISH) -> None:
    """Keep the table's ruling on `word` for later games."""
    from wordcheck.packs.writing import as_spelling

    lines = [EntryLine((as_spelling(word),))]
    if accept:
        change_differences(home, slug, accept=lines, language=language)
    else:
        change_differences(home, slug, refuse=lines, language=language)


def remember_meant(
    home: Path, slug: str, word: str, entry: str, language: Language = ENGLISH
) -> None:
    """Keep the table's ruling that `word` is a misspelling of `entry`."""
    from wordcheck.packs.writing import as_spelling

    line = EntryLine((as_spelling(entry), as_spelling(word)))
    change_differences(home, slug, meant=[line], language=language)
