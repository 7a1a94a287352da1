"""The set-up form, as questions in plain lines."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from wordcheck.errors import InputError, UserError
from wordcheck.packs.catalogue import THEMES
from wordcheck.text import either
from wordrush.live import TABLE, LiveGame, commands
from wordrush.rush.settings import (
    BotLevel,
    Player,
    Scoring,
    Settings,
    check_table,
    seat_of,
    with_bots,
)
from wordrush.terminal.lines import Lines
from wordrush.terminal.rush import cards
from wordrush.terminal.rush.form import Form, number, split

CHILD, THEME, CARD = " (child)", "theme:", "card:"

Answer = TypeVar("Answer")


def ask_for_table(lines: Lines, form: Form) -> LiveGame:
    """The set-up questions. Enter keeps what is in brackets."""
    players, settings = form.players, form.settings
    no_names = "no more" if settings.tags or settings.own_packs else "all"

    def ask(question: str, default: str, read: Callable[[str], Answer]) -> Answer:
        while True:
            try:
                return read(lines.ask(f"{question} [{default}]") or default)
            except UserError as error:
                lines.say(str(error))

    def table(text: str) -> tuple[Player, ...]:
        known, bots = {_seat(player): player for player in players if not player.bot}, set(BotLevel)
        people = [known.get(n) or _person(n) for n in split(text) if n.lower() not in bots]
        seated = with_bots(people, [BotLevel(n.lower()) for n in split(text) if n.lower() in bots])
        check_table(seated)
        return seated

    def with_scoring(text: str) -> Settings:
        if text.lower() not in set(Scoring):
            raise InputError(f"Answer {either(list(Scoring))}.")
        return replace(settings, scoring=Scoring(text.lower()))

    def with_categories(text: str) -> LiveGame:
        chosen = _with_categories(settings, "" if text.lower() == no_names else text)
        return form.submit(seated, cards.ask_in_lines(form.library, chosen, lines.ask))

    if saved := form.saved_games():
        lines.say(f"Saved games: {len(saved)}. To go on with one, see: wordrush play --saved")
    lines.say(f"A name such as Mia{CHILD} gets lenient spelling and more sand.")
    seated = ask(
        "Who plays? Give names, and easy, medium or hard for a bot, with commas between.",
        ", ".join(map(_seat, players)),
        table,
    )
    settings = ask("Scoring, last-standing or quick?", settings.scoring, with_scoring)
    settings = ask(
        "Seconds in the glass?",
        f"{settings.glass:g}",
        lambda text: replace(settings, glass=number(text, "The glass")),
    )
    lines.say(
        f"Name categories, or a theme as `{THEME} food`, or type `{CARD} Things made of wood`."
    )
    lines.say(f"The themes are {either(list(THEMES), 'and')}.")
    live = ask("Categories?", _categories(settings) or no_names, with_categories)
    game = live.view()["game"]
    if game and game["tied"]:
        tied = [seated[each] for each in game["tied"]]
        question = f"Who is oldest, {either([player.name for player in tied])}?"
        oldest = game["tied"][ask(question, tied[0].name, lambda name: seat_of(name, tied))]
        live.send(commands.ChooseStarter(TABLE, live.clock(), oldest))
    return live


def _seat(player: Player) -> str:
    return player.bot or player.name + (CHILD if player.is_child else "")


def _person(typed: str) -> Player:
    if typed.lower().endswith(CHILD):
        return Player(typed[: -len(CHILD)]).as_child()
    return Player(typed)


def _categories(settings: Settings) -> str:
    typed_cards = [f"{CARD} {'; '.join(settings.cards)}"] if settings.cards else []
    themes = (f"{THEME} {theme}" for theme in settings.themes)
    return ", ".join([*settings.categories, *themes, *typed_cards])


def _with_categories(settings: Settings, typed: str) -> Settings:
    """Cards come last, since they may hold commas."""
    names, _, wordings = typed.partition(CARD)
    themes = [name for name in split(names) if name.startswith(THEME)]
    return replace(
        settings,
        categories=tuple(name for name in split(names) if name not in themes),
        themes=tuple(theme.removeprefix(THEME).strip() for theme in themes),
        cards=split(wordings, ";"),
    )
