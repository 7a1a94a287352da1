import pytest

from wordcheck import Referee


@pytest.fixture
def own(home):
    """Writes a pack of the user's, and gives a referee who knows it."""

    def write(entries, fields="", slug="mine", title="Mine"):
        (home / "packs").mkdir(parents=True, exist_ok=True)
        lines = "\n".join(entries.split(", "))
        text = f"format = 2\ntitle = '{title}'\n{fields}\nentries = '''\n{lines}\n'''\n"
        (home / "packs" / f"{slug}.toml").write_text(text, encoding="utf-8")
        return Referee(home)

    return write
