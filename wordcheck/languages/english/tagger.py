"""spaCy's part-of-speech tagger, for building lexicons and linting. Never used for a verdict."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.language import Language

MODEL = "en_core_web_sm"
HOW_TO_GET_MODEL = (
    f"spaCy's model is missing: run `python -m spacy download {MODEL}`, "
    "or name its folder in WORDRUSH_SPACY_MODEL."
)

TAG_CLASSES = {"NOUN": "n", "PROPN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}
"""The tagger's tags, as the word classes of lexicons/words.tsv."""

# The tagger is much better on a sentence than on a bare phrase.
_BEFORE = ["I", "saw", "the"]
_AFTER = ["today", "."]


class Tagger:
    def __init__(self, pipeline: "Language") -> None:
        self._pipeline = pipeline

    def tag(self, phrases: Iterable[Sequence[str]]) -> Iterator[list[str]]:
        """Universal tags (ADJ, NOUN, VERB...) for each phrase's lower-case words."""
        from spacy.tokens import Doc

        sentences = (
            Doc(self._pipeline.vocab, words=[*_BEFORE, *phrase, *_AFTER]) for phrase in phrases
        )
        for sentence in self._pipeline.pipe(sentences, batch_size=256):
            yield [token.pos_ for token in sentence[len(_BEFORE) : -len(_AFTER)]]

    def before_nouns(self, sentences: Iterable[str]) -> Iterator[tuple[str, str]]:
        """Each lower-case word that stands right before a noun in these sentences, with its tag."""
        for sentence in self._pipeline.pipe(sentences, batch_size=512):
            for word, following in pairwise(sentence):
                if following.pos_ == "NOUN" and word.text.isalpha() and word.text.islower():
                    yield word.text, word.pos_


def load_tagger() -> Tagger | None:
    """The tagger, or None if its model isn't installed."""
    return _load(os.environ.get("WORDRUSH_SPACY_MODEL", ""))


@cache
def _load(folder: str) -> Tagger | None:
    model: Path | str | None
    if folder:
        # The model's package and its conda prefix both hold it a level or two down.
        levels = ("config.cfg", f"{MODEL}-*/config.cfg", f"**/{MODEL}/{MODEL}-*/config.cfg")
        model = next((file.parent for level in levels for file in Path(folder).glob(level)), None)
    else:
        model = MODEL if find_spec(MODEL) else None
    if model is None:
        return None
    import spacy

    try:
        return Tagger(spacy.load(model, exclude=["parser", "ner", "lemmatizer", "senter"]))
    except (OSError, ValueError):
        return None
