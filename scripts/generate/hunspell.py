"""Turns a Hunspell dictionary that uses suffixes only into roots.tsv and paradigms.tsv."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from wordcheck.languages.paradigms import LONGEST_ENDING, NO_ENDING


class Headword(NamedTuple):
    lemma: str
    flags: str
    forms: list[str]


def headwords(dictionary: Path) -> Iterator[Headword]:
    """Each line of the .dic file, with the forms that the .aff file beside it allows."""
    rules: dict[tuple[str, str], list[tuple[re.Pattern[str], str]]] = defaultdict(list)
    for line in dictionary.with_suffix(".aff").read_text(encoding="utf-8").splitlines():
        kind, *cells = line.split() or [""]
        if kind in ("PFX", "FLAG", "AF"):
            raise SystemExit(f"{dictionary} uses {kind}, which this script can't read.")
        if kind == "SFX" and len(cells) > 3:
            flag, strip, add, condition = cells[:4]
            rule = re.compile(f"(?:{condition})$"), add.strip("0")
            rules[flag, strip.strip("0")].append(rule)
    for line in dictionary.read_text(encoding="utf-8").splitlines()[1:]:
        lemma, _, flags = line.partition("/")
        forms = [
            lemma[:cut] + add
            for flag in flags
            for cut in range(len(lemma) + 1)
            for condition, add in rules.get((flag, lemma[cut:]), ())
            if condition.search(lemma)
        ]
        yield Headword(lemma, flags, forms)


def write_tables(folder: Path, words: Iterable[tuple[str, list[str]]]) -> None:
    """`words` gives each word's class and its folded forms, the lemma first."""
    rooted = set()
    for word_class, forms in words:
        root = os.path.commonprefix(forms)  # noqa: RUF071
        first, *others = (form[len(root) :] or NO_ENDING for form in forms)
        others = sorted({each for each in others if len(each) <= LONGEST_ENDING} - {first})
        rooted.add((root or NO_ENDING, " ".join([word_class, first, *others])))
    # The commonest paradigms get the shortest numbers.
    counts = Counter(paradigm for _, paradigm in sorted(rooted))
    numbers = {paradigm: str(number) for number, (paradigm, _) in enumerate(counts.most_common())}
    roots = defaultdict(list)
    for root, paradigm in sorted(rooted):
        roots[root].append(numbers[paradigm])
    write_sorted(folder / "roots.tsv", {root: " ".join(each) for root, each in roots.items()})
    write_sorted(folder / "paradigms.tsv", {number: row for row, number in numbers.items()})


def write_sorted(path: Path, rows: dict[str, str]) -> None:
    path.write_bytes("".join(sorted(f"{key}\t{value}\n" for key, value in rows.items())).encode())
    print(f"wrote {len(rows):,} rows of {path.name}")
