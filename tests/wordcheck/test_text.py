import pytest

from wordcheck.text import printable


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("\x1b[2J\n\u202e", "\\x1b[2J\\n\\u202e"),
        ("a\u200db\u00a0c", "a\\u200db c"),
        ("علی\u200cرضا 👨\u200d🔧", "علی\u200cرضا 👨\u200d🔧"),
    ],
)
def test_only_what_would_mislead_is_escaped(text, shown):
    assert printable(text) == shown
