"""Hearing an answer, knowing its category and its letter.

The model writes down what it hears. Then it scores the entries that sound most like that, and the
best one is taken unless something that is no entry fits the sound far better.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from wordcheck.packs.category import Category
from wordrush.listening.candidates import Candidates
from wordrush.listening.gate import has_finished, nearest_voice
from wordrush.listening.hearing import NOTHING, RATE, Certainty, Hearing
from wordrush.listening.phrases import answer_in
from wordrush.listening.sound import Samples
from wordrush.listening.whisper import Whisper

MOST_ENTRIES, MOST_RIVALS = 4, 2  # Each takes about 20 ms to score.


class Fit(NamedTuple):
    text: str = ""
    score: float = -math.inf  # The logarithm of a chance.


class Evidence(NamedTuple):
    entry: Fit  # The best of the entries.
    rival: Fit  # The best of what was written down and is no entry.
    rival_is_plausible: bool
    likeness: float  # Of the two, by ear.


@dataclass(frozen=True)
class Thresholds:
    """scripts/measure/listening_accuracy.py --tune shows what others would do."""

    least_score: float = -9.0
    behind: float = 0.5  # How far an entry may trail its rival.
    # And one that sounds like it and that nobody would say here, such as "ketzel" for quetzal.
    behind_a_slip: float = 7.5
    least_likeness: float = 0.42
    clear_score: float = -2.0
    clear_lead: float = 6.0

    def decide(self, evidence: Evidence) -> Hearing:
        entry, rival = evidence.entry, evidence.rival
        is_slip = not evidence.rival_is_plausible and evidence.likeness >= self.least_likeness
        allowed = self.behind_a_slip if is_slip else self.behind
        if entry.score > max(self.least_score, rival.score - allowed):
            return Hearing(Certainty.SURE, entry.text)
        is_plain = rival.score > max(self.clear_score, entry.score + self.clear_lead)
        if is_plain and evidence.rival_is_plausible:
            return Hearing(Certainty.CLEAR, rival.text)
        return Hearing(Certainty.GUESS, rival.text or entry.text)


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
        if first.text not in entries:
            for entry in candidates.nearest(texts, MOST_ENTRIES):
                if len(entries) < MOST_ENTRIES and entry not in entries.values():
                    # The model's choice of capital is kept, so that only the word differs.
                    capital = first.text[0].isupper()
                    entries[entry[0].upper() + entry[1:] if capital else entry] = entry

        sentences = [f"{first.lead}{text}." for text in (*entries, *rivals)]
        lead = [first.lead.rstrip()] if first.lead else []
        scores = self._whisper.fits(encoded, prompt, sentences + lead)
        lead_score = scores.pop() if lead else 0.0
        names = (*entries.values(), *(text.lower() for text in rivals))
        fits = [Fit(name, score - lead_score) for name, score in zip(names, scores, strict=True)]
        best_entry, rival = (
            max(part, key=lambda fit: fit.score, default=Fit())
            for part in (fits[: len(entries)], fits[len(entries) :])
        )
        likeness = candidates.likeness(best_entry.text, rival.text)
        return Evidence(best_entry, rival, candidates.is_plausible(rival.text), likeness)


def _prompt(category: Category) -> str:
    """What the model takes to have been said just before: the category, and a few answers.

    Naming the letter here, or answers under it, makes it hear worse.
    """
    examples = [entries[0].text for entries in category.showable().values()][::7][:3]
    return " ".join(f"{text[0].upper()}{text[1:]}." for text in (category.title, *examples))
