import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from types import SimpleNamespace

import httpx

# Building every English pack takes half a minute, and most tests ask for only a few.
_WITHOUT_PRELOADING = """
import functools, runpy
from wordcheck.service import api
api.Packs = functools.partial(api.Packs, preload=False)
runpy.run_module("wordrush", run_name="__main__")
"""


def wait_until(condition):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)


@contextmanager
def serving(home, *options, preload=True, **process_options):
    """`wordrush serve` on a free port of loopback."""
    program = ["-m", "wordrush"] if preload else ["-c", _WITHOUT_PRELOADING]
    command = [sys.executable, *program, "serve", "--port", "0", *options]
    environment = os.environ | {"WORDRUSH_HOME": str(home)}
    log = home.with_suffix(".log")
    with (
        log.open("w") as errors,
        subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
            env=environment,
            **process_options,
        ) as process,
    ):
        try:
            found = re.search(r"http://127\.0\.0\.1:(\d+)", process.stdout.readline())
            assert found, log.read_text()
            with httpx.Client(base_url=found[0], trust_env=False, timeout=120) as client:
                client.get("/v1/health").raise_for_status()
                yield SimpleNamespace(
                    url=found[0],
                    port=int(found[1]),
                    client=client,
                    process=process,
                    home=home,
                    log=log,
                )
        finally:
            process.terminate()
