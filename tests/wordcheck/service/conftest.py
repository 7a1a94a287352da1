from contextlib import contextmanager

import pytest

from service_support import serving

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


@pytest.fixture
def serve():
    return serving


@contextmanager
def _serving_users_files(tmp_path_factory, preload):
    home = tmp_path_factory.mktemp("service") / "home"
    for name, text in USERS_FILES.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)
    with serving(home, preload=preload) as started:
        started.client.get("/v1/categories").raise_for_status()
        yield started
        assert "Traceback" not in started.log.read_text()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with _serving_users_files(tmp_path_factory, preload=True) as started:
        yield started


@pytest.fixture(scope="session")
def lazy_server(tmp_path_factory):
    """It builds a pack only when a request needs it."""
    with _serving_users_files(tmp_path_factory, preload=False) as started:
        yield started


@pytest.fixture
def client(server):
    return server.client
