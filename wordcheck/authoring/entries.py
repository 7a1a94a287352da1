"""From the items of a list to entry lines: without bullets, notes, markup and repeats."""

import html
import re
import unicodedata
from contextlib import suppress

from wordcheck.authoring.items import words_in_item
from wordcheck.errors import InputError
from wordcheck.inputs import Item, Report
from wordcheck.inputs.markers import BULLET
from wordcheck.languages import Language
from wordcheck.packs.format import MAX_ANSWER, MAX_MEANING, EntryLine, Pack
from wordcheck.packs.members import EntrySpelling, Member, has_singular, members_of, merged
from wordcheck.packs.writing import as_spelling

_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|\*\*|__|`(?=\w)(?<!\w`)|`$")
_BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>")
_MEDIA = re.compile(r"\[sound:[^][]*\]")
_LINK = re.compile(r"\[([^][]+)\]\([^()]*\)")
_WRAPPED = re.compile(r"[\"“„«]([^\"“”«»]*)[\"”“»]|['‘*_]([^'‘’*_]*)['’*_]")
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|[A-Z/0]+[!?])")
_LONGEST_ITEM = 5 * MAX_ANSWER


def plain(text: str) -> str:
    """`text` on one line, with nothing that a terminal would act on."""
    text = unicodedata.normalize("NFC", " ".join(_COLOUR_CODE.sub("", text).split()))
    return text if text.isprintable() else "".join(filter(str.isprintable, text)).strip()


def entry_lines(items: list[Item], language: Language, report: Report) -> list[EntryLine]:
    lines = []
    for item in items:
        number, text = item.number, item.text
        found = _entry_lines(item, language) if len(text) <= _LONGEST_ITEM else []
        made = ", ".join(map(str, found))
        if not found:
            long = len(text) > MAX_ANSWER
            report.skip(number, text, f"over {MAX_ANSWER} characters" if long else "no word")
        elif (allowed := without_slurs(found, language, report)) != found:
            lines += allowed
        else:
            if len(found) > 1:
                report.change(number, text, *map(str, found))
            elif made != text and made != plain(BULLET.sub("", text)):
                report.change(number, text, made)
            elif BULLET.match(text):
                report.note("Took the bullets or numbering off the lines.")
            lines += found
    return lines


def without_slurs(lines: list[EntryLine], language: Language, report: Report) -> list[EntryLine]:
    allowed = []
    for line in lines:
        if any(map(language.has_slur, line.spellings)):
            report.skip(line.number, "", "a blocked word")
        else:
            allowed.append(line)
    return allowed


def _entry_lines(item: Item, language: Language) -> list[EntryLine]:
    text = item.text
    meaning = (
        item.meaning and _without_markup(_MEDIA.sub("", item.meaning[:_LONGEST_ITEM]))[:MAX_MEANING]
    )
    if (bare := BULLET.sub("", text)).isalpha() and bare.isascii() and len(bare) <= MAX_ANSWER:
        return [EntryLine((bare,), number=item.number, meaning=meaning)]
    if _SPREADSHEET_ERROR.fullmatch(text):
        return []
    text = BULLET.sub("", _without_markup(text))
    meant = text.endswith(" !")
    lines = []
    for word in [text[:-2].split("=")] if meant else words_in_item(_unwrapped(text), language):
        with suppress(InputError):
            if spellings := [as_spelling(_unwrapped(each)) for each in word if each.strip()]:
                lines.append(EntryLine(tuple(spellings), False, meant, item.number, meaning))
    return lines


def _without_markup(text: str) -> str:
    text = _LINK.sub(r"\1", _MARKUP.sub("", _BREAK.sub(" ", _COLOUR_CODE.sub("", text))))
    return plain(re.sub(r"&#?\w+;", lambda found: html.unescape(found[0]), text))


def _unwrapped(text: str) -> str:
    text = text.strip(" ,;…")
    # A full stop ends the line, unless it belongs to an abbreviation: U.S.A., Jr.
    text = re.sub(r"(?<=[^\W\d]{3})\.+$", "", text)
    if wrapped := _WRAPPED.fullmatch(text):
        return wrapped[1] or wrapped[2] or ""
    return text.strip('"') if text.count('"') == 1 else text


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
    kept: list[EntrySpelling] = []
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
