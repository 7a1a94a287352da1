"""From Ukrainian text, however it was typed, to its words."""

import re

from wordcheck.languages.folding import fold, without_accents, words_in
from wordcheck.languages.ukrainian.numbers import spoken

_PLAIN = re.compile(r"[а-яіїєґ]+(?: [а-яіїєґ]+)*")
_CYRILLIC = re.compile(r"[а-яіїєґ]")
# A stress mark composes with these few letters, where elsewhere it stands apart and is dropped.
_STRESSED = str.maketrans("ѐѝѓќ", "еигк")
# Text is in lower case by now, so b, h, m and t stand for the capitals that look like В, Н, М, Т.
_LOOK_ALIKES = str.maketrans("abcehikmoptxyïáéíóýàèìòı", "авсенікмортхуїаеіоуаеіоі")
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")
_OTHER_APOSTROPHE = re.compile(r'(?<=[бвгдзкмнпрфх])["*”“″‛ʹʽˈ](?=[яюєї])')
_NUMBER = re.compile(r"[0-9]+")
_QWERTY_KEYS = str.maketrans(
    "qwertyuiop[]asdfghjkl;'zxcvbnm,.\\{}:\"<>|`~", "йцукенгшщзхїфівапролджєячсмитьбюґхїжєбюґ''"
)
_RUSSIAN_KEYS = str.maketrans("ыэъё", "ієї'")


def fold_ukrainian(text: str) -> str:
    text = _WORD.sub(_in_one_alphabet, fold(text).translate(_STRESSED))
    return _OTHER_APOSTROPHE.sub("'", without_accents(text))


def _in_one_alphabet(word: re.Match[str]) -> str:
    """A Cyrillic word without its Latin look-alikes. A word with other Latin letters is left."""
    mended = word[0].translate(_LOOK_ALIKES)
    return mended if _CYRILLIC.search(word[0]) and not re.search("[a-z]", mended) else word[0]


def split(text: str) -> list[str]:
    if _PLAIN.fullmatch(lower := text.lower()):
        return lower.split()
    return words_in(_NUMBER.sub(lambda number: f" {spoken(number[0])} ", fold_ukrainian(text)))


def with_cyrillic_i(letters: str) -> str:
    """Among Cyrillic cards, a Latin I was typed for want of the Ukrainian one."""
    letters = fold(letters)
    return letters.replace("i", "і") if _CYRILLIC.search(letters) else letters


def on_the_right_keyboard(text: str) -> list[str]:
    """What the same keys give in the Ukrainian layout, and what all-Latin look-alikes spell."""
    text = text.lower()
    if _CYRILLIC.search(text):
        texts = [text.translate(_RUSSIAN_KEYS)]
    else:
        texts = [text.translate(_QWERTY_KEYS), text.translate(_LOOK_ALIKES)]
    return [each for each in texts if each != text]
