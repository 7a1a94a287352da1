"""WordNet's noun tree, as shipped in lexicons/. For drafting and linting, never for a verdict."""

import gzip
from functools import cache
from typing import NamedTuple

from wordcheck import lexicon


class Name(NamedTuple):
    """One word for a sense."""

    text: str
    rank: int
    """This sense's place among the word's senses, the commonest being 1."""
    uses: int
    """How often the word had this sense in WordNet's tagged corpus."""


class Sense(NamedTuple):
    id: int
    parents: tuple[int, ...]
    instance_of: tuple[int, ...]
    usage: tuple[int, ...]
    """Senses such as "slang" or "ethnic slur" that label this one."""
    names: tuple[Name, ...]
    gloss: str


def _rows() -> list[list[str]]:
    text = gzip.decompress((lexicon.FOLDER / "nouns.tsv.gz").read_bytes()).decode()
    return [line.split("\t") for line in text.splitlines()]


@cache
def senses() -> dict[int, Sense]:
    tree = {}
    for number, *links, words, gloss in _rows():
        parents, instance_of, usage = (tuple(map(int, link.split())) for link in links)
        parts = (word.rsplit(":", 2) for word in words.split("|"))
        names = tuple(Name(text, int(rank), int(uses)) for text, rank, uses in parts)
        tree[int(number)] = Sense(int(number), parents, instance_of, usage, names, gloss)
    return tree


@cache
def fixed_names() -> frozenset[str]:
    """The keys of nouns of several words, such as blue whale."""
    squash = str.maketrans("", "", " -'.")
    texts = (word.partition(":")[0] for row in _rows() for word in row[4].split("|"))
    return frozenset(text.lower().translate(squash) for text in texts if not text.isalpha())
