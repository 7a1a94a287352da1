"""Small packs, a clock that tests move, and a table to play at."""

import asyncio
import subprocess
import sys
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from random import Random

from textual.events import Key
from typer.testing import CliRunner

from rush_simulate import SimulatedClock
from wordcheck import Referee, Spelling
from wordrush.home import referee_at
from wordrush.live import TABLE, HomeArchive, Library, LiveGame, LivePractice, commands
from wordrush.main import app
from wordrush.rush.deal import Deal
from wordrush.rush.game import Game
from wordrush.rush.match import TableRound
from wordrush.rush.practice import Drill, SoloRound
from wordrush.rush.settings import BotLevel, Player, Settings
from wordrush.rush.vocabulary import judge_by, load_vocabulary
from wordrush.terminal.lines import Lines, TypedLine
from wordrush.terminal.rush.form import Form

BOARD = "BCDEFGHLL"
REFEREE = Referee()
UKRAINIAN = ["кіт", "пес", "вовк", "лисиця", "їжак", "ведмідь", "заєць", "миша"]


@cache
def animals():
    return load_vocabulary(REFEREE, "animals")


def write_pack(folder, slug, words, **fields):
    folder.mkdir(parents=True, exist_ok=True)
    lines = [f"{name} = {value}" for name, value in fields.items()]
    entries = "\n".join(words)
    text = "\n".join(
        ["format = 1", f'title = "{slug.capitalize()}"', *lines, f"entries = '''\n{entries}\n'''"]
    )
    (folder / f"{slug}.toml").write_text(text, encoding="utf-8")


def write_list(home, slug, text, language="de"):
    """A pack as a teacher's pasted list becomes one."""
    from wordcheck.authoring import previewing

    previewing.save(
        home, previewing.preview(home, slug, text, options={"language": language})["packs"]
    )


def made_up_words(letters="abcdefghiklmnoprstw"):
    return [f"* {letter}{rest}" for letter in letters for rest in ("azzock", "ubbitz", "impolv")]


def small_deck(tmp_path, monkeypatch, count=3):
    """Ship these packs in place of the real ones."""
    for number in range(count):
        write_pack(tmp_path / "shipped" / "en", f"deck-{number}", made_up_words(), deck="true")
    monkeypatch.setattr("wordcheck.packs.shelf.SHIPPED", tmp_path / "shipped")


def players(*names):
    """A level stands for a bot, which is called Pip."""
    return tuple(
        Player("Pip", name)
        if isinstance(name, BotLevel)
        else Player(name)
        if isinstance(name, str)
        else name
        for name in names or ("Ann", "Bo")
    )


def table(*names, letters=BOARD, **settings):
    """A running round of animals, which the first player starts, and its clock."""
    game = Game(players(*names), Settings(**settings), first=0)
    judge = judge_by(REFEREE, "animals", Spelling.FORGIVING)
    round_ = TableRound(game, Deal(animals(), tuple(letters)), judge, Random(0))
    return _running(round_)


def solo(**drill):
    judge = judge_by(REFEREE, "animals", Spelling.FORGIVING)
    round_ = SoloRound(Drill("Ann", **drill), Deal(animals(), tuple(BOARD)), judge)
    return _running(round_)


def _running(round_):
    round_.clock = SimulatedClock()  # For `say` and `sand`. The rules never read it.
    round_.resume(0.0)
    return round_, round_.clock


def say(round_, word, after=0.0):
    round_.clock.now += after
    return round_.answer(round_.turn, word, round_.clock())


def sand(round_):
    return round_.glass.sand(round_.clock())


def open_word(round_):
    return next(w for words in round_.open_words(round_.free_letters).values() for w in words)


def unknown_word(round_):
    return f"{round_.free_letters[0].lower()}zzqxjvqk"


def few_animals(home):
    """Hide the shipped animals, which are slow to load for every test, behind a few of them."""
    words = [word for words in animals().known.values() for word in words[:5]]
    with suppress(OSError):  # Some tests spoil the home.
        write_pack(
            home / "packs", "animals", sorted({*words, "camel", "cat", "cow", "dog", "duck"})
        )


def kept_in(home):
    return Library(referee_at(home)), HomeArchive(home)


def live_game(home, *names, seed=1, **settings):
    few_animals(home)
    settings = Settings(**{"categories": ("animals",), **settings})
    return LiveGame.begin(
        *kept_in(home), players(*names), settings, seed=seed, clock=SimulatedClock()
    )


# "lab chemist" and "garage clerk" are unsure here, since only their last words are listed.
JOBS = ["baker", "chemist", "clerk", "doctor", "editor", "farmer", "gardener", "lawyer", "nurse"]
SALAD = ["beetroot", "cucumber", "dill", "endive", "fennel", "ginger", "lettuce", "leek"]
WOODEN = "Zorbly wooden things"  # No pack has this card.


def on_board(live, letters=BOARD):
    """Start the next round, with these letters in place of those dealt."""
    round_ = started(live).round
    round_.deal = replace(round_.deal, letters=tuple(letters))
    return live


def own_words(home, words, slug="own"):
    """The settings that play a pack of these words, which are all well known."""
    write_pack(home / "packs", slug, [f"* {word}" for word in words])
    return {"categories": (slug,)}


def dispute(live, seat, *votes):
    """Raise the seat's latest dispute. The votes are given in seat order."""
    send(live, commands.Dispute, seat, live.view(seat)["disputes"][0]["answer"])
    return vote(live, *votes)


def vote(live, *votes):
    for overturn in votes:
        send(live, commands.Vote, live.view()["vote"]["waiting"][0]["seat"], overturn)
    return live.view()


def live_practice(home, player="Ann", seed=1, **drill):
    few_animals(home)
    drill = Drill(player, **{"settings": Settings(categories=("animals",)), **drill})
    return LivePractice(*kept_in(home), drill, seed=seed, clock=SimulatedClock())


def open_form(home, **given):
    return Form.opened(*kept_in(home), given, None)


def send(live, kind, seat=TABLE, *arguments, after=0.0):
    """Send a command that many seconds from now."""
    live.clock.now += after
    live.send(kind(seat, live.clock(), *arguments))


def started(live):
    send(live, commands.Next)
    return live


def answer(live, word=None, after=0.0):
    """Answer for whoever's turn it is, by default with a word that counts."""
    send(live, commands.Answer, live.round.turn, word or open_word(live.round), after=after)
    return live.round.attempts[-1]


def let_time_pass(live):
    live.clock.now = live.next_event_at
    live.advance(live.clock())


def practise(live, words):
    """Start a round, name that many words 2 s apart, and let the sand run out."""
    started(live)
    for _ in range(words):
        assert answer(live, after=2).counts
    let_time_pass(live)
    live.archive.flush()
    return live


class Script(Lines):
    """Input on the simulated clock: a number waits, and a function gives its line when due."""

    def __init__(self, clock, *steps, typed=False):
        self.clock, self.steps, self.typed, self.said = clock, list(steps), typed, []

    def say(self, text=""):
        self.said += text.split("\n")

    def read(self, timeout=None):
        if self.steps and isinstance(self.steps[0], int | float):
            if timeout is not None and timeout < self.steps[0]:
                self.steps[0] -= timeout
                self.clock.now += timeout + 1e-9
                return None
            self.clock.now += self.steps.pop(0)
        if not self.steps:
            raise EOFError
        step = self.steps.pop(0)
        return TypedLine(step() if callable(step) else step, self.clock())


def run(*arguments, lines=()):
    return CliRunner().invoke(app, list(arguments), input="".join(f"{x}\n" for x in lines))


@contextmanager
def piped(*arguments):
    """The real command at the end of real pipes. It is killed on leaving."""
    command = [sys.executable, "-m", "wordrush", *arguments]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, **pipes, encoding="utf-8", bufsize=1) as process:
        try:
            yield process
        finally:
            process.kill()


def read_until(process, wanted):
    return next(line for line in process.stdout if wanted in line).rstrip("\n")


def shown(app):
    return "\n".join(row.plain.rstrip() for row in app.screen.canvas.rows)


async def press(pilot, *keys):
    """Keys by name, or a whole word in a list. Sent at once, since Pilot waits after each."""
    for key in keys:
        for each in key if isinstance(key, list) else [key]:
            pilot.app.post_message(Key(each, each if len(each) == 1 else None))
        if pilot.app.screen_stack and getattr(
            pilot.app.screen, "page", None
        ):  # The key may have started a deal.
            await settled(pilot)
    await settled(pilot)


async def settled(pilot):
    """Wait for any deal or other work that the screen has given to a thread."""
    await pilot.pause(0)
    await pilot.pause(0)
    while pilot.app.return_code is None and getattr(pilot.app.screen, "busy", False):
        await asyncio.sleep(0.005)


async def wait(pilot, seconds):
    clock = pilot.app.live.clock
    clock.now += seconds
    pilot.app.screen.tick(clock())
    await pilot.pause(0)
