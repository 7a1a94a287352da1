"""Rebuilds everything generated in lexicons/. Its README lists what this needs."""

import argparse
import gzip
import re
from collections.abc import Iterable
from pathlib import Path

from word_classes import tags_before_nouns, word_rows
from wordcheck.languages import ENGLISH
from wordcheck.languages.english.sounds import sounds_of
from wordcheck.languages.english.tagger import HOW_TO_GET_MODEL, load_tagger
from wordcheck.languages.lexicon_files import lines_of
from wordnet_files import WordNet

LEXICONS = Path(__file__).resolve().parents[2] / "lexicons" / "en"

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
        word = ENGLISH.fold(line)
        if re.fullmatch("[a-z]+", word):
            words.add(word if line.islower() else word.capitalize())
    return words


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
    extra = [(line[0], line[1]) for line in lines_of("en/spellings-extra.txt")]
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


def kind_rows(tree: list[str]) -> Iterable[str]:
    """Each noun with its usual sense, and each sense with its parents and its names.

    Rarer senses are left out, or a trailer would be a job, as a kind of advertising.
    """
    senses = [line.split("\t") for line in tree]
    ids = {row[0]: f"{number:x}" for number, row in enumerate(senses)}
    meanings: dict[str, list[str]] = {}
    for number, parents, classes, _, words, _ in senses:
        names = (word.rsplit(":", 2) for word in words.split("|"))
        usual = dict.fromkeys(ENGLISH.word_key(text) for text, rank, _ in names if rank == "1")
        for key in filter(None, usual):
            meanings.setdefault(key, []).append(ids[number])
        above = " ".join(ids[parent] for parent in f"{parents} {classes}".split())
        yield f"#{ids[number]}\t{above}\t{' '.join(usual)}"
    for key, found in meanings.items():
        yield f"{key}\t{' '.join(found)}"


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

    tagger = load_tagger()
    if tagger is None:
        raise SystemExit(HOW_TO_GET_MODEL)
    tags = tags_before_nouns(wordnet.sentences(), tagger)

    options.out.mkdir(parents=True, exist_ok=True)
    tables = {
        "spellings.tsv": spelling_rows(lists, wordnet),
        "plurals.tsv": plural_rows(wordnet),
        "kinds.tsv": kind_rows(list(wordnet.noun_tree())),
        "words.tsv": word_rows(lists, wordnet, tagger, tags),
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
