"""The form that `wordrush play` opens when it is told of no players."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding, BindingType
from textual.containers import Grid, VerticalScroll
from textual.screen import Screen
from textual.timer import Timer
from textual.widgets import Button, Footer, Input, Label, Select, Static

from wordcheck import Spelling
from wordcheck.errors import UserError
from wordcheck.messages import Message
from wordcheck.packs.cards import Card
from wordrush.live import LiveGame
from wordrush.live.saved_games import description
from wordrush.live.wording import cards_found
from wordrush.rush import Player, Scoring, Settings, UnsureWords
from wordrush.terminal.canvas import text
from wordrush.terminal.dialogs import ChoiceDialog
from wordrush.terminal.rush import cards
from wordrush.terminal.rush.form import Form, number, split
from wordrush.terminal.rush.names import THEMES
from wordrush.terminal.rush.setup_fields import SPELLINGS, Seats, Tick, choice, text_field
from wordrush.terminal.words import tr, worded

SCORINGS = [(Message("last standing"), Scoring.LAST_STANDING), (Message("quick"), Scoring.QUICK)]
UNSURE = [(Message("stand"), UnsureWords.STAND), (Message("are refused"), UnsureWords.REFUSE)]
FOOTER = (
    Message("start"),
    Message("next field"),
    Message("type a card"),
    Message("saved games"),
    Message("quit"),
)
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
    SetupScreen #themes { grid-size: 7; grid-gutter: 0; grid-columns: 12 13 11 10 11 11 10; }
    SetupScreen #settings { grid-size: 4; grid-columns: 10 1fr 15 14; margin-top: 1; }
    SetupScreen #ticks { grid-size: 4; grid-gutter: 0; grid-columns: 21 18 18 21; }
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
        yield Static(
            "WORD RUSH   " + tr("Who plays? Leave a seat's name empty to skip it."), id="title"
        )
        with VerticalScroll(can_focus=False):
            yield Seats(self._form.players, settings.language)
            with Grid(id="card"):
                example = tr("type your card: Things made of wood; Rivers")
                yield from text_field(tr("Your card"), "cards", self._cards_given, example)
            yield Static(id="found")
            with Grid(id="themes"):
                yield Label(tr("Themes"))
                for theme, name in THEMES.items():
                    yield Tick(
                        worded(name), theme in settings.themes, compact=True, id=f"theme-{theme}"
                    )
            with Grid(id="settings"):
                yield from self._settings_fields(settings)
            with Grid(id="ticks"):
                for label, field, ticked in (
                    (tr("Say words aloud"), "spoken", settings.spoken),
                    (tr("Fair deals"), "fair", settings.fair_deals),
                    (tr("My own packs"), "own", settings.own_packs),
                    (tr("Rematch reseats"), "reseat", settings.new_seats),
                ):
                    yield Tick(label, ticked, compact=True, id=field)
            yield Static(id="error")
            with Grid(id="buttons"):
                yield Button(tr("Start (Enter)"), variant="primary", compact=True, id="start")
                if self._saved:
                    label = tr("Go on with a saved game ({count})", count=len(self._saved))
                    yield Button(label, compact=True, id="resume")
        yield Footer()

    def _settings_fields(self, settings: Settings) -> ComposeResult:
        handover = "" if settings.handover is None else f"{settings.handover:g}"
        yield from text_field(
            tr("Categories"), "categories", ", ".join(settings.categories), tr("all")
        )
        yield from text_field(tr("Glass, seconds"), "glass", f"{settings.glass:g}")
        yield from text_field(tr("Tags"), "tags", ", ".join(settings.tags), tr("such as children"))
        yield from text_field(tr("Handover, s"), "handover", handover, tr("2 if typed"))
        yield from (Label(tr("Scoring")), choice(SCORINGS, settings.scoring, "scoring"))
        yield from text_field(tr("Least sand, s"), "least", f"{settings.least_sand:g}")
        yield from (Label(tr("Spelling")), choice(SPELLINGS, settings.spelling, "spelling"))
        yield from (Label(tr("Unsure words")), choice(UNSURE, settings.unsure, "unsure"))

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """The footer lists these. A class's bindings are made before the language is known."""
        words = {each.template: worded(each) for each in FOOTER}
        bindings = super().active_bindings
        for key, active in bindings.items():
            if does := words.get(active.binding.description):
                bindings[key] = active._replace(binding=replace(active.binding, description=does))
        return bindings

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
            said = worded(found[0].message if len(found) == 1 else cards_found(found))
        except UserError as error:
            said = worded(error)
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

        games = [worded(description(game)) for game in self._saved]
        self.app.push_screen(ChoiceDialog(tr("Saved games"), tr("Which game?"), games), resume)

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
        self.app.push_screen(ChoiceDialog(tr("Your card"), cards.question(card), options), chosen)

    def _complain(self, error: UserError) -> None:
        message = self.query_one("#error", Static)
        message.update(text("✗ " + " ".join(worded(error).splitlines())))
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
            glass=number(self._value("glass"), Message("The glass")),
            least_sand=number(self._value("least") or "0", Message("The least sand")),
            handover=number(handover, Message("The handover")) if handover else None,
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
