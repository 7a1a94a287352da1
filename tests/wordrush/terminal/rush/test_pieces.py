from itertools import pairwise

from wordrush.terminal.rush.pieces import cards, hourglass


def picture(rows):
    return "\n".join(row.plain for row in rows)


def test_the_sand_visibly_runs():
    frames = [picture(hourglass(step / 20, "", falling=None)) for step in range(21)]
    assert all(before != after for before, after in pairwise(frames))
    assert "█" not in "".join(frames[0].split("\n")[:7])
    assert "█" not in "".join(frames[20].split("\n")[7:])


def test_a_flip_starts_upside_down_and_ends_upright():
    start, middle, end = (picture(hourglass(1, "", falling=None, flip=x)) for x in (0, 0.5, 0.999))
    assert "█" not in "".join(start.split("\n")[:7])
    assert len(middle.split()) < 6
    assert end == picture(hourglass(1, "", falling=None))


def test_the_covered_card_shows_without_colour():
    assert picture(cards(tuple("ABCDEFGHI"), 4)).count("▀█████▀") == 1
