"""The form that `wordrush play` opens when it is told of no players."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, VerticalScroll
from textual.screen import Screen
from textual.timer import Timer
from textual.widgets import Button, Footer, Input, Label, Select, Static

from wordcheck import Spelling
from wordcheck.errors import UserError
from wordcheck.packs.cards import Card
from wordcheck.packs.catalogue import THEMES
from wordrush.live import LiveGame
from wordrush.live.saved_games import description
from wordrush.live.wording import cards_found
from wordrush.rush import Player, Scoring, Settings, UnsureWords
from wordrush.terminal.canvas import text
from wordrush.terminal.dialogs import ChoiceDialog
from wordrush.terminal.rush import cards
from wordrush.terminal.rush.form import Form, number, split
from wordrush.terminal.rush.setup_fields import SPELLINGS, Seats, Tick, choice, text_field

SCORINGS = [("last standing", Scoring.LAST_STANDING), ("quick", Scoring.QUICK)]
UNSURE = [("stand", UnsureWords.STAND), ("are refused", UnsureWords.REFUSE)]
# A card is looked up once its typing has stopped for this many seconds.
TYPING_PAUSE = 0.3


class SetupScreen(Screen[LiveGame]):
    AUTO_FOCUS = "#name0"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "start", "start"),
        Binding("tab", "app.focus_next", "next field"),
        Binding("ctrl+t", "type_card", "type a card"),
        Binding("ctrl+r", "resume", "saved games"),
        Binding("escape", "app.quit", "quit"),
    ]
    DEFAULT_CSS = """
    SetupScreen { align: center top; }
    SetupScreen #title { background: $panel; color: $primary; text-style: bold; padding: 0 1; }
    SetupScreen VerticalScroll { max-width: 80; padding: 0 1; scrollbar-size-vertical: 1; }
    SetupScreen Grid { height: auto; grid-rows: 1; grid-gutter: 0 1; }
    SetupScreen #seats { grid-size: 5; grid-columns: 10 1fr 15 12 14; margin-bottom: 1; }
    SetupScreen #card { grid-size: 2; grid-columns: 10 1fr; }
    SetupScreen #found { color: $primary; padding-left: 11; }
    SetupScreen #themes { grid-size: 7; grid-gutter: 0; grid-columns: 12 12 11 11 11 11 10; }
    SetupScreen #settings { grid-size: 4; grid-columns: 10 1fr 15 14; margin-top: 1; }
    SetupScreen #ticks { grid-size: 4; grid-gutter: 0; grid-columns: 21 17 19 21; }
    SetupScreen #buttons { grid-size: 2; grid-columns: 17 auto; }
    SetupScreen Label { color: $text-muted; }
    SetupScreen Input, SetupScreen SelectCurrent { background: $panel; }
    SetupScreen Input:focus, SetupScreen Select:focus > SelectCurrent { background: $primary 30%; }
    SetupScreen #error { color: $error; }
    """

    def __init__(self, form: Form) -> None:
        super().__init__()
        self._form = form
        self._saved = form.saved_games()
        self._cards_given = "; ".join(form.settings.cards)
        self._lookup: Timer | None = None

    def compose(self) -> ComposeResult:
        settings = self._form.settings
        yield Static("WORD RUSH   Who plays? Leave a seat's name empty to skip it.", id="title")
        with VerticalScroll(can_focus=False):
            yield Seats(self._form.players)
            with Grid(id="card"):
                example = "type your card: Things made of wood; Rivers"
                yield from text_field("Your card", "cards", self._cards_given, example)
            yield Static(id="found")
            with Grid(id="themes"):
                yield Label("Themes")
                for theme in THEMES:
                    yield Tick(theme, theme in settings.themes, compact=True, id=f"theme-{theme}")
            with Grid(id="settings"):
                yield from self._settings_fields(settings)
            with Grid(id="ticks"):
                for label, field, ticked in (
                    ("Say words aloud", "spoken", settings.spoken),
                    ("Fair deals", "fair", settings.fair_deals),
                    ("My own packs", "own", settings.own_packs),
                    ("Rematch reseats", "reseat", settings.new_seats),
                ):
                    yield Tick(label, ticked, compact=True, id=field)
            yield Static(id="error")
            with Grid(id="buttons"):
                yield Button("Start (Enter)", variant="primary", compact=True, id="start")
                if self._saved:
                    label = f"Go on with a saved game ({len(self._saved)})"
                    yield Button(label, compact=True, id="resume")
        yield Footer()

    def _settings_fields(self, settings: Settings) -> ComposeResult:
        handover = "" if settings.handover is None else f"{settings.handover:g}"
        yield from text_field("Categories", "categories", ", ".join(settings.categories), "all")
        yield from text_field("Glass, seconds", "glass", f"{settings.glass:g}")
        yield from text_field("Tags", "tags", ", ".join(settings.tags), "such as children")
        yield from text_field("Handover, s", "handover", handover, "2 if typed")
        yield from (Label("Scoring"), choice(SCORINGS, settings.scoring, "scoring"))
        yield from text_field("Least sand, s", "least", f"{settings.least_sand:g}")
        yield from (Label("Spelling"), choice(SPELLINGS, settings.spelling, "spelling"))
        yield from (Label("Unsure words"), choice(UNSURE, settings.unsure, "unsure"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "resume" or bool(self._saved)

    def action_type_card(self) -> None:
        self.query_one("#cards").focus()

    @on(Input.Changed, "#cards")
    def _look_up_soon(self) -> None:
        if self._lookup:
            self._lookup.stop()
        self._lookup = self.set_timer(TYPING_PAUSE, self._say_what_was_found)

    def _say_what_was_found(self) -> None:
        try:
            found = self._form.library.cards(Settings(cards=self._cards()))
            said = str(found[0].message if len(found) == 1 else cards_found(found))
        except UserError as error:
            said = str(error)
        self.query_one("#found", Static).update(text(said))

    @on(Button.Pressed, "#resume")
    def action_resume(self) -> None:
        def resume(choice: int | None) -> None:
            if choice is not None:
                try:
                    uid, match = self._form.archive.take_up(self._saved[choice])
                    self.dismiss(LiveGame(self._form.library, self._form.archive, match, uid))
                except UserError as error:
                    self._complain(error)

        games = [str(description(game)) for game in self._saved]
        self.app.push_screen(ChoiceDialog("Saved games", "Which game?", games), resume)

    @on(Input.Submitted)
    @on(Button.Pressed, "#start")
    def action_start(self) -> None:
        try:
            players, settings = self.query_one(Seats).players(), self._read_settings()
            self._ask_about(cards.weak_cards(self._form.library, settings), players, settings)
        except UserError as error:
            self._complain(error)

    def _ask_about(
        self, weak: Sequence[Card], players: Sequence[Player], settings: Settings
    ) -> None:
        """Settle each of the cards in turn, and then start the game."""
        if not weak:
            try:
                self.dismiss(self._form.submit(players, settings))
            except UserError as error:
                self._complain(error)
            return
        card, *rest = weak

        def chosen(choice: int | None) -> None:
            if choice is not None:
                left = [] if cards.settles_all(card, choice) else rest
                self._ask_about(left, players, cards.with_choice(settings, card, choice))

        options = cards.options(card, more=bool(rest))
        self.app.push_screen(ChoiceDialog("Your card", cards.question(card), options), chosen)

    def _complain(self, error: UserError) -> None:
        message = self.query_one("#error", Static)
        message.update(text("✗ " + " ".join(str(error).splitlines())))
        message.scroll_visible(animate=False)

    def _value(self, field: str) -> str:
        return self.query_one(f"#{field}", Input).value.strip()

    def _ticked(self, field: str) -> bool:
        return self.query_one(f"#{field}", Tick).value

    def _chosen(self, field: str) -> str:
        return str(self.query_one(f"#{field}", Select).value)

    def _cards(self) -> tuple[str, ...]:
        typed = self._value("cards")
        # A card from a file may have a semicolon of its own.
        return self._form.settings.cards if typed == self._cards_given else split(typed, ";")

    def _read_settings(self) -> Settings:
        handover = self._value("handover")
        return replace(
            self._form.settings,
            scoring=Scoring(self._chosen("scoring")),
            glass=number(self._value("glass"), "The glass"),
            least_sand=number(self._value("least") or "0", "The least sand"),
            handover=number(handover, "The handover") if handover else None,
            fair_deals=self._ticked("fair"),
            new_seats=self._ticked("reseat"),
            spoken=self._ticked("spoken"),
            spelling=Spelling(self._chosen("spelling")),
            unsure=UnsureWords(self._chosen("unsure")),
            categories=split(self._value("categories")),
            tags=split(self._value("tags")),
            own_packs=self._ticked("own"),
            themes=tuple(theme for theme in THEMES if self._ticked(f"theme-{theme}")),
            cards=self._cards(),
        )
