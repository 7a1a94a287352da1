"""Marking the entries of a list that are well known."""

from wordcheck.packs.format import EntryLine

SHORT_LIST = 300
FAMILIAR = 3.0
"""On the Zipf scale: once in a million words."""
_FEWEST_MARKED = 60


def with_marks(lines: list[EntryLine], scores: list[float]) -> list[EntryLine]:
    """Marks the familiar lines, or if those are too few for a game, the most familiar."""
    wanted = min(_FEWEST_MARKED, (len(lines) + 1) // 2)
    best = set(sorted(range(len(lines)), key=lambda at: -scores[at])[:wanted])
    return [
        line._replace(well_known=at in best or scores[at] >= FAMILIAR)
        for at, line in enumerate(lines)
    ]
