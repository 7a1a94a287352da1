"""Doubts about entries in a language that has a dictionary but no tagger."""

from collections.abc import Iterator

from wordcheck.languages import Language
from wordcheck.packs.members import Member

_IF_MEANT = 'if it is meant, end the line with " !"'
_SHORTEST, _LONGEST = 5, 30
_COMMON_ZIPF = 2.5


def stray_words(members: list[Member], language: Language) -> Iterator[tuple[int, str, str]]:
    """Words of a neighbouring language, and misspellings. Names are left alone."""
    for member in members:
        spellings = [each for each in member.spellings if each.text.islower()]
        for word in (word for each in spellings for word in each.words):
            if language.look_up(word):
                continue
            if meant := _same_sound(word, language):
                message = f'"{word}" may be a misspelling of "{meant}"; {_IF_MEANT}'
                yield member.number, "misspelling", message
            elif known := language.translations([word]):
                message = f'"{word}" is another language\'s word for "{" ".join(known[0])}"'
                yield member.number, "foreign", f"{message}; {_IF_MEANT}"


def _same_sound(word: str, language: Language) -> str | None:
    """A much commoner word that differs by one letter, and sounds the same."""
    if not _SHORTEST <= len(word) <= _LONGEST:
        return None
    near = [
        word[:at] + letter + word[at + skip :]
        for at in range(len(word) + 1)
        for letter in ("", *language.alphabet)
        for skip in (0, 1)
    ]
    sound, *sounds = language.sounds([word, *near])
    alike = (each for each, heard in zip(near, sounds, strict=True) if heard == sound)
    best = max(filter(language.is_everyday, alike), key=language.zipf, default=None)
    least = max(_COMMON_ZIPF, language.zipf(word) + 1)
    return best if best and language.zipf(best) >= least else None
