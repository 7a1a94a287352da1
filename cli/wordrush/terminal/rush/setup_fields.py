"""The parts of the set-up form: a row for each seat, tick boxes, text fields and choices."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from textual import on
from textual.app import ComposeResult
from textual.containers import Grid
from textual.widget import Widget
from textual.widgets import Checkbox, Input, Label, Select

from wordcheck import Spelling
from wordcheck.messages import Message
from wordrush.live.wording import LEVELS
from wordrush.rush.settings import CHILD_HANDICAP, MOST_PLAYERS, BotLevel, Player, with_bots
from wordrush.terminal.rush import names as value_names
from wordrush.terminal.rush.form import number
from wordrush.terminal.words import tr, worded

PERSON, CHILD = "person", "child"
KINDS = [
    (Message("person"), PERSON),
    (Message("child"), CHILD),
    *((Message("{level} bot", level=name), level.value) for level, name in LEVELS.items()),
]
SPELLINGS = [(name, spelling.value) for spelling, name in value_names.SPELLINGS.items()]
AS_THE_TABLE = "as below"


class Tick(Checkbox):
    """A box whose state shows without colour."""

    def watch_value(self) -> None:
        self.BUTTON_INNER = "✓" if self.value else " "
        super().watch_value()

    def on_mount(self) -> None:
        self.BUTTON_INNER = "✓" if self.value else " "


class Seats(Grid):
    def __init__(self, players: Sequence[Player], language: str) -> None:
        super().__init__(id="seats")
        self._players, self._language = players, language
        self._child_seats = {seat for seat, player in enumerate(players) if player.is_child}

    def compose(self) -> ComposeResult:
        yield from map(Label, ("", tr("Name"), tr("Played by"), tr("Sand lasts ×"), tr("Spelling")))
        for seat in range(MOST_PLAYERS):
            player = self._players[seat] if seat < len(self._players) else None
            name = player.name if player and not player.bot else ""
            yield from text_field(tr("Seat {number}", number=seat + 1), f"name{seat}", name)
            kind = player.bot.value if player and player.bot else PERSON
            yield choice(KINDS, CHILD if seat in self._child_seats else kind, f"kind{seat}")
            handicap = f"{player.handicap:g}" if player and player.handicap != 1 else ""
            yield Input(handicap, "1", compact=True, id=f"handicap{seat}")
            spelling = player.spelling.value if player and player.spelling else AS_THE_TABLE
            yield choice(
                [(Message("as below"), AS_THE_TABLE), *SPELLINGS], spelling, f"spelling{seat}"
            )

    def players(self) -> list[Player]:
        """Raises a UserError that says what to change."""
        kinds = [str(self._select("kind", seat).value) for seat in range(MOST_PLAYERS)]
        names = [self._input("name", seat).value.strip() for seat in range(MOST_PLAYERS)]
        bots = [seat for seat, kind in enumerate(kinds) if kind not in (PERSON, CHILD)]
        people = [seat for seat, name in enumerate(names) if name and seat not in bots]
        players = with_bots(
            [Player(names[seat]) for seat in people],
            [BotLevel(kinds[seat]) for seat in bots],
            self._language,
        )
        return [self._as_set(*each) for each in sorted(zip(people + bots, players, strict=True))]

    def _as_set(self, seat: int, player: Player) -> Player:
        handicap = number(self._input("handicap", seat).value.strip() or "1", Message("A handicap"))
        chosen = str(self._select("spelling", seat).value)
        spelling = None if chosen == AS_THE_TABLE else Spelling(chosen)
        return replace(player, handicap=handicap, spelling=spelling)

    def _input(self, field: str, seat: int) -> Input:
        return self.query_one(f"#{field}{seat}", Input)

    def _select(self, field: str, seat: int) -> Select[str]:
        return self.query_one(f"#{field}{seat}", Select)

    @on(Input.Changed)
    def _a_name_makes_a_person(self, event: Input.Changed) -> None:
        field = str(event.input.id)
        kind = self._select("kind", int(field[-1]))
        if field.startswith("name") and event.value and kind.value != CHILD:
            kind.value = PERSON

    @on(Select.Changed)
    def _fill_in_the_seat(self, event: Select.Changed) -> None:
        """A bot names itself, and a child gets more sand and lenient spelling."""
        field = str(event.select.id)
        seat, is_child = int(field[-1]), event.value == CHILD
        if not field.startswith("kind"):
            return
        if event.value not in (PERSON, CHILD):
            self._input("name", seat).value = ""
        if is_child != (seat in self._child_seats):
            self._child_seats ^= {seat}
            self._input("handicap", seat).value = f"{CHILD_HANDICAP:g}" if is_child else ""
            self._select("spelling", seat).value = Spelling.LENIENT if is_child else AS_THE_TABLE


def text_field(label: str, field: str, value: str, placeholder: str = "") -> Iterator[Widget]:
    yield Label(label)
    yield Input(value, placeholder, compact=True, id=field)


def choice(options: Sequence[tuple[Message, str]], value: str, field: str) -> Select[str]:
    labelled = [(worded(label), each) for label, each in options]
    return Select(labelled, value=value, allow_blank=False, compact=True, id=field)
