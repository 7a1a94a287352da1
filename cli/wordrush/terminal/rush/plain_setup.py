"""The set-up form, as questions in plain lines."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from wordcheck.errors import InputError, UserError
from wordcheck.messages import Message, all_of, any_of
from wordrush.live import TABLE, LiveGame, commands
from wordrush.live.wording import LEVELS
from wordrush.rush.settings import (
    Player,
    Settings,
    check_table,
    seat_of,
    with_bots,
)
from wordrush.terminal.lines import Lines
from wordrush.terminal.rush import cards
from wordrush.terminal.rush.form import Form, number, split
from wordrush.terminal.rush.names import SCORINGS, THEMES
from wordrush.terminal.words import named, tr, worded

CHILD, THEME, CARD = Message("(child)"), Message("theme:"), Message("card:")

Answer = TypeVar("Answer")


def ask_for_table(lines: Lines, form: Form) -> LiveGame:
    """The set-up questions. Enter keeps what is in brackets."""
    players, settings = form.players, form.settings
    no_names = tr("no more") if settings.tags or settings.own_packs else tr("all")

    def ask(question: str, default: str, read: Callable[[str], Answer]) -> Answer:
        while True:
            try:
                return read(lines.ask(f"{question} [{default}]") or default)
            except UserError as error:
                lines.say(worded(error))

    def table(text: str) -> tuple[Player, ...]:
        known = {_seat(player): player for player in players if not player.bot}
        people = [known.get(n) or _person(n) for n in split(text) if not named(n, LEVELS)]
        levels = [level for n in split(text) if (level := named(n, LEVELS))]
        seated = with_bots(people, levels, settings.language)
        check_table(seated)
        return seated

    def with_scoring(text: str) -> Settings:
        if (scoring := named(text, SCORINGS)) is None:
            raise InputError(Message("Answer {choices}.", choices=any_of([*SCORINGS.values()])))
        return replace(settings, scoring=scoring)

    def with_categories(text: str) -> LiveGame:
        chosen = _with_categories(settings, "" if text.lower() == no_names else text)
        return form.submit(seated, cards.ask_in_lines(form.library, chosen, lines.ask))

    if saved := form.saved_games():
        lines.say(
            tr(
                "Saved games: {count}. To go on with one, see: wordrush play --saved",
                count=len(saved),
            )
        )
    lines.say(tr("A name such as Mia {child} gets lenient spelling and more sand.", child=CHILD))
    seated = ask(
        tr("Who plays? Give names, and easy, medium or hard for a bot, with commas between."),
        ", ".join(map(_seat, players)),
        table,
    )
    settings = ask(
        tr("Scoring, last-standing or quick?"), worded(SCORINGS[settings.scoring]), with_scoring
    )
    settings = ask(
        tr("Seconds in the glass?"),
        f"{settings.glass:g}",
        lambda text: replace(settings, glass=number(text, Message("The glass"))),
    )
    lines.say(
        tr("Name categories, or a theme as `theme: food`, or type `card: Things made of wood`.")
    )
    lines.say(tr("The themes are {themes}.", themes=all_of([*THEMES.values()])))
    live = ask(tr("Categories?"), _categories(settings) or no_names, with_categories)
    game = live.view()["game"]
    if game and game["tied"]:
        tied = [seated[each] for each in game["tied"]]
        question = tr("Who is oldest, {names}?", names=any_of([player.name for player in tied]))
        oldest = game["tied"][ask(question, tied[0].name, lambda name: seat_of(name, tied))]
        live.send(commands.ChooseStarter(TABLE, live.clock(), oldest))
    return live


def _seat(player: Player) -> str:
    if player.bot:
        return worded(LEVELS[player.bot])
    return f"{player.name} {worded(CHILD)}" if player.is_child else player.name


def _person(typed: str) -> Player:
    name, _, last = typed.rpartition(" ")
    if name and last.lower() == worded(CHILD):
        return Player(name).as_child()
    return Player(typed)


def _categories(settings: Settings) -> str:
    typed_cards = [f"{worded(CARD)} {'; '.join(settings.cards)}"] if settings.cards else []
    themes = (f"{worded(THEME)} {worded(THEMES.get(theme, theme))}" for theme in settings.themes)
    return ", ".join([*settings.categories, *themes, *typed_cards])


def _with_categories(settings: Settings, typed: str) -> Settings:
    """Cards come last, since they may hold commas."""
    names, _, wordings = typed.partition(worded(CARD))
    mark = worded(THEME)
    themes = {n: n.removeprefix(mark).strip() for n in split(names) if n.startswith(mark)}
    return replace(
        settings,
        categories=tuple(name for name in split(names) if name not in themes),
        themes=tuple(named(theme, THEMES) or theme for theme in themes.values()),
        cards=split(wordings, ";"),
    )
