"""Rebuilds everything generated in lexicons/. Its README lists what this needs."""

import argparse
import gzip
import re
from collections.abc import Iterable
from pathlib import Path

import wordfreq

from wordcheck.folding import fold
from wordcheck.packs.tagger import HOW_TO_GET_MODEL, load_tagger
from wordnet_files import WordNet

LEXICONS = Path(__file__).resolve().parent.parent / "lexicons"
LEAST_ZIPF = 1.8

# Tried on words that only the British list has; a pair is kept if the result is American.
BRITISH_TO_AMERICAN = [
    ("our", "or"),
    ("is(?=e|ing|ation|able)", "iz"),
    ("ys(?=e|ing)", "yz"),
    ("(?<=[tbhg])re(?=s?$|[a-z]{4})", "er"),
    ("(?<=[tb])red$", "ered"),
    ("ae(?=[a-z]{2})", "e"),
    ("oe(?=[a-z]{1,}[aeiouy]|a)", "e"),
    ("ence", "ense"),
    ("ll(?=ed|ing|er|or|ist|ous)", "l"),
    ("(?<=[a-z]{3})l(?=ful|ment|s?$)", "ll"),
    ("ogue", "og"),
    ("mould", "mold"),
    ("plough", "plow"),
    ("draught", "draft"),
    ("sulph", "sulf"),
    ("grey", "gray"),
]
MORE_PLURALS = {"people": ["person"], "dice": ["die"], "pence": ["penny"], "cacti": ["cactus"]}
TAG_CLASSES = {"ADJ": "a", "ADV": "r", "VERB": "v", "NOUN": "n", "PROPN": "n"}


def listed(path: Path) -> set[str]:
    """A Debian word list, without possessives and with accents folded; capitals are kept."""
    words = set()
    for line in path.read_text(encoding="utf-8").split():
        word = fold(line, english=True)
        if re.fullmatch("[a-z]+", word):
            words.add(word if line.islower() else word.capitalize())
    return words


def model_written(name: str) -> list[list[str]]:
    lines = (LEXICONS / name).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if not line.startswith("#")]


def word_rows(standard: set[str], large: set[str], wordnet: WordNet) -> Iterable[str]:
    tagger = load_tagger()
    if tagger is None:
        raise SystemExit(HOW_TO_GET_MODEL)
    standing = {word.lower(): "r" for word in large}
    for senses in wordnet.senses.values():
        standing |= {word: "r" for word in senses if re.fullmatch("[a-z]+", word)}
    standing |= {word.lower(): "p" for word in standard if not word.islower()}
    everyday = sorted(word for word in standard if word.islower())
    standing |= dict.fromkeys(everyday, "e")
    phrases = tagger.tag([word, "thing"] for word in everyday)
    tags = {word: phrase[0] for word, phrase in zip(everyday, phrases, strict=True)}
    describers = {word for line in model_written("describers.txt") for word in line}

    for word in standing:
        lemmas = {part: found for part in "nvar" if (found := wordnet.lemmas(word, part))}
        tagged = TAG_CLASSES.get(tags.get(word, "NOUN"), "o")
        # The corpus knows a word's usual class; where it is silent, the tagger decides.
        ranked = sorted(
            lemmas,
            key=lambda part: (-wordnet.uses[word, part].total(), part != tagged),
        )
        participle = "v" in lemmas and lemmas["v"] != [word] and not word.endswith("s")
        describes = (
            word in describers
            or participle
            or "a" in lemmas
            or "r" in lemmas
            or (tagged in "ar" and "n" not in lemmas)
        )
        yield f"{word}\t{standing[word]}{'d' if describes else '-'}{''.join(ranked) or tagged}"


def spelling_rows(british: set[str], american: set[str]) -> Iterable[str]:
    pairs = {}
    for word in british - american:
        forms = [word]
        for pattern, replacement in BRITISH_TO_AMERICAN:
            forms += [
                re.sub(pattern, replacement, form) for form in forms if re.search(pattern, form)
            ]
        if word.islower() and (found := [form for form in forms if form in american]):
            pairs[word] = found[0]
    pairs |= {line[0]: line[1] for line in model_written("spellings-extra.txt")}
    return (f"{word}\t{pairs.get(standard, standard)}" for word, standard in pairs.items())


def plural_rows(wordnet: WordNet) -> Iterable[str]:
    for plural, singulars in (wordnet.irregular["n"] | MORE_PLURALS).items():
        if plural.isalpha() and plural not in singulars:
            yield f"{plural}\t{' '.join(singulars)}"


def familiarity_rows() -> Iterable[str]:
    for word in wordfreq.iter_wordlist("en"):
        if re.fullmatch("[a-z]+", word):
            zipf = wordfreq.zipf_frequency(word, "en")
            if zipf >= LEAST_ZIPF:
                yield f"{word}\t{zipf:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--dict", type=Path, default=Path("/usr/share/dict"))
    parser.add_argument("--out", type=Path, default=LEXICONS)
    parser.add_argument("--notice", type=Path, default=Path("/usr/share/doc/wamerican/copyright"))
    options = parser.parse_args()
    try:
        wordnet = WordNet(options.wordnet)
        scowl_notice = options.notice.read_bytes()
        american, british, american_large, british_large = (
            listed(options.dict / f"{region}-english{size}")
            for size in ("", "-large")
            for region in ("american", "british")
        )
    except FileNotFoundError as error:
        raise SystemExit(f"{error.filename} is missing. See lexicons/README.md.") from None

    options.out.mkdir(parents=True, exist_ok=True)
    tables = {
        "spellings.tsv": spelling_rows(british | (british_large - american_large), american),
        "plurals.tsv": plural_rows(wordnet),
        "familiarity.tsv": familiarity_rows(),
        "words.tsv": word_rows(american | british, american_large | british_large, wordnet),
    }
    for name, rows in tables.items():
        (options.out / name).write_bytes("".join(f"{row}\n" for row in sorted(rows)).encode())
        print("wrote", name)
    tree = "".join(f"{row}\n" for row in wordnet.noun_tree())
    (options.out / "nouns.tsv.gz").write_bytes(gzip.compress(tree.encode(), mtime=0))
    (options.out / "NOTICE-wordnet.txt").write_bytes(wordnet.notice().encode())
    (options.out / "NOTICE-scowl.txt").write_bytes(scowl_notice)
    print("wrote nouns.tsv.gz and the notices")


if __name__ == "__main__":
    main()
