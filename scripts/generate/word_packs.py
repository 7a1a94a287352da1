"""Rebuilds the packs of words (nouns, five-letter words and so on) from the word-class table."""

import argparse
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from wordcheck.languages import ENGLISH, Answer
from wordcheck.packs.format import EntryLine
from wordcheck.packs.shelf import shipped_path
from wordnet_files import WordNet

WELL_KNOWN_PER_LETTER = 14
WELL_KNOWN_ZIPF, FUNCTION_WORD_ZIPF = 3.6, 5.6
FEWEST_USES, USUAL_SHARE = 3, 0.85
ROMAN_OR_UNSAYABLE = re.compile("[ivxlc]+|[^aeiouy]+")
LOOK_LIKE_NUMERALS = {"ill", "civil", "civic"}


class Recipe(NamedTuple):
    title: str
    names: list[str]
    scope: str
    fits: Callable[[str], bool]
    word_class: str = ""


def of_class(word_class: str) -> Callable[[str], bool]:
    return lambda word: word_class in classes_of(word)


def classes_of(word: str) -> str:
    found = ENGLISH.look_up(word)
    return found.classes if found else ""


def of_length(length: int, name: str) -> Recipe:
    names = [f"words with {name} letters", f"words of {name} letters"]
    scope = f"Ordinary words of exactly {name} letters. No names."
    return Recipe(f"{name.title()}-letter words", names, scope, lambda word: len(word) == length)


RECIPES = {
    "nouns": Recipe("Nouns", ["naming words"], "Any common noun.", of_class("n"), "n"),
    "verbs": Recipe(
        "Verbs", ["doing words", "action words"], "Any verb, in any form.", of_class("v"), "v"
    ),
    "adjectives": Recipe("Adjectives", ["describing words"], "Any adjective.", of_class("a"), "a"),
    "three-letter-words": of_length(3, "three"),
    "four-letter-words": of_length(4, "four"),
    "five-letter-words": of_length(5, "five"),
    "words-with-a-double-letter": Recipe(
        "Words with a double letter",
        ["double-letter words"],
        "Ordinary words with the same letter twice running.",
        lambda word: bool(re.search(r"(.)\1", word)),
    ),
    "words-ending-in-ing": Recipe(
        "Words ending in -ing",
        ["words that end in ing", "words that end with ing", "words ending with ing", "ing words"],
        "Ordinary words whose last letters are I, N and G.",
        lambda word: word.endswith("ing"),
    ),
}


def ordinary_words() -> list[str]:
    return [
        word
        for word in ENGLISH.everyday_words()
        if len(word) > 1 and not ENGLISH.has_slur(word)
        if word in LOOK_LIKE_NUMERALS or not ROMAN_OR_UNSAYABLE.fullmatch(word)
    ]


def entries_of(recipe: Recipe, words: list[str], wordnet: WordNet) -> list[list[str]]:
    """A line for each word, with its other spellings and, for a verb, its other forms."""
    own_name = Answer(recipe.title, ENGLISH).forms
    fitting = {word for word in words if recipe.fits(word)} - own_name
    lines: dict[str, list[str]] = {}
    for word in sorted(fitting, key=lambda word: (len(word), word)):
        if fitting.isdisjoint(ENGLISH.singulars(word)):
            lemmas = wordnet.lemmas(ENGLISH.word_key(word), "v") if recipe.word_class == "v" else []
            lemma = next((each for each in lemmas if each in fitting), word)
            lines.setdefault(ENGLISH.word_key(lemma), []).append(word)
    for key, line in lines.items():
        # A verb's plain form goes first, though "ran" is as short as "run".
        line.sort(key=lambda word: ENGLISH.word_key(word) != key)
    return sorted(lines.values())


def well_known(recipe: Recipe, heads: list[str], wordnet: WordNet) -> set[str]:
    """Under each letter, the commonest words that are plainly of the kind and fit for a child."""
    by_letter: dict[str, list[str]] = {}
    for word in sorted(heads, key=lambda word: (-ENGLISH.zipf(word), word)):
        uses = {part: wordnet.uses[word, part].total() for part in "nvar"}
        fitting = uses[recipe.word_class] if recipe.word_class else sum(uses.values())
        plain = fitting >= max(FEWEST_USES, USUAL_SHARE * sum(uses.values()))
        # A dictionary calls "driving" and "billion" adjectives, but a player would not.
        other_kind = recipe.word_class == "a" and (
            wordnet.lemmas(word, "v") or wordnet.lemmas(word, "n")
        )
        common = WELL_KNOWN_ZIPF <= ENGLISH.zipf(word) < FUNCTION_WORD_ZIPF
        if plain and common and not other_kind and not ENGLISH.is_crude(word):
            by_letter.setdefault(word[0], []).append(word)
    return {word for under in by_letter.values() for word in under[:WELL_KNOWN_PER_LETTER]}


def look_alikes(recipe: Recipe, words: list[str], lines: list[list[str]]) -> list[str]:
    """Words that don't fit, but would be read as an entry's plural, singular or other spelling."""
    forms = {form for line in lines for word in line for form in Answer(word, ENGLISH).forms}
    unfit = (word for word in words if not recipe.fits(word))
    return [word for word in unfit if not forms.isdisjoint(Answer(word, ENGLISH).forms)]


def pack_text(recipe: Recipe, words: list[str], wordnet: WordNet) -> str:
    lines = entries_of(recipe, words, wordnet)
    marked = well_known(recipe, [line[0] for line in lines], wordnet)
    fields = {
        "format": 2,
        "title": recipe.title,
        "names": recipe.names,
        "scope": recipe.scope,
        "language": "en",
        "tags": ["words"],
        "deck": True,
        "kind": "words",
        "sources": ["Generated from SCOWL and WordNet 3.0: see lexicons/README.md."],
    }
    head = "".join(f"{name} = {json.dumps(value)}\n" for name, value in fields.items())
    entries = "".join(f"{EntryLine(tuple(line), line[0] in marked, True)}\n" for line in lines)
    refuse = "".join(f"{word}\n" for word in look_alikes(recipe, words, lines))
    return (
        f"# Made by scripts/generate/word_packs.py. Change that, not this.\n{head}\n"
        f"entries = '''\n{entries}'''\n\nrefuse = '''\n{refuse}'''\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    wordnet, words = WordNet(parser.parse_args().wordnet), ordinary_words()
    for slug, recipe in RECIPES.items():
        shipped_path(slug).write_bytes(pack_text(recipe, words, wordnet).encode())


if __name__ == "__main__":
    main()
