"""A user's differences to a pack: words to accept and words to refuse.

A remembered ruling is one such line. They name entries by text, so they outlive an upgrade.
"""

from collections.abc import Sequence
from pathlib import Path

from wordcheck.errors import InputError
from wordcheck.normalise import word_key
from wordcheck.packs.format import FORMAT, Document, Line, is_slug, read_file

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
        super().__init__(path, data, {"accept": str, "refuse": str})
        self.accept = list(self.lines("accept"))
        self.refuse = list(self.lines("refuse"))


def differences_path(home: Path, slug: str) -> Path:
    if not is_slug(slug):
        raise InputError(f'"{slug}" is no slug. Use small letters, digits and hyphens.')
    return home / "differences" / f"{slug}.toml"


def read_differences(home: Path, slug: str) -> Differences:
    path = differences_path(home, slug)
    return Differences(path, read_file(path)) if path.exists() else Differences(path)


def change_differences(
    home: Path,
    slug: str,
    *,
    accept: Sequence[Line] = (),
    refuse: Sequence[Line] = (),
    undo: Sequence[str] = (),
    language: str = "en",
) -> None:
    """Add lines, each replacing whatever was ruled on its word; `undo` only takes rulings away."""
    from wordcheck.packs.writing import changing, with_lines, write_atomically

    words = [*undo, *(spelling for line in (*accept, *refuse) for spelling in line.spellings)]
    keys = {word_key(word, language) for word in words}
    with changing(home):
        differences = read_differences(home, slug)
        for field, added in (("accept", accept), ("refuse", refuse)):
            outdated = {
                line.number
                for line in differences.lines(field)
                if any(word_key(spelling, language) in keys for spelling in line.spellings)
            }
            text = with_lines(differences, field, outdated, list(added))
            differences = Differences(differences.path, text.encode())
        write_atomically(differences.path, differences.text.encode())


def remember(home: Path, slug: str, word: str, accept: bool, language: str = "en") -> None:
    """Keep the table's ruling on `word` for later games."""
    from wordcheck.packs.writing import as_spelling

    lines = [Line((as_spelling(word),))]
    if accept:
        change_differences(home, slug, accept=lines, language=language)
    else:
        change_differences(home, slug, refuse=lines, language=language)
