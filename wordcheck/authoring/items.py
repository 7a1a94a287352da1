"""Taking one item of a list apart: its notes go, and its alternatives each become a word."""

import re

from wordcheck.inputs.markers import GRAMMAR, NOTE, PRONUNCIATION
from wordcheck.languages import Language

# Vocabulary lists put these before a word ("der Hund", "to run"). They must not give its letter.
_LEAD_INS = {
    "de": "der |die |das |sich ",
    "en": "to ",
    "es": "el |la |los |las |un |una ",
    "fr": "le |la |les |l['’]|un |une |se |s['’]",
    "it": "il |lo |la |i |gli |le |l['’]",
    "nl": "de |het ",
    "pt": "o |a |os |as ",
}
_NOUNS_HAVE_CAPITALS = ("de", "lb")
_STAND_IN = (
    r"(?:(?:sth|sb|smth|smb|swh|etw|jdn|jdm|jmdn|jmdm|qn|qch|qqn|qqch)(?:['’]s)?\b\.?|s\.o\.)"
)
STAND_INS = re.compile(rf"(?<![\w-]){_STAND_IN}(?: ?/ ?{_STAND_IN})*")
"""What a dictionary writes in place of an object: "look after sb"."""
_SPELT_STAND_IN = re.compile(r"([a-z ]+?) some(?:thing|body|one)")
_CLASS = r"(?:(?:n|v|vb|adj|adv|conj|pron|phr|nm|nf|pl)\.?|(?:prep|m|f)\.)"
_WORD_CLASS = re.compile(rf"(?:[ ,/]+{_CLASS}){{1,4}}$")
_OPTIONAL = re.compile(
    r"(?<!\w)\((?P<start>\w{1,12})-?\)-?(?P<next>\w)|(?<=\w)\((?P<end>(?![nvmf]\)|pl|ad)[^\W\d]{1,3})\)"
)
_FEMININE = re.compile(r"(\w{3,})/-?(a|e|in)$")
_LONGEST_ALTERNATIVE = 4


def words_in_item(text: str, language: Language) -> list[list[str]]:
    """The spellings of each word that `text` offers. Synonyms are different words."""
    if text.isalpha():
        return [[text]]
    text = GRAMMAR.sub("", PRONUNCIATION.sub("", text))
    text = NOTE.sub(lambda note: note[0] if _is_optional(note) else " ", text)
    text = " ".join(re.sub(r"\s[(\[][^)\]]*$|\s#\s.*", "", text).split()).replace(" ,", ",")
    text = _WORD_CLASS.sub("", text)
    text = " ".join(STAND_INS.sub("", text).split()) or text
    words = [text.split("=")] if "=" in text else [[each] for each in _alternatives(text, language)]
    if len(words) == 2 and "," in text and _is_noun_and_plural(words[0][0], words[1][0], language):
        words = [[words[0][0], words[1][0]]]
    return [
        with_bare_forms([form for each in word for form in _forms(each.strip())], language)
        for word in words
    ]


def _is_noun_and_plural(first: str, second: str, language: Language) -> bool:
    """A coursebook gives "die Maus, Mäuse" as one word."""
    if not language.split_article(first)[0]:
        return False
    return not language.word_forms(first).isdisjoint(language.word_forms(second))


def _is_optional(note: re.Match[str]) -> bool:
    return bool(_OPTIONAL.match(note.string, note.start()))


def _alternatives(text: str, language: Language) -> list[str]:
    """A capital after the comma or slash shows a name, which stays whole: Earth, Wind & Fire."""

    def are_words(parts: list[str]) -> bool:
        small = text.islower() or all(part[:1].islower() for part in parts[1:])
        short = all(len(part) > 1 and part.count(" ") < _LONGEST_ALTERNATIVE for part in parts)
        ordinary = small or language.code in _NOUNS_HAVE_CAPITALS
        return len(parts) > 1 and short and ordinary and not any(map(str.isupper, parts))

    if (
        are_words(parts := re.split(r" ?[,;] ?(?=\D)| / ?|/ ", text))
        or len(parts := text.split(" / ")) > 1
    ):
        return [each for part in parts for each in _alternatives(part, language)]
    if are_words(parts := text.split(" or ")) and not _is_fixed(text, language):
        # "Tap or faucet" offers two nouns, and "sooner or later" is one phrase.
        found = [language.look_up(part.split()[-1].lower()) for part in parts]
        if all(word and word.noun for word in found):
            return parts
    if are_words(parts := text.split("/")) and not _FEMININE.search(text):
        return _around_slashes(parts, language)
    return [text]


def _around_slashes(parts: list[str], language: Language) -> list[str]:
    """The slash in "get on/off" divides two words, and in "car park/parking lot" two phrases."""
    first, *middle, last = parts
    before, _, one = first.rpartition(" ")
    other, _, after = last.partition(" ")
    shared = [f"{before} {word} {after}".strip() for word in (one, *middle, other)]
    phrases = [part for part in parts if " " in part]
    named = all(_is_fixed(each, language) for each in phrases) and not all(
        _is_fixed(each, language) for each in shared
    )
    balanced = first.count(" ") == last.count(" ")
    return parts if named or balanced or " " in "".join(middle) else shared


def _is_fixed(text: str, language: Language) -> bool:
    return any(map(language.is_fixed_name, language.word_forms(text)))


def _forms(text: str) -> list[str]:
    """The ways to write one word: "(arm)chair", "colo(u)r", "amigo/a"."""

    def long_form(found: re.Match[str]) -> str:
        return found["end"] or found["start"] + found["next"].lower()

    if optional := _OPTIONAL.search(text):
        forms = [_OPTIONAL.sub(long_form, text), _OPTIONAL.sub(r"\g<next>", text)]
        is_ending = optional["end"] and not text[optional.end() :][:1].isalpha()
        return forms[::-1] if is_ending else forms
    if pair := _FEMININE.search(text):
        plain = text[: pair.end(1)]
        return [plain, (plain.removesuffix("o") if pair[2] == "a" else plain) + pair[2]]
    # "Sofa/Couch" and "Face/Off" can't be told apart, so the whole and its parts all count.
    if re.fullmatch(r"[^\W\d]{3,}(?:/[^\W\d]{3,})+", text) and text.istitle():
        return [text, *text.split("/")]
    if before := _SPELT_STAND_IN.fullmatch(text):
        return [before[1], text]
    return [text]


def with_bare_forms(spellings: list[str], language: Language) -> list[str]:
    """For "der Hund" or "to run", the word alone comes first, to give the letter."""
    lead_ins = _LEAD_INS.get(language.code)
    found = (lead_ins and re.match(rf"(?:{lead_ins})(\w.*)", text) for text in spellings)
    return [*(bare[1] for bare in found if bare), *spellings]
