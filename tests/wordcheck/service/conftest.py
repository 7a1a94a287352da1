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
