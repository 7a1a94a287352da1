"""Ukrainian as it is heard, so that a word spelt by ear comes out like the word meant."""

import re

from wordcheck.languages.folding import without_doubles
from wordcheck.languages.typing_habits import QWERTY, UKRAINIAN_KEYBOARD, TypingHabits

HABITS = TypingHabits(
    vowels="аеєиіїоуюяыэёaeiouy",
    keyboards=(UKRAINIAN_KEYBOARD, QWERTY),
    alike="гґ гх ґк гк бп дт зс жш шщ чщ чш цс цч вф ву мн лр йі йї йи ьй ьъ фх",
    onsets="аоиу гхк зс",
)

_CLUSTERS = {"ться": "ца", "тся": "ца", "тьс": "ц", "тс": "ц", "дц": "ц", "тч": "ч", "хв": "ф"}
_CLUSTER = re.compile("|".join(_CLUSTERS))
# Unstressed е and и sound alike, and a writer with Russian habits mixes both up with і.
_LETTERS = str.maketrans(
    dict.fromkeys("еєіїыэ", "и") | {"ґ": "г", "я": "а", "ю": "у", "ё": "о", "щ": "шч"}
)
# A soft sign is no sound, and й before a vowel is often written as part of that vowel.
_UNHEARD = re.compile(r"(?<=.)[ьъ]|й(?=[аиоу])|(?<=с)т(?=[нлс])|(?<=[зж])д(?=н)")
_VOICELESS = str.maketrans("бдзжг", "птсшх")
_DEVOICED = re.compile(r"[бдзжг](?=[птксшчцхф]|$)", re.MULTILINE)
_UNSAYABLE = re.compile(r"^[ьъы]|[аеєиіїоуюяйь]ь|[бвгджзклмнпрстфхцчшщ]й$|ы|(.)\1\1")


def sounds_of(keys: list[str]) -> list[str]:
    text = _CLUSTER.sub(lambda cluster: _CLUSTERS[cluster[0]], "\n".join(keys))
    text = _UNHEARD.sub("", text.translate(_LETTERS))
    text = _DEVOICED.sub(lambda voiced: voiced[0].translate(_VOICELESS), text)
    return without_doubles(text.replace("й", "и")).split("\n") if keys else []


def is_unsayable(key: str) -> bool:
    return bool(_UNSAYABLE.search(key))
