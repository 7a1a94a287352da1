"""Doubts about English entries: misspellings, describing words, and the odd word class out."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from string import ascii_lowercase

from wordcheck.languages import ENGLISH
from wordcheck.languages.english import lexicon, wordnet
from wordcheck.languages.english.sounds import sounds_of
from wordcheck.languages.english.tagger import TAG_CLASSES, Tagger
from wordcheck.matching.slips import slip_cost
from wordcheck.packs.category import Category
from wordcheck.packs.members import Member

IF_MEANT = 'if it is meant, end the line with " !"'
_DESCRIBING_TAGS = {"ADJ", "ADV", "DET", "NUM", "PRON", "VERB"}
_CLASSES = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}
_USUAL_SHARE = 0.8
_LIKELY_SLIP = 4.0


def misspellings(members: list[Member]) -> Iterator[tuple[int, str, str]]:
    for member in members:
        for spelling in [] if member.proper else member.spellings:
            for word in spelling.words:
                if len(word) > 3 and not lexicon.look_up(word) and (meant := _correction(word)):
                    message = f'"{word}" may be a misspelling of "{meant}"; {IF_MEANT}'
                    yield member.number, "misspelling", message


@cache
def _dictionary() -> tuple[frozenset[str], dict[str, list[str]]]:
    words = lexicon.everyday_words()
    by_sound: dict[str, list[str]] = {}
    for word, sound in zip(words, sounds_of(words), strict=True):
        by_sound.setdefault(sound, []).append(word)
    return frozenset(words), by_sound


def _correction(word: str) -> str | None:
    """A much commoner word that sounds the same, or is one likely slip away."""
    if any(map(lexicon.look_up, lexicon.singulars(word))) or len(word) > 30:
        return None
    words, by_sound = _dictionary()
    near = list(by_sound.get(sounds_of([word])[0], ()))
    if not near and len(word) > 4:
        close = words.intersection(_one_slip_from(word))
        near = [
            each for each in sorted(close) if slip_cost(each, word, ENGLISH.habits) <= _LIKELY_SLIP
        ]
    best = max(
        near,
        key=lambda each: ENGLISH.zipf(each) - slip_cost(each, word, ENGLISH.habits),
        default=None,
    )
    return best if best and ENGLISH.zipf(best) >= max(2.5, ENGLISH.zipf(word) + 1) else None


def _one_slip_from(word: str) -> list[str]:
    cuts = [(word[:at], word[at:]) for at in range(1, len(word) + 1)]
    forms = [start + end[1:] for start, end in cuts]
    forms += [start + end[1:2] + end[:1] + end[2:] for start, end in cuts]
    for start, end in cuts:
        forms += [start + letter + tail for letter in ascii_lowercase for tail in (end, end[1:])]
    return forms


def described_members(
    members: list[Member], category: Category, tagger: Tagger | None
) -> Iterator[tuple[int, str, str]]:
    """Entries such as "red drill", which let a player score by adding a word to an entry."""
    index = category.index

    def is_member(words: list[str]) -> bool:
        keys = ["".join(phrase) for phrase in (words, *ENGLISH.singular_phrases(words))]
        return any(key in index.exact for key in keys)

    suspects = []
    for member in members:
        head = member.spellings[0]
        if member.proper or member.meant or not _describes(head.words[0], ""):
            continue
        tails = (at for at in range(1, len(head.words)) if is_member(head.words[at:]))
        if (at := next(tails, 0)) and all(_describes(word, "") for word in head.words[:at]):
            suspects.append((member, at))
    suspects = [
        (member, at)
        for member, at in suspects
        if wordnet.fixed_names().isdisjoint(
            member.spellings[0].keys + member.spellings[0].singular_keys
        )
    ]
    phrases = [member.spellings[0].words for member, _ in suspects]
    tagged = tagger.tag(phrases) if tagger else ([""] * len(words) for words in phrases)
    for (member, at), words, tags in zip(suspects, phrases, tagged, strict=True):
        if all(map(_describes, words[:at], tags)):
            message = (
                f'"{member.spellings[0].text}" looks like a describing word before '
                f'"{" ".join(words[at:])}"; {IF_MEANT}'
            )
            yield member.number, "describing-word", message


def _describes(word: str, tag: str) -> bool:
    found = lexicon.look_up(word)
    if not found or not found.describes:
        return False
    # The tagger tells a "light lunch" from a "light switch"; the table can't.
    always = found.classes[0] == "a" or word in lexicon.words_in("describers.txt")
    return not tag or tag in _DESCRIBING_TAGS or always


def odd_word_classes(
    members: list[Member], tagger: Tagger | None
) -> Iterator[tuple[int, str, str]]:
    """Entries such as "quickly" among nouns. A pack that mixes classes has no odd one out."""
    classed = []
    for member in members:
        word, *more = member.spellings[0].words
        found = None if more or member.proper else lexicon.look_up(word)
        if found and found.everyday and found.classes != "o":
            # Any verb makes a noun with -ing, and an adjective with -ing or -ed.
            classes = found.classes + "na" * word.endswith("ing") + "a" * word.endswith("ed")
            classed.append((member, word, classes))
    counts = Counter(each for _, _, classes in classed for each in dict.fromkeys(classes))
    if len(classed) < 5:
        return
    usual = max(_CLASSES, key=lambda each: counts[each])
    if counts[usual] < _USUAL_SHARE * len(classed):
        return
    odd = [each for each in classed if usual not in each[2] and not each[0].meant]
    tagged = tagger.tag([word] for _, word, _ in odd) if tagger else ([""] for _ in odd)
    for (member, word, classes), (tag,) in zip(odd, tagged, strict=True):
        # The tagger sees each word after "the" and favours nouns, so it may excuse only rare verbs.
        if TAG_CLASSES.get(tag) != usual or classes[0] != "v" or ENGLISH.zipf(word) > 4:
            kind = _CLASSES[classes[0]]
            article = "an" if kind[0] == "a" else "a"
            message = f'"{word}" is {article} {kind} among {_CLASSES[usual]}s; {IF_MEANT}'
            yield member.number, "word-class", message
