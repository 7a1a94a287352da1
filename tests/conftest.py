import signal

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Under `nohup` or in the background these are ignored, and commands that tests start would inherit
# that. They inherit no handler.
for number in filter(None, (signal.SIGINT, getattr(signal, "SIGHUP", None))):
    if signal.getsignal(number) is signal.SIG_IGN:
        signal.signal(number, lambda *_: None)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a user's folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("WORDRUSH_HOME", str(folder))
    return folder
