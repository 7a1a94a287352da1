import pytest

from party_support import partying


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("party") / "home"
    with partying(home, "--allow-host", "words.example.org") as running:
        yield running
        assert "Traceback" not in running.log.read_text()
