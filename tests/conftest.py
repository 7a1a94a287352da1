import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a user's folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("WORDRUSH_HOME", str(folder))
    return folder
