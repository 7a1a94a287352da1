import pytest
import wordfreq

from wordcheck.languages import ENGLISH, language_for, lexicon_files
from wordcheck.languages.english import lexicon


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("The Netherlands", "netherlands"),
        ("theatre", "theatre"),
        ("the", "the"),
        ("a cappella", "a cappella"),
        ("A. A. Milne", "a a milne"),
        ("A-frame", "a frame"),
        ("Côte d’Ivoire", "cote divoire"),
        ("Łódź", "lodz"),
        ("smørrebrød", "smorrebrod"),
        ("rock'n'roll", "rock and roll"),
        ("fish&chips", "fish and chips"),
        ("7up", "seven up"),
        ("1984", "nineteen eighty four"),
        ("21st", "twenty first"),
        ("40th", "fortieth"),
        ("007", "zero zero seven"),
        ("101", "one hundred one"),
        ("20,000 leagues", "twenty thousand leagues"),
        ("1,2345", "one two thousand three hundred forty five"),
        ("the-cat", "cat"),
        ("C++", "c plus plus"),
        ("F#", "f sharp"),
        ("cat#", "cat"),
        ("Lego™", "lego"),
        ("\u202ecat\ufe0f\u3164", "cat"),
    ],
)
def test_words(text, words):
    assert ENGLISH.split(text) == words.split()


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("colour", "color"),
        ("theatre", "theater"),
        ("anaemia", "anemia"),
        ("adviser", "advisor"),
        ("counsellor", "counselor"),
        ("disc", "disk"),
        ("St. Louis", "saint louis"),
        ("mac n cheese", "Mac & Cheese"),
    ],
)
def test_one_key(one, other):
    assert ENGLISH.word_key(one) == ENGLISH.word_key(other)


@pytest.mark.parametrize(("one", "other"), [("four", "for"), ("hummus", "humus"), ("tour", "tor")])
def test_look_alikes_keep_their_own_keys(one, other):
    assert ENGLISH.word_key(one) != ENGLISH.word_key(other)


def test_other_alphabets_keep_their_letters():
    assert language_for("uk").word_key("йод") != language_for("uk").word_key("иод")
    assert language_for("uk").word_key("и\u0306од") == language_for("uk").word_key("ЙОД")
    assert language_for("uk").first_letter("їжак") == language_for("en").first_letter("їжак") == "Ї"
    assert language_for("de").word_key("Bär") != language_for("de").word_key("Bar")
    assert language_for("de").first_letter("Äpfel") == "A"
    assert language_for("sv").first_letter("älg") == "Ä"
    assert language_for("de").split("an Bord") == ["an", "bord"]
    assert language_for("hi").split("हाथी") == ["हाथी"]


def test_board_letters():
    assert ENGLISH.board_letters("c, d é c") == ("C", "D", "E")


def test_every_row_of_the_sorted_tables_is_found():
    assert all(lexicon.look_up(word).everyday for word in lexicon.everyday_words())
    assert [lexicon.look_up(word) for word in ("", "0", "zzzzzz", "кіт")] == [None] * 4


def test_crude_words_are_whole_words():
    assert ENGLISH.is_crude("blue tits")
    assert not any(map(ENGLISH.is_crude, ["shiitake", "cockatoo", "Scunthorpe", "spices", "bass"]))
    assert ENGLISH.has_slur("coon")
    assert not ENGLISH.has_slur("Maine Coon")


def test_familiarity_ranks_words():
    assert (
        ENGLISH.familiarity("dog")
        > ENGLISH.familiarity("ocelot")
        > ENGLISH.familiarity("flurbin")
        == 0
    )


def test_familiarity_is_that_of_wordfreq():
    for word in ("the", "cat", "ocelot", "kinkajou"):
        figure = wordfreq.zipf_frequency(word, "en")
        assert ENGLISH.zipf(word) == pytest.approx(figure if figure >= 1.8 else 0, abs=0.051)


def test_a_built_table_is_kept_and_rebuilt_if_damaged(tmp_path, monkeypatch):
    monkeypatch.setattr(lexicon_files._Cache, "folder", tmp_path)
    rows = "".join(f"word{number:03}\t{number}\n" for number in range(100)).encode()
    assert lexicon_files.built_table("t", lambda: rows).get("word007") == b"7"
    assert lexicon_files.built_table("t", pytest.fail).get("word007") == b"7"
    (tmp_path / "t").write_bytes((tmp_path / "t").read_bytes()[:50])
    assert lexicon_files.built_table("t", lambda: rows).get("word099") == b"99"


@pytest.mark.parametrize(
    ("word", "describes"),
    [("blue", True), ("tall", True), ("lab", False), ("animal", False), ("ankh", False)],
)
def test_the_table_tells_an_adjective_from_a_noun_that_makes_a_compound(word, describes):
    """WordNet alone calls animal an adjective, so this fails on a table built without tags."""
    assert ENGLISH.look_up(word).describes == describes


def test_a_real_name_may_hold_a_blocked_word_but_is_never_shown():
    assert not ENGLISH.has_slur("The Gipsy Kings")
    assert ENGLISH.is_crude("The Gipsy Kings")
