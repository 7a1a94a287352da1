"""Measures `wordrush serve` on loopback. It needs Linux and wrk, and takes about three minutes.

One worker is set against two empty FastAPI routes under the same uvicorn, in interleaved rounds
so that other load on the machine falls on all alike. Then come a soak and the largest batches.
With --rival, another installation's `serve` takes its turn in those rounds too.
"""

import argparse
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import mean, median
from string import ascii_lowercase, ascii_uppercase
from typing import Any, NamedTuple

import httpx
import uvicorn
from fastapi import FastAPI

from wordcheck import Referee
from wordcheck.service import schemas, server
from wordcheck.service.judging import MAX_BATCH_CHARACTERS, MAX_BATCH_SAID, MAX_ROWS

REQUESTS = 50_000
CONNECTIONS = 64
MOST_SAID = 10
SERVE = ("-P", "-m", "wordrush", "serve", "--port", "0")  # -P keeps this folder off its path.
KINDS = {"member": 62, "plural": 8, "typo": 12, "described": 5, "stranger": 13}
WRK_SCRIPT = """
local requests, at = {}, 0
function init(args)
  for body in io.lines(args[1]) do
    requests[#requests + 1] = wrk.format("POST", nil, {["Content-Type"] = "application/json"}, body)
  end
end
function request()
  at = at % #requests + 1
  return requests[at]
end
function done(summary, latency)
  local e = summary.errors
  print("RESULT", summary.requests, summary.duration, latency:percentile(99),
    e.connect + e.read + e.write + e.status, e.timeout)
end
"""


class Server(NamedTuple):
    url: str
    pid: int

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


class Load(NamedTuple):
    requests: int
    per_second: float
    cpu_microseconds: float
    p99_milliseconds: float
    errors: int
    late: int
    """Replies that took over wrk's two seconds."""


def make_rows(referee: Referee, slugs: list[str]) -> list[dict[str, Any]]:
    """Distinct turns in every category: a board, the words that stood before, and an answer."""
    rng = random.Random(1)
    known = {
        slug: [entry for each in referee.shelf.category(slug).showable().values() for entry in each]
        for slug in slugs
    }

    def typed(text: str, kind: str) -> str:
        at = rng.randrange(len(text))
        slip = rng.choice(["", text[at] * 2, rng.choice(ascii_lowercase)])
        return {
            "member": rng.choice([text, text.lower(), text.capitalize()]),
            "plural": text + "s",
            "typo": text[:at] + slip + text[at + 1 :],
            "described": f"{rng.choice(['big', 'red', 'old', 'my', 'two'])} {text}",
            "stranger": rng.choice(known[rng.choice(slugs)]).text,
        }[kind]

    def kind_among(count: int) -> str:
        return rng.choices(list(KINDS)[:count], list(KINDS.values())[:count])[0]

    rows: dict[str, dict[str, Any]] = {}
    while len(rows) < REQUESTS:
        slug = rng.choice(slugs)
        entry, *earlier = rng.choices(known[slug], k=1 + rng.randint(0, MOST_SAID))
        letters = rng.sample(ascii_uppercase, 8)
        if rng.random() < 0.9:
            letters[0] = entry.letter
        row = {
            "answer": typed(entry.text, kind_among(5)),
            "category": slug,
            "letters": "".join(letters),
            "said": [typed(each.text, kind_among(3)) for each in earlier],
        }
        rows[json.dumps(row)] = row
    return list(rows.values())


def serve_empty_routes() -> None:
    app = FastAPI()

    @app.post("/parsed")
    async def parsed(row: schemas.Row) -> None: ...

    @app.post("/unread")
    async def unread() -> None: ...

    listener = server.listen("127.0.0.1", 0)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    uvicorn.Server(server.uvicorn_config(app)).run([listener])


@contextmanager
def started(folder: Path, *command: str) -> Iterator[Server]:
    environment = os.environ | {"WORDRUSH_HOME": str(folder / "home")}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            assert process.stdout
            [url, *_] = re.findall(r"http://127\.0\.0\.1:\d+", process.stdout.readline())
            yield Server(url, process.pid)
        finally:
            process.terminate()


def load(target: Server, path: str, folder: Path, seconds: int) -> Load:
    command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "-s", str(folder / "rows.lua")]
    command += [target.url + path, "--", str(folder / "rows.jsonl")]
    before = target.cpu_seconds()
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    cpu = target.cpu_seconds() - before
    requests, duration, p99, errors, late = map(float, output.partition("RESULT")[2].split())
    rate = requests / duration * 1e6
    return Load(int(requests), rate, cpu / requests * 1e6, p99 / 1e3, int(errors), int(late))


def faults(runs: list[Load]) -> str:
    errors, late = sum(run.errors for run in runs), sum(run.late for run in runs)
    return f"{errors} errors, {late} replies over 2 s"


def compare(routes: dict[str, tuple[Server, str]], folder: Path, rounds: int, seconds: int) -> None:
    loads: dict[str, list[Load]] = {name: [] for name in routes}
    for _ in range(rounds):
        for name, route in routes.items():
            loads[name].append(load(*route, folder, seconds))
    print(f"\nMedians of {rounds} interleaved rounds of {seconds} s, at {CONNECTIONS} connections:")
    ours = loads["POST /v1/check"]
    for name, runs in loads.items():
        cpu = median(run.cpu_microseconds for run in runs)
        rate = median(run.per_second for run in runs)
        print(f"  {name}: {rate:,.0f} requests/s, {cpu:.0f} µs of CPU each, {faults(runs)}")
        if runs is not ours:
            shares = [a.per_second / b.per_second for a, b in zip(ours, runs, strict=True)]
            print(
                f"    /v1/check serves {median(shares):.0%} of that "
                f"({min(shares):.0%} to {max(shares):.0%} by round), "
                f"{cpu / median(run.cpu_microseconds for run in ours):.0%} by CPU time"
            )


def soak(service: Server, folder: Path, seconds: int) -> None:
    memory = [service.megabytes()]
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(load, service, "/v1/check", folder, seconds)
        for _ in range(6):
            time.sleep(seconds / 6)
            memory.append(service.megabytes())
    run = running.result()
    print(
        f"\n{seconds} s at {CONNECTIONS} connections: {run.requests:,} requests, "
        f"{faults([run])}, 99% within {run.p99_milliseconds:.0f} ms"
    )
    print("  Memory from start to end, MB:", ", ".join(f"{each:.1f}" for each in memory))


def stall(service: Server, name: str, rows: list[dict[str, Any]]) -> None:
    """How long one caller's verdicts take while another's batch is being judged."""
    body = json.dumps({"rows": rows}, ensure_ascii=False).encode()
    waits = []
    with httpx.Client(base_url=service.url, trust_env=False, timeout=300) as client:
        with ThreadPoolExecutor(1) as pool:
            batch = pool.submit(client.post, "/v1/batch", content=body)
            while not batch.done():
                single = client.post("/v1/check", json={"answer": "cat", "category": "animals"})
                waits.append(single.raise_for_status().elapsed.total_seconds() * 1000)
        seconds = batch.result().raise_for_status().elapsed.total_seconds()
    print(
        f"{name} ({len(body) / 1000:.0f} kB): {seconds:.2f} s; another caller's verdicts take "
        f"{median(waits):.0f} ms, and at most {max(waits):.0f} ms"
    )


def listed_slugs(service: Server) -> set[str]:
    listed = httpx.get(f"{service.url}/v1/categories", trust_env=False, timeout=900).json()
    return {each["slug"] for each in listed}


def write_requests(folder: Path, slugs: set[str]) -> list[dict[str, Any]]:
    referee = Referee()
    rows = make_rows(referee, sorted(slugs))
    reasons = Counter(referee.check(**row).reason or "accepted" for row in rows)
    said = mean(len(row["said"]) for row in rows)
    print(f"{len(rows):,} distinct requests in {len(slugs)} categories")
    print("  Answers:", ", ".join(f"{share}% {kind}" for kind, share in KINDS.items()))
    print(f"  Said words: 0 to {MOST_SAID}, {said:.1f} on average")
    print("  Verdicts:", ", ".join(f"{n / len(rows):.0%} {why}" for why, n in reasons.items()))
    (folder / "rows.lua").write_text(WRK_SCRIPT)
    (folder / "rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=int, default=3, help="for each route in each round")
    parser.add_argument("--soak", type=int, default=60, help="seconds")
    parser.add_argument("--empty-routes", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("--rival", metavar="PYTHON", help="a Python with another wordrush")
    options = parser.parse_args()
    if options.empty_routes:
        return serve_empty_routes()

    print(f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f} before the run")
    with tempfile.TemporaryDirectory() as name, ExitStack() as servers:
        folder, began = Path(name), time.monotonic()
        service = servers.enter_context(started(folder, sys.executable, *SERVE))
        httpx.get(f"{service.url}/v1/health", trust_env=False, timeout=300)
        print(f"First reply after {time.monotonic() - began:.1f} s")
        slugs = listed_slugs(service)
        while not httpx.get(f"{service.url}/v1/health", trust_env=False).json()["loaded"]:
            time.sleep(0.2)
        print(f"Every pack loaded after {time.monotonic() - began:.1f} s")
        empty = servers.enter_context(started(folder, sys.executable, __file__, "--empty-routes"))
        routes = {
            "POST /v1/check": (service, "/v1/check"),
            "empty route, body parsed": (empty, "/parsed"),
            "empty route, body unread": (empty, "/unread"),
        }
        if options.rival:
            rival = servers.enter_context(started(folder, options.rival, *SERVE))
            routes["the rival's /v1/check"] = (rival, "/v1/check")
            slugs &= listed_slugs(rival)
        rows = write_requests(folder, slugs)
        compare(routes, folder, options.rounds, options.seconds)
        soak(service, folder, options.soak)
        print()
        stall(service, f"A batch of {MAX_ROWS:,} of those requests", rows[:MAX_ROWS])
        # Numbers are spelt out before they are looked up, which makes them the slowest words.
        number = "9" * (MAX_BATCH_CHARACTERS // MAX_BATCH_SAID)
        said = [number] * (MAX_BATCH_SAID // MAX_ROWS)
        slowest = {"answer": "cat", "category": "animals", "said": said}
        stall(service, "A batch at every limit, of long numbers", [slowest] * MAX_ROWS)
        print(f"Memory after the batches: {service.megabytes():.1f} MB")


if __name__ == "__main__":
    main()
