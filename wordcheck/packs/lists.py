"""Finding the words in text: a delimited table, or a list as a person would type it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise

from wordcheck.errors import InputError
from wordcheck.normalise import word_key
from wordcheck.packs import nouns
from wordcheck.packs.report import Report, quoted
from wordcheck.packs.tables import (
    EVERY_COLUMN,
    WORD_HEADINGS,
    Item,
    Layout,
    Row,
    header_at,
    heading,
    is_text_column,
    looks_like_title,
    table_items,
)
from wordcheck.packs.tidying import BULLET, NOTE

_SEPARATORS = "\t;|,"
_RARE_SEPARATORS = ":~^"
_SAMPLE = 200
_COMMENT = re.compile(r"\s*(?:#+(?:\s|$)|#[^\W\d][^,;\t!?]*$|//)")
_DIVIDER = re.compile(r"(?<!\d),|,(?!\d{3}\b)|[;|\t•·，、]|(?<=\S)\s+(?=\d{1,3}[.)]\s+\w)")
_QUOTED = re.compile(r'"[^"]{0,300}"|“[^”]{0,300}”|&#?\w+;|\x1b\[[\d;]*m')
_GLOSSES = [re.compile(mark) for mark in (r"\s[-–—]+\s|\s?(?:->|→|—)", r":\s", "=", r"\s{2,}")]
_COUNTER = re.compile(r"(\d{1,6}|[a-zA-Z](?=\.))[.:]?\s+(?=\S)")


def text_items(text: str, layout: Layout, report: Report, *, is_csv: bool) -> list[Item]:
    if rows := delimited_rows(text, layout, is_csv=is_csv):
        for number, line in enumerate(text.split("\n"), 1):
            if _COMMENT.match(line):
                report.skip(number, line.strip(), "a comment")
        return rows_items(rows, layout, report)
    if layout.split_by or layout.column not in (None, EVERY_COLUMN):
        return rows_items(_parsed(text, ","), layout, report)
    lines = [Item(number, line.strip()) for number, line in enumerate(text.split("\n"), 1)]
    lines = _without_headings([line for line in lines if line.text], layout, report)
    return _divided(_without_glosses(_without_counters(lines, report), report), report)


def rows_items(rows: list[Row], layout: Layout, report: Report) -> list[Item]:
    """Rows of one cell are a list, and so is one row of many."""
    if not layout.column and not layout.split_by:
        if all(len(row.filled()) == 1 for row in rows) and len({len(r.cells) for r in rows}) < 2:
            cells = [Item(row.number, row.filled()[0]) for row in rows]
            return _without_counters(_without_headings(cells, layout, report), report)
        if len(rows) == 1 and header_at(rows, layout) is None:
            return [Item(rows[0].number, cell) for cell in rows[0].filled()]
    return table_items(rows, layout, report, header_at(rows, layout))


def delimited_rows(text: str, layout: Layout, *, is_csv: bool) -> list[Row]:
    """The rows of `text` if it is a table, and none if it is a list."""
    if declared := re.match(r'"?sep=(.)"?[,;]*\n', text):
        return _parsed(text[declared.end() - 1 :], declared[1])
    lines = (line.strip()[:2000] for line in io.StringIO(text) if line.strip())
    sample = NOTE.sub("", "\n".join(islice(lines, _SAMPLE)))
    tried = {mark: _parsed(sample, mark) for mark in _SEPARATORS + _RARE_SEPARATORS}
    for mark in _RARE_SEPARATORS:
        if (
            _evenness(tried[mark]) < 1
            or len(tried[mark]) < 2
            or f"{mark} " in sample.split("\n")[0]
        ):
            del tried[mark]
    separator = max(tried, key=lambda mark: _evenness(tried[mark]))
    rows, evenness = tried[separator], _evenness(tried[separator])
    if not evenness:
        return _parsed(text, separator) if is_csv else []
    header = header_at(rows, layout)
    headed = header is not None and len(rows[header].filled()) > 1 and len(rows) > 1
    if layout.column or layout.split_by or is_csv:
        return _parsed(text, separator)
    if evenness > 0.5 and headed and header is not None and _fits(rows[header], rows[header:]):
        return _parsed(text, separator)
    defined = sum(_is_prose(row.cell(1)) and not _is_prose(row.cell(0)) for row in rows)
    if defined > max(1, len(rows) / 2):
        return _parsed(text, separator)
    if evenness < 0.75 or len(rows) < 2:
        return []
    width = len(rows[-1].cells)
    numbers = not all(is_text_column(rows, at) for at in range(width))
    # People put a space after a comma, and programs don't.
    typed = separator in ",;" and f"{separator} " in sample and (width > 2 or len(rows) < 3)
    labelled = all(": " in row.cells[0] for row in rows)
    return [] if labelled or (typed and not numbers) else _parsed(text, separator)


def _fits(header: Row, rows: list[Row]) -> bool:
    return sum(len(row.cells) > len(header.cells) for row in rows) <= len(rows) / 4


def _evenness(rows: list[Row]) -> float:
    """The share of rows that have the usual number of cells, where that is more than one."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return max(widths.values()) / len(rows) if widths else 0.0


def _parsed(text: str, separator: str) -> list[Row]:
    lines = ["\n" if _COMMENT.match(line) else line for line in io.StringIO(text)]
    try:
        records = list(_records(lines, separator, strict=True))
    except csv.Error:
        # A stray quotation mark must not swallow the lines after it.
        records = []
        for number, line in enumerate(lines, 1):
            try:
                records += [Row(number, row.cells) for row in _records([line], separator)]
            except csv.Error:
                raise InputError(f"Line {number} is too long to be a row of a table.") from None
    return trimmed(records)


def _records(lines: list[str], separator: str, *, strict: bool = False) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    number = 1
    for cells in reader:
        yield Row(number, cells)
        number = reader.line_num + 1


def trimmed(rows: list[Row]) -> list[Row]:
    """`rows` without blank ones, spaces around cells, and empty cells at their ends."""
    for row in rows:
        row.cells[:] = [cell.strip() for cell in row.cells]
        while row.cells and not row.cells[-1]:
            row.cells.pop()
    return [row for row in rows if row.cells]


def _without_headings(lines: list[Item], layout: Layout, report: Report) -> list[Item]:
    bulleted = [bool(BULLET.match(line.text)) for line in lines]
    mostly_bullets = sum(bulleted) > len(lines) / 2
    mostly_small = sum(line.text[0].islower() for line in lines) >= max(2, 0.6 * len(lines))
    kept: list[Item] = []
    header = layout.header
    for at, line in enumerate(lines):
        below = lines[at + 1] if at + 1 < len(lines) else None
        opens = at == 0 or line.number > lines[at - 1].number + 1
        over_bullets = below and mostly_bullets and bulleted[at + 1] and not bulleted[at]
        alone = not bulleted[at] and not _DIVIDER.search(line.text)
        why = ""
        if _COMMENT.match(line.text) or line.text.endswith(":"):
            why = "a heading"
        elif below and (kept or header is not False):
            if (opens and re.fullmatch("[=-]{3,}", below.text)) or (
                over_bullets and (opens or below.text[0] != "*") and not line.text[0].islower()
            ):
                why = "a heading"
            elif kept:
                why = "a heading" if opens and alone and looks_like_title(line.text) else ""
            elif header is not False:
                set_apart = below.number > line.number + 1 and line.text[0].isupper()
                if alone and (looks_like_title(line.text) or (set_apart and mostly_small)):
                    why = "a title; --no-header keeps it"
                elif header or heading(line.text) in WORD_HEADINGS:
                    why, header = "the header; --no-header keeps it", False
        if why:
            report.skip(line.number, line.text, why)
        else:
            kept.append(line)
    return kept


def _without_counters(lines: list[Item], report: Report) -> list[Item]:
    """Bare numbering, as in "1 cat", shows only by counting up: 7 Up keeps its 7."""
    found = [_COUNTER.match(line.text) for line in lines]
    values = [int(each[1]) if each[1].isdigit() else ord(each[1]) for each in found if each]
    steps = sum(later == earlier + 1 for earlier, later in pairwise(values))
    if steps < max(1, 0.6 * (len(lines) - 1)):
        return lines
    report.note("Took the numbering off the lines.")
    return [
        line._replace(text=line.text[each.end() :]) if each else line
        for line, each in zip(lines, found, strict=True)
    ]


def _without_glosses(lines: list[Item], report: Report) -> list[Item]:
    """Drops the meaning from "cat - a pet", and the label from "Pets: cat, dog, fish"."""
    texts = [BULLET.sub("", _masked(line.text)) for line in lines[:_SAMPLE]]
    enough = max(2, 0.7 * len(texts))
    usual = [mark for mark in _GLOSSES if sum(bool(mark.search(t)) for t in texts) >= enough]
    # One "cat: small, furry" in a glossary is no labelled list.
    tails = [text.partition(": ")[2] for text in texts if ": " in text]
    labels = sum(map(_is_list, tails)) > len(tails) / 2
    changed = []
    for line in lines:
        start = bullet.end() if (bullet := BULLET.match(line.text)) else 0
        masked = _masked(line.text)
        found = (mark.search(masked, start + 1) for mark in _GLOSSES)
        cut = min(filter(None, found), key=re.Match.start, default=None)
        text = line.text
        rest = text[cut.end() :].strip() if cut else ""
        if cut and ":" in cut[0] and labels and (_is_list(rest) or cut.re in usual):
            text = rest
        elif cut and (cut.re in usual or (cut.re in _GLOSSES[:2] and rest[:1].islower())):
            text = line.text[: cut.start()]
        if text != line.text:
            report.change(line.number, line.text, text.strip())
        changed.append(line._replace(text=text))
    return changed


def _is_list(text: str) -> bool:
    parts = [part.split() for part in _DIVIDER.split(_masked(text))]
    return len(parts) > 1 and not _is_prose(text) and all(len(part) <= 3 for part in parts)


def _is_prose(text: str) -> bool:
    return text.lower().startswith(("a ", "an ", "to ", "the "))


def _masked(text: str) -> str:
    """`text` with what stands in brackets and quotation marks blotted out, keeping its length."""
    for pattern in (NOTE, _QUOTED):
        text = pattern.sub(lambda found: "_" * len(found[0]), text)
    return text


def _divided(lines: list[Item], report: Report) -> list[Item]:
    pieces = [_pieces(line.text) for line in lines]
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
    if len(parts) == 1 or _masked(text) != text or word_key(text) in nouns.fixed_names():
        return [text]
    return [part for part in parts if part]
