import os
import re
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import httpx
import pytest

USERS_FILES = {
    "packs/house-words.toml": """
format = 1
title = "House <img src=x onerror=alert(1)> words"
scope = "<b>Ours</b> alone."
names = ["family slang"]
entries = '''
* wibble
* <i>wobble</i>
* snug
quonk
'''
""",
    "packs/mangled.toml": "format = 1\ntitle = ",
    "differences/fruits.toml": 'format = 1\naccept = "zorbleberry"\nrefuse = "tomato"\n',
}


@contextmanager
def serving(home, *options):
    """`wordrush serve` on a free port of loopback."""
    command = [sys.executable, "-m", "wordrush", "serve", "--port", "0", *options]
    environment = os.environ | {"WORDRUSH_HOME": str(home)}
    log = home.with_suffix(".log")
    with (
        log.open("w") as errors,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=errors, text=True, env=environment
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


@pytest.fixture
def serve():
    return serving


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("service") / "home"
    for name, text in USERS_FILES.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)
    with serving(home) as started:
        started.client.get("/v1/categories").raise_for_status()
        yield started
        assert "Traceback" not in started.log.read_text()


@pytest.fixture
def client(server):
    return server.client
