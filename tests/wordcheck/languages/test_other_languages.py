import pytest
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from wordcheck import Reason, Referee
from wordcheck.languages import lemmas

PACKS = {
    "de": "der Hund, die Katze, Maus = die Maus, Bär, Fuß, die Eltern, Nudeln, Eichhörnchen",
    "fr": "le cheval, l'oiseau, l’eau, un œil, pomme de terre, l'été, du pain, Le Havre, poule",
    "es": "el pez, la vaca, el gato, la gata, árbol, oso polar, el/la estudiante, Los Ángeles, "
    "el perro, uvas, caballo",
    "tlh": "targh, Sargh",
}


def referee_in(home):
    (home / "packs").mkdir(parents=True)
    for code, entries in PACKS.items():
        lines = entries.replace(", ", "\n")
        text = f'format = 1\ntitle = "List"\nlanguage = "{code}"\nentries = """\n{lines}\n"""\n'
        (home / "packs" / f"{code}.toml").write_text(text, encoding="utf-8")
    return Referee(home)


@pytest.fixture(scope="module")
def referee(tmp_path_factory):
    return referee_in(tmp_path_factory.mktemp("home"))


@pytest.mark.parametrize(
    ("code", "answer", "entry", "letter"),
    [
        ("de", "der Hund", "der Hund", "H"),
        ("de", "Hund", "der Hund", "H"),
        ("de", "ein Hund", "der Hund", "H"),
        ("de", "die Hunde", "der Hund", "H"),
        ("de", "Mäuse", "Maus", "M"),
        ("de", "FÜSSE", "Fuß", "F"),
        ("de", "Baer", "Bär", "B"),
        ("de", "Nudel", "Nudeln", "N"),
        ("fr", "chevaux", "le cheval", "C"),
        ("fr", "les oiseaux", "l'oiseau", "O"),
        ("fr", "de l'eau", "l’eau", "E"),
        ("fr", "l oiseau", "l'oiseau", "O"),
        ("fr", "yeux", "un œil", "Y"),
        ("fr", "des pommes de terre", "pomme de terre", "P"),
        ("fr", "ete", "l'été", "E"),
        ("fr", "le havre", "Le Havre", "L"),
        ("es", "peces", "el pez", "P"),
        ("es", "una vaca", "la vaca", "V"),
        ("es", "gatas", "la gata", "G"),
        ("es", "arboles", "árbol", "A"),
        ("es", "osos polares", "oso polar", "O"),
        ("es", "estudiante", "el/la estudiante", "E"),
        ("es", "uva", "uvas", "U"),
        ("es", "Los Angeles", "Los Ángeles", "L"),
    ],
)
def test_articles_and_plurals_are_seen_through(referee, code, answer, entry, letter):
    verdict = referee.check(answer, code, spelling="exact")
    assert (verdict.accepted, verdict.entry, verdict.letter) == (True, entry, letter)
    assert referee.check(answer, code, said=[entry]).reason == Reason.REPEAT


@pytest.mark.parametrize("spelling", ["forgiving", "lenient"])
@pytest.mark.parametrize(
    ("code", "answer"),
    [
        *(("de", word) for word in ["Hand", "die Hand", "Kerze", "Haus", "der"]),
        *(("fr", word) for word in ["cheveu", "boule", "bain", "est", "pomme de verre"]),
        *(("es", word) for word in ["pero", "vaga", "paz", "cabello"]),
    ],
)
def test_a_real_word_is_taken_as_typed(referee, code, answer, spelling):
    verdict = referee.check(answer, code, spelling=spelling)
    assert (verdict.accepted, verdict.unsure) == (False, False)


@pytest.mark.parametrize(
    ("code", "answer", "letter"),
    [
        ("de", "Katse", "K"),
        ("de", "der Hudn", "H"),
        ("de", "Eichhornchen", "E"),
        ("de", "Maeuse", "M"),
        ("fr", "oisau", "O"),
        ("fr", "leau", "E"),
        ("es", "cavallo", "C"),
        ("tlh", "tarhg", "T"),
    ],
)
def test_typos_still_count(referee, code, answer, letter):
    verdict = referee.check(answer, code)
    assert (verdict.accepted, verdict.letter) == (True, letter)


def test_two_lines_with_one_lemma_are_two_words(referee):
    assert referee.check("gata", "es", said=["gato"]).accepted


def test_a_listed_word_needs_no_dictionary(home, monkeypatch):
    monkeypatch.setattr(lemmas, "look_up", lambda *_: pytest.fail("The dictionary was asked."))
    assert referee_in(home).check("die Katze", "de", letters="K", said=["Hund"]).accepted


def test_the_languages_listed_are_those_of_the_library():
    assert lemmas.COVERED <= SUPPORTED_LANGUAGES
