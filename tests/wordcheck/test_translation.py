import pytest

from wordcheck import InputError, Referee
from wordcheck.messages import Message, any_of
from wordcheck.rows import Row, row_of, unread_language
from wordcheck.translation import checked_code, speaker

REFEREE = Referee()


@pytest.mark.parametrize(
    ("count", "words"),
    [(0, "0 слів"), (1, "1 слово"), (3, "3 слова"), (11, "11 слів"), (1021, "1\xa0021 слово")],
)
def test_plural_forms(count, words):
    assert speaker("uk")(Message("{count:,} word", "{count:,} words", count=count)) == words


def test_nested_messages_errors_and_decimals_are_worded():
    letters = Message(
        "{entry} counts under {letter}, not {free}.", entry="{x}", letter="К", free=any_of("АБВ")
    )
    assert speaker("uk")(InputError(letters)) == "{x} — на К, а не на А, Б чи В."
    assert speaker("uk")(Message("{seconds:.1f} s", seconds=2.25)) == "2,2 с"
    assert speaker("uk")(Message("Not yet {done}.", done="translated")) == "Not yet translated."


def test_a_code_may_name_a_region_but_must_be_known():
    assert [checked_code(tag) for tag in ("UK", "uk-UA", "en_GB")] == ["uk", "uk", "en"]
    with pytest.raises(InputError, match=r'"ua"\. Choose en \(English\) or uk \(Ukrainian\)'):
        REFEREE.check("кіт", "uk-animals", language="ua")


@pytest.mark.parametrize("value", ["de", "German", 1])
def test_a_row_may_still_have_a_language_field_of_its_own(value):
    fields = {"answer": "cat", "category": "animals", "language": value}
    assert row_of(fields, Row()).language == ""
    assert f'"{value}", so it is ignored' in unread_language(fields)
    assert unread_language(fields | {"language": "uk-UA"}) is None


def test_only_the_sentence_changes_and_only_when_asked():
    english = REFEREE.check("коти", "uk-animals").as_dict()
    assert english["message"] == "Read as кіт."
    ukrainian = REFEREE.check("коти", "uk-animals", language="uk").as_dict()
    assert ukrainian == english | {"message": "Прочитано як «кіт»."}


def test_a_card_with_no_pack_is_judged_in_the_language():
    asked = {"answer": "ложки", "said": ["ложка"], "card": "Зорблі штуки"}
    assert REFEREE.check(**asked).unsure
    assert REFEREE.check(**asked, language="uk").message == "Уже було: ложка."
