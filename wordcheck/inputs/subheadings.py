"""Subheadings among a list's words, such as "Verbs" or "At the airport"."""

from collections.abc import Collection

from wordcheck.inputs.headings import names_a_section
from wordcheck.inputs.report import Item, Report, quoted
from wordcheck.languages import ANY_LANGUAGE, ENGLISH

_MOST = 0.6


def without_subheadings(items: list[Item], filled: Collection[int], report: Report) -> list[Item]:
    """`filled` holds the numbers of the lines that are not blank.

    A line with a capital and no meaning is a subheading if it names a section, or if it stands out
    from the other lines in two ways.
    """
    enough = max(2, _MOST * len(items))
    mostly_small = sum(item.text[:1].islower() for item in items) >= enough
    mostly_explained = sum(bool(item.meaning) for item in items) >= enough
    mostly_close = sum(item.number - 1 in filled for item in items) >= enough
    if not (mostly_small or mostly_explained or mostly_close):
        return items
    few_sections = sum(names_a_section(item.text) for item in items) < len(items) / 2
    kept = []
    for item in items[:-1]:
        text = item.text
        if text[:1].isupper() and not item.meaning:
            opens = mostly_close and item.number - 1 not in filled and item.number + 1 in filled
            shouts = mostly_small and text.isupper() and " " in text
            signs = mostly_small + mostly_explained + opens + shouts
            if (few_sections and names_a_section(text)) or (signs > 1 and not _is_name(text)):
                report.skip(item.number, text, "a subheading; --no-header keeps it")
                continue
            if mostly_small and " " in text and text == text.capitalize() and not _is_name(text):
                report.note(f"Kept lines that may be subheadings, such as {quoted(text)}.")
        kept.append(item)
    return kept + items[-1:]


def _is_name(text: str) -> bool:
    """Whether `text` has its capital wherever it stands, as "London" and "French fries" do."""
    found = [ENGLISH.look_up(word) for word in ANY_LANGUAGE.split(text[:100])[:1]]
    return text.endswith(("?", "!", ".")) or any(word and word.name for word in found)
