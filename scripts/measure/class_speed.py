"""Measures a verdict when 40 pupils answer at once, on loopback. It needs Linux.

The server gets one core, and this script another. A time runs from an answer's sending until its
author has the view with the verdict, and the `ack` after it. A table page watches throughout. Of
the answers, a fifth have a letter missing, and a tenth are words from another category.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import tempfile
import time
from pathlib import Path
from typing import Any

import httpx
import uvloop
from websockets.asyncio.client import ClientConnection

from party_speed import PARTY, open_socket, running, spread
from service_speed import Server
from wordrush.home import referee_at
from wordrush.live import Library
from wordrush.rush.everyone.game import MOST_PLAYERS

TYPOS, STRAYS = 0.2, 0.1
BETWEEN_ANSWERS = 1.0  # Seconds, on average.


async def ask(socket: ClientConnection, **message: Any) -> float:
    """How long the server took to carry out the message."""
    began = time.perf_counter()
    await socket.send(json.dumps({**message, "id": str(began)}))
    while (text := await socket.recv(decode=True)).startswith('{"type":"view"'):
        pass
    assert json.loads(text)["type"] in ("ack", "joined"), text
    return time.perf_counter() - began


def answers_from(library: Library, category: str, count: int, rng: random.Random) -> list[str]:
    known, strays = (list(library.vocabulary(slug).obscurity) for slug in (category, "furniture"))
    answers = []
    for word in rng.choices(known, k=count):
        slip, chance = rng.randrange(len(word)), rng.random()
        if chance < TYPOS:
            word = word[:slip] + word[slip + 1 :]
        answers.append(rng.choice(strays) if chance > 1 - STRAYS else word)
    return answers


async def play(server: Server, category: str, lists: list[list[str]], *, in_step: bool) -> None:
    settings = {"mode": "everyone", "categories": [category], "whole_list": True, "glass": 600}
    room = httpx.post(f"{server.url}/v1/rooms", json=settings, trust_env=False, timeout=60).json()
    url = f"{server.url}/v1/rooms/{room['code']}"
    table, *pupils = [await open_socket(url) for _ in range(len(lists) + 1)]
    waits: list[float] = []

    async def drain(socket: ClientConnection) -> None:
        async for _ in socket:
            pass

    async def answer(pupil: ClientConnection, words: list[str], began: float) -> None:
        rng = random.Random(str(words))
        for number, word in enumerate(words, 1):
            due = began + (number + (0 if in_step else rng.random())) * BETWEEN_ANSWERS
            await asyncio.sleep(due - time.perf_counter())
            waits.append(await ask(pupil, type="answer", text=word))

    await ask(table, type="join", table=True, key=room["key"])
    for number, pupil in enumerate(pupils):
        await ask(pupil, type="join", name=f"Pupil {number}")
    await ask(table, type="start")
    for pupil in pupils:  # Reading the lobby's views is no part of a verdict.
        while json.loads(await pupil.recv())["phase"] != "round":
            pass
    watching = asyncio.create_task(drain(table))
    cpu, began = server.cpu_seconds(), time.perf_counter()
    await asyncio.gather(*(answer(*each, began) for each in zip(pupils, lists, strict=True)))
    each = (server.cpu_seconds() - cpu) / len(waits) * 1e3
    print(
        f"{'In the same instant' if in_step else 'At their own pace':20}{spread(waits)}{each:8.2f}"
    )
    await asyncio.gather(watching, *(socket.close() for socket in (table, *pupils)))


async def measure(home: Path, category: str, count: int) -> None:
    *others, core = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, others or [core])
    library, rng = Library(referee_at(home / "script")), random.Random(1)
    print(f"{'':20}answers  median ms  99th ms  most ms  CPU ms")
    with running(home, core, *PARTY) as server:
        for in_step in (False, True):
            lists = [answers_from(library, category, count, rng) for _ in range(MOST_PLAYERS)]
            gc.disable()  # This script's own pauses are not the server's.
            await play(server, category, lists, in_step=in_step)
    print(f"The load average is {os.getloadavg()[0]:.1f}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--category", default="animals")
    parser.add_argument("--answers", type=int, default=30, help="From each pupil, in each run.")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        uvloop.run(measure(Path(home), arguments.category, arguments.answers))


if __name__ == "__main__":
    main()
