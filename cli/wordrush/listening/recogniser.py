"""Hearing an answer, knowing its category and its letter.

The model writes down what it hears. Then it scores the entries that sound most like that, and the
best one is taken unless something that is no entry fits the sound far better.
"""

import math
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from wordcheck.packs.category import Category
from wordrush.listening.candidates import Candidates
from wordrush.listening.gate import has_finished, nearest_voice
from wordrush.listening.hearing import NOTHING, RATE, Certainty, Hearing
from wordrush.listening.phrases import answer_in
from wordrush.listening.sound import Samples
from wordrush.listening.whisper import Whisper

MOST_ENTRIES, MOST_RIVALS = 4, 2  # Each takes about 30 ms to score.
# The model would sooner write a common word than a rare one, whatever it hears. This share of
# its surprise at a word is given back, counted from that at a usual word and up to a limit.
FAIRNESS, USUAL_SURPRISE, MOST_SURPRISE = 0.3, 10, 22
# An entry gains by sounding like all that was written down, and loses by not doing so.
AGREEMENT, USUAL_LIKENESS = 3, 0.7
FAR_FETCHED = 2  # Against an entry that is not well known, and that the model did not write.


class Fit(NamedTuple):
    text: str = ""
    score: float = -math.inf  # The logarithm of a chance, roughly.


class Rival(NamedTuple):
    """Something that was written down, and is no entry under the letter."""

    text: str
    score: float
    is_plausible: bool
    likeness: float  # To the best entry, by ear.


class Evidence(NamedTuple):
    entry: Fit  # The best of the entries.
    rivals: list[Rival]


@dataclass(frozen=True)
class Thresholds:
    """scripts/measure/listening_accuracy.py --tune shows what others would do."""

    least_score: float = -7.0
    behind: float = 1.5  # How far an entry may trail its rival.
    # And one that sounds like it and that nobody would say here, such as "ketzel" for quetzal.
    behind_a_slip: float = 7.0
    least_likeness: float = 0.35
    same_sound: float = 0.95  # A rival this alike is the entry, spelt another way: "Mary Gold".
    clear_score: float = -2.0
    clear_lead: float = 6.0

    def decide(self, evidence: Evidence) -> Hearing:
        entry = evidence.entry
        rivals = [rival for rival in evidence.rivals if rival.likeness < self.same_sound]
        if entry.score > max([self.least_score, *map(self._to_beat, rivals)]):
            return Hearing(Certainty.SURE, entry.text)
        # A real word is shown rather than a misspelling that fits about as well.
        best = max(rivals, key=lambda r: r.score + self.behind * r.is_plausible, default=None)
        if best is None:
            return Hearing(Certainty.GUESS, entry.text)
        is_plain = best.score > max(self.clear_score, entry.score + self.clear_lead)
        is_clear = is_plain and best.is_plausible
        return Hearing(Certainty.CLEAR if is_clear else Certainty.GUESS, best.text)

    def _to_beat(self, rival: Rival) -> float:
        is_slip = not rival.is_plausible and rival.likeness >= self.least_likeness
        return rival.score - (self.behind_a_slip if is_slip else self.behind)


class Recogniser:
    """It is not told what has been said, so that it hears a repeat as readily as a new word."""

    has_finished = staticmethod(has_finished)

    def __init__(self, whisper: Whisper) -> None:
        self._whisper = whisper

    def hear(self, samples: Samples, category: Category, letters: str = "") -> Hearing:
        evidence = self.weigh(samples, category, letters)
        return Thresholds().decide(evidence) if evidence else NOTHING

    def weigh(self, samples: Samples, category: Category, letters: str) -> Evidence | None:
        """None if no word was said."""
        if (voice := nearest_voice(samples)) is None:
            return None
        candidates = Candidates(category, letters)
        encoded, prompt = self._whisper.encode(voice), _prompt(category)

        def entry_for(text: str) -> str | None:
            return candidates.entry_for(text) or candidates.homophone_of(text)

        transcripts = self._whisper.transcripts(encoded, prompt, len(voice) / RATE)
        phrases = [answer_in(each, lambda text: bool(entry_for(text))) for each in transcripts]
        if (first := phrases[0]) is None:
            return None
        written = {each.text.casefold(): each.text for each in reversed(phrases) if each}
        texts = list(dict.fromkeys(written[each.text.casefold()] for each in phrases if each))
        entries = {text: entry for text in texts if (entry := entry_for(text))}
        rivals = [text for text in texts if text not in entries][:MOST_RIVALS]
        far_fetched = set()
        if first.text not in entries:
            for near in candidates.nearest(texts, MOST_ENTRIES):
                if len(entries) < MOST_ENTRIES and near.text not in entries.values():
                    # The model's choice of capital is kept, so that only the word differs.
                    capitalised = near.text[0].upper() + near.text[1:]
                    entries[capitalised if first.text[0].isupper() else near.text] = near.text
                    if not near.well_known:
                        far_fetched.add(near.text)

        def merit(entry: str) -> float:
            likeness = fmean(candidates.likeness(entry, text) for text in texts)
            return AGREEMENT * (likeness - USUAL_LIKENESS) - FAR_FETCHED * (entry in far_fetched)

        scores = self._scores(encoded, prompt, first.lead, [*entries, *rivals])
        fits = (Fit(entry, scores[text] + merit(entry)) for text, entry in entries.items())
        best = max(fits, key=lambda fit: fit.score, default=Fit())
        weighed = []
        for text in rivals:
            likeness = candidates.likeness(best.text, text)
            weighed.append(
                Rival(text.lower(), scores[text], candidates.is_plausible(text), likeness)
            )
        return Evidence(best, weighed)

    def _scores(
        self, encoded: object, prompt: str, lead: str, texts: list[str]
    ) -> dict[str, float]:
        """How well each text fits as what was said after `lead`."""
        whisper = self._whisper
        sentences = [f"{lead}{text}." for text in texts] + ([lead.rstrip()] if lead else [])
        heard = whisper.fits(encoded, prompt, sentences)
        of_lead = heard.pop() if lead else 0.0
        expected = whisper.fits(whisper.silence, prompt, [f"{text}." for text in texts])
        return {
            text: fit - of_lead + FAIRNESS * (min(-unheard, MOST_SURPRISE) - USUAL_SURPRISE)
            for text, fit, unheard in zip(texts, heard, expected, strict=True)
        }


def _prompt(category: Category) -> str:
    """What the model takes to have been said just before: the category, and a few answers.

    Naming the letter here, or answers under it, makes it hear worse.
    """
    examples = [entries[0].text for entries in category.showable().values()][::7][:3]
    return " ".join(f"{text[0].upper()}{text[1:]}." for text in (category.title, *examples))
