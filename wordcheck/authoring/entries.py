"""From the items of a list to entry lines: without bullets, notes, markup and repeats."""

import html
import re
import unicodedata

from wordcheck.errors import InputError
from wordcheck.inputs import Item, Report
from wordcheck.inputs.markers import BULLET, NOTE
from wordcheck.languages import Language
from wordcheck.packs.format import MAX_ANSWER, MAX_MEANING, EntryLine, Pack
from wordcheck.packs.members import Member, Spelling, has_singular, members_of, merged
from wordcheck.packs.writing import as_spelling

_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|\*\*|__|`(?=\w)(?<!\w`)|`$")
_LINK = re.compile(r"\[([^][]+)\]\([^()]*\)")
_WRAPPED = re.compile(r"[\"“„«]([^\"“”«»]*)[\"”“»]|['‘*_]([^'‘’*_]*)['’*_]")
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|[A-Z/0]+[!?])")
_LONGEST_ITEM = 5 * MAX_ANSWER

# Vocabulary lists put these before a word ("der Hund", "to run"). They must not give its letter.
_LEAD_INS = {
    "de": "der |die |das ",
    "en": "to ",
    "es": "el |la |los |las ",
    "fr": "le |la |les |l['’]|un |une ",
    "it": "il |lo |la |i |gli |le |l['’]",
    "nl": "de |het ",
    "pt": "o |a |os |as ",
}


def plain(text: str) -> str:
    """`text` on one line, with nothing that a terminal would act on."""
    text = unicodedata.normalize("NFC", " ".join(_COLOUR_CODE.sub("", text).split()))
    return text if text.isprintable() else "".join(filter(str.isprintable, text)).strip()


def entry_lines(items: list[Item], language: Language, report: Report) -> list[EntryLine]:
    lines = []
    for number, text, _ in items:
        line = _entry_line(text, number) if len(text) <= _LONGEST_ITEM else None
        if line is None:
            long = len(text) > MAX_ANSWER
            report.skip(number, text, f"over {MAX_ANSWER} characters" if long else "no word")
        elif any(map(language.has_slur, line.spellings)):
            report.skip(number, "", "a blocked word")
        else:
            if str(line) != text and str(line) != plain(BULLET.sub("", text)):
                report.change(number, text, str(line))
            elif BULLET.match(text):
                report.note("Took the bullets or numbering off the lines.")
            lines.append(line)
    return _with_bare_forms(lines, language, report)


def _entry_line(text: str, number: int) -> EntryLine | None:
    if text.isalpha() and text.isascii() and len(text) <= MAX_ANSWER:
        return EntryLine((text,), number=number)
    if _SPREADSHEET_ERROR.fullmatch(text):
        return None
    text = _LINK.sub(r"\1", _MARKUP.sub("", _COLOUR_CODE.sub("", text))).strip()
    text = plain(BULLET.sub("", re.sub(r"&#?\w+;", lambda found: html.unescape(found[0]), text)))
    meant = text.endswith(" !")
    bare = re.sub(r"\s[(\[][^)\]]*$|\s#\s.*", "", NOTE.sub("", text.removesuffix(" !")))
    try:
        spellings = [as_spelling(_unwrapped(part)) for part in bare.split("=") if part.strip()]
    except InputError:
        return None
    return EntryLine(tuple(spellings), meant=meant, number=number) if spellings else None


def _unwrapped(text: str) -> str:
    text = text.strip(" ,;…")
    # A full stop ends the line, unless it belongs to an abbreviation: U.S.A., Jr.
    text = re.sub(r"(?<=[^\W\d]{3})\.+$", "", text)
    if wrapped := _WRAPPED.fullmatch(text):
        return wrapped[1] or wrapped[2] or ""
    return text.strip('"') if text.count('"') == 1 else text


def _with_bare_forms(lines: list[EntryLine], language: Language, report: Report) -> list[EntryLine]:
    """In a list of "der Hund" or "to run", the word alone comes first, to give the letter."""
    lead_ins = _LEAD_INS.get(language.code)
    found = [lead_ins and re.match(rf"(?:{lead_ins})(\w.*)", ln.spellings[0]) for ln in lines]
    changed = []
    for line, bare in zip(lines, found, strict=True):
        if bare:
            line = line._replace(spellings=(bare[1], *line.spellings))
            report.change(line.number, bare[0], str(line))
        changed.append(line)
    return changed


def without_repeats(lines: list[EntryLine], pack: Pack, report: Report) -> list[EntryLine]:
    """Merges the lines that the referee takes for one word, such as "otter" and "Otters"."""
    members = members_of(
        [line._replace(number=at) for at, line in enumerate(lines)], pack, pack.language
    )
    entries = merged(members)
    kept = {entry.number for entry in entries}
    meanings = {at: {lines[at].meaning: None} for at in kept}
    if len(kept) < len(members):
        heads = {
            key: entry
            for entry in reversed(entries)
            for spelling in entry.spellings
            for key in spelling.keys
        }
        for member in members:
            if member.number not in kept:
                first = member.spellings[0]
                line, entry = lines[member.number], heads[first.keys[0]]
                meanings[entry.number].setdefault(line.meaning)
                report.merge(line.number, first.text, entry.spellings[0].text)
    return [
        lines[entry.number]._replace(
            spellings=distinct_spellings(entry),
            well_known=entry.well_known,
            meaning="; ".join(filter(None, meanings[entry.number]))[:MAX_MEANING],
        )
        for entry in entries
    ]


def distinct_spellings(entry: Member) -> tuple[str, ...]:
    """An entry's spellings, without those that match another one anyway, as a plural does."""
    kept: list[Spelling] = []
    for spelling in entry.spellings:
        forms = {*spelling.keys, *spelling.singular_keys}
        seen = (
            each.keys + each.singular_keys * has_singular(each, entry.pack.language)
            for each in kept
        )
        # An article tells a learner the word's gender.
        if all(map(forms.isdisjoint, seen)) or entry.pack.language.split_article(spelling.text)[0]:
            kept.append(spelling)
    return tuple(spelling.text for spelling in kept)
