import gzip
from pathlib import Path

import pytest

import build_lexicons
from word_classes import tags_before_nouns, word_rows
from wordcheck.languages.english.lexicon import FOLDER
from wordcheck.languages.english.tagger import HOW_TO_GET_MODEL, load_tagger
from wordnet_files import WordNet

WORDNET = Path("/usr/share/wordnet")
LISTS = {
    region + size: Path(f"/usr/share/dict/{region}-english{size}")
    for size in ("", "-large")
    for region in ("american", "british")
}

pytestmark = pytest.mark.skipif(
    not all(path.exists() for path in (WORDNET, *LISTS.values())),
    reason="needs Debian's WordNet and word lists: see lexicons/README.md",
)


def shipped(name):
    return (FOLDER / name).read_text("utf-8").splitlines()


def test_the_shipped_tables_are_what_the_script_builds():
    wordnet = WordNet(WORDNET)
    lists = {name: build_lexicons.listed(path) for name, path in LISTS.items()}
    assert sorted(build_lexicons.spelling_rows(lists, wordnet)) == shipped("spellings.tsv")
    assert sorted(build_lexicons.plural_rows(wordnet)) == shipped("plurals.tsv")
    tree = gzip.decompress((FOLDER / "nouns.tsv.gz").read_bytes()).decode()
    assert list(wordnet.noun_tree()) == tree.splitlines()
    assert sorted(build_lexicons.kind_rows(tree.splitlines())) == shipped("kinds.tsv")


def test_words_are_classed_as_shipped():
    if load_tagger() is None:
        pytest.skip(HOW_TO_GET_MODEL)
    words = {"blue", "beard", "running", "quickly", "my", "Paris"}
    built = rows_for(words, {})
    assert {"blue\tedanv", "beard\te-nv", "paris\tp-n"} < built < set(shipped("words.tsv"))


def test_tags_from_sentences_decide_whether_a_word_describes():
    if load_tagger() is None:
        pytest.skip(HOW_TO_GET_MODEL)
    sentences = (each for each in WordNet(WORDNET).sentences() if " animal " in each)
    tags = tags_before_nouns(sentences, load_tagger())
    assert [row[7:9] for row in rows_for({"animal"}, {})] == ["ed"]
    assert [row[7:9] for row in rows_for({"animal"}, tags)] == ["e-"]


def rows_for(words, tags):
    rows = word_rows(dict.fromkeys(LISTS, words), WordNet(WORDNET), load_tagger(), tags)
    return {row for row in rows if row.partition("\t")[0] in map(str.lower, words)}
