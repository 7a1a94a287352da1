"""The form that `wordrush play` opens when it is told of no players."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, VerticalScroll
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Button, Checkbox, Footer, Input, Label, Select, Static

from wordcheck import Spelling
from wordcheck.errors import UserError
from wordrush.live import LiveGame
from wordrush.rush.settings import MOST_PLAYERS, BotLevel, Player, Scoring, Settings, with_bots
from wordrush.terminal.canvas import text
from wordrush.terminal.rush.form import Form, number, split

PERSON = "person"
KINDS = [(PERSON, PERSON), *((f"{level} bot", level.value) for level in BotLevel)]
SCORINGS = [("last standing", Scoring.LAST_STANDING), ("quick", Scoring.QUICK)]


class Tick(Checkbox):
    """A box whose state shows without colour."""

    def watch_value(self) -> None:
        self.BUTTON_INNER = "✓" if self.value else " "
        super().watch_value()

    def on_mount(self) -> None:
        self.BUTTON_INNER = "✓" if self.value else " "


class SetupScreen(Screen[LiveGame]):
    AUTO_FOCUS = "#name0"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "start", "start"),
        Binding("tab", "app.focus_next", "next field"),
        Binding("escape", "app.quit", "quit"),
    ]
    DEFAULT_CSS = """
    SetupScreen { align: center top; }
    SetupScreen #title { background: $panel; color: $primary; text-style: bold; padding: 0 1; }
    SetupScreen VerticalScroll { max-width: 80; padding: 0 1; }
    SetupScreen Grid { height: auto; grid-rows: 1; grid-gutter: 0 2; margin-top: 1; }
    SetupScreen #seats, SetupScreen #settings { grid-size: 4; grid-columns: 1fr 2fr 16 13; }
    SetupScreen #ticks { grid-size: 3; grid-gutter: 0; }
    SetupScreen Button { margin-top: 1; }
    SetupScreen Label { color: $text-muted; }
    SetupScreen Input, SetupScreen SelectCurrent { background: $panel; }
    SetupScreen Input:focus, SetupScreen Select:focus > SelectCurrent { background: $primary 30%; }
    SetupScreen #error { color: $error; margin-top: 1; }
    """

    def __init__(self, form: Form) -> None:
        super().__init__()
        self._form = form

    def compose(self) -> ComposeResult:
        settings = self._form.settings
        yield Static("WORD RUSH   Who plays? Leave a seat's name empty to skip it.", id="title")
        with VerticalScroll(can_focus=False):
            with Grid(id="seats"):
                yield from map(Label, ("", "Name", "Played by", "Sand lasts ×"))
                for seat in range(MOST_PLAYERS):
                    yield from self._seat_fields(seat)
            with Grid(id="settings"):
                yield Label("Scoring")
                yield Select(
                    SCORINGS, value=settings.scoring, allow_blank=False, compact=True, id="scoring"
                )
                yield from _field("Glass, seconds", "glass", f"{settings.glass:g}")
                yield from _field("Categories", "categories", ", ".join(settings.categories), "all")
                handover = "" if settings.handover is None else f"{settings.handover:g}"
                yield from _field("Handover, s", "handover", handover, "2 if typed")
                yield from _field("Tags", "tags", ", ".join(settings.tags), "such as children")
                yield from _field("Least sand, s", "least", f"{settings.least_sand:g}")
            with Grid(id="ticks"):
                for label, field, ticked in (
                    ("Say words aloud", "spoken", settings.spoken),
                    ("Fair deals", "fair", settings.fair_deals),
                    ("Forgive typos", "typos", settings.spelling is Spelling.FORGIVING),
                    ("Play my own packs", "own", settings.own_packs),
                    ("New seats at rematch", "reseat", settings.new_seats),
                ):
                    yield Tick(label, ticked, compact=True, id=field)
            yield Button("Start (Enter)", variant="primary", compact=True)
            yield Static(id="error")
        yield Footer()

    def _seat_fields(self, seat: int) -> Iterator[Widget]:
        player = self._form.players[seat] if seat < len(self._form.players) else None
        name = player.name if player and not player.bot else ""
        yield from _field(f"Seat {seat + 1}", f"name{seat}", name)
        kind = player.bot.value if player and player.bot else PERSON
        yield Select(KINDS, value=kind, allow_blank=False, compact=True, id=f"kind{seat}")
        handicap = f"{player.handicap:g}" if player and player.handicap != 1 else ""
        yield Input(handicap, "1", compact=True, id=f"handicap{seat}")

    @on(Input.Changed)
    def _a_name_makes_a_person(self, event: Input.Changed) -> None:
        field = str(event.input.id)
        if field.startswith("name") and event.value:
            self.query_one(f"#kind{field[-1]}", Select).value = PERSON

    @on(Select.Changed)
    def _a_bot_names_itself(self, event: Select.Changed) -> None:
        field = str(event.select.id)
        if field.startswith("kind") and event.value != PERSON:
            self.query_one(f"#name{field[-1]}", Input).value = ""

    @on(Input.Submitted)
    @on(Button.Pressed)
    def action_start(self) -> None:
        try:
            self.dismiss(self._form.submit(self._read_players(), self._read_settings()))
        except UserError as error:
            message = self.query_one("#error", Static)
            message.update(text("✗ " + " ".join(str(error).splitlines())))
            message.scroll_visible(animate=False)

    def _value(self, field: str) -> str:
        return self.query_one(f"#{field}", Input).value.strip()

    def _ticked(self, field: str) -> bool:
        return self.query_one(f"#{field}", Tick).value

    def _read_players(self) -> list[Player]:
        kinds = [self.query_one(f"#kind{seat}", Select).value for seat in range(MOST_PLAYERS)]
        names = {seat: self._value(f"name{seat}") for seat in range(MOST_PLAYERS)}
        people = [seat for seat, kind in enumerate(kinds) if kind == PERSON and names[seat]]
        bots = [seat for seat, kind in enumerate(kinds) if kind != PERSON]
        players = with_bots(
            [Player(names[seat]) for seat in people], [BotLevel(str(kinds[seat])) for seat in bots]
        )
        return [
            replace(player, handicap=number(self._value(f"handicap{seat}") or "1", "A handicap"))
            for seat, player in sorted(zip(people + bots, players, strict=True))
        ]

    def _read_settings(self) -> Settings:
        handover = self._value("handover")
        return replace(
            self._form.settings,
            scoring=Scoring(str(self.query_one("#scoring", Select).value)),
            glass=number(self._value("glass"), "The glass"),
            least_sand=number(self._value("least") or "0", "The least sand"),
            handover=number(handover, "The handover") if handover else None,
            fair_deals=self._ticked("fair"),
            new_seats=self._ticked("reseat"),
            spoken=self._ticked("spoken"),
            spelling=Spelling.FORGIVING if self._ticked("typos") else Spelling.EXACT,
            categories=split(self._value("categories")),
            tags=split(self._value("tags")),
            own_packs=self._ticked("own"),
        )


def _field(label: str, field: str, value: str, placeholder: str = "") -> Iterator[Widget]:
    yield Label(label)
    yield Input(value, placeholder, compact=True, id=field)
