import pytest

from wordcheck.authoring import editing
from wordcheck.authoring.linting import Severity, lint
from wordcheck.files import write_atomically
from wordcheck.languages.english.tagger import load_tagger
from wordcheck.packs.shelf import Shelf

NOUNS = ["apple", "bed", "car", "drill", "egg", "fork", "gate", "hat", "island", "switch"]
FIRST_LINE = 5 + len(NOUNS)


@pytest.fixture(params=["table", "spaCy"])
def tagger(request):
    if request.param == "table":
        return None
    return load_tagger() or pytest.skip("spaCy's model is missing; see WORDRUSH_SPACY_MODEL")


def write(home, slug, entries, field=""):
    body = "".join(f"{entry}\n" for entry in entries)
    text = f"format = 2\ntitle = \"Things\"\n{field}\nentries = '''\n{body}'''\n"
    write_atomically(editing.own_path(home, slug), text.encode())


def findings(home, extra=(), field="", tagger=None):
    write(home, "mine", [*(f"* {noun}" for noun in NOUNS), *extra], field)
    shelf = Shelf(home)
    return [
        (each.line, each.severity, each.kind) for each in lint(shelf.pack("mine"), shelf, tagger)
    ]


@pytest.mark.parametrize(
    ("entry", "kind"),
    [
        ("apple", "duplicate"),
        ("pome = apple", "duplicate"),
        ("apples", "plural"),
        ("The Égg", "alike"),
        ("*", "empty"),
        ("jug =", "empty"),
        ("???", "empty"),
        ("x" * 201, "too-long"),
        ("gooks", "blocked"),
    ],
)
def test_errors_have_their_line(home, entry, kind):
    assert findings(home, ["# A comment", "", entry]) == [(FIRST_LINE + 2, Severity.ERROR, kind)]


@pytest.mark.parametrize(
    ("entry", "kind"),
    [
        ("elefant", "misspelling"),
        ("blue car", "describing-word"),
        ("blue cars", "describing-word"),
        ("my hat", "describing-word"),
        ("broken drill", "describing-word"),
        ("quickly", "word-class"),
        ("beautiful", "word-class"),
        ("thing", "own-name"),
    ],
)
def test_a_doubt_is_settled_by_marking_it_as_meant(home, tagger, entry, kind):
    assert findings(home, [entry], tagger=tagger) == [(FIRST_LINE, Severity.WARNING, kind)]
    assert findings(home, [f"{entry} !"], tagger=tagger) == []


def test_fixed_names_and_rare_words_pass(home, tagger):
    extra = ["electric drill", "garden gate", "Easter Island", "quokka", "shiitake", "Maine Coon"]
    assert findings(home, extra, tagger=tagger) == []


def test_english_doubts_are_not_raised_in_german(home):
    assert findings(home, ["Elefant", "apples", "blue car"], 'language = "de"') == []


def test_include_cycles_and_missing_includes(home):
    write(home, "other", ["jug"], 'includes = ["mine"]')
    assert findings(home, field='includes = ["other"]') == [(3, Severity.ERROR, "cycle")]
    assert findings(home, field='includes = ["nowhere"]') == [(3, Severity.ERROR, "include")]


def test_too_few_letters_is_a_note_except_in_the_deck(home):
    write(home, "small", ["* cat", "* dog"])
    (finding,) = lint(Shelf(home).pack("small"), Shelf(home), None)
    assert (finding.line, finding.severity, finding.kind) == (4, Severity.NOTE, "few-letters")
    assert findings(home, field="deck = true") == [(3, Severity.ERROR, "deck")]


def test_only_the_tagger_tells_a_noun_from_a_describing_word(home):
    tagger = load_tagger() or pytest.skip("spaCy's model is missing; see WORDRUSH_SPACY_MODEL")
    extra = ["dimmer gate", "giant egg"]
    assert [line for line, _, _ in findings(home, extra)] == [FIRST_LINE, FIRST_LINE + 1]
    assert [line for line, _, _ in findings(home, extra, tagger=tagger)] == [FIRST_LINE + 1]


@pytest.mark.parametrize(
    ("field", "severity", "kind"),
    [
        ('arguable = "apple"', Severity.ERROR, "duplicate"),
        ('arguable = "apples"', Severity.ERROR, "plural"),
        ('arguable = "The Égg"', Severity.ERROR, "alike"),
        ('arguable = "gooks"', Severity.ERROR, "blocked"),
        ('arguable = "elefant"', Severity.WARNING, "misspelling"),
        ('arguable = "* kettle"', Severity.WARNING, "arguable"),
        ('arguable_packs = ["other"]', Severity.ERROR, "cycle"),
        ('arguable_packs = ["nowhere"]', Severity.ERROR, "include"),
        ('meanings = "yeti = a beast"', Severity.WARNING, "meaning"),
        ('meanings = "apple: a fruit"', Severity.WARNING, "meaning"),
    ],
)
def test_the_second_formats_fields_are_linted(home, field, severity, kind):
    write(home, "other", ["kettle"], 'includes = ["mine"]')
    assert findings(home, ["jug = pitcher"], field) == [(3, severity, kind)]


def test_ukrainian_entries_are_checked_for_misspellings_and_russian(home):
    extra = ["чирепаха", "лошадь", "черепаха", "капібара", "Лошадь Пржевальського", "видмідь !"]
    assert findings(home, extra, 'language = "uk"') == [
        (FIRST_LINE, Severity.WARNING, "misspelling"),
        (FIRST_LINE + 1, Severity.WARNING, "foreign"),
    ]
