"""A real `wordrush party` with clients on sockets, and a room on a clock that tests move."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from functools import cache
from types import SimpleNamespace
from uuid import uuid4

import httpx
from websockets.sync.client import connect

from rush_simulate import SimulatedClock
from wordcheck import Referee
from wordrush.rush.vocabulary import load_vocabulary
from wordrush.web.connection import Connection
from wordrush.web.options import Options
from wordrush.web.party import Party
from wordrush.web.sockets import read_frame

PATIENCE = 120
ANIMALS = {"categories": ["animals"], "seed": 1}


@contextmanager
def partying(home, *options, port=0, program=("-m", "wordrush")):
    """`wordrush party` on loopback. To restart it, kill its `process` and give its `port`."""
    command = [sys.executable, *program, "party", "--host", "127.0.0.1", "--no-open"]
    log = home.with_suffix(".log")
    with (
        log.open("a") as errors,
        subprocess.Popen(
            [*command, "--port", str(port), *options],
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
            env=os.environ | {"WORDRUSH_HOME": str(home)},
        ) as process,
    ):
        try:
            link = r"(http://127\.0\.0\.1:(\d+))/#table=(\w+)&key=(\S+)&owner=([^&\s]+)\S*"
            found = re.search(link, process.stdout.readline())
            assert found, log.read_text()
            with httpx.Client(base_url=found[1], trust_env=False, timeout=PATIENCE) as client:
                client.get("/v1/health").raise_for_status()
                yield SimpleNamespace(
                    table_link=found[0],
                    url=found[1],
                    port=int(found[2]),
                    code=found[3],
                    key=found[4],
                    owner=found[5],
                    client=client,
                    process=process,
                    home=home,
                    log=log,
                )
        finally:
            process.kill()


@cache
def _known():
    return load_vocabulary(Referee(), "animals").known


def animal_for(view):
    """A word that counts, in a round of animals."""
    known = (word for letter in view["free"] for word in _known().get(letter, ()))
    return next(word for word in known if word not in view["said"])


class Phone:
    """A client on a real socket. `view` is the latest that it has read."""

    def __init__(self, port, code, **options):
        url = f"ws://127.0.0.1:{port}/v1/rooms/{code}"
        options |= {"proxy": None, "open_timeout": PATIENCE, "max_queue": None, "legacy": True}
        self.socket = connect(url, **options)
        self.view = self.token = None

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def read(self, kind):
        while True:
            message = json.loads(self.socket.recv(PATIENCE))
            if message["type"] == "view":
                self.view = message
            if message["type"] == kind:
                return message
            assert message["type"] != "error", message

    def join(self, **fields):
        self.send("join", **fields)
        self.token = self.read("joined")["token"]
        self.read("view")
        return self

    def until(self, **wanted):
        while any(self.view[name] != value for name, value in wanted.items()):
            self.read("view")
        return self.view


class Guest:
    """A client of a `StillRoom`, with no socket. All that it was sent is in `heard`."""

    def __init__(self, room, round_trip=0.0):
        self.room, self.heard = room, []
        self.connection = Connection(room.clock, [round_trip])
        self.answers_pings = True
        room.guests.append(self)

    @property
    def view(self):
        return next(each for each in reversed(self.read()) if each["type"] == "view")

    @property
    def token(self):
        return next(each["token"] for each in self.read() if each["type"] == "joined")

    def read(self):
        self.heard += map(json.loads, iter(self.connection.take, None))
        return self.heard

    def post(self, kind, **fields):
        if message := read_frame(self.connection, json.dumps({"type": kind, **fields})):
            self.room.loop.post(self.connection, message)

    async def ask(self, kind, **fields):
        """Send a message, and give the reply."""
        before = len(self.read())
        self.post(kind, **{"id": uuid4().hex, **fields})
        await self.room.step()
        return next(each for each in self.read()[before:] if each["type"] != "view")

    async def do(self, kind, **fields):
        reply = await self.ask(kind, **fields)
        assert reply["type"] != "error", reply
        return self.view

    async def refused(self, kind, **fields):
        return (await self.ask(kind, **fields))["code"]

    async def answer(self):
        return await self.do("answer", text=animal_for(self.view))

    async def drop(self):
        self.connection.close()
        self.room.loop.post(self.connection, None)
        await self.room.step()


class StillRoom:
    """One room of a party that is not running: only `step` and `wait` move it."""

    def __init__(self, home, code=None):
        self.clock, self.guests = SimulatedClock(), []
        self.party = Party(home, self.clock)
        self.party.restore()
        self.loop = self.party.find(code) if code else None

    @classmethod
    async def opened(cls, home, for_owner=False, **settings):
        room = cls(home)
        given = settings if settings.get("mode") == "daily" else ANIMALS | settings
        opened = await room.party.open(Options().changed(given), for_owner=for_owner)
        room.loop = room.party.find(opened.code)
        return room

    @property
    def state(self):
        return self.loop.room

    async def join(self, name=None, round_trip=0.0, **fields):
        guest = Guest(self, round_trip)
        await guest.do("join", **({"name": name} if name else {}), **fields)
        return guest

    async def table(self, *names):
        """The first is the host. Give the longest name to the one who should start."""
        host = await self.join(names[0], key=self.state.key)
        return [host, *[await self.join(name) for name in names[1:]]]

    async def step(self):
        await self.loop.step()
        for guest in self.guests:
            guest.read()

    async def wait(self, seconds):
        end = self.clock.now + seconds
        while self.clock.now < end:
            self.clock.now = min(self.clock.now + 0.25, end)
            for guest in self.guests:
                if guest.answers_pings and not guest.connection.is_closed:
                    guest.connection.heard()
            await self.step()


async def playing(home, *names, **settings):
    """A room whose first round has begun, and its players. Annie hosts, and starts."""
    room = await StillRoom.opened(home, **settings)
    guests = await room.table(*(names or ("Annie", "Bo", "Cy")))
    await guests[0].do("start")
    return room, *guests
