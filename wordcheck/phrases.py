"""What the lexicons say of a whole entry: how familiar it is, and whether it is fit to show."""

from wordcheck.lexicon import singulars, word_list, zipf
from wordcheck.normalise import split_words, word_key


def familiarity(text: str) -> float:
    """A phrase's place on the Zipf scale: that of its rarest word, less for each further word."""
    words = split_words(text)
    return max(0.0, min(map(zipf, words)) - (len(words) - 1)) if words else 0.0


def is_crude(text: str) -> bool:
    """Whether `text` holds a word that we never show. Whole words only: shiitake is fine."""
    return has_slur(text) or not word_list("crude.txt").isdisjoint(_word_forms(text))


def has_slur(text: str) -> bool:
    slurs = word_list("slurs.txt")
    key = word_key(text)
    alone = (f"={form}" for form in (key, *singulars(key)))
    return not slurs.isdisjoint(_word_forms(text)) or not slurs.isdisjoint(alone)


def _word_forms(text: str) -> list[str]:
    # A word that ends in -es is often its own: "spices" is no plural of a slur.
    return [form for word in split_words(text) for form in (word, *singulars(word)[:1])]
