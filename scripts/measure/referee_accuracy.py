"""Measures the referee on labelled answers, and on made-up strings.

The file is tab-separated, with the columns category, answer, expected (accept or reject) and,
optionally, people, kind and means (for a row of the kind typo, the word that was meant).
A row of the kind foreign is a neighbouring language's word for `means`, and should be unsure.
"""

import argparse
import csv
import random
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from wordcheck import Referee, Spelling, UnknownCategoryError, Verdict
from wordcheck.languages import ENGLISH, Language
from wordcheck.packs.category import Category

HALVES = ("tuning", "held-out")


class Letters(NamedTuple):
    """What made-up strings are drawn from. Each letter comes as often as it should be drawn."""

    language: Language
    vowels: Sequence[str]
    consonants: Sequence[str]
    clusters: Sequence[str]


ENGLISH_LETTERS = Letters(
    ENGLISH,
    "aaaeeeiioou",
    "bbccddffgghhjkklllmmnnnpprrrsssttttvwz",
    ["br", "ch", "cl", "cr", "dr", "fl", "gr", "pl", "sh", "sl", "sp", "st", "th", "tr"],
)


class Outcome(NamedTuple):
    group: str
    """right, typo, foreign or wrong."""
    people: int
    verdict: Verdict
    fault: str
    """Empty where the referee judged well."""
    means: str


def judge(referee: Referee, row: dict[str, str], spelling: str = Spelling.FORGIVING) -> Outcome:
    verdict = referee.check(row["answer"], row["category"], spelling=spelling)
    means = row.get("means") or ""
    if row.get("kind") == "foreign":
        meant = referee.check(means, row["category"], spelling=Spelling.EXACT)
        shown = verdict.unsure and verdict.entry == meant.entry
        fault = "matcher: foreign word " + ("accepted" if verdict.accepted else "not translated")
        group, fault = "foreign", "" if shown else fault
    elif row["expected"] == "reject":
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


def letters_of(category: Category) -> Letters:
    """Outside English, the letters are as common as they are in the pack itself."""
    language = category.language
    if language is ENGLISH:
        return ENGLISH_LETTERS
    words = [word for entry in category.entries() for word in language.split(entry.text)]
    is_vowel = language.habits.vowels.__contains__
    # A sign that starts no word, such as ь, can't stand for a consonant.
    starts = {word[0] for word in words if not is_vowel(word[0])}
    letters = "".join(words)
    vowels = list(filter(is_vowel, letters))
    consonants = [letter for letter in letters if letter in starts]
    clusters = [word[:2] for word in words if len(word) > 2 and starts.issuperset(word[:2])]
    return Letters(language, vowels or consonants, consonants or vowels, clusters or list(letters))


def made_up(length: int, rng: random.Random, letters: Letters = ENGLISH_LETTERS) -> str:
    """A pronounceable string that is in no dictionary."""
    language, vowels, consonants, clusters = letters
    while True:
        text, vowel = "", rng.random() < 0.15
        while len(text) < length:
            cluster = rng.random() < 0.2 and len(text) + 2 < length
            text += rng.choice(vowels if vowel else clusters if cluster else consonants)
            vowel = not vowel
        if not language.look_up(text):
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
    if foreign := [each for each in outcomes if each.group == "foreign"]:
        print("Words of a neighbouring language")
        shown = sum(not each.fault for each in foreign)
        print("  unsure, as the word meant", share(shown, len(foreign)))
        print("  accepted                 ", share(len(accepted(foreign)), len(foreign)))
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
    letters = {slug: letters_of(referee.shelf.category(slug)) for slug in slugs}
    for length in range(3, 9):
        hits = {
            slug: sum(stands(made_up(length, rng, each), slug) for _ in range(tries))
            for slug, each in letters.items()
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
    parser.add_argument("--home", type=Path, help="a user's folder, to measure its packs")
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

    referee = Referee(options.home)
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
