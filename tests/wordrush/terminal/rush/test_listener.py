"""Listening on the full screen and in plain lines, with a recogniser that is told what to hear."""

from concurrent.futures import Future
from types import SimpleNamespace

from rush_support import Script, live_game, live_practice, on_board, press, send, shown, wait
from wordrush.listening import Certainty, Hearing
from wordrush.live import commands
from wordrush.rush import Settings
from wordrush.terminal.rush.app import RushApp
from wordrush.terminal.rush.listener import Listener
from wordrush.terminal.rush.plain_practice import PlainPractice


class Room:
    """The microphone, the recogniser and its thread, which does nothing while `is_slow`."""

    def __init__(self, *words):
        self.words, self.asked, self.is_slow, self.is_muted = list(words), [], False, False
        self.listener = Listener(self, self, self)

    def between(self, start, end):
        self.asked.append((start, end))
        return SimpleNamespace(any=lambda: not self.is_muted)

    def has_finished(self, samples):
        return True

    def hear(self, samples, category, letters):
        return Hearing(Certainty.SURE, self.words.pop(0))

    def submit(self, work):
        job = Future()
        try:
            if not self.is_slow:
                job.set_result(work())
        except Exception as error:
            job.set_exception(error)
        return job


async def test_a_repeat_is_flagged_and_its_dispute_starts_with_the_heard_word(home):
    live, room = live_game(home, "Annie", "Bo", spoken=True), Room("cat", "dog", "cat")
    app = RushApp(live, room.listener)
    async with app.run_test() as pilot:
        await press(pilot, "enter")
        live.round.deal = on_board(live_game(home)).round.deal
        for letter in "CDC":
            send(live, commands.TapCard, live.round.turn, letter, after=1)
            await wait(pilot, 1)
        assert "● listening" in shown(app) and "⚑ Annie: Heard “cat”." in shown(app)
        await press(pilot, "tab")
        assert app.screen.typed == "cat"
    # Each word is looked for after the tap before it.
    assert room.asked[1:] == [(1.35, 3.7), (3.35, 5.7)]


async def test_the_sand_and_the_turn_do_not_wait_for_the_recogniser(home):
    live, room = on_board(live_game(home, "Annie", "Bo", spoken=True)), Room()
    room.is_slow = True
    for letter in "CD":
        send(live, commands.TapCard, live.round.turn, letter, after=1)
        live.clock.now += 1
        room.listener.poll(live)
    assert live.view()["round"]["said"] == ["C…", "D…"]


async def test_space_speaks_in_practice_unless_a_word_is_being_typed(home):
    live, room = live_practice(home, letters="CD"), Room("cat")
    app = RushApp(live, room.listener)
    async with app.run_test() as pilot:
        await press(pilot)
        await press(pilot, "space")
        assert "Listening…" in shown(app)
        await wait(pilot, 1)
        assert live.view()["round"]["said"] == ["cat"]
        await press(pilot, "d", "space")
        assert live.ear.speech is None


def test_plain_practice_listens_after_an_empty_line(home):
    live = live_practice(home, letters="CD", settings=Settings(categories=("animals",)))
    room = Room("cat")

    def mute():
        room.is_muted = True
        return ""

    lines = Script(live.clock, "", 2, mute, 2, "/quit")
    PlainPractice(live, lines, room.listener).run()
    said = "\n".join(lines.said)
    assert "The microphone is on." in said and "Ann: “cat” accepted." in said
    assert "gives no sound at all" in said
