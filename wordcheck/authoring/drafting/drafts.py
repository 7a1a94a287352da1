"""A draft of a pack from WordNet's noun tree: a start for its author, never the finished pack."""

import re
from typing import NamedTuple

from wordcheck.authoring.contents import Contents, PackRequest
from wordcheck.authoring.entries import without_repeats
from wordcheck.authoring.familiarity import FAMILIAR, with_marks
from wordcheck.errors import InputError
from wordcheck.inputs import Report, quoted
from wordcheck.languages import ENGLISH
from wordcheck.languages.english import lexicon, wordnet
from wordcheck.languages.english.wordnet import Name, Sense
from wordcheck.packs.format import MAX_ANSWER, EntryLine, Pack

SOURCE = "WordNet 3.0 (Princeton University, WordNet licence)."
_FEWEST_MEMBERS = 3
_JUNK_USAGE = {"archaism", "disparagement", "ethnic slur", "obscenity", "slang", "street name"}
_JUNK_GLOSS = re.compile(
    r"\b(?:offensive (?:term|name|word)s?|derogatory|disparaging|pejorative|obscene|vulgar|slur|"
    r"slang|street names?|informal terms?|term of (?:abuse|contempt)|contemptuous term|"
    r"sexual(?:ly)?(?! repro| matur| spore)|prostitut\w+|seductive|adulterous|erotic|cohabits|"
    r"(?:stupid|ugly|unpleasant|despicable|contemptible|subnormal)\b.*\b(?:person|woman|man))\b"
)
# Model-written. WordNet lists these unlabelled. They aren't blocked, but no draft offers them.
_UNFIT = re.compile(
    r"fuck|shit(?!t[ai][hm])|cocksuck|bitch|\bniggard|\bpiss(?:er|ing)|slutt|masturb|\bbastard|"
    r"\bfagg?ot|\bsquaw(?!k)|\bg[iy]psy|\bjew(?:ess|bush)|wandering jew|mongol(?:ian)?ism|"
    r"retardation|\b(?:bimbo|bushman|cretin|fatso|gimp|hussy|imbecile|lapp|limey|mohammedan|"
    r"moron|papoose|ponce|poon|popery|redneck|sassenach|sissy|strumpet|working girl)$",
    re.IGNORECASE,
)
# The highest familiarity of a word in an unusual sense, such as "Empire" for a kind of apple.
_SIDE_SENSE = 2.1


class Choice(NamedTuple):
    """One sense of the word that was asked for."""

    names: str
    gloss: str
    lines: list[EntryLine]
    """The most familiar first."""


def choices(word: str) -> list[Choice]:
    """The senses of `word` that could fill a pack, the commonest first."""
    senses = {sense.id: sense for sense, _ in wordnet.meanings(word[:MAX_ANSWER])}
    if not senses:
        raise InputError(
            f"WordNet has no noun {quoted(word)}. Try a plain English one, like dinosaur or fruit."
        )
    found = [
        Choice(
            ", ".join(each.text for each in sense.names if not _is_unfit(each.text)),
            sense.gloss,
            lines,
        )
        for sense in senses.values()
        if is_fit(sense) and len(lines := _members(sense)) >= _FEWEST_MEMBERS
    ]
    if not found:
        raise InputError(
            f"WordNet lists too few kinds of {quoted(word)}. Try a broader word, or --from a list."
        )
    return found


def draft(choice: Choice, request: PackRequest) -> Pack:
    pack = request.pack(Contents({}, []))
    title = ENGLISH.word_key(pack.title)
    lines = [line for line in choice.lines if ENGLISH.word_key(line.spellings[0]) != title]
    if request.all_known:
        lines = [line._replace(well_known=True) for line in lines]
    return request.pack(Contents({"sources": [SOURCE]}, without_repeats(lines, pack, Report())))


def is_fit(sense: Sense) -> bool:
    usage = {wordnet.senses()[label].names[0].text for label in sense.usage}
    crude = _is_unfit(sense.names[0].text) or _JUNK_GLOSS.search(sense.gloss)
    return not crude and usage.isdisjoint(_JUNK_USAGE)


def _is_unfit(text: str) -> bool:
    return ENGLISH.is_crude(text) or bool(_UNFIT.search(text))


def _members(top: Sense) -> list[EntryLine]:
    senses = wordnet.descendants(top, is_fit)
    # A pack of rivers wants instances (the Nile), and one of horses wants kinds (not Secretariat).
    instances = [sense for sense in senses if sense.instance_of]
    kinds = [sense for sense in senses if not sense.instance_of]
    senses = instances if len(instances) > len(kinds) else kinds
    inside = {sense.id for sense in senses}
    own_names = {name.text for name in top.names}
    scores: dict[tuple[str, ...], float] = {}
    for sense in senses:
        for spellings in entries_of(sense):
            if own_names.isdisjoint(spellings):
                scores[spellings] = max(familiarity_as(text, inside) for text in spellings)
    ranked = sorted(scores, key=lambda spellings: (-scores[spellings], spellings))
    return with_marks([EntryLine(each) for each in ranked], [scores[each] for each in ranked])


def entries_of(sense: Sense) -> list[tuple[str, ...]]:
    """The entries that a sense gives, each as its spellings."""
    first, *others = sense.names
    if sense.instance_of:
        # A full name is kept ("Albert Einstein"), but a nickname ("City of Light") is not.
        full = [name.text for name in others if name.text.endswith(f" {first.text}")]
        entries = [(*full[:1], first.text)]
    else:
        entries = [(first.text,), *((name.text,) for name in others if _is_synonym(name, first))]
    return [each for each in entries if not any(map(_is_unfit, each))]


def _is_synonym(name: Name, first: Name) -> bool:
    """False for a rare sense ("tom" for turkey), a Latin name, a symbol, or "collie dog"."""
    padded = name.text.startswith((f"{first.text} ", "genus "))
    return name.rank == 1 and name.text[0].islower() and len(name.text) > 3 and not padded


def familiarity_as(text: str, inside: set[int]) -> float:
    """How familiar `text` is as one of the senses in `inside`, which wordfreq alone can't say."""
    meanings = [pair for pair in wordnet.meanings(text) if pair[1].text.lower() == text.lower()]
    ours = [name for sense, name in meanings if sense.id in inside]
    uses = sum(name.uses for name in ours)
    score, words = ENGLISH.familiarity(text), ENGLISH.split(text)
    if len(words) > 1:
        # A phrase of common words may itself be rare: "man of war", "house martin".
        return min(score - 1, 2.2) + 0.8 * bool(uses)
    all_uses = sum(name.uses for _, name in meanings)
    share = uses / all_uses if all_uses else len(ours) / max(1, len(meanings))
    known = lexicon.look_up(words[0])
    # Jonathan is an apple, but that is not why the word is common.
    borrowed = (
        known
        and known.name
        and not any(sense.instance_of for sense, _ in meanings if sense.id in inside)
    )
    if borrowed or (share < 0.3 and all(name.rank > 1 for name in ours)):
        return min(score - 1, _SIDE_SENSE + 0.8 * bool(uses))
    if known and known.classes[0] != "n":
        return min(score - 0.5, FAMILIAR if uses else _SIDE_SENSE)
    # If WordNet's corpus never has a very common word in this sense, the sense is not that common.
    return score if uses or score < 4.2 else FAMILIAR
