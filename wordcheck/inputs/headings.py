"""What titles and the headings of columns look like. The lists of words are model-written."""

import re

from wordcheck.languages.english.lexicon import singulars


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


WORD_HEADINGS = _words(
    "word words entry entries term terms vocabulary vocab headword name names item items answer "
    "answers wort wörter vokabel vokabeln begriff mot mots palabra palabras слово слова назва"
)
SIDE_HEADINGS = _words(
    "# № id no nr number unit topic theme category group lesson week chapter level grade date "
    "lektion einheit thema kapitel тема урок розділ"
)
# "Fruit" may head a column of fruits, but it may just as well be a word to learn.
KINDS = _words(
    "adjective animal author bird book breed capital character city color colour country dinosaur "
    "drink element film flower food fruit ingredient insect instrument job language movie noun "
    "object person pet place planet plant player river species sport state team thing title tool "
    "tree vegetable vehicle verb"
)
MEANING_HEADINGS = _words(
    "meaning meanings definition definitions translation description hint clue gloss back "
    "bedeutung übersetzung traduction définition traducción significado переклад значення"
)
NOTE_HEADINGS = _words(
    "example examples sentence note notes comment comments remarks type plural artikel article "
    "gender pos pronunciation ipa transcription tags page beispiel приклад транскрипція"
) | {"part of speech", "word class", "example sentence"}
HEADINGS = (WORD_HEADINGS | SIDE_HEADINGS | KINDS | MEANING_HEADINGS | NOTE_HEADINGS) | _words(
    "front english german french spanish italian ukrainian deutsch englisch französisch français "
    "anglais español inglés italiano inglese українська англійська"
)
_SECTION = re.compile(
    r"(?:(?:unit|week|lesson|chapter|module|page|lektion|kapitel|unité|leçon|unidad|урок|тема)"
    r" ?\d.*"
    r"|(?:\w+ )?(?:nouns|verbs|adjectives|adverbs|prepositions|phrases|expressions|idioms)"
    r"|collocations|nomen|verben|adjektive"
    r"|noms|verbes|adjectifs|sustantivos|verbos|adjetivos|іменники|дієслова)",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"\b(?:(?:unit|week|lesson|chapter|year|grade|lektion|урок|тема)\s*\d|list of|word list|"
    r"vocabulary|vokabeln|wortschatz|spelling (?:list|words)|список)|^my fav|^title:"
    r"|^(?-i:[A-Z]).* (?:words|list)$",
    re.IGNORECASE,
)
_NOT_TEXT = re.compile(r"[\W\d_]*|[\d.,+-]+e[+-]?\d+|\(?[a-z][.)]|[a-z]{1,2}[-_]?\d+", re.I)
TOTALS = _words("total totals sum summe gesamt всього разом")


def heading(cell: str) -> str:
    return " ".join(cell.casefold().split()).strip(":.*")


def bare_heading(cell: str) -> str:
    """Without the language that may follow it, as in "word_en" or "Word (German)"."""
    return re.sub(r"_[a-z]{2,3}$| \(\w+\)$", "", heading(cell))


def names_a_section(text: str) -> bool:
    return bool(_SECTION.fullmatch(text))


def looks_like_title(text: str) -> bool:
    return text.endswith(":") or bool(_TITLE.search(text))


def names_a_kind(text: str) -> bool:
    """Whether `text` is a heading such as "Fruit" or "Dinosaurs of the Jurassic"."""
    first, *rest = heading(text).split() or [""]
    forms = singulars(first) if rest else [first, *singulars(first)]
    return text[0].isupper() and not KINDS.isdisjoint(forms)


def is_text(cell: str) -> bool:
    """False for a number, a date, a code such as A12, or punctuation alone."""
    return not _NOT_TEXT.fullmatch(cell)
