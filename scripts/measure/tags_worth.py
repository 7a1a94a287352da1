"""Measures the referee as it would be if the word-class table had no tags from spaCy.

Without them, any word that WordNet allows to be an adjective, adverb or participle describes.
Arguments are those of referee_accuracy.py. It needs Debian's wordnet-base.
"""

import sys
from collections import Counter
from pathlib import Path

import referee_accuracy
from wordcheck.languages import Word
from wordcheck.languages.english import lexicon

sys.path.append(str(Path(__file__).parents[1] / "generate"))
from word_classes import describes
from wordnet_files import WordNet


def main() -> None:
    wordnet, look_up = WordNet(Path("/usr/share/wordnet")), lexicon.look_up

    def without_tags(word: str) -> Word | None:
        found = look_up(word)
        lemmas = {part: each for part in "nvar" if (each := wordnet.lemmas(word, part))}
        return found and found._replace(describes=describes(word, lemmas, Counter()))

    words = lexicon.everyday_words()
    changed = sum(look_up(word) != without_tags(word) for word in words)
    print(f"The tags change {changed:,} of {len(words):,} everyday words' marks.")
    lexicon.look_up = without_tags
    referee_accuracy.main()


if __name__ == "__main__":
    main()
