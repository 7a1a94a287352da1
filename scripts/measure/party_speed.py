"""Measures `wordrush party` on loopback, beside a bare WebSocket broadcast. It needs Linux.

Each server gets one core, and this script another. Rooms of six play whole games from the deck,
and a time is taken from each answer's sending until the last of the six has its verdict. The server
is "cold" until it has built every pack. The bare server then passes on messages of the same size at
the same pace. Before all that, two players think for the same time, one of them behind a slow line.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean, median, quantiles
from typing import Any

import httpx
import uvloop
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import ServerConnection, broadcast, serve

from service_speed import Server
from wordcheck.service.connections import most_connections
from wordrush.home import referee_at
from wordrush.live import Library
from wordrush.rush import Settings

NAMES = ("Annabel", "Bo", "Cy", "Di", "Ed", "Flo")
PARTY = ("-m", "wordrush", "party", "--host", "127.0.0.1", "--port", "0", "--no-open")
THINKING = (1.0, 5.0)  # Seconds, at the least and most.
WORDS_A_ROUND = 12  # On average.
TYPOS = 0.15
ROUND_TRIP = 0.3

View = dict[str, Any]
Words = dict[str, Any]  # By slug, the well-known answers by letter.


@dataclass
class Tally:
    waits: list[float] = field(default_factory=list)
    sizes: list[int] = field(default_factory=list)
    rounds: int = 0


class Table:
    """Sockets in one room. Each command brings exactly one message to each of them."""

    def __init__(self, sockets: list[ClientConnection]) -> None:
        self.sockets = sockets

    async def send(self, seat: int, message: View, tally: Tally | None = None) -> View:
        began = time.perf_counter()
        await self.sockets[seat].send(json.dumps(message))
        texts = [await socket.recv() for socket in self.sockets]
        if tally:
            tally.waits.append(time.perf_counter() - began)
            tally.sizes.append(len(texts[0]))
        view: View = json.loads(texts[0])
        assert view["type"] == "view", view
        return view


async def open_socket(url: str) -> ClientConnection:
    return await connect(url.replace("http", "ws"), proxy=None, compression=None, open_timeout=60)


async def open_room(client: httpx.AsyncClient, urls: list[str], **settings: Any) -> Table:
    room = (await client.post("/v1/rooms", json={"glass": 600, **settings})).json()
    sockets: list[ClientConnection] = []
    for name, url in zip(NAMES, urls, strict=False):
        socket = await open_socket(f"{url}/v1/rooms/{room['code']}")
        key = {} if sockets else {"key": room["key"]}
        await socket.send(json.dumps({"type": "join", "name": name, **key}))
        await socket.recv()
        sockets.append(socket)
        for each in sockets:
            await each.recv()
    return Table(sockets)


def open_words(view: View, words: Words) -> list[str]:
    known = words[view["live"]["round"]["category"]["slug"]]
    return [w for letter in view["free"] for w in known.get(letter, ()) if w not in view["said"]]


async def play(table: Table, words: Words, tally: Tally, rng: random.Random) -> None:
    while True:
        await asyncio.sleep(rng.uniform(*THINKING))
        view = await table.send(0, {"type": "start"})
        while view["phase"] == "round":
            await asyncio.sleep(rng.uniform(*THINKING))
            seat, choices = NAMES.index(view["turn"]), open_words(view, words)
            if not choices or rng.random() < 1 / WORDS_A_ROUND:
                view = await table.send(seat, {"type": "concede"})
                continue
            word = rng.choice(choices)
            if rng.random() < TYPOS:
                slip = rng.randrange(len(word))
                word = word[:slip] + word[slip + 1 :]
            view = await table.send(seat, {"type": "answer", "text": word}, tally)
        tally.rounds += 1


async def deal_each(table: Table, slugs: list[str]) -> None:
    """Make the server load every pack, so that any later growth in its memory is a leak."""
    await asyncio.sleep(2 * THINKING[1])
    for slug in slugs:
        await table.send(0, {"type": "settings", "categories": [slug]})
        await table.send(0, {"type": "start"})
        await table.send(0, {"type": "lobby"})
        await asyncio.sleep(0.1)  # This keeps within the limit on messages.


async def echo(table: Table, size: int, tally: Tally, rng: random.Random) -> None:
    while True:
        await asyncio.sleep(rng.uniform(*THINKING))
        await table.send(rng.randrange(len(NAMES)), {"size": size}, tally)


async def serve_bare_broadcast() -> None:
    rooms = defaultdict[str, set[ServerConnection]](set)

    async def relay(socket: ServerConnection) -> None:
        assert socket.request
        room = rooms[socket.request.path]
        room.add(socket)
        async for text in socket:
            broadcast(room, json.dumps({"type": "view", "filling": "x" * json.loads(text)["size"]}))

    async with serve(relay, "127.0.0.1", 0, compression=None) as server:
        print(f"http://127.0.0.1:{next(iter(server.sockets)).getsockname()[1]}", flush=True)
        await server.serve_forever()


@contextmanager
def running(home: Path, core: int, *arguments: str) -> Iterator[Server]:
    with subprocess.Popen(
        [sys.executable, *arguments],
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"WORDRUSH_HOME": str(home)},
        preexec_fn=lambda: os.sched_setaffinity(0, {core}),
    ) as process:
        try:
            assert process.stdout
            found = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())
            assert found
            yield Server(found[0], process.pid)
        finally:
            process.kill()


async def watch(
    title: str,
    server: Server,
    tables: list[Table],
    act: Callable[[Table, Tally, random.Random], Awaitable[None]],
    seconds: float,
    cold_start: Awaitable[None],
) -> Tally:
    """Print a line for the time that `cold_start` takes, and then for each quarter of `seconds`."""
    tally = Tally()
    tasks = [asyncio.ensure_future(act(t, tally, random.Random(n))) for n, t in enumerate(tables)]
    gc.disable()  # This script's own pauses are not the server's.
    print(f"\n{title}\n{'':8}answers  median ms  99th ms  most ms  CPU %     MB")

    async def period(name: str, lasting: Awaitable[None]) -> None:
        first, cpu, began = len(tally.waits), server.cpu_seconds(), time.perf_counter()
        await lasting
        for task in tasks:
            if task.done():
                task.result()
        busy = (server.cpu_seconds() - cpu) / (time.perf_counter() - began)
        print(f"{name:8}{spread(tally.waits[first:])}{busy:7.0%}{server.megabytes():7.0f}")

    await period("cold", cold_start)
    cold = len(tally.waits)
    for quarter in range(1, 5):
        await period(f"{quarter}/4", asyncio.sleep(seconds / 4))
    print(f"warm    {spread(tally.waits[cold:])}\nall     {spread(tally.waits)}")
    gc.enable()
    for task in tasks:
        task.cancel()
    return tally


def spread(waits: list[float]) -> str:
    middle, high = median(waits), quantiles(waits, n=100, method="inclusive")[98]
    return f"{len(waits):7}{middle * 1e3:11.1f}{high * 1e3:9.1f}{max(waits) * 1e3:9.1f}"


@asynccontextmanager
async def slow_line(port: int, round_trip: float) -> AsyncIterator[int]:
    """A port of loopback that leads to `port`, with half of `round_trip` lost each way."""
    loop, carriers = asyncio.get_running_loop(), list[asyncio.Task[None]]()

    async def carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        def deliver(data: bytes) -> None:
            if not writer.is_closing():
                writer.write(data)

        try:
            with suppress(ConnectionError):
                while data := await reader.read(65536):
                    loop.call_later(round_trip / 2, deliver, data)
        finally:
            writer.close()

    async def join_up(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        both = (carry(reader, far_writer), carry(far_reader, writer))
        carriers.extend(map(asyncio.create_task, both))

    async with await asyncio.start_server(join_up, "127.0.0.1", 0) as line:
        try:
            yield line.sockets[0].getsockname()[1]
        finally:
            for carrier in carriers:
                carrier.cancel()


async def compare_lag(client: httpx.AsyncClient, url: str, words: Words) -> None:
    async def think(socket: ClientConnection, name: str) -> View:
        while len((view := json.loads(await socket.recv()))["said"]) < 20:
            if view["turn"] == name:
                answer = json.dumps({"type": "answer", "text": open_words(view, words)[0]})
                await asyncio.sleep(0.5)
                await socket.send(answer)
        return dict(view)

    async with slow_line(int(url.rpartition(":")[2]), ROUND_TRIP) as port:
        table = await open_room(client, [url, f"http://127.0.0.1:{port}"], categories=["animals"])
        await table.sockets[0].send('{"type": "start"}')
        view, _ = await asyncio.gather(*map(think, table.sockets, NAMES))
    answers = view["live"]["round"]["answers"]
    near, far = ([a["seconds"] * 1e3 for a in answers if a["seat"] == seat] for seat in (0, 1))
    worst = max(abs(each - median(near)) for each in far)
    print(f"\nSand charged for 500 ms of thinking: {mean(near):.0f} ms with no delay, and")
    print(f"{mean(far):.0f} ms with a round trip of {ROUND_TRIP} s (at worst {worst:.0f} ms off).")


async def measure(home: Path, rooms: int, seconds: float, packs: int | None) -> None:
    *others, core = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, others or [core])
    library = Library(referee_at(home / "script"))
    slugs = library.categories(Settings())[:packs]
    words = {slug: library.vocabulary(slug).known for slug in {*slugs, "animals"}}
    with running(home, core, *PARTY) as server:
        async with httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=60) as client:
            urls, chosen = [server.url] * len(NAMES), slugs if packs else []
            await compare_lag(client, server.url, words)
            tables = [
                await open_room(client, urls, scoring="quick", seed=seed, categories=chosen)
                for seed in range(rooms)
            ]
            spare = await open_room(client, urls[:2])
        title = f"wordrush party: {rooms} rooms of {len(NAMES)}, dealt from {len(slugs)} packs"
        loading = deal_each(spare, slugs)
        tally = await watch(
            title, server, tables, lambda t, *r: play(t, words, *r), seconds, loading
        )
    size = round(mean(tally.sizes))
    print(f"{tally.rounds} rounds were played, and a view held {size:,} bytes on average.")
    with running(home, core, __file__, "--bare") as server:
        urls = [f"{server.url}/{room}" for room in range(rooms)]
        tables = [Table([await open_socket(url) for _ in NAMES]) for url in urls]
        title, start = "A bare broadcast", asyncio.sleep(2 * THINKING[1])
        await watch(title, server, tables, lambda t, *r: echo(t, size, *r), seconds, start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=240, help="For each server.")
    parser.add_argument("--packs", type=int, help="Deal from only this many of the deck's packs.")
    parser.add_argument("--bare", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.bare:
        return uvloop.run(serve_bare_broadcast())
    most_connections()
    with tempfile.TemporaryDirectory() as home:
        uvloop.run(measure(Path(home), arguments.rooms, arguments.seconds, arguments.packs))


if __name__ == "__main__":
    main()
