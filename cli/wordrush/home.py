"""Where a user's packs, rulings, history and saved games live."""

import os
from pathlib import Path

from wordcheck import Referee


def user_home() -> Path:
    """The user's folder, which need not exist yet."""
    if chosen := os.environ.get("WORDRUSH_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("wordrush", appauthor=False)


def referee_at(home: Path) -> Referee:
    """A referee that knows the packs in `home`, and keeps its built indexes there."""
    return Referee(home, cache=home / "cache")
