"""Finding the words in a list as a person would type it."""

import re
from itertools import pairwise

from wordcheck.inputs.delimited import is_prose
from wordcheck.inputs.headings import WORD_HEADINGS, heading, looks_like_title, names_a_kind
from wordcheck.inputs.layout import NONE, Layout, TableRow
from wordcheck.inputs.markers import (
    BULLET,
    COMMENT,
    GLOSSES,
    GRAMMAR,
    NOTE,
    PRONUNCIATION,
    counts_up,
    without_counter,
)
from wordcheck.inputs.report import Item, Report, quoted
from wordcheck.inputs.subheadings import without_subheadings
from wordcheck.inputs.tables import header_at, table_items
from wordcheck.languages import ENGLISH
from wordcheck.languages.english import wordnet

_SAMPLE = 200
_DIVIDER = re.compile(r"(?<!\d),|,(?!\d{3}\b)|[;|\t•·，、]|(?<=\S)\s+(?=\d{1,3}[.)]\s+\w)")
_QUOTED = re.compile(r'"[^"]{0,300}"|“[^”]{0,300}”|&#?\w+;|\x1b\[[\d;]*m')


def list_items(text: str, layout: Layout, report: Report) -> list[Item]:
    numbered = enumerate(map(str.strip, text.split("\n")), 1)
    lines = _words_and_meanings([Item(*pair) for pair in numbered if pair[1]], layout, report)
    return lines if layout.separator == NONE else _divided(lines, report)


def _words_and_meanings(lines: list[Item], layout: Layout, report: Report) -> list[Item]:
    filled = {line.number for line in lines}
    lines = _without_counters(_without_headings(lines, layout.header, report), report)
    if layout.separator != NONE:
        lines = _with_meanings(lines, report)
    return lines if layout.header is False else without_subheadings(lines, filled, report)


def rows_items(rows: list[TableRow], layout: Layout, report: Report) -> list[Item]:
    """A single column or a single row is read as a list, and anything else as a table."""
    if not layout.column and not layout.split_by:
        if all(len(row.filled()) == 1 for row in rows) and len({len(r.cells) for r in rows}) < 2:
            cells = [Item(row.number, row.filled()[0]) for row in rows]
            header = layout.header
            top = cells[0].text if len(cells) > 1 else ""
            if header is None and top.isalpha() and names_a_kind(top):
                header = True
            return _words_and_meanings(cells, layout._replace(header=header), report)
        if len(rows) == 1 and header_at(rows, layout) is None:
            return [Item(rows[0].number, cell) for cell in rows[0].filled()]
    return table_items(rows, layout, report, header_at(rows, layout))


def _without_top(lines: list[Item], header: bool | None, report: Report) -> list[Item]:
    """Without the title and the header, of which a list may have both."""
    if header is False:
        return lines
    mostly_small = sum(line.text[0].islower() for line in lines) >= max(2, 0.6 * len(lines))
    for at, (line, below) in enumerate(pairwise(lines)):
        text = line.text
        set_apart = below.number > line.number + 1 and text[0].isupper()
        alone = not BULLET.match(text) and not _DIVIDER.search(text)
        kind = alone and names_a_kind(text) and (mostly_small or set_apart or " " in text)
        if alone and (looks_like_title(text) or (set_apart and mostly_small and not kind)):
            report.skip(line.number, text, "a title; --no-header keeps it")
            report.title = report.title or text
        elif header or kind or heading(text) in WORD_HEADINGS:
            report.skip(line.number, text, "the header; --no-header keeps it")
            return lines[at + 1 :]
        else:
            return lines[at:]
    return lines[-1:]


def _without_headings(lines: list[Item], header: bool | None, report: Report) -> list[Item]:
    bulleted = [bool(BULLET.match(line.text)) for line in lines]
    mostly_bullets = sum(bulleted) > len(lines) / 2
    kept: list[Item] = []
    for at, line in enumerate(lines):
        is_heading = bool(COMMENT.match(line.text)) or line.text.endswith(":")
        if at + 1 < len(lines) and not bulleted[at] and (at or header is not False):
            below = lines[at + 1].text
            opens = at == 0 or line.number > lines[at - 1].number + 1
            underlined = opens and re.fullmatch("[=-]{3,}", below)
            # Among starred lines, a line with no star may just be a less known entry.
            over_bullets = mostly_bullets and bulleted[at + 1] and (opens or below[0] != "*")
            titled = opens and at and looks_like_title(line.text) and not _DIVIDER.search(line.text)
            is_heading |= bool(
                underlined or titled or (over_bullets and not line.text[0].islower())
            )
        if is_heading:
            report.skip(line.number, line.text, "a heading")
        else:
            kept.append(line)
    # If the first line was skipped as a heading ("Words:"), that was the header.
    header = None if header and kept[:1] != lines[:1] else header
    return _without_top(kept, header, report)


def _without_counters(lines: list[Item], report: Report) -> list[Item]:
    if not counts_up([line.text for line in lines]):
        return lines
    report.note("Took the numbering off the lines.")
    return [line._replace(text=without_counter(line.text)) for line in lines]


def _with_meanings(lines: list[Item], report: Report) -> list[Item]:
    """Parts "cat - a pet" into word and meaning, and drops the label from "Pets: cat, dog"."""
    texts = [BULLET.sub("", _masked(line.text)) for line in lines[:_SAMPLE]]
    enough = max(2, 0.6 * len(texts))
    usual = [mark for mark in GLOSSES if sum(bool(mark.search(t)) for t in texts) >= enough]
    # Most lines must look like labelled lists, since a glossary may have one "cat: small, furry".
    tails = [text.partition(": ")[2] for text in texts if ": " in text]
    labels = sum(map(_is_list, tails)) > len(tails) / 2
    changed = []
    for line in lines:
        start = bullet.end() if (bullet := BULLET.match(line.text)) else 0
        masked = _masked(line.text)
        found = (mark.search(masked, start + 1) for mark in GLOSSES)
        cut = min(filter(None, found), key=re.Match.start, default=None)
        rest = line.text[cut.end() :].strip() if cut else ""
        if (
            cut
            and ":" in cut[0]
            and labels
            and not line.text[start].islower()
            and (_is_list(rest) or cut.re in usual)
        ):
            report.change(line.number, line.text, rest)
            line = line._replace(text=rest)
        elif cut and (cut.re in usual or (cut.re in GLOSSES[:2] and rest[:1].islower())):
            line = line._replace(text=line.text[: cut.start()].strip(), meaning=rest)
            report.note(f"Kept what follows a word as its meaning, such as {quoted(rest)}.")
        changed.append(line)
    return changed


def _is_list(text: str) -> bool:
    parts = [part.split() for part in _DIVIDER.split(_masked(text))]
    return len(parts) > 1 and not is_prose(text) and all(len(part) <= 3 for part in parts)


def _masked(text: str) -> str:
    """`text` with what stands in brackets and quotation marks blotted out, keeping its length."""
    for pattern in (NOTE, _QUOTED, GRAMMAR, PRONUNCIATION):
        text = pattern.sub(lambda found: "_" * len(found[0]), text)
    return text


def _divided(lines: list[Item], report: Report) -> list[Item]:
    pieces = [[line.text] if line.meaning else _pieces(line.text) for line in lines]
    usual = sum(len(parts) > 1 for parts in pieces) >= len(lines) / 2
    items = []
    for line, parts in zip(lines, pieces, strict=True):
        if len(parts) > 1 and not usual and len(parts) < 4 and not parts[-1][0].islower():
            report.note(f"Kept names with a comma whole, such as {quoted(line.text)}.")
            parts = [line.text]
        elif len(parts) > 1:
            report.note("Took each comma as the end of an entry. For a table, give --column.")
            parts[-1:] = _last_of_list(parts[-1])
        items += [line._replace(text=part) for part in parts]
    return items


def _pieces(text: str) -> list[str]:
    start = bullet.end() if (bullet := BULLET.match(text)) else 0
    cuts = [at for cut in _DIVIDER.finditer(_masked(text), start) for at in cut.span()]
    ends = [0, *cuts, len(text)]
    parts = (text[at:to].strip() for at, to in zip(ends[::2], ends[1::2], strict=True))
    return [part for part in parts if part]


def _last_of_list(text: str) -> list[str]:
    """ "Cat, dog and fish" ends in two entries, and "pie, fish and chips" in one."""
    parts = re.split(r"(?:^|\s)(?:and|or)\s", text, maxsplit=1)
    if len(parts) == 1 or _masked(text) != text or ENGLISH.word_key(text) in wordnet.fixed_names():
        return [text]
    return [part for part in parts if part]
