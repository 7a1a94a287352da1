"""Cards, squares and hands as text. Shape and letter say everything that colour says."""

from dataclasses import dataclass

from rich.text import Text

from wordrush.rushi.cards import ARROWS, FILE_NAMES, FILES, HEADING, Colour, Face, Kind
from wordrush.rushi.moves import PASS, Move
from wordrush.rushi.rules import Position
from wordrush.terminal.rushi.picker import Picker
from wordrush.terminal.theme import BLUE, GOOD, INK, MUTED, SAND, TEXT

SQUARE_WIDTH, SQUARE_HEIGHT = 9, 3
LABEL_WIDTH = 2
INKS = {Colour.BLUE: BLUE, Colour.GREEN: GOOD}
ARROWHEADS = dict(zip(HEADING, "▲►▼◄◥◢◣◤", strict=True))

_FRAMES = {
    Colour.BLUE: ("╔═════╗", "║{}║", "╚═════╝"),
    Colour.GREEN: ("╭─────╮", "│{}│", "╰─────╯"),
}
_EDGES = {Colour.BLUE: "#4f8ad1", Colour.GREEN: "#54a468"}
_CARDS = {Colour.BLUE: "#1f3f6e", Colour.GREEN: "#1e4a30"}
# Dark and light squares, since a corner arrow keeps to one shade.
_GROUND = ("#1a202d", "#232a3a")
_HOMES = {Colour.BLUE: ("#142238", "#182a45"), Colour.GREEN: ("#14271f", "#183025")}
_LIT = ("#453c22", "#514626")


def draw_card(colour: Colour, face: Face, mark: str = " ", note: str = " ") -> list[Text]:
    """Three rows of seven cells, with the arrows on the card's edge."""
    locked = face is Face.LOCKED
    middle = f"{mark} {colour[0]} {'✓' if locked else note}"
    rows = [list(row.format(middle)) for row in _FRAMES[colour]]
    arrows = [(1 - HEADING[aim][1], 3 + 3 * HEADING[aim][0], aim) for aim in ARROWS[face]]
    for row, column, aim in arrows:
        rows[row][column] = ARROWHEADS[aim]
    style = f"{INK} on {INKS[colour]}" if locked else f"{_EDGES[colour]} on {_CARDS[colour]}"
    lines = [Text("".join(row), style) for row in rows]
    lines[1].stylize("bold" if locked else f"bold {INKS[colour]}", 3, 4)
    if not locked:
        lines[1].stylize(SAND, 1, 2)
        lines[1].stylize(SAND, 5, 6)
    for row, column, _ in arrows:
        lines[row].stylize(f"bold {TEXT}", column, column + 1)
    return lines


def held_face(colour: Colour, kind: Kind) -> Face:
    if kind is Kind.SINGLE:
        return Face.N if colour is Colour.BLUE else Face.S
    return Face(kind)


@dataclass(frozen=True)
class Scene:
    """A position, and the move being made on it if a person is to move."""

    position: Position
    last: Move = PASS
    picker: Picker | None = None
    cursor: int | None = None

    def draw(self) -> Text:
        lit = self.picker.lit() if self.picker else []
        lines = []
        for rank in reversed(range(self.position.settings.ranks)):
            squares = [self._square(rank * FILES + file, lit) for file in range(FILES)]
            for row, parts in enumerate(zip(*squares, strict=True)):
                label = str(rank + 1) if row == 1 else ""
                lines.append(Text.assemble((label.ljust(LABEL_WIDTH), MUTED), *parts))
        files = "".join(name.center(SQUARE_WIDTH) for name in FILE_NAMES)
        return Text("\n").join([*lines, Text(" " * LABEL_WIDTH + files, MUTED)])

    def _square(self, square: int, lit: list[int]) -> list[Text]:
        rank, file = divmod(square, FILES)
        home = next((c for c in Colour if self.position.settings.home_rank(c) == rank), None)
        rows, glows = self._contents(square, square in lit, home)
        ground = (_LIT if glows else _HOMES[home] if home else _GROUND)[(rank + file) % 2]
        left, right = ("┏┃┗", "┓┃┛") if square == self.cursor else ("   ", "   ")
        edge = f"bold {SAND}"
        return [
            Text.assemble((left[index], edge), row, (right[index], edge), style=f"on {ground}")
            for index, row in enumerate(rows)
        ]

    def _contents(self, square: int, lit: bool, home: Colour | None) -> tuple[list[Text], bool]:
        """What stands on a square, and whether the square glows."""
        picker, mover = self.picker, self.position.mover
        if picker and square == picker.square:
            face = picker.aim or held_face(mover.colour, mover.hand)
            return draw_card(mover.colour, face, note="?"), True
        if card := self.position.card_at(square):
            mark = "*" if square == self.last.square else " "
            if picker and lit and picker.choosing_pointer:
                return draw_card(*card, mark, "◇"), True
            chosen = picker is not None and square == picker.pickup
            return draw_card(*card, mark, "⇄" if lit and square == self.cursor else " "), chosen
        sign = "◇" if lit else "∘" if square == self.last.pickup else "" if home else "·"
        rows = [Text(" " * 7), Text(sign.center(7), SAND if lit else MUTED), Text(" " * 7)]
        if home:
            rows[2 if sign else 1] = Text(f"{home[0]} home".rjust(7), _EDGES[home])
        return rows, lit


def draw_player(position: Position, colour: Colour, name: str, to_move: bool) -> Text:
    """A player's name, the card in their hand, and how far they have got."""
    camp = position.camp(colour)
    heading = Text.assemble(("► " if to_move else "  ", SAND), (colour, f"bold {INKS[colour]}"))
    heading.append(f" {name}", MUTED)
    notes = (
        Text(f"holds {camp.hand.name.lower()}"),
        Text("■" * camp.locked + "□" * (FILES - camp.locked) + f" {camp.locked}/6", INKS[colour]),
        Text("can't swap" if camp.swapped else "", MUTED),
    )
    card = draw_card(colour, held_face(colour, camp.hand))
    rows = (Text.assemble("  ", row, " ", note) for row, note in zip(card, notes, strict=True))
    return Text("\n").join([heading, *rows])


def square_at(x: int, y: int, ranks: int) -> int | None:
    """The square drawn at a cell of the board."""
    file, row = (x - LABEL_WIDTH) // SQUARE_WIDTH, y // SQUARE_HEIGHT
    return (ranks - 1 - row) * FILES + file if 0 <= file < FILES and 0 <= row < ranks else None
