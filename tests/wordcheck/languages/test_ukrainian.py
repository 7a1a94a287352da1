import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordcheck import Reason, Referee
from wordcheck.languages import language_for

UKRAINIAN = language_for("uk")
PACKS = {
    "zviri": (
        'title = "Тварини"',
        "кіт, кінь, собака, жираф, морська свинка, ведмідь, білий ведмідь, їжак, хом'як, ґава, "
        "гусак, єнот, індик, сорока, капібара, альпака, вівця, мавпа, крокодил, черепаха, щука, "
        "бегемот, заєць, гуска, кенгуру, верблюд",
    ),
    "fakh": (
        'title = "Професії"',
        "учитель, лікар, математик, письменник, військовий, блогер, філолог, електрик, кухар, "
        "поліціянт",
    ),
    "rechi": (
        'title = "Речі на кухні"',
        "машина, м'яч, ножиці, вареники, сир, таксі, сумах, мед, ґудзик, плаття, "
        "Тойота = Toyota, 101 далматинець",
    ),
    "syry": ('title = "Сири"\nnames = ["Сирні закуски"]', "бринза, моцарела"),
    "poety": ('title = "Поети"\nkind = "people"', "Тарас Шевченко = Шевченко, Гаррі Поттер"),
    "mista": ('title = "Міста"\nkind = "places"\ntowns = ["UA"]', "Київ, Біла Церква, Одеса"),
}


@pytest.fixture(scope="module")
def referee(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    (home / "packs").mkdir()
    for slug, (fields, entries) in PACKS.items():
        lines = entries.replace(", ", "\n")
        text = f'format = 2\nlanguage = "uk"\n{fields}\nentries = """\n{lines}\n"""\n'
        (home / "packs" / f"{slug}.toml").write_text(text, encoding="utf-8")
    return Referee(home)


@pytest.mark.parametrize("spelling", ["exact", "forgiving"])
@pytest.mark.parametrize(
    ("slug", "answer", "entry", "letter"),
    [
        ("zviri", "коти", "кіт", "К"),
        ("zviri", "кота", "кіт", "К"),
        ("zviri", "коні", "кінь", "К"),
        ("zviri", "зайці", "заєць", "З"),
        ("zviri", "гуси", "гуска", "Г"),
        ("zviri", "альпаки", "альпака", "А"),
        ("zviri", "жирафа", "жираф", "Ж"),
        ("zviri", "жирафи", "жираф", "Ж"),
        ("zviri", "морські свинки", "морська свинка", "М"),
        ("zviri", "морську свинку", "морська свинка", "М"),
        ("zviri", "ведмідь білий", "білий ведмідь", "В"),
        ("zviri", "котик", "кіт", "К"),
        ("zviri", "їжачки", "їжак", "Ї"),
        ("zviri", "мавпочка", "мавпа", "М"),
        ("zviri", "черепашка", "черепаха", "Ч"),
        ("zviri", "ґава", "ґава", "Ґ"),
        ("zviri", "ЄНОТ", "єнот", "Є"),
        ("zviri", "кi\u0301т", "кіт", "К"),
        ("zviri", "cобáкa", "собака", "С"),
        ("zviri", "ïжак", "їжак", "Ї"),
        ("zviri", "BЕДМIДЬ", "ведмідь", "В"),
        ("fakh", "вчитель", "учитель", "В"),
        ("fakh", "вчителька", "учитель", "В"),
        ("fakh", "учительки", "учитель", "У"),
        ("fakh", "лікарка", "лікар", "Л"),
        ("fakh", "письменниця", "письменник", "П"),
        ("fakh", "філологиня", "філолог", "Ф"),
        ("fakh", "блогерка", "блогер", "Б"),
        ("fakh", "поліціянтка", "поліціянт", "П"),
        ("fakh", "військова", "військовий", "В"),
        ("rechi", "вареник", "вареники", "В"),
        ("rechi", "платтячко", "плаття", "П"),
        ("rechi", "шматок сиру", "сир", "С"),
        ("rechi", "Toyota", "Тойота", "Т"),
        ("rechi", "сто один далматинець", "101 далматинець", "С"),
        *(("rechi", f"м{mark}яч", "м'яч", "М") for mark in ["", *"'’ʼ`‘´\"*"]),
        ("poety", "Тарас Григорович Шевченко", "Тарас Шевченко", "Т"),
        ("poety", "Шевченко Тарас", "Тарас Шевченко", "Ш"),
        ("mista", "Одеса, Україна", "Одеса", "О"),
        ("mista", "Білу Церкву", "Біла Церква", "Б"),
    ],
)
def test_the_forms_of_a_word_are_one_word(referee, slug, answer, entry, letter, spelling):
    verdict = referee.check(answer, slug, spelling=spelling)
    assert (verdict.accepted, verdict.entry, verdict.letter) == (True, entry, letter)
    assert referee.check(answer, slug, said=[entry], spelling=spelling).reason == Reason.REPEAT


@pytest.mark.parametrize(
    ("slug", "answer", "entry", "letter"),
    [
        ("zviri", "сабака", "собака", "С"),
        ("zviri", "видмідь", "ведмідь", "В"),
        ("zviri", "ведмід", "ведмідь", "В"),
        ("zviri", "чирипаха", "черепаха", "Ч"),
        ("zviri", "іжак", "їжак", "Ї"),
        ("zviri", "йіжак", "їжак", "Ї"),
        ("zviri", "крокодмл", "крокодил", "К"),
        ("zviri", "rsn", "кіт", "К"),
        ("zviri", "cj,frf", "собака", "С"),
        ("zviri", "];fr", "їжак", "Ї"),
        ("zviri", "кыт", "кіт", "К"),
        ("rechi", "гудзик", "ґудзик", "Ґ"),
        ("fakh", "вчітелька", "учитель", "В"),
        ("poety", "Гарі Поттер", "Гаррі Поттер", "Г"),
    ],
)
def test_a_typo_counts_under_the_right_spellings_letter(referee, slug, answer, entry, letter):
    verdict = referee.check(answer, slug)
    assert (verdict.accepted, verdict.entry, verdict.letter) == (True, entry, letter)
    assert not referee.check(answer, slug, spelling="exact").accepted


@pytest.mark.parametrize(
    ("slug", "answer"),
    [
        *(("zviri", word) for word in ["кит", "кіно", "сорочка", "штука", "тварини", "тварину"]),
        *(("zviri", words) for words in ["хвіст кота", "корм для собак", "ь", "ъъъ", "["]),
        *(("rechi", word) for word in ["такса", "сума", "медик"]),
        ("fakh", "математика"),
        ("fakh", "електричка"),
    ],
)
def test_another_word_is_taken_as_typed(referee, slug, answer):
    verdict = referee.check(answer, slug)
    assert not verdict.accepted
    assert not verdict.unsure


@pytest.mark.parametrize("answer", ["синя машина", "дві машини", "моя дуже стара машинка"])
def test_an_adjective_before_a_member_is_refused(referee, answer):
    verdict = referee.check(answer, "rechi")
    assert (verdict.reason, verdict.entry) == (Reason.ADJECTIVE, "машина")


@pytest.mark.parametrize(("answer", "board"), [("ґава", "Г"), ("єнот", "Е"), ("їжак", "ІЙИ")])
def test_like_letters_are_different_cards(referee, answer, board):
    assert referee.check(answer, "zviri", letters=board).reason == Reason.WRONG_LETTER
    assert referee.check("індик", "zviri", letters="К, I").accepted


@pytest.mark.parametrize("spelling", ["forgiving", "lenient"])
@pytest.mark.parametrize(
    ("slug", "answer", "entry"),
    [
        ("zviri", "лошадь", "кінь"),
        ("zviri", "медведь", "ведмідь"),
        ("zviri", "кот", "кіт"),
        ("zviri", "енот", "єнот"),
        ("zviri", "белый медведь", "білий ведмідь"),
        ("zviri", "обезьяны", "мавпа"),
        ("fakh", "филолог", "філолог"),
        ("mista", "Одесса", "Одеса"),
    ],
)
def test_a_russian_word_is_unsure_and_shows_the_ukrainian(referee, slug, answer, entry, spelling):
    verdict = referee.check(answer, slug, spelling=spelling)
    assert (verdict.unsure, verdict.entry) == (True, entry)
    assert entry in verdict.message


@pytest.mark.parametrize(
    ("slug", "answer"),
    [
        ("fakh", "вчитель хімії"),
        ("fakh", "шеф-кухар"),
        ("rechi", "вареники з вишнями"),
        ("poety", "Віктор Кордун"),
        ("mista", "Жмеринка"),
    ],
)
def test_what_may_well_belong_is_unsure(referee, slug, answer):
    assert referee.check(answer, slug).unsure


def test_lenient_spelling_reads_a_childs_word(referee):
    assert not referee.check("вилбуд", "zviri").accepted
    assert referee.check("вилбуд", "zviri", spelling="lenient").entry == "верблюд"


@pytest.mark.parametrize(
    ("wording", "slug"),
    [
        ("Види сиру", "syry"),
        ("Сирна закуска", "syry"),
        ("Назви тварину", "zviri"),
        ("Що є на кухні?", "rechi"),
        ("Кухонні предмети", "rechi"),
        ("Відомий поет", "poety"),
        ("Назви шкільний предмет", "uk-school-subjects"),
        ("Що є у школі?", "uk-things-at-school"),
    ],
)
def test_a_cards_wording_finds_its_pack(referee, wording, slug):
    assert referee.shelf.card(wording).taken.slug == slug


def test_blocked_and_crude_words_are_whole_words_in_any_form():
    assert UKRAINIAN.has_slur("кацапи")
    assert UKRAINIAN.is_crude("повна дупа")
    assert not UKRAINIAN.has_slur("повна дупа")
    assert not any(map(UKRAINIAN.is_crude, ["дупло", "член журі", "Херсон", "сукня"]))


@given(st.text("кітьъї'й ы1a,ё\u0301", max_size=8), st.sampled_from(["forgiving", "lenient"]))
def test_any_text_gets_a_verdict(referee, text, spelling):
    assert referee.check(text, "zviri", said=["кінь"], spelling=spelling).message
