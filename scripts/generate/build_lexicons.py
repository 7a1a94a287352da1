"""Rebuilds everything generated in lexicons/. Its README lists what this needs."""

import argparse
import gzip
import re
from collections.abc import Iterable
from pathlib import Path

import wordfreq

from wordcheck.languages.english.sounds import sounds_of
from wordcheck.languages.english.tagger import HOW_TO_GET_MODEL, TAG_CLASSES, load_tagger
from wordcheck.languages.folding import fold
from wordnet_files import WordNet

LEXICONS = Path(__file__).resolve().parents[2] / "lexicons" / "en"
LEAST_ZIPF = 1.8

# Tried on every British word; the word lists say which results are real pairs.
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
    ("(?<=[a-z]{3})axe$", "ax"),
]
# WordNet files these with a look-alike, but to a player each is a word of its own.
NO_VARIANTS = {"bettor", "braces", "canvas", "chilly", "dyke", "fagot", "gipsy", "groyne", "hummus"}
NO_VARIANTS |= {"lode", "masque", "masses", "timbre", "toilette", "wheal"}
MORE_PLURALS = {"people": ["person"], "dice": ["die"], "pence": ["penny"], "cacti": ["cactus"]}


def listed(path: Path) -> set[str]:
    """A Debian word list, without possessives and with accents folded; capitals are kept."""
    words = set()
    for line in path.read_text(encoding="utf-8").split():
        word = fold(line)
        if re.fullmatch("[a-z]+", word):
            words.add(word if line.islower() else word.capitalize())
    return words


def model_written(name: str) -> list[list[str]]:
    lines = (LEXICONS / name).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if not line.startswith("#")]


def word_rows(lists: dict[str, set[str]], wordnet: WordNet) -> Iterable[str]:
    standard = lists["american"] | lists["british"]
    large = lists["american-large"] | lists["british-large"]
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


def regional_pairs(lists: dict[str, set[str]]) -> dict[str, str]:
    def is_pair(british: str, american: str) -> bool:
        # Four and for are no pair, since each side has both. Among short rare words, too many
        # are alike by chance.
        for size in ("", "-large")[: 1 + (len(british) > 6)]:
            ours, theirs = lists["british" + size], lists["american" + size]
            if british in ours and american in theirs and not {british, american} <= ours & theirs:
                return True
        return False

    pairs = {}
    for word in filter(str.islower, lists["british-large"] | lists["british"]):
        forms = [word]
        for pattern, change in BRITISH_TO_AMERICAN:
            forms += [re.sub(pattern, change, form) for form in forms if re.search(pattern, form)]
        if found := [form for form in forms[1:] if is_pair(word, form)]:
            pairs[word] = found[-1]
    return pairs


def variant_pairs(everyday: set[str], wordnet: WordNet) -> dict[str, str]:
    """Everyday nouns that sound the same and mean the same: adviser and advisor.

    Both are real words, so the referee would never take one for a typo of the other.
    """
    senses = wordnet.senses["n"]
    nouns = sorted(word for word in everyday - NO_VARIANTS if word in senses and len(word) > 3)
    by_sound: dict[str, list[str]] = {}
    for word, sound in zip(nouns, sounds_of(nouns), strict=True):
        by_sound.setdefault(sound, []).append(word)
    pairs = {}
    for group in by_sound.values():
        group.sort(key=lambda word: -len(senses[word]))
        for at, word in enumerate(group):
            wider = (other for other in group[:at] if set(senses[word]) <= set(senses[other]))
            if standard := next(wider, None):
                pairs[word] = standard
    return pairs


def spelling_rows(lists: dict[str, set[str]], wordnet: WordNet) -> Iterable[str]:
    """Each word of a linked group, with the one that stands for the group."""
    everyday = lists["american"] | lists["british"]
    extra = [(line[0], line[1]) for line in model_written("spellings-extra.txt")]
    links = [*extra, *sorted(regional_pairs(lists).items())]
    links += sorted(variant_pairs(everyday, wordnet).items())
    standards: dict[str, str] = {}

    def standard_of(word: str) -> str:
        return standard_of(standards[word]) if word in standards else word

    for word, standard in links:
        if standard_of(word) != standard_of(standard):
            standards[standard_of(word)] = standard_of(standard)
    return (f"{word}\t{standard_of(word)}" for word in standards)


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
        lists = {
            region + size: listed(options.dict / f"{region}-english{size}")
            for size in ("", "-large")
            for region in ("american", "british")
        }
    except FileNotFoundError as error:
        raise SystemExit(f"{error.filename} is missing. See lexicons/README.md.") from None

    options.out.mkdir(parents=True, exist_ok=True)
    tables = {
        "spellings.tsv": spelling_rows(lists, wordnet),
        "plurals.tsv": plural_rows(wordnet),
        "familiarity.tsv": familiarity_rows(),
        "words.tsv": word_rows(lists, wordnet),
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
