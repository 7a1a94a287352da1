"""WordNet's noun tree, as shipped in lexicons/. For drafting and linting, never for a verdict."""

import gzip
from collections.abc import Callable
from functools import cache
from itertools import filterfalse
from typing import NamedTuple

from wordcheck.languages import ENGLISH
from wordcheck.languages.english import lexicon

_SQUASH = str.maketrans("", "", " -'.")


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


def _lines() -> list[str]:
    return gzip.decompress((lexicon.FOLDER / "nouns.tsv.gz").read_bytes()).decode().splitlines()


@cache
def senses() -> dict[int, Sense]:
    tree = {}
    for line in _lines():
        number, *links, words, gloss = line.split("\t")
        parents, instance_of, usage = (tuple(map(int, link.split())) for link in links)
        parts = (word.rsplit(":", 2) for word in words.split("|"))
        names = tuple(Name(text, int(rank), int(uses)) for text, rank, uses in parts)
        tree[int(number)] = Sense(int(number), parents, instance_of, usage, names, gloss)
    return tree


@cache
def children() -> dict[int, list[Sense]]:
    """The kinds and the instances of each sense that has any."""
    below: dict[int, list[Sense]] = {}
    for sense in senses().values():
        for parent in sense.parents + sense.instance_of:
            below.setdefault(parent, []).append(sense)
    return below


def descendants(sense: Sense, fit: Callable[[Sense], bool]) -> list[Sense]:
    """Nearest first. Nothing is reached through a sense that isn't `fit`."""
    seen = {sense.id}
    found = [sense]
    for each in found:
        for child in children().get(each.id, ()):
            if child.id not in seen and fit(child):
                seen.add(child.id)
                found.append(child)
    return found[1:]


def meanings(text: str) -> list[tuple[Sense, Name]]:
    """The senses of a noun and of its singular, the commonest first."""
    words = ENGLISH.split(text)
    keys = ["".join(phrase) for phrase in (words, *ENGLISH.singular_phrases(words))]
    found = [pair for key in keys for pair in _by_name().get(key, ())]
    return sorted(found, key=lambda pair: pair[1].rank)


@cache
def _by_name() -> dict[str, list[tuple[Sense, Name]]]:
    named: dict[str, list[tuple[Sense, Name]]] = {}
    for sense in senses().values():
        for name in sense.names:
            named.setdefault(name.text.lower().translate(_SQUASH), []).append((sense, name))
    return named


@cache
def fixed_names() -> frozenset[str]:
    """The keys of nouns of several words, such as blue whale."""
    # Worked on as one long text, which is several times quicker than name by name.
    names = "|".join(line.split("\t")[4] for line in _lines()).replace(":", "|").split("|")[::3]
    phrases = "|".join(filterfalse(str.isalpha, names))
    return frozenset(phrases.lower().translate(_SQUASH).split("|"))
