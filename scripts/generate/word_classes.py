"""The rows of words.tsv: each word's standing, its classes, and whether it only describes."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from wordcheck.languages import ENGLISH
from wordcheck.languages.english import lexicon
from wordcheck.languages.english.tagger import TAG_CLASSES, Tagger
from wordnet_files import WordNet

# One sighting may be the tagger's mistake.
FEWEST_SIGHTINGS = 2
# An adjective is a noun in earnest if its plural is about as common: olives, chemicals.
ABOUT_AS_COMMON = 0.75

Tags = Mapping[str, Counter[str]]


def tags_before_nouns(sentences: Iterable[str], tagger: Tagger) -> Tags:
    """How often each word is a noun, an adjective and so on, where it stands before a noun."""
    tags = defaultdict[str, Counter[str]](Counter)
    for word, tag in tagger.before_nouns(sentences):
        tags[word][TAG_CLASSES.get(tag, "o")] += 1
    return tags


def word_rows(
    lists: dict[str, set[str]], wordnet: WordNet, tagger: Tagger, tags: Tags
) -> Iterator[str]:
    standing = _standings(lists, wordnet)
    everyday = sorted(word for word, mark in standing.items() if mark == "e")
    phrases = tagger.tag([word, "thing"] for word in everyday)
    alone = {word: phrase[0] for word, phrase in zip(everyday, phrases, strict=True)}

    for word, mark in standing.items():
        lemmas = {part: found for part in "nvar" if (found := wordnet.lemmas(word, part))}
        guessed = TAG_CLASSES.get(alone.get(word, "NOUN"), "o")
        # The corpus knows a word's usual class. Where it is silent, the tagger decides.
        ranked = sorted(
            lemmas, key=lambda part: (-wordnet.uses[word, part].total(), part != guessed)
        )
        classes = "".join(ranked) or guessed
        if classes[0] in "ar" and ENGLISH.zipf(word) < _plural_zipf(word) + ABOUT_AS_COMMON:
            classes = classes.replace("n", "N")
        describing = describes(word, lemmas, tags.get(word, Counter()))
        yield f"{word}\t{mark}{'d' if describing else '-'}{classes}"


def _standings(lists: dict[str, set[str]], wordnet: WordNet) -> dict[str, str]:
    standard = lists["american"] | lists["british"]
    standing = {word.lower(): "r" for word in lists["american-large"] | lists["british-large"]}
    for senses in wordnet.senses.values():
        standing |= {word: "r" for word in senses if re.fullmatch("[a-z]+", word)}
    standing |= {word.lower(): "p" for word in standard if not word.islower()}
    return standing | {word: "e" for word in standard if word.islower()}


def _plural_zipf(word: str) -> float:
    return max(map(ENGLISH.zipf, (word + "s", word + "es", word[:-1] + "ies")))


def describes(word: str, lemmas: dict[str, list[str]], seen: Counter[str]) -> bool:
    """Whether, before a noun, the word describes it ("blue car") or makes a compound with it.

    WordNet lists every class that a word can have, so it calls animal and home adjectives. The
    tags tell what the word is where it really stands before a noun.
    """
    if word in lexicon.words_in("describers.txt"):
        return True
    participle = "v" in lemmas and lemmas["v"] != [word] and not word.endswith("s")
    may_describe = participle or "a" in lemmas or "r" in lemmas
    # A plain verb before a noun has it as its object, which says nothing of compounds.
    describing = seen["a"] + seen["r"] + seen["v"] * participle
    if seen["n"] + describing < FEWEST_SIGHTINGS or (may_describe and "n" not in lemmas):
        return may_describe
    return describing > seen["n"] and (may_describe or not lemmas)
