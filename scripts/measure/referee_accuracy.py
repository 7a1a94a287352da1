"""Measures the referee on labelled answers, and on made-up strings.

The file is tab-separated, with the columns category, answer, expected (accept or reject) and,
optionally, people, kind and means (for a row of the kind typo, the word that was meant).
"""

import argparse
import csv
import random
import zlib
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from wordcheck import Referee, Spelling, UnknownCategoryError, Verdict
from wordcheck.languages.english import lexicon

HALVES = ("tuning", "held-out")
CONSONANTS = "bbccddffgghhjkklllmmnnnpprrrsssttttvwz"
VOWELS = "aaaeeeiioou"
CLUSTERS = ["br", "ch", "cl", "cr", "dr", "fl", "gr", "pl", "sh", "sl", "sp", "st", "th", "tr"]


class Outcome(NamedTuple):
    group: str
    """right, typo or wrong."""
    people: int
    verdict: Verdict
    fault: str
    """Empty where the referee judged well."""
    means: str


def judge(referee: Referee, row: dict[str, str], spelling: str = Spelling.FORGIVING) -> Outcome:
    verdict = referee.check(row["answer"], row["category"], spelling=spelling)
    means = row.get("means") or ""
    if row["expected"] == "reject":
        listed = referee.check(row["answer"], row["category"], spelling=Spelling.EXACT).accepted
        fault = "pack: wrong member" if listed else "matcher: taken for a typo"
        group, fault = "wrong", fault if verdict.accepted else ""
    elif row.get("kind") == "typo":
        meant = referee.check(means, row["category"], spelling=Spelling.EXACT)
        if not meant.accepted:
            fault = "pack: lacks the word meant"
        elif not verdict.accepted:
            fault = "matcher: typo refused"
        else:
            fault = "" if verdict.entry == meant.entry else "matcher: read as another entry"
        group = "typo"
    else:
        group, fault = "right", "" if verdict.accepted else "pack: gap"
    return Outcome(group, int(row.get("people") or 1), verdict, fault, means)


def half_of(answer: str) -> str:
    """A fixed split, so that the rows which were not tuned on can be reported apart."""
    return HALVES[zlib.crc32(answer.encode()) % 2]


def made_up(length: int, rng: random.Random) -> str:
    """A pronounceable string that is in no dictionary."""
    while True:
        text, vowel = "", rng.random() < 0.15
        while len(text) < length:
            cluster = rng.random() < 0.2 and len(text) + 2 < length
            text += rng.choice(VOWELS if vowel else CLUSTERS if cluster else CONSONANTS)
            vowel = not vowel
        if not lexicon.look_up(text):
            return text


def share(hits: float, total: float) -> str:
    return f"{hits / total:7.2%} of {total:,}" if total else "      -"


def report(outcomes: list[Outcome]) -> None:
    right, typos, wrong = (
        [each for each in outcomes if each.group == group] for group in ("right", "typo", "wrong")
    )

    def accepted(rows: list[Outcome]) -> list[Outcome]:
        return [each for each in rows if each.verdict.accepted]

    def standing(rows: list[Outcome]) -> list[Outcome]:
        return [each for each in rows if each.verdict.accepted or each.verdict.unsure]

    def people(rows: list[Outcome]) -> int:
        return sum(each.people for each in rows)

    print("Accepted")
    print("  right answers, by row    ", share(len(accepted(right)), len(right)))
    print("  right answers, by people ", share(people(accepted(right)), people(right)))
    print("  typos                    ", share(len(accepted(typos)), len(typos)))
    print("  typos, as the word meant ", share(sum(not each.fault for each in typos), len(typos)))
    print("  wrong answers            ", share(len(accepted(wrong)), len(wrong)))
    print("Accepted or unsure")
    print("  right answers that stand ", share(len(standing(right)), len(right)))
    print("  typos that stand         ", share(len(standing(typos)), len(typos)))
    print("  wrong answers that stand ", share(len(standing(wrong)), len(wrong)))
    print("Faults")
    for fault, count in sorted(Counter(each.fault for each in outcomes if each.fault).items()):
        print(f"  {fault:32}{count:5}")


def report_guessing(
    referee: Referee, slugs: Iterable[str], tries: int, seed: int, spelling: str = "forgiving"
) -> None:
    def stands(answer: str, slug: str) -> bool:
        verdict = referee.check(answer, slug, spelling=spelling)
        return verdict.accepted or verdict.unsure

    rng = random.Random(seed)
    print("Made-up strings accepted or unsure")
    longer: list[int] = []
    for length in range(3, 9):
        hits = {
            slug: sum(stands(made_up(length, rng), slug) for _ in range(tries)) for slug in slugs
        }
        worst = max(hits, key=lambda slug: hits[slug])
        overall = share(sum(hits.values()), tries * len(hits))
        print(f"  {length} letters      {overall}; worst {worst}, {hits[worst] / tries:.1%}")
        longer += hits.values() if length >= 5 else []
    print(f"  5 to 8 letters {share(sum(longer), tries * len(longer))}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--misses", action="store_true", help="list each row that was misjudged")
    parser.add_argument("--tries", type=int, default=300, help="made-up strings a pack and length")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--spelling", choices=list(Spelling), default=Spelling.FORGIVING)
    parser.add_argument("--half", choices=HALVES, help="only this half of the rows")
    parser.add_argument(
        "--all-packs", action="store_true", help="make up strings for every pack, not the file's"
    )
    options = parser.parse_args()
    try:
        with options.file.open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))
    except (OSError, UnicodeError) as error:
        raise SystemExit(f"Can't read {options.file}: {error}") from None
    if not rows or not {"category", "answer", "expected"} <= rows[0].keys():
        raise SystemExit(f"{options.file} needs rows under category, answer and expected.")

    if options.half:
        rows = [row for row in rows if half_of(row["answer"]) == options.half]

    referee = Referee()
    outcomes, absent = [], Counter[str]()
    for row in rows:
        try:
            outcomes.append(judge(referee, row, options.spelling))
        except UnknownCategoryError:
            absent[row["category"]] += 1
    if absent:
        print(f"Left out: {absent.total()} rows with no pack ({', '.join(absent)})")
    report(outcomes)
    if options.tries:
        slugs = sorted({each.verdict.category for each in outcomes})
        slugs = referee.shelf.slugs() if options.all_packs else slugs
        report_guessing(referee, slugs, options.tries, options.seed, options.spelling)
    for each in sorted(outcomes, key=lambda each: each.fault) if options.misses else []:
        seen = each.verdict
        if each.fault or seen.unsure:
            print(each.fault, seen.category, seen.answer, each.means, seen.message, sep="\t")


if __name__ == "__main__":
    main()
