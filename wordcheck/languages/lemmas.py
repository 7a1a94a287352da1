"""Real words and their other forms in about fifty languages, by simplemma.

The library takes seconds to load a language, so each is read once into the user's cache.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from wordcheck.languages.frequencies import counted_words
from wordcheck.languages.lexicon_files import SortedTable, built_table, installed_stamp, lines_of

# Listed here, since asking the library would load it.
COVERED = frozenset(
    "ar ast bg ca cs cy da de el en enm eo es et fa fi fr ga gd gl grc gv hbs he hi hu hy id is "  # noqa: SIM905
    "it ka la lb lt lv mk ml ms nb nl nn pl pt ro ru se sk sl sq sv sw tl tr uk".split()
)
_FILED_UNDER = {"bs": "hbs", "hr": "hbs", "sr": "hbs", "no": "nb"}
# A dictionary has millions of forms. One that nobody writes is likelier to be a typo.
_EVERYDAY_ZIPF = 2.3
_WRITTEN_ZIPF = 1.3
_LONG_COUNT = 100_000
_MOST_FORMS = 12
_EVERYDAY, _RARE, _FORMS_OF = "e", "r", "#"


class Known(NamedTuple):
    everyday: bool
    lemmas: list[str]


@lru_cache(maxsize=4096)
def look_up(code: str, word: str) -> Known | None:
    standing, *lemmas = _row(code, word) or [""]
    return Known(standing == _EVERYDAY, lemmas or [word]) if standing else None


def forms_of(code: str, lemma: str) -> list[str]:
    """The likeliest other forms of a lemma that is no verb."""
    return _row(code, _FORMS_OF + lemma)


def _row(code: str, key: str) -> list[str]:
    code = _FILED_UNDER.get(code, code)
    return (_table(code).get(key) or b"").decode().split() if code in COVERED else []


@cache
def _table(code: str) -> SortedTable:
    stamp = installed_stamp("simplemma") + installed_stamp("wordfreq")
    return built_table(f"{code}-{stamp}.lemmas", lambda: _rows(code))


def _rows(code: str) -> bytes:
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    counted = dict(counted_words(code, _WRITTEN_ZIPF))
    everyday = {word for word, zipf in counted.items() if zipf >= _EVERYDAY_ZIPF}
    # Where rare words are counted too, most rows can go: those of lemmas that nobody writes.
    keep_all = len(counted) < _LONG_COUNT
    endings = {first: tuple(rest) for first, *rest in lines_of("other/infinitives.txt")}
    verb_endings = endings.get(code, ())
    lemmas: dict[str, str] = {}
    forms: dict[str, str] = {}
    for written, headword in DefaultDictionaryFactory().get_dictionary(code).items():
        word, lemma = written.casefold(), headword.casefold()
        if not (keep_all or lemma in counted or word in counted):
            continue
        # Mujer ends as a verb does, but has a plural.
        is_verb = headword.endswith(verb_endings) and headword.islower()
        conjugated = is_verb and word not in (lemma, lemma + "s", lemma + "es")
        if " " in word or " " in lemma or (conjugated and word not in everyday):
            continue
        # Words that differ only by a capital share a row: fliegen and Fliegen.
        lemmas[word] = f"{lemmas.get(word, '')} {lemma}"
        if word != lemma and not conjugated:
            forms[lemma] = f"{forms.get(lemma, '')} {word}"
    rows = [
        f"{word}\t{_EVERYDAY if word in everyday or not everyday else _RARE}"
        f"{'' if each[1:] == word else each}\n"
        for word, each in lemmas.items()
    ]
    for lemma, words in forms.items():
        if words.count(" ") > _MOST_FORMS:
            likeliest = sorted(words.split(), key=lambda word: (word not in everyday, len(word)))
            words = " ".join(likeliest[:_MOST_FORMS])
        rows.append(f"{_FORMS_OF}{lemma}\t{words}\n")
    return "".join(sorted(rows)).encode()
