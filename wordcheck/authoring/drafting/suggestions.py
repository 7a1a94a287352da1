"""Likely missing members: answers that were refused, and WordNet's neighbours of the entries."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from wordcheck.authoring.drafting.drafts import entries_of, familiarity_as, is_fit
from wordcheck.languages import Answer
from wordcheck.languages.english import wordnet
from wordcheck.languages.english.wordnet import Sense
from wordcheck.matching import identify, is_refused
from wordcheck.packs.category import Category
from wordcheck.packs.refusals import refused_answers
from wordcheck.text import counted, either

_MOST_SAMPLED = 3000
_LEVELS_UP = 3
_LEAST_FAMILIAR = 2.3
_WIDEST_FAMILY = 1500


class Suggestion(NamedTuple):
    text: str
    why: str


def suggest(home: Path, category: Category) -> Iterator[Suggestion]:
    """The likeliest first. WordNet isn't read until the refused answers run out."""
    seen: set[str] = set()
    refused = list(_refused(home, category))
    for each in chain(refused, _neighbours(category)):
        answer = Answer(each.text, category.language)
        key = answer.keys[-1]
        if not answer.words or key in seen or category.language.is_crude(each.text):
            continue
        seen.add(key)
        reading = identify(answer, category, False)
        # An arguable entry is worth settling only once somebody has given it.
        unsettled = reading and each in refused and all(map(category.is_arguable, reading.numbers))
        if not is_refused(answer, category) and (unsettled or not reading):
            yield each


def _refused(home: Path, category: Category) -> Iterator[Suggestion]:
    answers = refused_answers(home, category.slug)[::-1]
    keys = [category.language.word_key(answer) for answer in answers]
    for key, count in Counter(keys).most_common():
        yield Suggestion(answers[keys.index(key)], f"refused {counted(count, 'time')}")


def _neighbours(category: Category) -> Iterator[Suggestion]:
    if not category.language.has_noun_tree:
        return
    texts = [entry.text for entry in category.entries()]
    families = _families(texts[:: len(texts) // _MOST_SAMPLED + 1])
    found: list[tuple[float, Suggestion]] = []
    for family, entries in families.items():
        if len(entries) < max(2, min(len(texts), _MOST_SAMPLED) / 100):
            continue
        senses = wordnet.descendants(family, lambda _: True)
        # A family scores well if the pack lists much of it, and it holds much of the pack.
        covered = len(entries) / (len(senses) + 5)
        if len(senses) > _WIDEST_FAMILY or not is_fit(family):
            continue
        weight = (covered * len(entries)) ** 0.5
        why = f"{family.names[0].text}, like {either(entries[:2], 'and')}"
        inside = {sense.id for sense in senses}
        for sense in wordnet.descendants(family, is_fit):
            if bool(sense.instance_of) == category.index.proper:
                text = entries_of(sense)[0][0]
                if (score := familiarity_as(text, inside)) >= _LEAST_FAMILIAR:
                    found.append((weight * (min(score, 4) - 1.5), Suggestion(text, why)))
    for _, suggestion in sorted(found, key=lambda pair: -pair[0]):
        yield suggestion


def _families(texts: list[str]) -> dict[Sense, list[str]]:
    """The senses above the entries. Each entry is taken in the sense most like the others'."""
    readings = {text: [_above(sense) for sense, _ in wordnet.meanings(text)] for text in texts}
    votes = Counter(
        number for aboves in readings.values() for number in set(chain.from_iterable(aboves))
    )
    families: dict[Sense, list[str]] = {}
    for text, aboves in readings.items():
        best = max(
            aboves, key=lambda above: max(map(votes.__getitem__, above), default=0), default=[]
        )
        for number in best:
            families.setdefault(wordnet.senses()[number], []).append(text)
    return families


def _above(sense: Sense) -> list[int]:
    found: list[int] = []
    level = [sense]
    for _ in range(_LEVELS_UP):
        level = [wordnet.senses()[up] for each in level for up in each.parents + each.instance_of]
        found += [each.id for each in level]
    return list(dict.fromkeys(found))
