import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordcheck import UserError
from wordcheck.authoring import PackRequest
from wordcheck.authoring.importing import packs_from, read_source
from wordcheck.inputs import Action, Layout, Report, read_limited
from wordcheck.languages.english import lexicon
from wordcheck.packs.format import MAX_BYTES, MAX_ENTRIES

PETS = ["cat", "guinea pig", "dog"]


def imported(data, name="list.txt", *, order=None, **layout):
    report = Report()
    found = read_source(
        data.encode() if isinstance(data, str) else data, name, Layout(**layout), report
    )
    return packs_from(found, name, order or PackRequest(Path("mine.toml")), report), report


def words(data, name="list.txt", **layout):
    (pack,), _ = imported(data, name, **layout)
    return [" = ".join(line.spellings) for line in pack.entries]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


LISTS = [
    "cat\nguinea pig\ndog\n",
    "cat\r\nguinea pig\r\ndog",
    "cat\rguinea pig\rdog\r",
    "\n  cat  \n\n guinea\xa0pig\n\t\ndog\n\n",
    "cat\n\nguinea pig\ndog",
    "cat, guinea pig, dog",
    "cat,guinea pig,dog",
    "cat; guinea pig; dog.",
    "cat\tguinea pig\tdog",
    "cat • guinea pig • dog",
    "cat, guinea pig and dog",
    "cat, guinea pig, and dog.",
    "cat, guinea pig,\ndog",
    "cat,\nguinea pig,\ndog",
    "cat, guinea pig\ndog",
    '"cat", "guinea pig", "dog"',
    "'cat', 'guinea pig', 'dog'",
    "['cat', 'guinea pig', 'dog']",
    "- cat\n- guinea pig\n- dog",
    "-cat\n-guinea pig\n-dog",
    "* cat\n* guinea pig\ndog",
    "•cat\n◦ guinea pig\n– dog",
    "•\tcat\n•\tguinea pig\n•\tdog",
    "o\tcat\no\tguinea pig\no\tdog",
    "- [ ] cat\n- [x] guinea pig\n- [ ] dog",
    "1. cat\n2. guinea pig\n10. dog",
    "1.cat\n2)guinea pig\n(3) dog",
    "1.\tcat\n2.\tguinea pig\n3.\tdog",
    "1 cat\n2 guinea pig\n3 dog",
    "1: cat\n2: guinea pig\n3: dog",
    "1 - cat\n2 - guinea pig\n3 - dog",
    "#1 cat\n#2 guinea pig\n#3 dog",
    "a) cat\nb) guinea pig\nc) dog",
    "a. cat\nb. guinea pig\nc. dog",
    "i. cat\nii. guinea pig\niii. dog",
    "1. cat 2. guinea pig 3. dog",
    "cat (n.)\nguinea pig [small, furry]\ndog (see (also) wolf)",
    "cat (small, furry), guinea pig, dog (loyal",
    "cat - a pet, often aloof\nguinea pig\ndog",
    "cat: A pet\nguinea pig: A rodent\ndog: A friend",
    "cat: small, furry\nguinea pig: a rodent\ndog: a friend",
    "cat = Katze\nguinea pig = Meerschweinchen\ndog = Hund",
    "cat      Katze\nguinea pig   Meerschweinchen\ndog      Hund",
    "cat, a pet\nguinea pig, a rodent\ndog, a friend",
    "cat, a pet\nguinea pig, a small, furry rodent\ndog, a friend",
    "Indoors: cat, guinea pig\nOutdoors:\ndog",
    "Pets: cat, guinea pig, dog",
    "# Pets\ncat\nguinea pig\n## Loud ones\ndog",
    "Pets\n====\ncat\nguinea pig\ndog",
    "Furry Friends\n\ncat\nguinea pig\ndog",
    "Week 3 spelling words\ncat\nguinea pig\n\nWeek 4\ndog",
    "Pets\n1. cat\n2. guinea pig\n\nLoud ones\n1. dog",
    "Word\ncat\nguinea pig\ndog",
    "Animal\ncat\nguinea pig\ndog",
    "Animals at home\ncat\nguinea pig\ndog",
    "Mine\ncat\nguinea pig\ndog",
    "```\ncat\nguinea pig\ndog\n```\n",
    "**cat**\n<b>guinea&nbsp;pig</b>\n[dog](dog.html)",
    "\x1b[31mcat\x1b[0m\nguinea pig\u200b\ndog\0",
    "cat\nCat\nguinea pig\nguinea-pigs\ndog\ndogs",
    "| Word | Legs |\n|---|---|\n| cat | 4 |\n| guinea pig | 4 |\n| dog | 4 |",
    '["cat", "guinea pig", null, "dog"]',
    '{"title": "Pets", "words": ["cat", "guinea pig", "dog"]}',
    '[{"id": 1, "pet": "cat"}, {"id": 2, "pet": "guinea pig"}, {"pet": "dog"}]',
    '{"note": "x", "word": "cat"}\n{"word": "guinea pig"}\n{"word": "dog"}\n',
    '{"cat": "Katze", "guinea pig": "Meerschweinchen", "dog": "Hund"}',
    '{"indoors": ["cat", "guinea pig"], "outdoors": ["dog"]}',
    '[["Word", "Legs"], ["cat", 4], ["guinea pig", 4], ["dog", 4]]',
]
ROWS = 'cat,"small, furry",1\nguinea pig,"a\nrodent",1\ndog,a friend,2\n'
TABLES = [
    ROWS,
    *(f"Word,Meaning,Unit\n{ROWS}".replace(",", mark) for mark in ",;\t|:~"),
    f"Beast,What it is,Shelf\n{ROWS}",
    f"Pet report,,\n,,\nWord,Meaning,Unit\n{ROWS}",
    f"Pet report\n\n{ROWS}",
    f"# Exported: today\nWord,Meaning,Unit\n{ROWS}Total,,4\n,,\n",
    f"Details,,Values\nWord,Meaning,Unit\n,,-\n{ROWS}",
    f"sep=,\nWord,Meaning,Unit\n{ROWS}",
    "Teacher,Ms Okafor\n\nWord,Meaning\ncat,a pet\nguinea pig,a rodent\ndog,a friend",
    "Details,Values\nWord,Unit\ncat,1\nguinea pig,1\ndog,2",
    "Meaning,Word\na pet,cat\na rodent,guinea pig\na friend,dog",
    "No.,Pet\n1,cat\n2,guinea pig\n3,dog",
    "Topic,Pet\nHome,cat\nHome,guinea pig\nYard,dog",
    ",Pet,Sound\n0,cat,miaow\n1,guinea pig,squeak\n2,dog,woof",
    "Word, Meaning\ncat, a pet\nguinea pig\ndog, a friend",
    'cat,"a pet\nguinea pig,a rodent\ndog,a friend',
    "Word,Unit\ncat,1\nguinea pig,1\nWord,Unit\ndog,2",
    "cat;small, furry\nguinea pig;small, loud\ndog;big, loud",
    "cat,guinea pig,dog",
    "word\ncat\nguinea pig\ndog",
]


@pytest.mark.parametrize("text", LISTS)
def test_lists_as_people_have_them(text):
    assert words(text) == PETS


@pytest.mark.parametrize("name", ["list.csv", "The input"])
@pytest.mark.parametrize("text", TABLES)
def test_tables_as_people_have_them(text, name):
    assert words(text, name) == PETS


@pytest.mark.parametrize(
    "entries",
    [
        ["Off", "No", "Null", "1984", "None", "True", "NaN", "007", "1e5"],
        ["7 Up", "101 Dalmatians", "2001: A Space Odyssey", "3.14", "10,000 Maniacs"],
        ["J. K. Rowling", "E. coli", "AC/DC", "Washington, D.C.", "Earth, Wind & Fire", "Wham!"],
        ["English", "German", "French"],
        ["Star Wars: A New Hope", "Jaws", "Spider-Man", "M*A*S*H"],
        ["hippopotamus = hippo", "cat", "dog"],
        ["shopping list", "pen", "paper"],
        ["Paris", "Los Angeles", "La Paz"],
        ["To Kill a Mockingbird", "Emma", "Dracula"],
    ],
)
@pytest.mark.parametrize("name", ["list.txt", "list.json", "list.xlsx"])
def test_what_only_looks_like_something_else_stays(entries, name):
    data = {
        "list.txt": "\n".join(entries),
        "list.json": json.dumps(entries),
        "list.xlsx": workbook(Sheet=[[entry] for entry in entries]),
    }
    assert words(data[name], name) == entries


def test_commas_divide_a_list_of_even_lines_unless_a_column_is_named():
    text = "cat, dog, fish\nowl, hen, pig\nant, bee, fly"
    assert len(words(text)) == 9
    assert words(text, column="2") == ["dog", "hen", "bee"]
    assert len(words(text.replace(" ", ""), "list.csv", column="all")) == 9
    assert words("pie, fish and chips") == ["pie", "fish and chips"]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_encodings(encoding):
    text = "crème brûlée\r\nshepherd’s pie\r\n"
    assert words(text.encode(encoding)) == ["crème brûlée", "shepherd’s pie"]


def test_a_file_of_two_encodings_is_read_by_the_line():
    assert words("café\n".encode() + "piñata\n".encode("cp1252")) == ["café", "piñata"]


@pytest.mark.parametrize("column", ["German", " german ", "2", "b"])
def test_a_column_is_named_by_heading_number_or_letter(column):
    assert words("English;German\ncat;Katze\ndog;Hund", column=column) == ["Katze", "Hund"]


def test_an_unknown_column_lists_the_real_ones():
    with pytest.raises(UserError, match=r'no column "Wort".*1 \("English"\) or 2 \("German"\)'):
        words("English;German\ncat;Katze", column="Wort")


def test_the_header_can_be_declared_either_way():
    assert words("beast\ncat\ndog", header=True) == ["cat", "dog"]
    assert words("beast,sound\ncat,miaow", header=True) == ["cat"]
    assert words("name\nage\nword", header=False) == ["name", "age", "word"]


def test_the_report_says_what_was_merged_changed_and_skipped():
    _, report = imported("Word,Unit\ncat (n.),1\n???,1\nCats,2\n,2\ngook,2", "list.csv")
    assert report.notes[0].startswith('Read column 1 ("Word") of 2.')
    assert report.events[Action.CHANGED] == [(2, '"cat (n.)" to "cat"')]
    assert report.events[Action.MERGED] == [(4, '"Cats" into "cat"')]
    assert sorted(number for number, _ in report.events[Action.SKIPPED]) == [1, 3, 5, 6]


def test_split_by_makes_a_pack_for_each_unit():
    text = "Unit,Pet\n1,cat\n,dog\n2.0,owl\n../Farm,hen\n1,fish"
    packs, _ = imported(text, "list.csv", split_by="unit")
    assert [(pack.path, pack.title, len(pack.entries), pack.tags) for pack in packs] == [
        (Path("mine-unit-1.toml"), "Mine: Unit 1", 3, ["mine"]),
        (Path("mine-unit-2.toml"), "Mine: Unit 2", 1, ["mine"]),
        (Path("mine-farm.toml"), "Mine: ../Farm", 1, ["mine"]),
    ]


def test_a_workbook_is_read_past_its_notes_and_title():
    table = [[], [None, "Pets"], [None, "No.", "Word"], [None, 1, "cat"], [None, 2, 1984.0]]
    data = workbook(Notes=[["Made on Monday"]], Pets=table, Birds=[["owl"], ["hen"]])
    assert words(data, "list.xlsx") == ["cat", "1984"]
    assert words(data, "list.xlsx", sheet="birds") == ["owl", "hen"]


def test_short_lists_are_all_well_known_and_long_ones_go_by_familiarity():
    (short,), _ = imported("cat\nquokka")
    assert all(line.well_known for line in short.entries)
    text = "\n".join(["cat", "quokka", *lexicon.everyday_words()[::150]])
    (long,), _ = imported(text)
    assert [line.well_known for line in long.entries[:2]] == [True, False]
    (long,), _ = imported(text, order=PackRequest(Path("mine.toml"), all_known=True))
    assert all(line.well_known for line in long.entries)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("кіт, собака, їжак, ведмідь", "uk"),
        ("кошка, собака, медведь, лошадь", "ru"),
        ("γάτα, σκύλος", "el"),
        ("猫, 犬, うさぎ, ねずみ, きつね", "ja"),
        ("Hund, Katze, Maus, Vogel, Pferd, Kuh", "de"),
        ("Pikachu, Bulbasaur, Snorlax, Eevee", "en"),
        ("crème brûlée, éclair, gâteau, mousse", "en"),
    ],
)
def test_the_language_is_detected(text, language):
    assert imported(text)[0][0].language_code == language


def test_english_rules_leave_other_languages_alone():
    assert words("мий\nмии\nМий") == ["мий", "мии"]
    german = PackRequest(Path("mine.toml"), language="de")
    assert words("Ei\nEis\nBar\nBär\nder Hund", order=german) == [
        *("Ei", "Eis", "Bar", "Bär"),
        "Hund = der Hund",
    ]


def zipped(size):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * size)
    return out.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "no words"),
        (lambda: b"# Pets\n---\n", "no words"),
        (lambda: b"\x89PNG\r\n\x1a\n" + bytes(99), "binary"),
        (lambda: zipped(9), "no xlsx workbook"),
        (lambda: zipped(MAX_BYTES + 1), "20 MB once unpacked"),
        (lambda: b"a\n" * (MAX_ENTRIES + 9), "500,000 entries"),
        (lambda: b"a, b, c, d, e, f, g\n" * (MAX_ENTRIES // 5), "500,000 entries"),
        (lambda: b"a," * (MAX_ENTRIES + 9), "500,000 entries"),
        (lambda: b'["cat",\n"dog",]', "line 2: not valid JSON"),
        (lambda: b"[" * 99_999, "nested too deeply"),
        (lambda: b"{\\rtf1 cat}", "formatted document"),
    ],
)
def test_what_is_no_list_is_refused_by_name(make, cause):
    with pytest.raises(UserError, match=f"sent.bin.*{cause}"):
        words(make(), "sent.bin")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Country,Capital\nFrance,Paris\nSpain,Madrid", ["France", "Spain"]),
        ("Animal\nCat\nDog", ["Cat", "Dog"]),
        ("Fruit\napple\npear", ["apple", "pear"]),
        ("Fruit\n\napple\npear", ["apple", "pear"]),
        ("Animals of week 3\napple\npear", ["apple", "pear"]),
        ("Off\tNo\nNull\t1984", ["Off", "Null"]),
        ("bird,tree,sky", ["bird", "tree", "sky"]),
        ("fig, pear, plum\nlime\nkiwi, date", ["fig", "pear", "plum", "lime", "kiwi", "date"]),
    ],
)
def test_a_header_is_told_from_data(text, expected):
    assert words(text, "list.csv") == expected


def test_a_header_alone_is_no_list():
    with pytest.raises(UserError, match="no words"):
        words("Word,Meaning,Unit\n", "list.csv")


def test_a_stream_past_the_limit_is_refused():
    with pytest.raises(UserError, match=r"big.txt is over the limit of 20 MB"):
        read_limited(io.BytesIO(bytes(MAX_BYTES + 1)), "big.txt")


PIECES = [*"\n\n\n,,;\t|\"'*#=!()[]{}-:. 1й\x1b\\", "cat", "dogs", "Word", "'''", " and ", "the "]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=25), st.sampled_from(["a.txt", "a.csv"]))
def test_any_text_gives_sound_entries_or_a_clear_error(pieces, name):
    try:
        (pack,), _ = imported("".join(pieces), name)
    except UserError as error:
        assert "TOML" not in str(error)
    else:
        texts = [text for line in pack.entries for text in line.spellings]
        assert texts
        assert all(text.isprintable() and any(map(str.isalnum, text)) for text in texts)


def test_a_capital_makes_a_name_of_a_plural_only_among_names():
    assert words("Apple\npear\nApples\nplum\n") == ["Apple", "pear", "plum"]
    names = ["Brook", "Brooks", "Andrea", "Andreas", "Sophie"]
    assert words("\n".join(names)) == names


def test_a_word_that_its_plural_would_not_find_is_kept():
    assert words("shorts\nshort\ncats\ncat") == ["shorts = short", "cats"]
