import re

import pytest

from hunspell import headwords, write_tables
from wordcheck.languages import lexicon_files
from wordcheck.languages.lexicon_language import LexiconLanguage


def test_a_new_language_needs_only_a_folder_of_data(tmp_path, monkeypatch):
    folder = tmp_path / "pl"
    folder.mkdir()
    for path in (lexicon_files.ROOT / "uk").glob("*.*"):
        sections = re.findall(r"\n\[.+\]\n", path.read_text(encoding="utf-8"))
        (folder / path.name).write_text("".join(sections))
    (tmp_path / "pl.aff").write_text("SFX A Y 2\nSFX A 0 y t\nSFX A ies sy ies\n")
    (tmp_path / "pl.dic").write_text("3\nkot/A\npies/A\nbiały\n", encoding="utf-8")
    words = headwords(tmp_path / "pl.dic")
    write_tables(folder, (("n" if x.flags else "a", [x.lemma, *x.forms]) for x in words))
    monkeypatch.setattr(lexicon_files, "ROOT", tmp_path)

    polish = LexiconLanguage("pl")
    assert [polish.singulars(word) for word in ("koty", "psy", "piesy")] == [["kot"], ["pies"], []]
    assert polish.is_everyday("psy")
    assert polish.describing_run(["biały", "kot", "pies"]) == 1
    assert polish.card_terms("Koty") == polish.card_terms("kot")


@pytest.mark.parametrize("width", [0, 1, 3000, 9000])
def test_a_sorted_table_finds_rows_of_any_length(width):
    table = lexicon_files.SortedTable(b"".join(b"%c\t%s\n" % (x, b"." * width) for x in b"bcd"))
    assert [table.get(word) for word in "abcde"] == [None, *[b"." * width] * 3, None]
